//! Units that want to be within range of one place spread round it, and do not queue behind those who came first.

use super::contacts::Discs;
use super::{can_walk, length, resized, times, to_the_right};
use crate::crowd::space::share_floor;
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
    let inward = troops.line_to(slot, goal);
    let outward = resized(-inward, ONE);
    if length(inward) > range + 6 * unit.radius || !share_floor(troops.shape(), unit.at, goal) {
        return None;
    }
    let mut is_vacant = |direction: Fixed| {
        let place = goal + times(direction, range);
        let is_on_it = |other: usize| {
            let them = &troops.units[other];
            !them.is_moving() && length(troops.line_to(other, place)) * 64 < (unit.radius + them.radius) * SOFT_CORE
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
            if is_vacant(*direction) && can_walk(unit, body, inward + times(*direction, range)) {
                return Some(times(to_the_right(outward), side * ONE));
            }
        }
    }
    None
}
