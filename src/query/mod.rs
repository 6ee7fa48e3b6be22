//! What was asked, and how it is answered: the tables of a kind of unit, the choice of search, and the phases of a query.
//! Nothing here knows of pointers or locks.

mod bake;
mod choice;
mod chokes;
mod field;
mod kind;
mod paths;
mod prepared;
mod questions;
mod range;
mod request;
mod scratch;
mod stepped;
mod upkeep;

pub use bake::{BakeOptions, Snapshot};
pub use choice::Algorithm;
pub use chokes::choke_points;
pub use field::{FieldQuery, FieldState};
pub use kind::{Ground, Kind, OtherKinds};
pub use paths::{Path, find_path};
pub use prepared::check_query;
pub use questions::{Step, closest_open, is_reachable, steps_from, visible_cells, would_block};
pub use request::{Outcome, PathInfo, Query};
pub use scratch::Scratch;
pub use stepped::{SearchNode, Stepper};
