//! Asks the library's own search for a unit's path.

use super::Plan;
use crate::crowd::free::for_each_covered;
use crate::crowd::path::{LINK, Step};
use crate::crowd::tuning::{HORIZON, PATH_STEPS, WORK_WORTH_SHARING};
use crate::crowd::unit::{NO_CELL, Need, Status};
use crate::grid::{Cell, View, directions, gap};
use crate::memory::Grow;
use crate::query::{Scratch, find_path};
use crate::route::ONE;
use crate::{Outcome, Query, Result};

impl Plan<'_> {
    pub fn find_path(&mut self, scratch: &mut Scratch) -> Result<Need> {
        let (unit, origin) = (self.troops.units[self.slot], self.troops.origin(self.slot));
        if unit.push.is_backing_out && unit.need == Need::Refresh || self.borrow_path() {
            return Ok(Need::Nothing);
        }
        let goal = if unit.has_goal() { self.troops.cell_under(&unit, unit.task.goal) } else { origin };
        // A unit that fell short hopes that the way has opened since.
        let is_retry = unit.need == Need::Refresh && (unit.seat.is_short || unit.status == Status::Short);
        let is_seated = unit.seat.anchor != NO_CELL && !is_retry;
        let (end, is_reached) = self.search_path(if is_seated { unit.seat.cell } else { goal }, scratch)?;

        if is_seated && !is_reached {
            return Ok(self.lose_seat());
        }
        if is_retry && unit.seat.anchor != NO_CELL {
            let (lattice, goal) = (&self.troops.lattice, [self.troops.shape().point(goal)]);
            let gap = |cell| gap(lattice, unit.size, &goal, cell).0;
            let is_no_nearer = if is_reached { end == unit.seat.anchor } else { gap(end) >= gap(unit.seat.anchor) };
            if is_no_nearer && !(is_reached && self.troops.units[self.slot].task.group == 0) {
                return Ok(if unit.is_moving() { Need::Path } else { Need::Nothing });
            }
            self.unseat_mates();
        }
        if !is_seated && self.take_seat(end, is_reached) != end {
            self.troops.drop_path(self.slot);
            return Ok(Need::Path);
        }
        self.adopt_points()?;
        Ok(if self.troops.is_tiled() { Need::Detour } else { Need::Nothing })
    }

    /// Leaves the way to `goal`, or as near as can be, in the planner's points. Gives its end, and whether that will do.
    fn search_path(&mut self, goal: Cell, scratch: &mut Scratch) -> Result<(Cell, bool)> {
        let (troops, planner) = (&*self.troops, &mut *self.planner);
        let (unit, shape, start) = (&troops.units[self.slot], troops.shape(), troops.origin(self.slot));
        planner.blocked.clear();
        if unit.is_hemmed_in {
            for (slot, other) in troops.living().filter(|&(slot, other)| slot != self.slot && unit.is_barred_by(other))
            {
                planner.blocked.try_reserve((other.size + 2).pow(2))?;
                let mut block = |cell| planner.blocked.extend(shape.is_on_the_map(cell).then(|| shape.point(cell)));
                if troops.is_tiled() {
                    other.footprint(shape, troops.origin(slot)).for_each(block);
                } else {
                    for_each_covered(shape, other, &mut block);
                }
            }
        }
        let range = (unit.task.range > 0 && unit.seat.anchor == NO_CELL && unit.task.group == 0)
            .then(|| super::seats::range_in_cells(troops, unit))
            .flatten();
        let ends = Query::new(shape.point(start), shape.point(goal));
        let query = Query { nearest: true, allow_blocked_start: true, blocked: &planner.blocked, range, ..ends };
        let ground = self.maps.ground(unit.kind);
        let path = find_path(ground, &query, scratch)?;
        planner.points.try_hold(path.info.point_count.max(PATH_STEPS))?;
        planner.points.resize(path.info.point_count, ends.start);
        path.write(&mut planner.points);
        let is_reached = path.info.outcome == Outcome::Found;
        ground.kind.note_work(scratch.take_work());

        // The true work depends on the landmarks. It grows with the area that the path spans, and with its turns.
        let (points, layer) = (&planner.points, &ground.kind.layer);
        let is_turn = |three: &&[crate::Point]| {
            three[1].x.wrapping_sub(three[0].x) != three[2].x.wrapping_sub(three[1].x)
                || three[1].y.wrapping_sub(three[0].y) != three[2].y.wrapping_sub(three[1].y)
        };
        let is_plain = layer.is_even() && layer.lattice.moves.is_square() && planner.blocked.is_empty();
        let breadth = if is_plain { points.windows(3).filter(is_turn).count() } else { points.len() };
        let search = (points.len().saturating_mul(breadth) / 16).min(layer.open_count() / 8);
        let obstacles = if unit.is_hemmed_in { troops.units.len() / 4 + 4 * planner.blocked.len() } else { 0 };
        let work = if is_reached { 60 } else { 400 } + points.len() / 2 + search + obstacles;
        let end = points.last().map_or(Ok(start), |&point| shape.cell(point))?;
        if work as i64 > WORK_WORTH_SHARING {
            planner.agenda.lender = unit.id;
        }
        self.charge(work);
        Ok((end, is_reached))
    }

    /// Makes the planner's points the unit's path.
    fn adopt_points(&mut self) -> Result<()> {
        self.troops.drop_path(self.slot);
        let (troops, points) = (&mut *self.troops, &self.planner.points);
        let (unit, path) = (&mut troops.units[self.slot], &mut troops.paths[self.slot]);
        let (view, shape) = (self.maps.view(unit.kind), &troops.lattice.shape);
        for pair in points.windows(2).take(PATH_STEPS).rev() {
            let (from, to) = (shape.cell(pair[0])?, shape.cell(pair[1])?);
            path.prepend(Step::new(to, way_between(view, from, to), false), &mut troops.board);
        }
        (path.is_whole, unit.push.is_backing_out) = (points.len() <= PATH_STEPS + 1, false);
        Ok(())
    }

    /// Joins the path of a mate close by, if that was dear to find. Its end is left out, which is the mate's own.
    fn borrow_path(&mut self) -> bool {
        let troops = &mut *self.troops;
        let Ok(lender) = troops.slot_of(self.planner.agenda.lender) else { return false };
        let (unit, mate, lent) = (&troops.units[self.slot], &troops.units[lender], &troops.paths[lender]);
        let is_alike = unit.is_mate_of(mate) && unit.shares_anchor_with(mate);
        let is_close = troops.line_to(self.slot, mate.at).length() < HORIZON as i64 * ONE;
        let is_fresh = !mate.could_walk(2, troops.tick - mate.planned) && mate.need < Need::Refresh;
        if lender == self.slot || lent.len() < 2 * HORIZON || !(is_alike && is_close && is_fresh) || unit.is_buried {
            return false;
        }
        let [own, borrowed] = &mut [[Step::default(); PATH_STEPS]; 2];
        let (own, was_whole) = (troops.paths[self.slot].copy_to(own), troops.paths[self.slot].is_whole);
        let borrowed = lent.copy_to(&mut borrowed[..lent.len() - if lent.is_whole { HORIZON / 2 } else { 0 }]);
        troops.drop_path(self.slot);
        for step in borrowed.iter().rev() {
            troops.paths[self.slot].prepend(Step::new(step.cell(), step.way(), false), &mut troops.board);
        }
        let is_joined = self.find_detour(HORIZON);
        if !is_joined {
            let troops = &mut *self.troops;
            troops.drop_path(self.slot);
            troops.paths[self.slot].prepend_all(own, &mut troops.board);
            (troops.paths[self.slot].is_whole, self.planner.agenda.lender) = (was_whole, 0);
        }
        is_joined
    }
}

/// The direction of a step of a shortest path, or [`LINK`].
fn way_between(view: View, from: Cell, to: Cell) -> usize {
    let ways = if view.is_open(from) { view.steps_from(from) } else { view.layer.lattice.steps(u8::MAX) };
    let way = directions(ways).find(|&way| view.layer.lattice.neighbour(from, way) == to);
    let is_best = |&way: &usize| view.link_cost(from, to).is_none_or(|link| link >= view.step_cost(from, way, to));
    way.filter(is_best).unwrap_or(LINK)
}
