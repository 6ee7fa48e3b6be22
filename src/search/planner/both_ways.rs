//! The general search from both ends at once, for baked maps (Goldberg and Harrelson, 2005).
//!
//! The survey's estimate errs most far from the goal. Half the difference of the estimates to both ends errs half
//! as much, and serves both searches with opposite signs. They end once their least f add up to the best cost.

use std::mem;

use crate::Result;
use crate::grid::{Cell, Cost, Lattice, Moves, UNLIMITED, View, opposite};
use crate::memory::Grow;
use crate::search::bake::Bounds;
use crate::search::general::{Arrive, Buckets, Detailed, Frontier, LINK, OpenList, Order, Plain};
use crate::search::job::{Arrival, Target};
use crate::search::{Ground, Scratch};

/// How many cells one side closes at a time.
const TURN: usize = 32;
/// After this many rounds in one band, a side is taken to be running down a corridor of ties.
const PATIENCE: i32 = 24;
/// Keeps every f positive.
const OFFSET: Cost = 8 * UNLIMITED;

struct Side<'a> {
    frontier: &'a mut Frontier<Buckets>,
    backward: bool,
    /// The f that last got a band of its own. No open cell has less.
    level: Cost,
    turns: usize,
}

impl Side<'_> {
    /// Gives four times f, so that no half is lost.
    #[inline(never)]
    fn rank<'b>(&self, bounds: &Bounds<'b>) -> impl Fn(Cell, Cost) -> Cost + Copy + use<'b> {
        let (balance, level) = (bounds.balance(self.backward), self.level);
        move |cell, cost| match (4 * cost + OFFSET).wrapping_add_signed(balance(cell)) {
            f if f == level => 0,
            f => f,
        }
    }

    fn least(&mut self) -> Option<Cost> {
        self.frontier.open.seek(Cost::MAX).then(|| self.frontier.open.floor().max(self.level))
    }

    /// The side with the shorter front gains more from a turn, but a long corridor must not starve the other.
    fn effort(&self) -> usize {
        self.frontier.open.len().saturating_mul(self.turns)
    }

    fn take_turn(&mut self, view: View, bounds: &Bounds, arrive: Arrive) -> Result<bool> {
        let (layer, backward) = (view.layer, self.backward);
        let mut rank = self.rank(bounds);
        // With only a band's floor to go by, every cell that nearly ties would have to be closed.
        if bounds.error() == 0 && self.frontier.open.rounds() >= PATIENCE {
            let Frontier { open, labels, .. } = &mut *self.frontier;
            self.level = open.split_off_least(&|cell| labels.open_cost(cell).map(|cost| rank(cell, cost))).unwrap_or(0);
            rank = self.rank(bounds);
        }
        self.turns += 1;
        match layer.lattice.moves {
            _ if !view.is_plain() => self.frontier.advance_in_detail(&Detailed { view, backward }, TURN, &rank, arrive),
            Moves::Four => self.frontier.advance(&Plain::<4, _> { layer, backward }, TURN, rank, arrive),
            _ => self.frontier.advance(&Plain::<8, _> { layer, backward }, TURN, rank, arrive),
        }
    }
}

impl Scratch {
    /// Finds a shortest way to `target` within the job's bound, and leaves it in the route.
    #[inline(never)]
    pub(super) fn search_both_ways(
        &mut self,
        ground: Ground,
        bounds: &Bounds,
        target: Target,
    ) -> Result<Option<Arrival>> {
        let Self { job, frontier, far_frontier, .. } = self;
        let view = ground.view(&job.obstacles);
        let mut near = &mut Side { frontier, backward: false, level: 0, turns: 0 };
        let mut far = &mut Side { frontier: far_frontier, backward: true, level: 0, turns: 0 };
        for (side, end) in [(&mut *near, job.start), (&mut *far, target.cell)] {
            side.frontier.begin_at(view, end, side.rank(bounds)(end, 0), Cost::MAX, Order::Quarters)?;
        }
        let (mut best, mut middle) = (job.bound.saturating_sub(target.rest), None);
        while near.least().zip(far.least()).is_some_and(|(a, b)| a + b < 4 * best + 2 * OFFSET + bounds.error()) {
            if far.effort() < near.effort() {
                mem::swap(&mut near, &mut far);
            }
            near.take_turn(view, bounds, &mut |closed, _| {
                for &(cell, cost) in closed {
                    let whole = far.frontier.labels.cost(cell).map(|rest| cost + rest);
                    if let Some(whole) = whole.filter(|&whole| whole < best) {
                        (best, middle) = (whole, Some(cell));
                    }
                }
                Ok(())
            })?;
        }
        let Some(middle) = middle else { return Ok(None) };
        self.trace_both_ways(&ground.kind.layer.lattice, middle, target.cell)?;
        Ok(Some(Arrival { target, cost: best + target.rest, gap: 0 }))
    }

    fn trace_both_ways(&mut self, lattice: &Lattice, middle: Cell, goal: Cell) -> Result<()> {
        let Self { frontier, far_frontier, route, cells, .. } = self;
        cells.clear();
        let mut cell = middle;
        while cell != goal {
            cells.try_push(cell as u32)?;
            cell = far_frontier.labels.parent(lattice, cell).0;
        }
        route.end_at(goal);
        for cell in cells.iter().rev().map(|&cell| cell as Cell) {
            let via = far_frontier.labels.via(cell);
            route.prepend(cell, if via == LINK { LINK } else { opposite(via) }, 1)?;
        }
        route.prepend_parents(lattice, &frontier.labels)
    }
}
