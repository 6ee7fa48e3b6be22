//! Finding paths.

use super::c::size_t;
use super::convert::{self, PointBuffer, report};
use super::pointers::{Growing, borrow, sizes};
use super::status::{Checked, guard};
use super::{
    ASTAR_ERROR_BUFFER_TOO_SMALL, ASTAR_ERROR_OUT_OF_MEMORY, ASTAR_OK, AstarGrid, AstarPathInfo, AstarPoint,
    AstarQuery, AstarStatus,
};
use crate::Error;
use crate::query::find_path;

/// The size of the info when batches were released: it ends with the status and the offset.
const SMALLEST_BATCH_INFO: usize = 32;

/// Finds a shortest path. It holds both ends, so a start equal to the goal gives one point and cost 0.
///
/// Returns ASTAR_OK or ASTAR_PARTIAL with a path, and ASTAR_NO_PATH, ASTAR_START_BLOCKED, ASTAR_GOAL_BLOCKED or
/// ASTAR_TOO_FAR without. A path is never cut short: ASTAR_ERROR_BUFFER_TOO_SMALL comes with its point_count and cost.
///
/// - query: its start within the grid's bounds, and a single goal too, except with ASTAR_NEAREST.
/// - out_points: room for capacity points; may be NULL if capacity is 0.
/// - out_info: required, with its struct_size set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_find_path(
    grid: *const AstarGrid,
    query: *const AstarQuery,
    out_points: *mut AstarPoint,
    capacity: size_t,
    out_info: *mut AstarPathInfo,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        report(out_info, || {
            let (grid, (query, cost_only)) = (borrow(grid)?, convert::query(query)?);
            let mut buffer = PointBuffer::new(out_points, capacity)?;
            Ok(grid.0.query(|ground, scratch| Ok(buffer.take(&find_path(ground, &query, scratch)?, cost_only)))?)
        })
    })
}

/// Answers many queries on one state of the grid. Each info gets its query's own status, and its offset in out_points.
///
/// Returns ASTAR_OK, or ASTAR_ERROR_BUFFER_TOO_SMALL if a path did not fit; the paths before that one are written.
/// The capacity that is needed is the greatest offset + point_count of the infos with that status.
/// If memory ran out for any query, the whole call returns ASTAR_ERROR_OUT_OF_MEMORY.
///
/// - queries, out_infos: count structs each, a stride of bytes apart, every one with its struct_size set.
/// - out_infos: each at least 32 bytes, to hold the status and offset.
/// - out_points: room for capacity points; may be NULL if capacity is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_find_paths(
    grid: *const AstarGrid,
    queries: *const AstarQuery,
    query_stride: size_t,
    count: size_t,
    out_points: *mut AstarPoint,
    capacity: size_t,
    out_infos: *mut AstarPathInfo,
    info_stride: size_t,
) -> AstarStatus {
    // SAFETY: the header's terms; `check_batch` has seen that each struct lies within its stride.
    guard(|| unsafe {
        let (grid, mut buffer) = (borrow(grid)?, PointBuffer::new(out_points, capacity)?);
        check_batch(queries, query_stride, count, AstarQuery::SMALLEST)?;
        check_batch(out_infos, info_stride, count, SMALLEST_BATCH_INFO)?;
        Ok(grid.0.query(|ground, scratch| {
            let mut status = ASTAR_OK;
            for index in 0..count {
                let own = report(out_infos.byte_add(index * info_stride), || {
                    let (query, cost_only) = convert::query(queries.byte_add(index * query_stride))?;
                    Ok(buffer.take(&find_path(ground, &query, scratch)?, cost_only))
                });
                if let Ok(own @ (ASTAR_ERROR_BUFFER_TOO_SMALL | ASTAR_ERROR_OUT_OF_MEMORY)) = own {
                    status = status.min(own);
                }
            }
            Ok(status)
        })?)
    })
}

unsafe fn check_batch<T: Growing>(first: *const T, stride: usize, count: usize, smallest: usize) -> Checked<()> {
    if count.checked_mul(stride).is_none_or(|bytes| bytes > isize::MAX as usize) {
        return Err(Error::InvalidArgument.into());
    }
    for index in 0..count {
        // SAFETY: the caller's array has `count` structs.
        let (size, _) = unsafe { sizes(first.wrapping_byte_add(index * stride)) }?;
        if !(smallest..=stride).contains(&size) {
            return Err(Error::InvalidArgument.into());
        }
    }
    Ok(())
}
