//! The searches, and the choice among them. Nothing here knows of pointers or locks.

mod bake;
mod field;
mod general;
mod job;
mod jump;
mod kind;
mod nearest;
mod path;
mod planner;
mod query;
mod questions;
mod round;
mod scratch;
mod stepped;

pub use bake::{Bake, BakeOptions, Snapshot};
pub use field::{FieldCells, FieldQuery};
pub use kind::{Ground, Kind};
pub use path::Path;
pub use query::{Form, Outcome, PathInfo, Query};
pub use scratch::Scratch;
pub use stepped::{SearchNode, Stepper};
