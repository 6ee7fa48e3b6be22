//! Turns a field that spreads from threats into one that leads away from them.
//!
//! Every cell is a refuge, whose starting cost falls with its distance from the threats, and falls faster than walking
//! there costs. So a unit passes a threat for a door that leads far away. After Walker, "The Incredible Power of
//! Dijkstra Maps" (2010).

use super::FlowField;
use crate::Result;
use crate::grid::{Bits, Cell, Cost, UNLIMITED, View};
use crate::memory::{Grow, heap_bytes};
use crate::thresholds::FLEE_FIFTHS;

#[derive(Default)]
pub struct Refuges {
    /// Row by row, each with its starting cost.
    pub list: Vec<(Cell, Cost)>,
    /// The cells that the threats reach. Clear between calls, as is the next.
    is_reached: Bits,
    /// The cells from which one more step along the threats' own way pays. No flight ends there.
    is_passed: Bits,
}
heap_bytes!(Refuges: list, is_reached, is_passed);

impl Refuges {
    /// Lists the cells of the `danger` at which a flight may end. Gives a cost that no flight reaches.
    pub fn find(&mut self, danger: &FlowField, view: View) -> Result<Cost> {
        let Self { list, is_reached, is_passed } = self;
        let (mut first, mut last, mut farthest) = (Cell::MAX, 0, 0);
        is_reached.ensure(view.layer.costs.len())?;
        is_passed.ensure(view.layer.costs.len())?;
        danger.for_each_entry(|cell, cost, previous| {
            is_reached.set(cell, true);
            if previous != cell && !view.obstacles.is_near(cell) && view.obstacles.penalties.at(cell) == 0 {
                is_passed.set(previous, true);
            }
            (first, last, farthest) = (first.min(cell), last.max(cell), farthest.max(cost));
        });
        let (worth, mut room) = (|distance: Cost| distance * FLEE_FIFTHS / 5, Ok(()));
        list.clear();
        is_reached.take_range(first.min(last)..last + 1, |cell| {
            if let Some((cost, _)) = (!is_passed.get(cell)).then(|| danger.at(cell)).flatten() {
                room = room.and(list.try_push((cell, worth(farthest - cost))));
            }
            is_passed.set(cell, false);
        });
        room.map(|()| (worth(farthest) + 1).min(UNLIMITED))
    }
}

impl FlowField {
    /// Forgets the cells that `danger` does not reach: a unit there is safe already.
    pub fn keep_within(&mut self, danger: &Self) {
        self.labels.retain(|spot| danger.labels.cost(spot) < danger.bound);
    }
}
