//! Saving and loading.

use super::c::size_t;
use super::pointers::{List, array, borrow, create};
use super::status::guard;
use super::{AstarGrid, AstarStatus};
use crate::Grid;

/// Saves all that was put into the grid: bounds, cells, exits, edges, links and this handle's rules, but no bake.
/// They are the same bytes on every platform, and every later version loads them.
///
/// - out_bytes: room for capacity bytes; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_save(
    grid: *const AstarGrid,
    out_bytes: *mut u8,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let (list, mut bytes) = (List::new(out_bytes, capacity, out_count)?, Vec::new());
        borrow(grid)?.0.save(&mut bytes)?;
        Ok(list.fill(bytes.iter().copied()))
    })
}

/// Creates the grid that astar_save saved. Returns ASTAR_ERROR_CORRUPT or ASTAR_ERROR_NEWER_FORMAT if it cannot.
///
/// - *out_grid is NULL after a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_load(bytes: *const u8, count: size_t, out_grid: *mut *mut AstarGrid) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { create(out_grid, || Ok(AstarGrid(Grid::load(array(bytes, count)?)?))) })
}
