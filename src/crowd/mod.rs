//! Crowds: units, their orders, and how they make way for each other.
//!
//! A tick has three parts. `plan` gives paths to as many units as a budget of work allows. `tiles` or `free` moves
//! them. `review` sees who has arrived, who is stuck, and who needs another plan.
//!
//! A unit's *slot* is its index in every list. Its *seat* is the cell on which it means to rest. *Mates* were ordered
//! together. A *party* set out in one tick and goes one way. A *buried* unit stands in a wall.

mod bands;
mod board;
mod corridor;
mod free;
mod maps;
mod orders;
mod path;
mod plan;
mod request;
mod resize;
mod review;
mod roster;
mod save;
mod simulation;
mod space;
mod table;
mod tiles;
mod troops;
mod tuning;
mod unit;

pub use maps::Maps;
pub use simulation::Simulation;

/// What the crate exports of this module.
pub mod public {
    pub use super::request::{CrowdMode, MAX_KINDS, MAX_UNITS, Order, Unit, UnitId, UnitState};
}
