//! Corridors in which two units cannot pass, so that one must back out for the other.
//!
//! This is the swap of Okumura, "Improving `LaCAM` for Scalable Eventually Optimal Multi-Agent Pathfinding" (2023).

use super::path::{LINK, Step};
use super::troops::Troops;
use super::tuning::CORRIDOR_CELLS;
use super::unit::Member;
use crate::grid::{Cell, View, directions};

pub struct Corridors<'a> {
    pub troops: &'a Troops,
    pub view: View<'a>,
    /// The unit that wants to go on.
    pub slot: usize,
}

enum Onward {
    DeadEnd,
    Only(Step),
    Fork,
}

impl Corridors<'_> {
    /// The steps from `cell` that do not lead back, nor into a unit that will not move or has no room to.
    pub fn exits(&self, behind: Cell, cell: Cell) -> impl Iterator<Item = Step> {
        let step = move |way| Step::new(self.view.layer.lattice.neighbour(cell, way), way, true);
        let is_plugged = move |cell| {
            self.troops.stranger(self.slot, cell).is_some_and(|other| {
                let is_in_a_nook = !other.is_moving() && self.steps(cell).is_power_of_two();
                is_in_a_nook || self.troops.units[self.slot].is_barred_by(other)
            })
        };
        directions(self.steps(cell)).map(step).filter(move |step| step.cell() != behind && !is_plugged(step.cell()))
    }

    /// Round bodies cannot pass each other across a corner.
    fn steps(&self, cell: Cell) -> u8 {
        self.view.steps_from(cell)
            & if self.troops.is_tiled() { u8::MAX } else { self.view.layer.lattice.moves.edges() }
    }

    fn onward(&self, behind: Cell, cell: Cell) -> Onward {
        let mut exits = self.exits(behind, cell);
        match (exits.next(), exits.next()) {
            (None, _) => Onward::DeadEnd,
            (Some(step), None) => Onward::Only(step),
            _ => Onward::Fork,
        }
    }

    /// The cell from which the unit takes the step after `ahead` others.
    pub fn cell_before(&self, ahead: usize) -> Cell {
        let before = ahead.checked_sub(1).and_then(|ahead| self.troops.paths[self.slot].get(ahead));
        before.map_or(self.troops.origin(self.slot), Step::cell)
    }

    /// Whether pushing `other` along the path, from the step after `ahead` others on, would only shut it in.
    pub fn is_trap(&self, ahead: usize, other: usize) -> bool {
        let (path, other) = (&self.troops.paths[self.slot], &self.troops.units[other]);
        let mut behind = self.cell_before(ahead);
        let Some(mut cell) = path.get(ahead).map(Step::cell) else { return false };
        for next in ahead + 1..ahead + CORRIDOR_CELLS {
            let is_past_the_seat = next > path.len();
            if is_past_the_seat && (!path.is_whole || other.has_goal() && other.seat.cell == cell) {
                return false;
            }
            match (self.onward(behind, cell), path.get(next)) {
                (_, Some(step)) if step.way() == LINK => return false,
                (Onward::Only(step), _) => (behind, cell) = (cell, step.cell()),
                (Onward::DeadEnd, _) => return true,
                // Beyond the seat a fork is no help to a unit that has to come back.
                (Onward::Fork, _) => return is_past_the_seat && other.has_goal() && self.must_come_back(ahead, other),
            }
        }
        false
    }

    /// Whether the way of `other` ends before this unit's seat.
    fn must_come_back(&self, ahead: usize, other: &Member) -> bool {
        let (unit, path) = (&self.troops.units[self.slot], &self.troops.paths[self.slot]);
        let is_before = other.seat.cell == self.troops.origin(self.slot)
            || path.iter().skip(ahead).any(|step| step.cell() == other.seat.cell);
        // Pushing is quicker, and is enough if either gets a new order on arrival.
        is_before && (unit.returns > 0 || other.returns > 0 || !other.is_moving())
    }

    /// Follows the corridor from `cell`, away from `behind`. Gives the last two cells if it comes to a fork.
    pub fn find_fork(&self, mut behind: Cell, mut cell: Cell, mut visit: impl FnMut(Step)) -> Option<(Cell, Cell)> {
        for _ in 0..CORRIDOR_CELLS {
            match self.onward(behind, cell) {
                Onward::DeadEnd => return None,
                Onward::Fork => return Some((behind, cell)),
                Onward::Only(step) => {
                    visit(step);
                    (behind, cell) = (cell, step.cell());
                }
            }
        }
        None
    }
}
