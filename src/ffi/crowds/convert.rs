//! From the C structs of crowds to the Rust API's, and back.

use super::{
    ASTAR_CROWD_FREE, ASTAR_CROWD_TILES, ASTAR_ORDER_FOLLOW, ASTAR_ORDER_HOLD, ASTAR_ORDER_STOP, AstarCrowdOptions,
    AstarOrder, AstarUnit, AstarUnitState,
};
use crate::ffi::pointers::{self, Growing};
use crate::ffi::status::{Checked, status_of};
use crate::{Crowd, CrowdMode, Error, Order, Unit, UnitState};

// Released callers rely on these sizes, so they never change.
// SAFETY: it holds only numbers, its size first, and no padding.
unsafe impl Growing for AstarCrowdOptions {
    const SMALLEST: usize = 8;
}
// SAFETY: likewise.
unsafe impl Growing for AstarUnit {
    const SMALLEST: usize = 40;
}
// SAFETY: likewise.
unsafe impl Growing for AstarOrder {
    const SMALLEST: usize = 24;
}
// SAFETY: likewise.
unsafe impl Growing for AstarUnitState {
    const SMALLEST: usize = 24;
}

pub unsafe fn mode(options: *const AstarCrowdOptions) -> Checked<CrowdMode> {
    // SAFETY: passed on from the caller.
    match if options.is_null() { ASTAR_CROWD_FREE } else { unsafe { pointers::read(options) }?.mode } {
        ASTAR_CROWD_FREE => Ok(CrowdMode::Free),
        ASTAR_CROWD_TILES => Ok(CrowdMode::Tiles),
        _ => Err(Error::InvalidArgument.into()),
    }
}

pub unsafe fn unit(unit: *const AstarUnit) -> Checked<Unit> {
    // SAFETY: passed on from the caller.
    let AstarUnit { flags, position, speed, radius, team, kind, .. } = unsafe { pointers::read(unit) }?;
    if flags != 0 {
        return Err(Error::InvalidArgument.into());
    }
    Ok(Unit { position: position.into(), speed, radius, team, kind })
}

pub unsafe fn order(order: *const AstarOrder) -> Checked<Order> {
    // SAFETY: passed on from the caller.
    let AstarOrder { flags, goal, range, target, reserved, .. } = unsafe { pointers::read(order) }?;
    match (flags, reserved) {
        (0, 0) => Ok(Order::Go { goal: goal.into(), range }),
        (ASTAR_ORDER_STOP, 0) => Ok(Order::Stop),
        (ASTAR_ORDER_HOLD, 0) => Ok(Order::Hold),
        (ASTAR_ORDER_FOLLOW, 0) => Ok(Order::Follow { target, range }),
        _ => Err(Error::InvalidArgument.into()),
    }
}

/// Writes the states of all the units, or of none.
pub unsafe fn write_states(crowd: &Crowd, ids: &[u32], out: *mut AstarUnitState, stride: usize) -> Checked<()> {
    if ids.is_empty() {
        return Ok(());
    }
    // SAFETY: passed on from the caller.
    let (size, known) = unsafe { pointers::sizes(out) }?;
    let fits = stride >= size && stride.checked_mul(ids.len()).is_some_and(|bytes| isize::try_from(bytes).is_ok());
    if !fits || !ids.iter().all(|&id| crowd.contains(id)) {
        return Err(Error::InvalidArgument.into());
    }
    for (index, &id) in ids.iter().enumerate() {
        let UnitState { status, position, velocity, cell, next, progress } = crowd.state(id)?;
        let (position, velocity, cell, next) = (position.into(), velocity.into(), cell.into(), next.into());
        let state = AstarUnitState {
            struct_size: size as u32,
            status: status_of(status),
            position,
            velocity,
            cell,
            next,
            progress,
        };
        // SAFETY: the caller has room for a state of that size at each stride.
        unsafe {
            pointers::copy_known::<AstarUnitState>(
                (&raw const state).cast(),
                out.cast::<u8>().add(index * stride),
                known,
            );
        }
    }
    Ok(())
}
