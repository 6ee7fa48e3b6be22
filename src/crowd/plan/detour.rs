//! Bends the first stretch of a path round traffic, jams, and units that cannot be pushed.

use super::Plan;
use crate::crowd::path::{LINK, Step};
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{
    DETOUR_CELLS, GREED, HORIZON, JAM_COST, MOST_JAM_COST, OBSTRUCTION_COST, RESTING_COST, SHORT_HORIZON,
};
use crate::crowd::unit::Need;
use crate::grid::{Cell, View, directions};
use crate::route::ONE;

/// A step on the cheapest ground, in the units of this search.
const STEP: u32 = 64;

impl Plan<'_> {
    /// Keeps the old path if it finds no better one, unless that is barred.
    pub fn improve(&mut self, horizon: usize) -> Need {
        let unit = &mut self.troops.units[self.slot];
        unit.walked = 0;
        if unit.is_buried || unit.push.is_backing_out || self.find_detour(horizon) || self.find_detour(SHORT_HORIZON) {
            return Need::Nothing;
        }
        let is_barred = |step: Step| self.troops.is_barred(self.slot, step.cell());
        if !self.troops.paths[self.slot].iter().take(SHORT_HORIZON).any(is_barred) {
            return Need::Nothing;
        }
        self.troops.units[self.slot].is_hemmed_in = true;
        Need::Path
    }

    /// Leads a unit that has been pushed away back to its path.
    pub fn rejoin(&mut self, horizon: usize) -> Need {
        let before = self.troops.paths[self.slot].len() as i64;
        if !self.find_detour(horizon) {
            return Need::Path;
        }
        let growth = self.troops.paths[self.slot].len() as i64 - before;
        self.troops.units[self.slot].note_progress(growth.max(0));
        Need::Nothing
    }

    /// Replaces about so many steps of the path by the best way to where they lead. Tells whether it found one.
    pub fn find_detour(&mut self, horizon: usize) -> bool {
        let Some(count) = self.steps_to_replace(horizon) else { return false };
        // The unit must not shun its own traffic.
        let mut room = [Step::default(); 2 * HORIZON];
        let Troops { paths, board, .. } = &mut *self.troops;
        let old = paths[self.slot].copy_to(&mut room[..count]);
        paths[self.slot].skip(count, board);
        let end = self.search(old[count - 1].cell(), DETOUR_CELLS.min(8 * horizon * horizon));

        let Troops { paths, board, units, mode, .. } = &mut *self.troops;
        let (path, nodes) = (&mut paths[self.slot], &self.planner.frontier.nodes);
        let Some((mut index, is_crowded)) = end else {
            path.prepend_all(old, board);
            return false;
        };
        while index != 0 {
            let step = nodes[index].step;
            path.prepend(Step::new(step.cell(), step.way(), is_crowded || *mode == crate::CrowdMode::Tiles), board);
            index = nodes[index].parent as usize;
        }
        units[self.slot].push.sight = 0;
        true
    }

    /// They end before any link, and on a cell that the unit can take.
    fn steps_to_replace(&self, horizon: usize) -> Option<usize> {
        let (path, view) = (&self.troops.paths[self.slot], self.maps.view(self.troops.units[self.slot].kind));
        let is_vacant = |&count: &usize| {
            let cell = path.get(count - 1).map_or(0, Step::cell);
            view.is_open(cell) && !self.troops.is_barred(self.slot, cell)
        };
        let most = path.iter().take(2 * horizon).take_while(|step| step.way() != LINK).count();
        let least = horizon.min(most).max(1);
        (least..=most).find(is_vacant).or_else(|| (1..least).rev().find(is_vacant).filter(|_| most == path.len()))
    }

    /// A* from the unit to `goal`. Gives the last node, and whether any unit that stands fast was met.
    fn search(&mut self, goal: Cell, most: usize) -> Option<(usize, bool)> {
        let (troops, frontier) = (&*self.troops, &mut self.planner.frontier);
        let (unit, start) = (&troops.units[self.slot], troops.origin(self.slot));
        let view = self.maps.view(unit.kind);
        let lattice = &view.layer.lattice;
        let cheapest = u64::from(view.layer.cheapest());
        let scale = (u64::from(STEP) << 24).div_ceil(lattice.unit.straight);
        let scaled = |cost: u64| ((cost * scale) >> 24) as u32;
        let estimate = |cell| scaled(lattice.distance(cell, goal)) * (STEP + GREED) / STEP * cheapest as u32;

        frontier.begin(start, troops.units.len());
        let (mut expanded, mut is_crowded) = (0, false);
        let end = loop {
            let Some((index, node)) = frontier.take().filter(|_| expanded < most) else { break None };
            let cell = node.step.cell();
            if cell == goal {
                break Some((index, is_crowded));
            }
            expanded += 1;
            for way in directions(view.steps_from(cell)) {
                let next = lattice.neighbour(cell, way);
                let plain = node.cost + scaled(view.step_cost(cell, way, next));
                if !frontier.wants(next, plain) {
                    continue;
                }
                let is_close = node.cost < 8 * STEP * cheapest as u32;
                let Some(hindrance) = hindrance(troops, view, self.slot, [cell, next], way, is_close) else {
                    is_crowded = true;
                    continue;
                };
                let traffic = if troops.is_tiled() { troops.board[next].traffic_cost(way) } else { 0 };
                let cost = plain + (traffic + hindrance) * cheapest as u32;
                if frontier.wants(next, cost) {
                    frontier.offer(Step::new(next, way, true), cost, index, cost.saturating_add(estimate(next)));
                }
            }
        };
        self.charge(30 + expanded * lattice.steps(u8::MAX).count_ones() as usize / 4);
        end
    }
}

/// What the units that are in the way of a step add to it. `None` if they bar it.
#[inline]
fn hindrance(
    troops: &Troops,
    view: View,
    slot: usize,
    [from, to]: [Cell; 2],
    way: usize,
    is_close: bool,
) -> Option<u32> {
    let unit = &troops.units[slot];
    if unit.size > 1 && troops.is_barred(slot, to) {
        return None;
    }
    // A free body does not fit through the corner between two others.
    if way >= 4 && !troops.is_tiled() {
        let lattice = &view.layer.lattice;
        let is_barred = |side| troops.is_barred(slot, lattice.neighbour(from, side));
        if lattice.moves.sides(way).into_iter().any(is_barred) {
            return None;
        }
    }
    let Some(other) = troops.stranger(slot, to) else {
        let leaver = troops.board[to].other.slot().filter(|_| is_close && troops.is_tiled());
        return Some(if leaver.is_some_and(|other| unit.outpaces(&troops.units[other])) {
            OBSTRUCTION_COST
        } else {
            0
        });
    };
    if unit.is_barred_by(other) {
        None
    } else if !other.is_moving() {
        Some(if unit.is_mate_of(other) { 0 } else { RESTING_COST * (1 + 4 * unit.standbys as u32) })
    } else if is_close && (unit.outpaces(other) || !unit.can_push(other)) {
        Some(OBSTRUCTION_COST)
    } else {
        Some((other.waited * other.speed * i64::from(JAM_COST) / ONE).min(MOST_JAM_COST.into()) as u32)
    }
}
