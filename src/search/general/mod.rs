//! The general search: A* (Hart, Nilsson and Raphael, 1968) for any costs, rules and links.
//!
//! Paths, stepped searches, fields and the bake all run this one loop.
//! They differ in the graph, the open list, the estimate, and what they do on arriving at a cell.

mod beacons;
mod buckets;
mod graph;
mod labels;
mod ranking;

pub use beacons::Beacons;
pub use buckets::Buckets;
pub use graph::{Detailed, Graph, Plain, improved};
pub use labels::{LINK, Labels, ORIGIN};
pub use ranking::Ranking;

use crate::Result;
use crate::grid::{Cell, Cost, View};
use crate::memory::HeapBytes;

/// The cells that wait to be closed, by f. A cell may wait more than once.
pub trait OpenList {
    /// Empties the list for a search whose f starts at `first`, on ground that costs at least `cheapest`.
    fn reset(&mut self, first: Cost, cheapest: u8) -> Result<()>;

    /// Makes room for `count` pushes.
    fn reserve(&mut self, count: usize) -> Result<()>;

    fn push(&mut self, cell: Cell, f: Cost);

    /// The next cell, unless every f is at least `bound`.
    fn peek(&mut self, bound: Cost) -> Option<Cell>;

    /// Removes the cell that `peek` gave.
    fn pop(&mut self);
}

#[derive(Default)]
pub struct Frontier<O> {
    pub labels: Labels,
    pub open: O,
    /// Only paths that cost less are of interest.
    pub bound: Cost,
}

impl<O: HeapBytes> HeapBytes for Frontier<O> {
    fn heap_bytes(&self) -> usize {
        self.labels.heap_bytes() + self.open.heap_bytes()
    }
}

impl<O: OpenList> Frontier<O> {
    /// Forgets the last search, and opens `sources`, whose estimate is `first`.
    pub fn begin(
        &mut self,
        view: View,
        sources: impl IntoIterator<Item = Cell>,
        first: Cost,
        bound: Cost,
    ) -> Result<()> {
        self.labels.reset(view.layer.costs.len(), view.links.len())?;
        self.open.reset(first, view.layer.cheapest())?;
        self.bound = bound;
        for cell in sources {
            self.open.reserve(1)?;
            self.labels.set(cell, 0, ORIGIN, cell);
            self.open.push(cell, first);
        }
        Ok(())
    }

    /// Closes up to `budget` cells, and tells whether the search has ended.
    ///
    /// `rank` gives f for a cell and its cost. `arrive` hears of each closed cell and its cost, and may lower the bound. Where the open list is not exact,
    /// it can hear of a cell again at a lower cost.
    #[inline]
    pub fn advance(
        &mut self,
        graph: &impl Graph,
        mut budget: usize,
        rank: impl Fn(Cell, Cost) -> Cost,
        mut arrive: impl FnMut(Cell, Cost, &mut Cost) -> Result<()>,
    ) -> Result<bool> {
        let Self { labels, open, bound } = self;
        while let Some(cell) = open.peek(*bound) {
            let Some(cost) = labels.open_cost(cell) else {
                open.pop();
                continue;
            };
            if budget == 0 {
                return Ok(false);
            }
            budget -= 1;
            open.reserve(graph.fan_out())?;
            arrive(cell, cost, bound)?;
            open.pop();
            labels.close(cell);
            graph.improve(cell, cost, labels, |labels, next, cost, via| {
                let f = rank(next, cost);
                if f < *bound {
                    labels.set(next, cost, via, cell);
                    open.push(next, f);
                }
            });
        }
        Ok(true)
    }

    /// [`Self::advance`] without an estimate, along the steps or with `backward` against them.
    pub fn flood(
        &mut self,
        view: View,
        backward: bool,
        budget: usize,
        arrive: impl FnMut(Cell, Cost, &mut Cost) -> Result<()>,
    ) -> Result<bool> {
        if view.is_plain() {
            self.advance(&Plain::<8>::new(view.layer, backward), budget, |_, cost| cost, arrive)
        } else {
            self.advance(&Detailed { view, backward }, budget, |_, cost| cost, arrive)
        }
    }
}
