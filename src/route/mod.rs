//! Routes at any angle, and positions: what a game asks about a round body that does not keep to the cells' centres.
//!
//! The geometry is in `search/path`, since smooth paths share it.

mod aim;
mod check;
mod disc;
mod find;
mod position;
mod request;
mod slide;
mod tuning;

pub use crate::search::path::Bend;
pub use crate::search::path::body::{Body, Fixed, ONE};
pub use aim::aim;
pub use check::first_illegal_position;
pub use find::{Route, RouteRequest, find_route};
pub use position::{clamped_position, fixed_radius, from_position, line_between, to_position};

/// What the crate exports of this module.
pub mod public {
    pub use super::position::Position;
    pub use super::request::{RouteQuery, Stop};
}
