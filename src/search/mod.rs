//! The searches, one to a folder, and what they share. Each owns its state, and none knows how it was chosen.

pub mod astar;
pub mod blocks;
pub mod escape;
pub mod flow_field;
pub mod heuristic;
mod homes;
pub mod jps;
pub mod path;
pub mod sweep;

use crate::Result;
use crate::grid::{Cell, Cost};

/// How a cell was reached, where it was not by a step in one of the eight directions.
pub const LINK: usize = 8;
pub const ORIGIN: usize = 9;

/// A cell at which a search may stop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub cell: Cell,
    /// The cost of the last step, from `cell` onto a blocked goal.
    pub rest: Cost,
    pub goal_index: usize,
    /// The way of that step and where it ends; [`ORIGIN`] if the path ends at `cell`.
    pub last_step: (usize, Cell),
}

impl Target {
    pub fn at(cell: Cell, goal_index: usize) -> Self {
        Self { cell, rest: 0, goal_index, last_step: (ORIGIN, cell) }
    }
}

/// What a search is asked for: the cheapest of some targets, and of equals the first.
#[derive(Clone, Copy)]
pub struct Trip<'a> {
    pub start: Cell,
    /// If the start is in a wall: the cells at which the trip may begin in its place, each at a cost. Sorted.
    pub exits: &'a [(Cell, Cost)],
    /// Sorted.
    pub targets: &'a [Target],
    /// Only paths that cost less are of interest.
    pub bound: Cost,
}

impl Trip<'_> {
    /// The cells at which it may begin, each at a cost.
    #[inline]
    pub fn origins(&self) -> impl Iterator<Item = (Cell, Cost)> {
        self.exits.is_empty().then_some((self.start, 0)).into_iter().chain(self.exits.iter().copied())
    }

    #[inline]
    pub fn is_origin(&self, cell: Cell, cost: Cost) -> bool {
        if self.exits.is_empty() { cell == self.start } else { self.exits.binary_search(&(cell, cost)).is_ok() }
    }
}

/// The target that a search has reached, and the cost with its last step.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub target: Target,
    pub cost: Cost,
}

/// Tells whether the query's blocked cells leave a way to a cell. A search asks only once it has run long.
pub type Doubt<'a> = &'a mut dyn FnMut(Cell) -> Result<bool>;
