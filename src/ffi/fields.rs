//! Fields.

use std::sync::RwLock;

use super::c::size_t;
use super::pointers::{List, answer, answer_or, array_mut, borrow, create, destroy};
use super::status::{Checked, Refusal, guard, status_of};
use super::{
    ASTAR_ERROR_NULL_POINTER, ASTAR_OK, ASTAR_STALE, AstarFieldQuery, AstarGrid, AstarPoint, AstarRect, AstarStatus,
    convert,
};
use crate::{Field, Point};

/// The cost and next step of every cell, to or from the closest of several sources.
///
/// A field is a snapshot. After an edit, each read still gives the old answer, but returns ASTAR_STALE.
pub struct AstarField(RwLock<Field>);

/// Runs a read, whose answer gives way to ASTAR_STALE.
#[inline]
pub(super) unsafe fn read(field: *const AstarField, read: impl FnOnce(&Field) -> Checked<AstarStatus>) -> AstarStatus {
    guard(|| {
        // SAFETY: passed on from the caller.
        let field = unsafe { borrow(field) }?.0.read()?;
        read(&field).map(|status| if status >= 0 && field.is_stale() { ASTAR_STALE } else { status })
    })
}

/// Computes a field. If every source is blocked, the field is made but empty, and the status is ASTAR_GOAL_BLOCKED,
/// or ASTAR_START_BLOCKED with ASTAR_FROM_SOURCES or ASTAR_FLEE. With no source on the map it is empty too, and the
/// status is ASTAR_NO_PATH.
///
/// - *out_field is NULL after an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_create(
    grid: *const AstarGrid,
    query: *const AstarFieldQuery,
    out_field: *mut *mut AstarField,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let mut status = ASTAR_OK;
        create(out_field, || {
            let field = Field::new(&borrow(grid)?.0, &convert::field_query(query)?)?;
            status = status_of(field.outcome());
            Ok(AstarField(RwLock::new(field)))
        })?;
        Ok(status)
    })
}

/// Computes the field again, for this query and the grid as it is now, in the same memory. Returns as astar_field_create.
/// With the same query as before, it repairs only what the edits have touched, and gives what a new field would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_update(field: *mut AstarField, query: *const AstarFieldQuery) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { Ok(status_of(borrow(field)?.0.write()?.update(&convert::field_query(query)?)?)) })
}

/// Frees a field. NULL: nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_free(field: *mut AstarField) {
    // SAFETY: the header's terms.
    unsafe { destroy(field) }
}

/// Sets *out_stale to 1 if the grid has been edited since the field was computed, else to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_is_stale(field: *const AstarField, out_stale: *mut i32) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_stale, || Ok(borrow(field)?.0.read()?.is_stale().into())) })
}

/// Gives the cost between a cell and its source. Where the field does not reach, that is infinite, with ASTAR_NO_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_cost(
    field: *const AstarField,
    point: AstarPoint,
    out_cost: *mut f64,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { read(field, |field| answer_or(out_cost, field.cost(point)?, f64::INFINITY)) }
}

/// Gives the cell that is one step nearer to the source. With ASTAR_FROM_SOURCES, that retraces the way the unit comes.
/// At a source it gives the cell itself. So it does where the field does not reach, with ASTAR_NO_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_next(
    field: *const AstarField,
    point: AstarPoint,
    out_next: *mut AstarPoint,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { read(field, |field| answer_or(out_next, field.next(point)?, point)) }
}

/// Gives astar_field_cost and astar_field_next for a whole area.
///
/// - area: within the grid's bounds.
/// - out_costs, out_next: row by row; cell_count is the area's width * height. One of the two may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_read(
    field: *const AstarField,
    area: *const AstarRect,
    out_costs: *mut f64,
    out_next: *mut AstarPoint,
    cell_count: size_t,
) -> AstarStatus {
    // SAFETY: the header's terms; the two point types have one layout.
    unsafe {
        read(field, |field| {
            if out_costs.is_null() && out_next.is_null() {
                return Err(Refusal(ASTAR_ERROR_NULL_POINTER));
            }
            let costs = (!out_costs.is_null()).then(|| array_mut(out_costs, cell_count)).transpose()?;
            let next = (!out_next.is_null()).then(|| array_mut(out_next.cast::<Point>(), cell_count)).transpose()?;
            field.read(convert::rect(area)?, costs, next)?;
            Ok(ASTAR_OK)
        })
    }
}

/// Lists every cell that the field reaches, sources included, in an order that is the same on every platform.
///
/// - out_points: room for capacity points; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_cells(
    field: *const AstarField,
    out_points: *mut AstarPoint,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe {
        read(field, |field| {
            Ok(List::new(out_points, capacity, out_count)?.fill(field.cells().iter().map(|&cell| cell.into())))
        })
    }
}
