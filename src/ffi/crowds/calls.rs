//! The calls of crowds.

use std::sync::RwLock;

use super::{AstarCrowd, AstarCrowdOptions, AstarOrder, AstarUnit, AstarUnitState, convert};
use crate::Crowd;
use crate::ffi::c::size_t;
use crate::ffi::pointers::{List, answer, array, borrow, create, destroy};
use crate::ffi::status::{Checked, guard};
use crate::ffi::{ASTAR_OK, AstarGrid, AstarPosition, AstarStatus};

/// Runs a call that changes the crowd.
unsafe fn change(crowd: *mut AstarCrowd, call: &mut dyn FnMut(&mut Crowd) -> Checked<()>) -> AstarStatus {
    // SAFETY: passed on from the caller.
    guard(|| call(&mut *unsafe { borrow(crowd) }?.0.write()?).map(|()| ASTAR_OK))
}

/// Creates an empty crowd, for which the grid is kind 0. It follows the grid's edits.
///
/// - options: NULL for free units.
/// - *out_crowd is NULL after an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_create(
    grid: *const AstarGrid,
    options: *const AstarCrowdOptions,
    out_crowd: *mut *mut AstarCrowd,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        create(out_crowd, || Ok(AstarCrowd(RwLock::new(Crowd::new(&borrow(grid)?.0, convert::mode(options)?)?))))
    })
}

/// Frees a crowd. NULL: nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_free(crowd: *mut AstarCrowd) {
    // SAFETY: the header's terms.
    unsafe { destroy(crowd) }
}

/// Lets units have the costs, moves and size of a handle from astar_share. Kinds are numbered from 1, up to 31.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_add_kind(
    crowd: *mut AstarCrowd,
    grid: *const AstarGrid,
    out_kind: *mut u32,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| answer(out_kind, || Ok(crowd.add_kind(&borrow(grid)?.0)?)).map(drop)) }
}

/// Adds a unit at rest. On tiles it takes the nearest cell that no other has, and free units that overlap move apart.
/// One that is put in a wall walks out. An id is never 0, and never given twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_add(
    crowd: *mut AstarCrowd,
    unit: *const AstarUnit,
    out_id: *mut u32,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| answer(out_id, || Ok(crowd.add(&convert::unit(unit)?)?)).map(drop)) }
}

/// Removes a unit. Those that follow it stop. Every call refuses its id from then on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_remove(crowd: *mut AstarCrowd, id: u32) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| Ok(crowd.remove(id)?)) }
}

/// Puts a unit elsewhere at once, as astar_crowd_add would. It keeps its order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_place(crowd: *mut AstarCrowd, id: u32, position: AstarPosition) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| Ok(crowd.place(id, position)?)) }
}

/// Changes a unit's speed, within the limits of AstarUnit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_set_speed(crowd: *mut AstarCrowd, id: u32, speed: f64) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| Ok(crowd.set_speed(id, speed)?)) }
}

/// Gives units an order. One that is ordered alone goes to the goal itself, and returns there if it has to make way.
/// Units that are ordered together settle around the goal, on its side of any wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_order(
    crowd: *mut AstarCrowd,
    ids: *const u32,
    count: size_t,
    order: *const AstarOrder,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| Ok(crowd.order(array(ids, count)?, convert::order(order)?)?)) }
}

/// Runs one tick: plans within a fixed budget of work, and moves every unit. After an error no unit has moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_step(crowd: *mut AstarCrowd) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| Ok(crowd.step()?)) }
}

/// Gives the state of each unit.
///
/// - out_states: count states, each stride bytes after the one before. The first one's struct_size holds for all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_read(
    crowd: *const AstarCrowd,
    ids: *const u32,
    count: size_t,
    out_states: *mut AstarUnitState,
    stride: size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        convert::write_states(&*borrow(crowd)?.0.read()?, array(ids, count)?, out_states, stride).map(|()| ASTAR_OK)
    })
}

/// Lists the units whose centres are within a distance of a position, on its floor.
///
/// - out_ids: room for capacity ids; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_near(
    crowd: *const AstarCrowd,
    position: AstarPosition,
    distance: f64,
    out_ids: *mut u32,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let (list, crowd) = (List::new(out_ids, capacity, out_count)?, borrow(crowd)?.0.read()?);
        Ok(list.fill(crowd.units_near(position.into(), distance)?))
    })
}

/// Writes all that is needed to go on exactly as this crowd would. The map is not part of it.
///
/// - out_bytes: room for capacity bytes; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_save(
    crowd: *const AstarCrowd,
    out_bytes: *mut u8,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let list = List::new(out_bytes, capacity, out_count)?;
        Ok(list.fill(borrow(crowd)?.0.write()?.save()?.iter().copied()))
    })
}

/// Replaces all the units by those of a save. Their ids hold again.
/// The crowd must have the mode, the bounds and the kinds of the one that was saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_crowd_load(crowd: *mut AstarCrowd, bytes: *const u8, count: size_t) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { change(crowd, &mut |crowd| Ok(crowd.load(array(bytes, count)?)?)) }
}
