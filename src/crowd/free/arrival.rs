//! The last stretch of a free unit's way.

use super::contacts::Contact;
use super::length;
use super::precedence::is_pushed_by_strangers;
use crate::crowd::review::keeps_place;
use crate::crowd::space::line;
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{IMPATIENCE, JAM_WAIT, LEEWAY, NEAR_SIGHT, SEATING_WAIT};
use crate::crowd::unit::{Member, Need};
use crate::grid::Shape;
use crate::route::{Fixed, ONE};

/// Whether `other` stands where the unit wants to rest, and means to. One with a range goes on until it has none.
pub fn takes_home(shape: &Shape, unit: &Member, other: &Member) -> bool {
    let is_on_it = |place: Fixed| length(line(shape, place, unit.seat.home)) < (unit.radius + other.radius) * 15 / 16;
    !unit.has_range() && is_on_it(other.at) && (!unit.can_push(other) || is_on_it(other.seat.home))
}

/// Whether others are passing through the place where its group has settled. It then waits for them, and does not make do.
fn is_in_traffic(troops: &Troops, slot: usize, contacts: &[Contact]) -> bool {
    let unit = &troops.units[slot];
    let is_passing = |contact: &Contact| {
        !unit.is_mate_of(&troops.units[contact.slot]) && troops.paths[contact.slot].len() > NEAR_SIGHT
    };
    unit.has_been_unsettled() && (is_pushed_by_strangers(unit) || contacts.iter().any(is_passing))
}

/// Notes whether the unit has come as near to its home as it is going to, or needs another.
pub fn check_home(troops: &mut Troops, slot: usize, contacts: &[Contact]) {
    let is_barred = |contact: &Contact| {
        !contact.can_be_pushed
            && contact.gap() < contact.radii / 4
            && troops.units[slot].is_barred_by(&troops.units[contact.slot])
    };
    if contacts.iter().any(is_barred) {
        troops.units[slot].in_vain += IMPATIENCE;
    }
    if is_in_traffic(troops, slot, contacts) {
        (troops.units[slot].in_vain, troops.units[slot].waited) = (0, 0);
    }
    let (unit, path) = (&troops.units[slot], &troops.paths[slot]);
    if !path.is_whole || path.len() > NEAR_SIGHT {
        return;
    }
    let distance = length(troops.line_to(slot, unit.seat.home));
    let leeway = if unit.is_one_of_many() { ONE / 2 } else { LEEWAY };
    let is_there = path.len() <= 1 && (distance <= 2 || distance < leeway && unit.has_waited(3));
    let is_ahead = |contact: &&Contact| contact.gap() < contact.radii / 4 && contact.ahead > 0;
    let mut keepers = contacts
        .iter()
        .filter(is_ahead)
        .map(|contact| &troops.units[contact.slot])
        .filter(|other| keeps_place(unit, other));
    let is_taken = !is_there && keepers.clone().any(|other| takes_home(troops.shape(), unit, other));
    let has_tried = unit.has_waited(3 * JAM_WAIT) || unit.returns > 2 && unit.has_waited(1);
    let is_crowded_out = unit.has_range() && has_tried && keepers.next().is_some();
    let is_near_enough =
        unit.is_one_of_many() && path.len() <= 3 && unit.could_walk(SEATING_WAIT, unit.in_vain) && !contacts.is_empty()
            || unit.is_content_nearby(troops.shape()) && unit.has_waited(2) && keepers.next().is_some();
    let unit = &mut troops.units[slot];
    unit.push.is_home =
        is_there || is_near_enough || is_crowded_out || is_taken && unit.seat.is_spare && unit.seat.cell == unit.cell;
    if is_taken && !unit.push.is_home {
        unit.ask(Need::Seat);
    }
}

/// Trades seats with a mate close by if that spares the two from passing each other.
pub fn trade_seats(troops: &mut Troops, slot: usize, contacts: &[Contact]) {
    let (unit, path) = (&troops.units[slot], &troops.paths[slot]);
    if unit.task.group == 0 && !(path.is_whole && path.len() <= NEAR_SIGHT) || unit.push.is_home || unit.has_range() {
        return;
    }
    let sees_home = |unit: &Member| !unit.is_moving() || unit.push.target == unit.seat.home;
    let is_better = |contact: &&Contact| {
        let other = &troops.units[contact.slot];
        // The sum of the squared distances falls by twice this.
        let gain = contact.away.dot(line(troops.shape(), unit.seat.home, other.seat.home));
        let is_on_the_way = || {
            let is_ahead = contact.ahead > 0 && other.seat.cell != unit.seat.cell;
            is_ahead
                && troops.paths[contact.slot].is_whole
                && path.iter().take(NEAR_SIGHT).any(|step| step.cell() == other.seat.cell)
        };
        unit.can_trade_with(other)
            && if sees_home(unit) && sees_home(other) { gain > ONE * ONE / 16 } else { is_on_the_way() }
    };
    if let Some(contact) = contacts.iter().filter(is_better).min_by_key(|contact| contact.gap()) {
        troops.trade_seats(slot, contact.slot);
        for slot in [slot, contact.slot] {
            let unit = &mut troops.units[slot];
            (unit.push.sight, unit.push.is_home, unit.push.target) = (0, false, unit.at);
        }
    }
}
