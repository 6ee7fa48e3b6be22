//! Checks what the caller asks, and turns it into the units' own terms.

use super::Maps;
use super::request::{Order, Unit, UnitId};
use super::space::fixed;
use super::troops::Troops;
use super::tuning::{DEFAULT_SPEED, LEAST_RADIUS, LEAST_SPEED};
use super::unit::{Duty, Member, Status, Task};
use crate::route::ONE;
use crate::{Error, Result};

/// Longer than any distance on a map.
pub const LONGEST: i64 = ONE << 17;

/// A length in cells within its limits. For 0 it is the default.
fn length(cells: f64, default: i64, [least, most]: [i64; 2]) -> Result<i64> {
    let length = cells * ONE as f64;
    match length {
        0.0 => Ok(default),
        _ if length >= least as f64 && length <= most as f64 => Ok(length as i64),
        _ => Err(Error::InvalidArgument),
    }
}

pub fn speed(cells: f64) -> Result<i64> {
    length(cells, DEFAULT_SPEED, [LEAST_SPEED, ONE])
}

/// A distance of 0 or more.
pub fn distance(cells: f64) -> Result<i64> {
    if cells >= 0.0 { Ok(((cells * ONE as f64).ceil() as i64).min(LONGEST)) } else { Err(Error::InvalidArgument) }
}

/// The new unit, as yet without an id or a place.
pub fn recruit(maps: &Maps, unit: &Unit) -> Result<Member> {
    let kind = Some(unit.kind as usize).filter(|&kind| kind < maps.kind_count).ok_or(Error::InvalidArgument)?;
    let size = maps.ground(kind).kind.layer.size;
    let width = size as i64 * ONE;
    let (speed, radius) = (speed(unit.speed)?, length(unit.radius, width * 2 / 5, [LEAST_RADIUS, width / 2])?);
    Ok(Member { is_alive: true, kind, size, team: unit.team, speed, radius, ..Member::default() })
}

/// Gives all the units the order, or none. `group` is a number that no earlier order had.
pub fn give(troops: &mut Troops, ids: &[UnitId], order: Order, group: u32) -> Result<()> {
    ids.iter().try_for_each(|&id| troops.slot_of(id).map(drop))?;
    let task = match order {
        Order::Stop => Task::default(),
        Order::Hold => Task { duty: Duty::Hold, ..Task::default() },
        Order::Go { goal, range } => {
            let group = if ids.iter().any(|&id| id != ids[0]) { group } else { 0 };
            Task { duty: Duty::Go, goal: fixed(troops.shape(), goal)?, range: distance(range)?, target: 0, group }
        }
        Order::Follow { target, .. } if ids.contains(&target) => return Err(Error::InvalidArgument),
        Order::Follow { target, range } => {
            let goal = troops.whereabouts(troops.slot_of(target)?);
            Task { duty: Duty::Follow, goal, range: distance(range)?, target, group: 0 }
        }
    };
    for &id in ids {
        assign(troops, troops.slot_of(id)?, task);
    }
    Ok(())
}

pub fn assign(troops: &mut Troops, slot: usize, task: Task) {
    let unit = &mut troops.units[slot];
    // Games repeat an order for as long as a button is held, which must not cost the unit its place in a queue.
    let is_repeated = unit.is_moving() && unit.has_goal() && task.group == 0 && unit.task == task;
    if is_repeated {
        return;
    }
    (unit.task, unit.returns, unit.standbys, unit.is_hemmed_in) = (task, 0, 0, false);
    unit.take_heart();
    restart(troops, slot);
}

/// Lets it begin its task anew from where it is.
pub fn restart(troops: &mut Troops, slot: usize) {
    troops.unseat(slot);
    let unit = &troops.units[slot];
    if unit.has_goal() || unit.is_buried || unit.glide.is_under_way() {
        troops.set_out(slot);
    } else {
        troops.rest(slot, Status::Arrived);
    }
}
