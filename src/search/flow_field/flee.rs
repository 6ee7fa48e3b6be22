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
    /// Each with its starting cost.
    pub list: Vec<(Cell, Cost)>,
    /// The cells from which one more step along the threats' own way pays. No flight ends there. Clear between calls.
    is_passed: Bits,
}
heap_bytes!(Refuges: list, is_passed);

impl Refuges {
    /// Lists the cells of the `danger` at which a flight may end. Gives a cost that no flight reaches.
    pub fn find(&mut self, danger: &FlowField, view: View) -> Result<Cost> {
        let (mut count, mut farthest) = (0, 0);
        self.is_passed.ensure(view.layer.costs.len())?;
        danger.for_each_entry(|cell, cost, previous| {
            let is_plain = !view.obstacles.is_near(cell) && view.obstacles.penalties.at(cell) == 0;
            let is_new = is_plain && previous != cell && !self.is_passed.get(previous);
            if is_new {
                self.is_passed.set(previous, true);
            }
            (count, farthest) = (count + 1 - usize::from(is_new), farthest.max(cost));
        });
        self.list.clear();
        let room = self.list.try_hold(count);
        let worth = |distance: Cost| distance * FLEE_FIFTHS / 5;
        danger.for_each_entry(|cell, cost, _| {
            if !self.is_passed.get(cell) && room.is_ok() {
                self.list.push((cell, worth(farthest - cost)));
            }
            self.is_passed.set(cell, false);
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
