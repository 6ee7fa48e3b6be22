//! The general search: A* (Hart, Nilsson and Raphael, 1968) for any costs, rules and links.
//!
//! Paths, stepped searches, fields and the bake all run this one loop.
//! They differ in the graph, the open list, the estimate, and what they do on arriving at a cell.

mod beacons;
mod buckets;
mod graph;
mod labels;
mod ranking;
mod rings;

pub use beacons::Beacons;
pub use buckets::Buckets;
pub use graph::{Detailed, Graph, Neighbours, Never, Plain};
pub use labels::{LINK, Labels, ORIGIN};
pub use ranking::Ranking;
pub use rings::Rings;

use super::round::{Steps, WIDEST};
use crate::Result;
use crate::grid::{Cell, Cost, Moves, STRAIGHT, View};
use crate::memory::HeapBytes;

/// The cells that wait to be closed, by f. A cell may wait more than once.
pub trait OpenList {
    /// Empties the list for a search whose f starts at `first`, and whose cheapest step costs `step`.
    fn reset(&mut self, first: Cost, step: Cost, order: Order) -> Result<()>;

    /// Makes room for `count` pushes.
    fn reserve(&mut self, count: usize) -> Result<()>;

    #[inline]
    fn push(&mut self, cell: Cell, f: Cost) {
        self.push_if(true, cell, f);
    }

    /// Lets a list do without a branch that cannot be predicted.
    fn push_if(&mut self, condition: bool, cell: Cell, f: Cost);

    /// Whether a cell may be waiting whose f is below `bound`.
    fn seek(&mut self, bound: Cost) -> bool;

    /// After a successful `seek`, removes the next cell, and up to `most` in all if their order does not matter.
    fn take(&mut self, most: usize, visit: impl FnMut(Cell));
}

/// Hears of the cells that a round has closed, with their costs, and may lower the bound.
/// Where the open list is not exact, it can hear of a cell again at a lower cost.
pub type Arrive<'a> = &'a mut dyn FnMut(&[(Cell, Cost)], &mut Cost) -> Result<()>;

/// How closely a search keeps to the order of f. Every order gives a shortest path.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    /// Within a step. It is exact for a flood, and the fastest where the estimate is weak.
    #[default]
    Rough,
    /// Within half a step. Under a good estimate many ways differ by 0.59, and mixing them up closes cells twice.
    /// Ties are followed depth first.
    Fine,
    /// The same within a quarter of a step, for an f that is counted in quarters.
    Quarters,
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
    /// Forgets the last search, and opens `sources` for a [flood](Self::flood).
    pub fn begin(&mut self, view: View, sources: impl IntoIterator<Item = Cell>, bound: Cost) -> Result<()> {
        self.reset(view, 0, bound, Order::Rough)?;
        sources.into_iter().try_for_each(|cell| self.open_origin(cell, 0))
    }

    /// Forgets the last search, and opens `start`, whose estimate is `f`.
    pub fn begin_at(&mut self, view: View, start: Cell, f: Cost, bound: Cost, order: Order) -> Result<()> {
        self.reset(view, f, bound, order)?;
        self.open_origin(start, f)
    }

    #[inline(never)]
    fn reset(&mut self, view: View, f: Cost, bound: Cost, order: Order) -> Result<()> {
        let step = Cost::from(view.layer.cheapest()) * STRAIGHT;
        self.labels.reset(view.layer.costs.len(), view.links.len())?;
        self.bound = bound;
        self.open.reset(f, step, order)
    }

    #[inline(never)]
    fn open_origin(&mut self, cell: Cell, f: Cost) -> Result<()> {
        self.open.reserve(1)?;
        self.labels.set(cell, 0, ORIGIN, cell);
        self.open.push(cell, f);
        Ok(())
    }

    /// Closes up to `budget` cells, and tells whether the search has ended.
    ///
    /// `rank` gives f for a cell and its cost.
    /// A round closes several cells, then compares all their neighbours, then queues the gains.
    #[inline(never)]
    pub fn advance(
        &mut self,
        graph: &impl Graph,
        mut budget: usize,
        rank: impl Fn(Cell, Cost) -> Cost,
        arrive: Arrive,
    ) -> Result<bool> {
        let (mut closed, mut steps) = ([(0, 0); WIDEST], Steps::new());
        while self.open.seek(self.bound) {
            if budget == 0 {
                return Ok(false);
            }
            let closed = close_round(&mut self.open, &mut self.labels, budget.min(WIDEST), &mut closed);
            budget -= closed.len();
            let mut bound = self.bound;
            arrive(closed, &mut bound)?;
            self.bound = bound;
            self.open.reserve(8 * closed.len() + graph.link_count())?;
            for (place, &(cell, cost)) in closed.iter().enumerate() {
                steps.add(place, graph.steps(cell) & graph.gains(cell, cost, &self.labels));
                for (next, length) in graph.links(cell) {
                    let f = rank(next, cost + length);
                    if f < bound && self.labels.is_improved(next, cost + length) {
                        self.labels.set(next, cost + length, LINK, cell);
                        self.open.push(next, f);
                    }
                }
            }
            for (place, direction) in steps.drain() {
                let (cell, cost) = closed[place];
                let next = cell.wrapping_add_signed(graph.offsets(cell)[direction]);
                let length = graph.length(cell, direction, next);
                let f = rank(next, cost + length);
                if f < bound {
                    let is_lower = self.labels.lower(next, cost + length, direction);
                    self.open.push_if(is_lower, next, f);
                }
            }
        }
        Ok(true)
    }

    /// [`Self::advance`] without an estimate, along the steps or with `backward` against them.
    pub fn flood(&mut self, view: View, backward: bool, budget: usize, arrive: Arrive) -> Result<bool> {
        let rank = |_, cost| cost;
        match (view.layer, view.layer.lattice.moves) {
            _ if !view.is_plain() => self.advance_in_detail(&Detailed { view, backward }, budget, &rank, arrive),
            (layer, Moves::Four) => self.advance(&Plain::<4, _> { layer, backward }, budget, rank, arrive),
            (layer, _) => self.advance(&Plain::<8, _> { layer, backward }, budget, rank, arrive),
        }
    }

    /// One copy of the loop for every estimate, which keeps the library small.
    pub fn advance_in_detail(
        &mut self,
        graph: &Detailed,
        budget: usize,
        rank: &dyn Fn(Cell, Cost) -> Cost,
        arrive: Arrive,
    ) -> Result<bool> {
        self.advance(graph, budget, rank, arrive)
    }
}

/// Closes up to `most` cells, and gives them with their costs. Entries of cells that are closed already fall out.
#[inline(never)]
fn close_round<'a>(
    open: &mut impl OpenList,
    labels: &mut Labels,
    most: usize,
    closed: &'a mut [(Cell, Cost); WIDEST],
) -> &'a [(Cell, Cost)] {
    let mut count = 0;
    open.take(most, |cell| {
        let (cost, was_open) = labels.close(cell);
        closed[count % WIDEST] = (cell, cost);
        count += usize::from(was_open);
    });
    &closed[..count]
}
