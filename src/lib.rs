//! Exact, deterministic grid pathfinding for game engines.
//!
//! This is the safe Rust API under the C ABI of `include/astar.h`.
//!
//! ```
//! use astar::{Grid, Moves, Outcome, Point, Query, Rect};
//!
//! // 0 is a wall; any other value is the cost of entering the cell.
//! let cells = [
//!     1, 0, 1,
//!     1, 1, 1,
//! ];
//! let grid = Grid::new(Rect::new(0, 0, 3, 2), &cells, Moves::Four)?;
//! let mut path = Vec::new();
//! let info = grid.find_path(&Query::new((0, 0), (2, 0)), &mut path)?;
//! assert_eq!((info.outcome, info.cost), (Outcome::Found, 4.0));
//! assert_eq!(path[2], Point::new(1, 1));
//! # Ok::<(), astar::Error>(())
//! ```
//!
//! Every path is shortest, and the same cells, rules and query give the same path on every platform.
//! The library chooses the search itself. It starts no threads, and reports a failed allocation as an [`Error`].

mod api;
mod crowd;
mod error;
#[allow(unsafe_code)]
pub mod ffi;
mod grid;
mod memory;
mod query;
mod route;
mod save;
mod search;
mod thresholds;

// The test that injects panics calls the library by its name, as the other tests in its folder do.
#[cfg(test)]
extern crate self as astar;
#[cfg(test)]
#[path = "../tests/faults/panics.rs"]
mod panics;
#[cfg(test)]
use panics::{fuse, model};

pub use api::crowd::Crowd;
pub use api::{Field, Grid, Search};
pub use crowd::public::*;
pub use error::{Error, Result};
pub use grid::{
    CLOSED_EDGE, Link, MAX_AGENT_SIZE, MAX_CELLS, MAX_LINK_COST, MAX_LINKS, MAX_PENALTY, MAX_SIDE, Moves, Penalty,
    Point, Rect, Rules, Stagger, Wrap, exits,
};
pub use query::{BakeOptions, FieldQuery, Outcome, PathInfo, Query, SearchNode, Step};
pub use route::public::*;
pub use search::path::Form;
#[doc(hidden)]
pub use {api::Effort, query::Algorithm};
