//! In the open, units that meet a crowd bear right, and so do those behind them. Crowds that meet thus turn round each other.

use super::contacts::Contact;
use super::{along, can_walk, length, resized, times, to_the_right};
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{MOST_SWERVE, OPEN_GROUND, SWERVE_DECAY, SWERVE_TICKS};
use crate::route::{Body, Fixed, ONE};

fn sees_further_than(troops: &Troops, slot: usize, cells: i64) -> bool {
    let unit = &troops.units[slot];
    let line = troops.line_to(slot, unit.push.target);
    unit.is_moving() && line.dot(line) > cells * cells * ONE * ONE
}

/// Turns the step that the unit wishes for.
pub fn bear_right(troops: &mut Troops, body: Body, slot: usize, contacts: &[Contact], wish: Fixed, pace: i64) -> Fixed {
    // Units take turns to look.
    if (troops.tick + slot as i64) % SWERVE_TICKS == 0 {
        let change = if is_warned(troops, body, slot, contacts) { pace } else { -pace * SWERVE_DECAY / 64 };
        let push = &mut troops.units[slot].push;
        push.swerve = (push.swerve + SWERVE_TICKS * change).clamp(0, MOST_SWERVE * ONE / 64);
    }
    match troops.units[slot].push.swerve {
        0 => wish,
        swerve => resized(times(wish, ONE - swerve) + times(to_the_right(wish), swerve), length(wish)),
    }
}

/// Whether there is room to the right, and a unit comes toward it, will cross its way, or swerves ahead of it.
fn is_warned(troops: &Troops, body: Body, slot: usize, contacts: &[Contact]) -> bool {
    let unit = &troops.units[slot];
    let (heading, right) = (unit.push.heading, to_the_right(unit.push.heading));
    let warns = |contact: &Contact| {
        let other = &troops.units[contact.slot];
        let is_ahead = contact.ahead > ONE / 2;
        let is_oncoming = is_ahead && contact.alignment < 0;
        let (here, there) = (-along(contact.away, right), along(troops.line_to(slot, other.push.target), right));
        let crosses = here.signum() == -there.signum() && there.abs() > ONE && other.push.target == other.seat.home;
        (is_oncoming || crosses) && sees_further_than(troops, contact.slot, OPEN_GROUND)
            || is_ahead && other.is_moving() && other.push.swerve > unit.push.swerve + ONE / 32
    };
    sees_further_than(troops, slot, 3)
        && contacts.iter().any(warns)
        && can_walk(unit, body, times(heading, 4 * ONE) + times(right, 3 * ONE))
}
