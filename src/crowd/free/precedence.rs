//! Who gives way to whom.
//!
//! The unit that set out first has the best rank. Units that move together share their best rank as a banner, so a door
//! serves one direction at a time. A unit that is pressed by a stronger one presses on with that one's power, so a whole
//! queue backs off. This is the priority inheritance of the tiles, handed on by one unit a tick.

use super::contacts::Contact;
use super::{along, length};
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{
    EASED_OFF, EASING_OFF, MOST_DEPTH, MOST_HOPS, PINNED, PRESSING_COSINE, PRESSING_GAP, PUSH_GAP, QUEUE_GAP,
    QUEUEING_COSINE, SOFT_CORE, WEDGED,
};
use crate::crowd::unit::{Member, party_of};
use crate::grid::Shape;
use crate::route::{Fixed, ONE};

/// The rank of a unit at rest. A lower number is a better rank.
const LAST: i64 = 1 << 62;

fn rank(unit: &Member) -> i64 {
    if !unit.is_moving() || unit.push.heading == Fixed::default() {
        return LAST;
    }
    // The last to be shut in goes first.
    let since = if unit.push.is_backing_out || unit.is_buried { -1 - unit.since } else { unit.since };
    since << 16 | unit.lot
}

/// Whether the push that it yields to comes from another party, even if its own hands that on.
pub fn is_pushed_by_strangers(unit: &Member) -> bool {
    unit.push.depth > 0 && party_of(unit.push.power[0]) != party_of(unit.lot)
}

/// Whether it is at the head of its queue, and yet does not get on. It then presses on its own stream too.
fn is_wedged(unit: &Member) -> bool {
    unit.push.stuck > WEDGED && unit.is_moving()
}

/// Whether it has pressed in vain, so that those ahead may be jammed tight. It then steps back to loosen them.
pub fn is_easing_off(unit: &Member) -> bool {
    unit.push.stuck > EASING_OFF && unit.is_moving()
}

/// Whether it is all but home, and needs no room of `other` to get there. Else close neighbours would jostle for ever.
fn settles_beside(shape: &Shape, unit: &Member, other: &Member) -> bool {
    let core = (unit.radius + other.radius) * SOFT_CORE / 64;
    let is_clear = || unit.is_near_home(shape, ONE / 2) && length(other.line_to(shape, unit.seat.home)) >= core;
    let is_content = || !other.is_moving() && unit.is_mate_of(other) && unit.is_content_nearby(shape);
    unit.is_moving() && unit.push.depth == 0 && (is_clear() || is_content())
}

/// Sets the unit's banner and power, and how close it may come to each contact. Gives the contact that it must yield to.
pub fn settle(troops: &mut Troops, slot: usize, contacts: &mut [Contact]) -> Option<usize> {
    let (units, shape) = (&mut troops.units, &troops.lattice.shape);
    let unit = &units[slot];
    let (rank, heading) = (rank(unit), unit.push.heading);
    let (mut banner, mut pressure) = ((rank, 0), None);
    for (index, contact) in contacts.iter_mut().enumerate() {
        let other = &units[contact.slot];
        let is_ally = other.team == unit.team;
        if is_ally & (contact.alignment > ONE / 2) & (other.push.hops < MOST_HOPS) & !other.push.is_backing_out {
            banner = banner.min((other.push.banner, other.push.hops + 1));
        }
        contact.is_in_stream = is_ally & (contact.alignment > 0) & !contact.is_pushed & !is_wedged(other);
        let is_close = contact.gap() * 64 < contact.radii * PRESSING_GAP;
        // One that can neither yield nor get on presses on all around it, since any of them may be the wedge.
        let is_pinned =
            (contact.is_pushed || other.push.stuck > PINNED) && other.velocity == Fixed::default() && contact.gap() < 0;
        let presses = || is_pinned || along(contact.intent, contact.normal) * 64 > PRESSING_COSINE * ONE;
        if is_close & !contact.is_in_stream && presses() {
            let theirs = (other.push.power, other.push.depth + 1, index);
            let is_stronger = theirs.1 <= MOST_DEPTH && pressure.is_none_or(|strongest| theirs < strongest);
            // What it has passed on itself is no push.
            let is_echo = other.push.power == unit.push.power && other.push.depth > unit.push.depth;
            if is_stronger && !is_echo && other.can_push(unit) && !settles_beside(shape, other, unit) {
                pressure = Some(theirs);
            }
        }
    }
    let own = [banner.0, if is_wedged(unit) { rank - LAST / 2 } else { rank }];
    let pressure = pressure.filter(|pressure| pressure.0 < own);
    let (power, boss) =
        (pressure.map_or((own, 0), |(power, depth, _)| (power, depth)), pressure.map(|pressure| pressure.2));

    let (keeps_in_line, mut is_queueing, mut can_shove) = (boss.is_none() && !is_wedged(unit), false, false);
    for contact in &mut *contacts {
        let other = &units[contact.slot];
        // Within a stream, the one in front is the stronger.
        let lead = along(heading + other.push.heading, contact.normal);
        let is_stronger = if keeps_in_line & contact.is_in_stream {
            lead > 0
        } else {
            power.0[0] != LAST && (other.push.alert == 0 || power < (other.push.power, other.push.depth))
        };
        if is_stronger & contact.can_be_pushed {
            contact.clearance = contact.radii * SOFT_CORE / 64;
            can_shove |= contact.gap() < 0;
        } else if unit.is_moving() & !contact.is_resting {
            contact.clearance = contact.distance.clamp(contact.radii, contact.radii * (64 + QUEUE_GAP) / 64);
        }
        // While its stream flows beside it, its turn will come.
        let flows = along(other.velocity, other.push.heading) * 6 > other.speed;
        is_queueing |= contact.is_in_stream & (contact.ahead > -ONE / 2) & flows;
        is_queueing |=
            (contact.ahead * 64 > QUEUEING_COSINE * ONE) & (contact.gap() < contact.radii / 4) & (lead < -ONE * 3 / 4);
    }
    if let Some(contact) = boss.map(|index| &mut contacts[index]).filter(|_| unit.is_moving()) {
        contact.clearance = contact.radii * (64 + PUSH_GAP) / 64;
    }

    let is_stuck = rank != LAST && !is_queueing && boss.is_none() && along(unit.velocity, heading) < unit.speed / 8;
    let (speed, push) = (unit.shoving_speed(), &mut units[slot].push);
    push.stuck = match push.stuck {
        stuck if stuck > EASED_OFF => 0,
        stuck if stuck > EASING_OFF || is_stuck && (can_shove || stuck < PINNED) => stuck + speed,
        stuck => (stuck - speed).max(0),
    };
    (push.banner, push.hops, push.power, push.depth) = (banner.0, banner.1, power.0, power.1);
    boss
}
