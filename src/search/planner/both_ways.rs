//! The general search from both ends at once, for baked maps (Goldberg and Harrelson, 2005).
//!
//! The survey's estimate errs most far from the goal. Half the difference of the estimates to both ends errs half
//! as much, and serves both searches with opposite signs.

use crate::Result;
use crate::grid::{Cell, Cost, Moves, UNLIMITED, opposite};
use crate::memory::Grow;
use crate::search::bake::Survey;
use crate::search::general::{OpenList, Order, Plain};
use crate::search::{Ground, Scratch};

/// How many cells one side closes before the other has its turn.
const TURN: usize = 64;
/// Keeps every f positive.
const OFFSET: Cost = UNLIMITED / 2;

impl Scratch {
    /// The cost of a shortest way to `goal` within the job's bound, which it leaves in the route. The view must be plain.
    pub(super) fn search_both_ways(&mut self, ground: Ground, survey: &Survey, goal: Cell) -> Result<Option<Cost>> {
        let Self { job, frontier, far_frontier, route, cells, .. } = self;
        let view = ground.view(&job.obstacles);
        let (layer, balance) = (view.layer, survey.balance(view.layer, job.start, goal));
        let rank = |backward: bool| {
            let sign = if backward { -1 } else { 1 };
            move |cell, cost: Cost| (cost + OFFSET).wrapping_add_signed(sign * balance(cell))
        };
        frontier.begin_at(view, job.start, rank(false)(job.start, 0), UNLIMITED, Order::Fine)?;
        far_frontier.begin_at(view, goal, rank(true)(goal, 0), UNLIMITED, Order::Fine)?;
        let (mut best, mut middle) = (job.bound, None);
        let (mut near, mut far, mut backward) = (&mut *frontier, &mut *far_frontier, false);
        while near.open.seek(UNLIMITED)
            && far.open.seek(UNLIMITED)
            && near.open.floor() + far.open.floor() < best + 2 * OFFSET + survey.error()
        {
            let arrive = &mut |closed: &[(Cell, Cost)], _: &mut Cost| {
                for &(cell, cost) in closed {
                    if let Some(whole) = far.labels.cost(cell).map(|rest| cost + rest).filter(|&whole| whole < best) {
                        (best, middle) = (whole, Some(cell));
                    }
                }
                Ok(())
            };
            match layer.lattice.moves {
                Moves::Four => near.advance(&Plain::<4, _> { layer, backward }, TURN, rank(backward), arrive)?,
                _ => near.advance(&Plain::<8, _> { layer, backward }, TURN, rank(backward), arrive)?,
            };
            (near, far, backward) = (far, near, !backward);
        }
        let Some(middle) = middle else { return Ok(None) };
        cells.clear();
        let mut cell = middle;
        while cell != goal {
            cells.try_push(cell as u32)?;
            cell = far_frontier.labels.parent(&layer.lattice, cell).0;
        }
        route.end_at(goal);
        for cell in cells.iter().rev().map(|&cell| cell as Cell) {
            route.prepend(cell, opposite(far_frontier.labels.parent(&layer.lattice, cell).1), 1)?;
        }
        route.prepend_parents(&layer.lattice, &frontier.labels)?;
        Ok(Some(best))
    }
}
