//! Questions that need no path. A yes is 1 and a no is 0.

use super::c::size_t;
use super::convert::{self, Flags};
use super::pointers::{List, answer, borrow};
use super::status::guard;
use super::{ASTAR_ALLOW_BLOCKED_GOAL, ASTAR_SMOOTH, ASTAR_WAYPOINTS, AstarGrid, AstarPoint, AstarStatus};

/// Sets *out_reachable to 1 if there is a path, else to 0. It needs no search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_is_reachable(
    grid: *const AstarGrid,
    start: AstarPoint,
    goal: AstarPoint,
    out_reachable: *mut i32,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_reachable, || Ok(borrow(grid)?.0.is_reachable(start, goal)?.into())) })
}

/// Sets *out_clear to 1 if the unit could walk the straight line between two cells' centres in both directions, else to 0.
/// Through a corner, the line follows the rule for diagonal steps; a rule without those needs both cells beside it open.
/// This is walking, not seeing: whatever the unit cannot enter stops the line, also at either end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_line_of_sight(
    grid: *const AstarGrid,
    from: AstarPoint,
    to: AstarPoint,
    out_clear: *mut i32,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_clear, || Ok(borrow(grid)?.0.line_of_sight(from, to)?.into())) })
}

/// Sets *out_legal_count to the number of points at the front of an old path that can still be walked.
/// If that is less than point_count, it is the index of the point that the first illegal step leads to.
///
/// - flags: those of ASTAR_WAYPOINTS, ASTAR_SMOOTH and ASTAR_ALLOW_BLOCKED_GOAL that the path was found with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_check_path(
    grid: *const AstarGrid,
    points: *const AstarPoint,
    point_count: size_t,
    flags: u32,
    out_legal_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        answer(out_legal_count, || {
            let flags = Flags::new(flags, ASTAR_WAYPOINTS | ASTAR_SMOOTH | ASTAR_ALLOW_BLOCKED_GOAL)?;
            let (grid, points) = (borrow(grid)?, convert::points(points, point_count)?);
            Ok(grid.0.check_path(points, flags.form(), flags.has(ASTAR_ALLOW_BLOCKED_GOAL))?.unwrap_or(point_count))
        })
    })
}

/// Sets *out_blocks to 1 if walls at these cells would part the goal from any of the starts that reach it now, else to 0.
/// Cells and starts off the map are left out. The grid is not changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_would_block(
    grid: *const AstarGrid,
    cells: *const AstarPoint,
    cell_count: size_t,
    starts: *const AstarPoint,
    start_count: size_t,
    goal: AstarPoint,
    out_blocks: *mut i32,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        answer(out_blocks, || {
            let (cells, starts) = (convert::points(cells, cell_count)?, convert::points(starts, start_count)?);
            Ok(borrow(grid)?.0.would_block(cells, starts, goal)?.into())
        })
    })
}

/// Lists, row by row, every cell for which astar_would_block alone would say 1. That includes the goal and the starts.
///
/// - grid: for a unit of size 1, with no one-way step or link; else ASTAR_ERROR_UNSUPPORTED.
/// - out_points: room for capacity points; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_choke_points(
    grid: *const AstarGrid,
    starts: *const AstarPoint,
    start_count: size_t,
    goal: AstarPoint,
    out_points: *mut AstarPoint,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let list = List::new(out_points, capacity, out_count)?;
        let (grid, starts) = (borrow(grid)?, convert::points(starts, start_count)?);
        Ok(grid.0.query(|ground, scratch| {
            Ok(list.fill(scratch.chokes.find(&ground.kind.layer, ground.links, starts, goal.into())?.map(Into::into)))
        })?)
    })
}
