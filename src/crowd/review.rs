//! The end of a tick: who has arrived, who must set out again, and who needs another plan.

use super::free::takes_home;
use super::path::LINK;
use super::space::line;
use super::troops::Troops;
use super::tuning::{
    HORIZON, JAM_WAIT, LEEWAY, MOST_RETURNS, MOST_RETURNS_TO_RANGE, PATH_STEPS, PEACE, RETRY_WAIT, SEATING_WAIT,
    SHORT_HORIZON, STEPS_PER_DETOUR,
};
use super::unit::{Duty, Member, NO_CELL, Need, Seat, Status, Task};
use super::{Maps, orders};
use crate::route::ONE;

/// For how many ticks a unit on ground of cost 1 tries to get nearer.
pub fn patience(troops: &Troops) -> i64 {
    let slowest = troops.living().map(|(_, unit)| unit.speed).min().unwrap_or(ONE);
    troops.patience() * ONE / slowest
}

pub fn review(troops: &mut Troops, maps: &Maps, patience: i64) {
    for slot in 0..troops.units.len() {
        if troops.units[slot].task.duty == Duty::Follow {
            track_target(troops, slot);
        }
        if troops.units[slot].standby > 0 {
            review_standby(troops, slot);
        } else if troops.units[slot].is_moving() {
            review_moving(troops, maps, slot, patience);
        } else if troops.units[slot].has_goal() {
            review_resting(troops, maps, slot);
        }
    }
}

/// Every unit looks at the map again.
pub fn note_edit(troops: &mut Troops) {
    for unit in troops.units.iter_mut().filter(|unit| unit.has_goal() && unit.status != Status::Arrived) {
        unit.ask(Need::Refresh);
        unit.take_heart();
        unit.push.is_astray = true;
    }
}

/// Sets whether the unit stands in a wall. One that has just been built over walks out.
pub fn set_buried(troops: &mut Troops, slot: usize, is_buried: bool) {
    let was_buried = std::mem::replace(&mut troops.units[slot].is_buried, is_buried);
    if is_buried && !was_buried {
        orders::restart(troops, slot);
    }
}

fn track_target(troops: &mut Troops, slot: usize) {
    let Some(target) = troops.target_of(slot) else {
        return orders::assign(troops, slot, Task::default());
    };
    // A target that is only being jostled is no reason to try harder.
    let is_leaving = troops.units[target].is_moving() && troops.units[target].task.duty != Duty::Follow;
    // On tiles it heads for the cell that the target is leaving, or it would walk beside it and bar its way.
    let other = &troops.units[target];
    let now = if troops.is_tiled() { other.centre_on(troops.shape(), other.cell) } else { other.at };
    // From far away, a small move of the target changes nothing.
    let slack = (troops.line_to(slot, now).length() / 8).max(ONE / 2);
    let unit = &mut troops.units[slot];
    let moved = line(&troops.lattice.shape, unit.task.goal, now).length();
    if moved > slack {
        if is_leaving || moved > 4 * ONE {
            unit.returns = 0;
            unit.take_heart();
        }
        (unit.task.goal, unit.seat) = (now, Seat::default());
        troops.paths[slot].is_whole = false;
        unit.ask(Need::Path);
    }
}

/// Lets a unit that is not between two tiles rest, if it has arrived or tried for too long. Tells whether it does.
pub fn comes_to_rest(troops: &mut Troops, maps: &Maps, slot: usize, patience: i64) -> bool {
    let unit = &troops.units[slot];
    let in_vain = unit.waited.max(unit.in_vain / 4);
    let is_close = || troops.paths[slot].is_whole && troops.paths[slot].len() <= SHORT_HORIZON;
    let is_crowded_out = unit.has_range() && unit.could_walk(SEATING_WAIT, unit.in_vain) && is_close();
    if let Some(status) = outcome(troops, maps, slot) {
        troops.rest(slot, status);
    } else if is_crowded_out
        || in_vain > patience && in_vain > patience * i64::from(maps.ground(unit.kind).kind.layer.costs[unit.cell])
    {
        give_up(troops, slot);
    }
    !troops.units[slot].is_moving()
}

fn review_standby(troops: &mut Troops, slot: usize) {
    troops.units[slot].standby -= 1;
    if troops.units[slot].standby == 0 {
        troops.drop_path(slot);
        troops.set_out(slot);
        troops.units[slot].ask(Need::Path);
    }
}

fn review_moving(troops: &mut Troops, maps: &Maps, slot: usize, patience: i64) {
    let is_gliding = troops.units[slot].glide.is_under_way();
    if !is_gliding && comes_to_rest(troops, maps, slot, patience) {
        return;
    }
    let is_tangled = troops.suspected_knot(slot) > 0;
    let (tick, is_tiled, path) = (troops.tick, troops.is_tiled(), &troops.paths[slot]);
    let unit = &mut troops.units[slot];
    if unit.need < Need::Rejoin && (!is_gliding || unit.setback > 0) {
        unit.waited += 1;
    }
    // New plans can make a unit that goes round in circles seem to get on.
    if path.is_whole && (path.len() as i64) < unit.record || path.len() > PATH_STEPS / 2 && unit.waited == 0 {
        (unit.record, unit.in_vain) = (unit.record.min(path.len() as i64), 0);
    } else if !is_gliding || unit.glide.way != LINK {
        unit.in_vain += 1;
    }
    let is_jammed = (unit.has_waited(JAM_WAIT) || is_tangled) && unit.could_walk(JAM_WAIT, tick - unit.planned);
    if !path.is_whole && path.is_empty() {
        unit.ask(Need::Path);
    } else if !path.is_whole && path.len() < HORIZON / 2 && !unit.push.is_backing_out {
        unit.ask(Need::Refresh);
    } else if is_jammed || is_tiled && unit.walked >= STEPS_PER_DETOUR {
        unit.ask(Need::Detour);
    }
    if path.is_whole && path.len() <= 4 && unit.has_goal() && is_seat_taken(troops, slot) {
        troops.units[slot].ask(Need::Seat);
    }
}

