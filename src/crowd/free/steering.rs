//! Turns what a unit wants into a step that fits between its neighbours and the walls.

use super::backing_out::{is_corridor, is_single_file};
use super::contacts::Contact;
use super::precedence::is_easing_off;
use super::{along, can_walk, length, resized, times, to_the_right};
use crate::crowd::table::Table;
use crate::crowd::tuning::{JAM_WAIT, PUSHED_SPEED};
use crate::crowd::unit::Member;
use crate::grid::directions;
use crate::route::{Body, Fixed, ONE};

pub struct Steering<'a> {
    pub units: &'a Table<Member>,
    pub unit: &'a Member,
    pub body: Body<'a>,
    pub contacts: &'a [Contact],
    /// The contact that it must yield to.
    pub boss: Option<&'a Contact>,
    /// Its speed on this ground.
    pub pace: i64,
}

impl Steering<'_> {
    /// Gives the step, and the direction in which the unit presses on others.
    pub fn steer(&self, wish: Fixed) -> (Fixed, Fixed) {
        let heading = self.unit.push.heading;
        if self.unit.is_buried {
            // Only its own way may lead it through walls.
            let step = [wish, wish.scaled(1, 2), wish.scaled(1, 4)].into_iter().find(|&step| self.is_safe(step));
            return (step.unwrap_or_default(), heading);
        }
        if self.contacts.is_empty() {
            return (self.slide(wish), heading);
        }
        let (step, intent) = match self.boss.and_then(|boss| self.give_way(boss)) {
            Some((_, way)) if self.is_in_single_file(way) => return (self.make_safe(self.slide(self.file(way))), way),
            Some(yielding) => yielding,
            None if self.boss.is_none() && is_easing_off(self.unit) => (times(-heading, self.pace / 2), -heading),
            None => (self.veer(wish).unwrap_or(wish), heading),
        };
        (self.fit(step), intent)
    }

    fn fastest(&self) -> i64 {
        self.pace * PUSHED_SPEED / 64
    }

    fn line_to(&self, place: Fixed) -> Fixed {
        self.unit.line_to(&self.body.lattice().shape, place)
    }

    /// Whether no wall is within half a cell of the body.
    fn is_in_the_open(&self) -> bool {
        self.body.view.layer.around[self.unit.cell] == u8::MAX && !self.body.view.layer.has_fences()
    }

    fn slide(&self, step: Fixed) -> Fixed {
        let is_free = step == Fixed::default() || self.is_in_the_open() && step.x.abs().max(step.y.abs()) < ONE / 2;
        let from = self.unit.corner();
        if is_free { step } else { self.line_to(self.body.slide(from, from + step) + self.unit.bulk()) }
    }

    fn has_room(&self, step: Fixed) -> bool {
        self.is_in_the_open() || can_walk(self.unit, self.body, step)
    }

    fn is_safe(&self, step: Fixed) -> bool {
        self.contacts.iter().all(|contact| is_safe(contact, step))
    }

    /// What is left of a step among the neighbours and the walls.
    fn fit(&self, mut step: Fixed) -> Fixed {
        let limit = if self.boss.is_some() || !self.unit.is_moving() { self.fastest() } else { self.pace };
        // Units at rest that overlap share the way apart, and may press on others to do so.
        let is_spreading = self.boss.is_none() && !self.unit.is_moving();
        if is_spreading {
            let overlapping = self.contacts.iter().filter(|contact| contact.overlaps());
            step = overlapping.fold(step, |step, contact| step + times(contact.normal, -contact.gap() / 2));
        }
        for _ in 0..2 {
            if !is_spreading {
                keep_clear(self.contacts, &mut step, |contact| contact.clearance);
                keep_clear(self.contacts, &mut step, |contact| contact.clearance.min(contact.distance));
            }
            if step.dot(step) > limit * limit {
                step = resized(step, limit);
            }
            let slid = self.slide(step);
            if std::mem::replace(&mut step, slid) == slid {
                break;
            }
        }
        self.make_safe(step)
    }

    /// Whether it is being pushed from behind along a corridor that has no room to pass.
    fn is_in_single_file(&self, way: Fixed) -> bool {
        self.boss
            .is_some_and(|boss| along(way, boss.normal) > ONE / 8 && is_single_file(self.body.view, self.unit, boss))
    }

    /// The step along `way` up to the next unit. Were it to dodge, the file would fold up and wedge at a bend.
    fn file(&self, way: Fixed) -> Fixed {
        let room = |contact: &Contact| {
            let cosine = -along(way, contact.normal);
            (cosine > 0).then(|| (contact.distance - contact.clearance).max(0) * ONE / cosine)
        };
        times(way, self.contacts.iter().filter_map(room).fold(self.pace, i64::min))
    }

    fn make_safe(&self, mut step: Fixed) -> Fixed {
        for _ in 0..3 {
            if self.is_safe(step) {
                return step;
            }
            step = self.slide(step.scaled(1, 2));
        }
        Fixed::default()
    }

    /// The step and the intent with which it yields, unless its own way leads off.
    fn give_way(&self, boss: &Contact) -> Option<(Fixed, Fixed)> {
        let is_opposed = along(self.unit.push.heading, boss.intent) <= 0 && !boss.is_pushed;
        let (step, intent) = match is_opposed.then(|| self.way_aside(boss)).flatten() {
            Some(way) => (times(way, self.fastest()), way),
            None if boss.ahead > -ONE / 2 => {
                (Fixed::default(), resized(boss.normal + times(boss.intent, ONE / 2), ONE))
            }
            None => return None,
        };
        Some(self.way_along_the_walls(intent, boss).map_or((step, intent), |way| (times(way, self.pace), way)))
    }

    /// The direction in which it gets out of a stronger one's way: aside if there is room, and else back.
    fn way_aside(&self, boss: &Contact) -> Option<Fixed> {
        let right = to_the_right(boss.intent);
        let offset = along(boss.away, right);
        if offset.abs() >= boss.radii {
            return None;
        }
        // Head on, each keeps to its right, which is the other's left.
        let near = if offset > boss.radii / 16 { 1 } else { -1 };
        let is_open = |&side: &i64| {
            (side == near || offset.abs() < boss.radii / 3)
                && self.has_room(times(right, side * (boss.radii - side * offset) / 2))
        };
        let side = [near, -near].into_iter().find(is_open);
        Some(side.map_or(boss.intent, |side| resized(times(right, 2 * side * ONE) + boss.intent, ONE)))
    }

    /// If it is being pushed along a corridor or square into a wall, the direction in which it can leave its cell.
    fn way_along_the_walls(&self, push: Fixed, boss: &Contact) -> Option<Fixed> {
        let (view, cell, reach) = (self.body.view, self.unit.cell, ONE / 2);
        if self.is_in_the_open() || !is_corridor(view, cell) && along(self.slide(times(push, reach)), push) > reach / 3
        {
            return None;
        }
        let lattice = &view.layer.lattice;
        let toward =
            |way| resized(self.line_to(self.unit.centre_on(&lattice.shape, lattice.neighbour(cell, way))), ONE);
        let best = directions(view.steps_from(cell)).map(toward).max_by_key(|&way| along(way, boss.normal));
        best.filter(|&way| along(way, boss.normal) > -ONE * 3 / 4)
    }

    /// The step that leads round the nearest unit that stands in its way, is slower, or comes toward it.
    fn veer(&self, wish: Fixed) -> Option<Fixed> {
        let (unit, right) = (self.unit, to_the_right(self.unit.push.heading));
        // A fast unit has contacts far ahead, and beyond its next turn.
        let way_left = length(self.line_to(unit.push.target));
        let furthest = way_left.min(ONE / 2 + self.pace / 2);
        // One that stands in a queue is not overtaken.
        let overtakes = |other: &Member| unit.outpaces(other) && !other.has_waited(2);
        let is_obstacle = |contact: &&Contact| {
            let is_no_leader =
                || contact.alignment <= 0 || !contact.can_be_pushed || overtakes(&self.units[contact.slot]);
            contact.ahead > 0
                && contact.gap() < furthest
                && is_no_leader()
                && along(contact.away, right).abs() < contact.radii
        };
        let obstacle = self.contacts.iter().filter(is_obstacle).min_by_key(|contact| contact.gap())?;
        let is_on_its_goal = unit.push.sight <= 1 && way_left < obstacle.distance + obstacle.radii / 2;
        // Held up for long, it tries the other side of one that stands fast, and pushes any other that rests.
        let ticks = if obstacle.can_be_pushed && !unit.has_range() { unit.in_vain } else { unit.waited };
        let is_trying_again = obstacle.is_resting && ticks * unit.shoving_speed() / (JAM_WAIT * ONE) % 2 == 1;
        if !unit.has_range() && (is_on_its_goal || is_trying_again && obstacle.can_be_pushed) {
            return None;
        }
        let offset = along(obstacle.away, right);
        let near = if (offset > -obstacle.radii / 16) == is_trying_again { -1 } else { 1 };
        // To overtake it needs nearly all the room, since the other will not make any.
        let sixths = if obstacle.alignment > ONE / 2 && obstacle.can_be_pushed { 5 } else { 2 };
        let side = [near, -near]
            .into_iter()
            .find(|side| self.has_room(times(right, side * (obstacle.radii - side * offset) * sixths / 6)))?;
        // A longer step would carry a fast unit past the gap.
        Some(resized(
            unit.push.heading + times(to_the_right(obstacle.normal), -side * ONE),
            length(wish).min(obstacle.radii * 3 / 4),
        ))
    }
}

/// Takes from the step what would bring the unit too close, and adds what parts it from those that are.
fn keep_clear(contacts: &[Contact], step: &mut Fixed, clearance: impl Fn(&Contact) -> i64) {
    for contact in contacts {
        let lack = clearance(contact) - contact.distance - along(*step, contact.normal);
        if lack > 2 {
            *step = *step + times(contact.normal, lack);
        }
    }
}

/// Whether the step keeps out of the other's core all through the tick, or at least goes no deeper.
fn is_safe(contact: &Contact, step: Fixed) -> bool {
    let (start, end, core) = (contact.away_before, contact.away + step, contact.core());
    // Units that the game has put on top of each other must be free to sort themselves out.
    if contact.distance < contact.radii * 3 / 4 {
        return true;
    }
    let motion = end - start;
    let passes = start.dot(motion) < 0 && end.dot(motion) > 0;
    let grazes = passes && start.cross(motion).abs() < (core - contact.radii / 32) * length(motion);
    !grazes && end.dot(end) >= (core * core).min(contact.away.dot(contact.away))
}
