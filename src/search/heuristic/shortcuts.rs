//! Whether any way that takes a link could cost less than a bound: Dijkstra's algorithm over the links alone, with
//! lower bounds for the walks between them. As a rule that spares a trip within one floor all thought of its stairs.

use super::alt::RimBounds;
use super::walks::Walks;
use crate::Result;
use crate::grid::{Cell, Cost, Passage, View};
use crate::memory::{Grow, heap_bytes};
use crate::search::Trip;
use crate::search::sweep::Sweeper;
use crate::thresholds::MOST_LINK_TRIALS;

/// A link that a way has just taken.
#[derive(Clone, Copy)]
struct Hop {
    from: Cell,
    to: Cell,
    cost: Cost,
    is_settled: bool,
}

#[derive(Default)]
pub struct Shortcuts {
    hops: Vec<Hop>,
}
heap_bytes!(Shortcuts: hops);

impl Shortcuts {
    /// False only if no link helps the `trip` to stay below its bound.
    /// The `landmarks` are asked only about walks that the plain distance does not rule out.
    pub fn may_exist(&mut self, view: View, trip: Trip, landmarks: Option<(&RimBounds, &mut Sweeper)>) -> Result<bool> {
        let mut walks = landmarks.map(|(bounds, sweeper)| Walks::new(view, bounds, sweeper));
        let mut walk = |from, to| walks.as_mut().map_or(0, |walks| walks.between(from, to));
        let (lattice, price) = (&view.layer.lattice, Cost::from(view.layer.cheapest()));
        let (mut hop, mut trials) = (Hop { from: 0, to: trip.start, cost: 0, is_settled: true }, 0);
        self.hops.clear();
        loop {
            let (at, floor) = (hop.to, lattice.shape.floor(hop.to));
            let mut cost_to = |cell: Cell, rest: Cost| {
                let least = hop.cost + rest + lattice.distance(at, cell) * price;
                let least = if least < trip.bound { least.max(hop.cost + rest + walk(at, cell)) } else { least };
                (least < trip.bound).then_some(least)
            };
            for target in
                trip.targets.iter().filter(|target| hop.from != 0 && lattice.shape.floor(target.cell) == floor)
            {
                if cost_to(target.cell, target.rest).is_some() {
                    return Ok(true);
                }
            }
            let links = within_reach(view, at, (trip.bound - hop.cost) / price);
            trials += links.len() + trip.targets.len();
            if trials > MOST_LINK_TRIALS {
                return Ok(true);
            }
            // No shortest way comes back to a cell, so one never returns by the stairs that it has just taken.
            for (from, to, cost) in view.usable(links).filter(|&(_, to, _)| to != hop.from) {
                let Some(cost) = cost_to(from, cost) else { continue };
                match self.hops.iter_mut().find(|known| (known.from, known.to) == (from, to)) {
                    Some(known) => known.cost = known.cost.min(cost),
                    None => self.hops.try_push(Hop { from, to, cost, is_settled: false })?,
                }
                trials += self.hops.len() / 4;
            }
            let open = self.hops.iter_mut().filter(|hop| !hop.is_settled);
            let Some(next) = open.min_by_key(|hop| hop.cost) else { return Ok(false) };
            next.is_settled = true;
            hop = *next;
        }
    }
}

/// The links that begin on the floor of `cell`, in the rows that a walk of this length can reach.
fn within_reach(view: View<'_>, cell: Cell, length: Cost) -> &[Passage] {
    let (lattice, shape) = (&view.layer.lattice, &view.layer.lattice.shape);
    let (row, rows) = (shape.split(cell).1, shape.floor_rows(shape.floor(cell)));
    // On a staggered map a step moves by up to two rows.
    let steps = (length / lattice.unit.straight).min(rows.len() as Cost) as usize;
    let reach = if shape.wrap.y {
        rows.len()
    } else if lattice.moves.is_square() {
        steps
    } else {
        2 * steps
    };
    let (top, bottom) = (row.saturating_sub(reach).max(rows.start), (row + reach + 1).min(rows.end));
    view.links.among(top * shape.stride..bottom * shape.stride, false)
}
