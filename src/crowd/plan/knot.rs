//! The last resort for a few units that undo each other's moves in a tight spot.
//!
//! All of them walk out to a clearing and stand by. Then they go back one by one, and the one whose seat lies deepest
//! goes first. So none has to pass another where there is no room to.

use super::flood::{Measure, STEP, flood, passable};
use super::{Plan, sort_by_key};
use crate::crowd::path::Step;
use crate::crowd::tuning::{CORRIDOR_CELLS, HORIZON, KNOT_RADIUS, KNOT_SURVEY, KNOT_UNITS, KNOT_WAIT};
use crate::crowd::unit::Member;
use crate::grid::{Cell, View};
use crate::route::ONE;

/// A cell, and how many steps lead to it.
type Spot = (Cell, u32);

/// Whether no wall bars a step from the cell.
fn is_roomy(view: View, cell: Cell) -> bool {
    view.steps_from(cell) == view.layer.lattice.steps(u8::MAX)
}

/// Whether it has made progress lately. Returning to its seat again and again is none.
fn gets_on(unit: &Member) -> bool {
    unit.returns == 0 && !unit.has_tried_for(KNOT_WAIT * 3 / 4)
}

impl Plan<'_> {
    /// If the unit is in a knot, sends all of that out, and says so.
    pub fn untangle(&mut self) -> bool {
        let most = self.troops.suspected_knot(self.slot);
        let Some((clearing, depth)) = (most > 0).then(|| self.find_clearing(most)).flatten() else { return false };
        self.muster_the_tangled();
        let count = self.planner.members.len();
        if count < 2 || count > most {
            return false;
        }
        let refuges = self.find_refuges(clearing);
        let (mut longest, mut slowest) = (0, ONE);
        for (index, &(refuge, _)) in refuges[..count].iter().enumerate() {
            let slot = self.planner.members[index] as usize;
            Plan { planner: self.planner, troops: self.troops, maps: self.maps, slot }.send_out(refuge);
            longest = longest.max(self.troops.paths[slot].len());
            slowest = slowest.min(self.troops.units[slot].speed);
        }
        // The first goes back once all have had time to get out.
        let mut standby = (longest + count) as i64 * ONE / slowest;
        for (&member, (_, distance)) in self.planner.members.iter().zip(refuges) {
            let unit = &mut self.troops.units[member as usize];
            unit.standby = standby;
            // The next one sets out when this one is back at the knot, and so cannot overtake it.
            standby += i64::from(unit.has_goal()) * i64::from(distance + depth + 2) * ONE / unit.speed;
        }
        true
    }

    /// Finds open ground close by. Gives none if more than `most` units are under way before it, or one of them gets on.
    fn find_clearing(&mut self, most: usize) -> Option<Spot> {
        let (troops, slot) = (&*self.troops, self.slot);
        let (unit, view) = (&troops.units[slot], self.maps.view(troops.units[slot].kind));
        // Each attempt passes over one more roomy cell, so that none repeats the one that failed.
        let (mut clearing, mut wanted, mut company, mut is_traffic) = (None, unit.standbys + 1, 0, false);
        let (start, steps) = ((troops.origin(slot), Measure::Steps), |cell| passable(troops, view, slot, cell));
        let work = flood(&mut self.planner.frontier, troops, start, &steps, &mut |cell, distance| {
            if wanted > 0 && is_roomy(view, cell) {
                (clearing, wanted) = (Some((cell, distance / STEP)), wanted - 1);
            }
            if let Some(other) = troops.stranger(slot, cell).filter(|other| other.is_moving()) {
                company += usize::from(other.cell == cell);
                is_traffic = company >= most || gets_on(other);
            }
            !is_traffic && (wanted > 0 || distance <= KNOT_SURVEY * STEP)
        });
        self.charge(work);
        clearing.filter(|_| !is_traffic)
    }

    /// Of the units that the search for the clearing has met, musters those that are part of the knot.
    fn muster_the_tangled(&mut self) {
        let (own, view) = (self.slot, self.maps.view(self.troops.units[self.slot].kind));
        self.muster(&|troops, frontier, slot| {
            let other = &troops.units[slot];
            frontier.cost(troops.origin(slot)).is_some_and(|distance| {
                let is_in_the_way = distance <= KNOT_RADIUS * STEP && !is_roomy(view, other.cell);
                troops.units[own].can_push(other) && (other.is_moving() || other.returns > 0 || is_in_the_way)
            })
        });
    }

    /// Gives the places at which the members wait, the nearest first, and sorts the members, the deepest seat first.
    fn find_refuges(&mut self, clearing: Cell) -> [Spot; KNOT_UNITS] {
        let (troops, planner) = (&*self.troops, &mut *self.planner);
        let (view, knot) = (self.maps.view(troops.units[self.slot].kind), troops.origin(self.slot));
        let (mut refuges, mut count) = ([(clearing, 0); KNOT_UNITS], 0);
        let steps = |cell| passable(troops, view, self.slot, cell);
        let work = flood(&mut planner.frontier, troops, (clearing, Measure::Steps), &steps, &mut |cell, distance| {
            // From the far side of the knot, a unit would meet the seats in the wrong order.
            let is_on_this_side = || troops.lattice.distance(cell, clearing) <= troops.lattice.distance(cell, knot);
            let is_vacant = troops.board[cell].holder.slot().is_none();
            if count < KNOT_UNITS && is_vacant && is_roomy(view, cell) && is_on_this_side() {
                (refuges[count], count) = ((cell, distance / STEP), count + 1);
            }
            distance < CORRIDOR_CELLS as u32 * STEP
        });
        let depth = |slot: usize| planner.frontier.cost(troops.units[slot].seat.cell).unwrap_or(u32::MAX);
        sort_by_key(&mut planner.members, &|slot| u32::MAX - depth(slot));
        self.charge(work);
        refuges
    }

    /// `untangle` then sets for how long it stands by.
    fn send_out(&mut self, refuge: Cell) {
        self.troops.stand_by(self.slot, 1);
        self.troops.units[self.slot].take_heart();
        self.troops.paths[self.slot].prepend(Step::new(refuge, 0, false), &mut self.troops.board);
        let is_in_a_wall = !self.maps.view(self.troops.units[self.slot].kind).is_open(self.troops.origin(self.slot));
        if is_in_a_wall || !self.find_detour(HORIZON) {
            self.troops.drop_path(self.slot);
        }
    }
}