/// The status with which a unit that stands here may rest.
fn outcome(troops: &Troops, maps: &Maps, slot: usize) -> Option<Status> {
    let (unit, path) = (&troops.units[slot], &troops.paths[slot]);
    if unit.is_buried {
        // With no way out, there is nothing to wait for.
        return (path.is_whole && path.is_empty() && !maps.view(unit.kind).is_open(unit.cell)).then_some(Status::Short);
    }
    if unit.is_making_way() {
        return None;
    }
    if !unit.has_goal() || troops.is_in_range(maps, slot, true) {
        return Some(Status::Arrived);
    }
    let is_seated = if troops.is_tiled() { path.is_whole && path.is_empty() } else { unit.push.is_home };
    (is_seated && unit.need < Need::Seat).then(|| {
        let is_on_the_goal = if troops.is_tiled() {
            unit.cell == unit.seat.anchor
        } else {
            troops.line_to(slot, unit.task.goal).length() < ONE / 2
        };
        let is_beside = unit.seat.is_spare && unit.task.group == 0 && !is_on_the_goal;
        let is_short =
            if unit.has_range() { !troops.is_in_range(maps, slot, false) } else { unit.seat.is_short || is_beside };
        if is_short { Status::Short } else { Status::Arrived }
    })
}

/// It rests wherever it is, or is pushed, until the map changes.
fn give_up(troops: &mut Troops, slot: usize) {
    troops.rest(slot, Status::Short);
    troops.units[slot].seat = Seat::default();
}

/// Whether `other` keeps the place on which it rests against `unit`. A group leaves a unit that came alone its goal.
pub fn keeps_place(unit: &Member, other: &Member) -> bool {
    let is_seated =
        !other.is_moving() && other.has_goal() && other.seat.anchor != NO_CELL && !other.glide.is_under_way();
    unit.is_barred_by(other) || is_seated && (other.task.group == 0 || unit.task.group != 0)
}

pub fn is_seat_taken(troops: &Troops, slot: usize) -> bool {
    let seat = troops.units[slot].seat.cell;
    let is_taken = |unit: &Member, other: &Member| {
        keeps_place(unit, other) && (troops.is_tiled() || takes_home(troops.shape(), unit, other))
    };
    let is_in_pursuit = troops.target_of(slot).is_some_and(|target| troops.units[target].is_moving());
    seat != NO_CELL && seat != troops.origin(slot) && !is_in_pursuit && troops.meets(slot, seat, &is_taken)
}

fn review_resting(troops: &mut Troops, maps: &Maps, slot: usize) {
    let has_range = troops.units[slot].has_range();
    let (is_tiled, is_in_range) = (troops.is_tiled(), has_range && troops.is_in_range(maps, slot, false));
    let (unit, has_path) = (&mut troops.units[slot], !troops.paths[slot].is_empty());
    unit.waited += 1;
    if unit.has_waited(PEACE) {
        // Its leeway shrinks again, which must not make it stir.
        if !is_tiled && unit.returns > 0 && unit.is_one_of_many() {
            (unit.seat.cell, unit.seat.home) = (unit.cell, unit.at);
        }
        unit.returns = 0;
        unit.take_heart();
    }
    if is_in_range {
        let waited = unit.waited;
        troops.rest(slot, Status::Arrived);
        troops.units[slot].waited = waited;
        return;
    }
    let has_lost_range = has_range && unit.status == Status::Arrived;
    // One of many grows less particular each time that it is jostled.
    let leeway = 2 * LEEWAY + if unit.is_one_of_many() { (unit.returns * LEEWAY / 2).min(ONE / 2) } else { 0 };
    let is_displaced = !is_tiled && unit.seat.anchor != NO_CELL && !unit.is_near_home(&troops.lattice.shape, leeway);
    if has_path || has_lost_range || is_displaced {
        unit.returns += 1;
        if unit.returns > if has_range { MOST_RETURNS_TO_RANGE } else { MOST_RETURNS + troops.count as i64 } {
            // Its goal may lie in the way of traffic that will pass.
            let (may_wait, ticks) = (
                unit.status == Status::Arrived && unit.may_stand_by() && !unit.is_one_of_many(),
                PEACE * ONE / unit.speed,
            );
            return if may_wait { troops.stand_by(slot, ticks) } else { give_up(troops, slot) };
        }
        if has_lost_range {
            troops.unseat(slot);
        }
        troops.set_out(slot);
    } else if unit.is_hemmed_in
        && unit.status == Status::Short
        && unit.could_walk(RETRY_WAIT, troops.tick - unit.planned)
    {
        unit.ask(Need::Refresh);
    }
}
