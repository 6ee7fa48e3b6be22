//! Units that want to be within range of one place spread round it, and do not queue behind those who came first.

use super::contacts::Discs;
use super::{length, resized, times, to_the_right};
use crate::crowd::troops::Troops;
use crate::crowd::tuning::{SOFT_CORE, SURROUND_PLACES};
use crate::route::{Body, Fixed, ONE};

/// If it is held up and its place at the edge of the range is taken, the heading along that edge to one that is not.
pub fn way_round(troops: &Troops, discs: &mut Discs, body: Body, slot: usize) -> Option<Fixed> {
    let unit = &troops.units[slot];
    if !unit.has_range() || !unit.has_waited(1) || unit.is_buried || unit.push.is_backing_out {
        return None;
    }
    let (goal, range) = troops.free_range(slot, true);
    let outward = resized(unit.at - goal, ONE);
    if length(unit.at - goal) > range + 6 * unit.radius || !troops.share_floor(unit.at, goal) {
        return None;
    }
    let mut is_vacant = |direction: Fixed| {
        let place = goal + times(direction, range);
        let is_on_it = |other: usize| {
            let them = &troops.units[other];
            !them.is_moving() && length(them.at - place) * 64 < (unit.radius + them.radius) * SOFT_CORE
        };
        !discs.near(troops, place, unit.radius).iter().filter_map(|who| who.slot()).any(is_on_it)
    };
    if is_vacant(outward) {
        return None;
    }
    let (turn, mut directions) = ((unit.radius * ONE / (2 * range)).min(ONE / 4), [outward; 2]);
    for _ in 0..SURROUND_PLACES {
        for (direction, side) in directions.iter_mut().zip([1, -1]) {
            *direction = resized(*direction + times(to_the_right(*direction), side * turn), ONE);
            let place = goal + times(*direction, range) - unit.bulk();
            if is_vacant(*direction) && body.is_clear(unit.at - unit.bulk(), place) {
                return Some(times(to_the_right(outward), side * ONE));
            }
        }
    }
    None
}
