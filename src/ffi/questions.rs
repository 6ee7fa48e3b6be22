//! Questions that need no path. A yes is 1 and a no is 0.

use super::c::size_t;
use super::convert::{self, Flags};
use super::pointers::{List, answer, answer_or, borrow};
use super::status::guard;
use super::{ASTAR_ALLOW_BLOCKED_GOAL, ASTAR_SMOOTH, ASTAR_WAYPOINTS, AstarGrid, AstarPoint, AstarStatus, AstarStep};
use crate::query::{choke_points, steps_from, visible_cells};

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
/// This is walking: whatever the unit cannot enter stops the line, also at either end. For seeing, call astar_can_see.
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

/// Sets *out_visible to 1 if the two cells see each other, else to 0. Only this handle's walls stop sight, and either end
/// may be one. The line between the centres may graze a corner, but not pass between two walls that touch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_can_see(
    grid: *const AstarGrid,
    from: AstarPoint,
    to: AstarPoint,
    out_visible: *mut i32,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_visible, || Ok(borrow(grid)?.0.can_see(from, to)?.into())) })
}

/// Lists, row by row, the cells within range of the eye for which astar_can_see would say 1, walls included.
///
/// - range: 0 or more, measured as for ASTAR_IN_RANGE.
/// - out_points: room for capacity points; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_visible_cells(
    grid: *const AstarGrid,
    eye: AstarPoint,
    range: f64,
    out_points: *mut AstarPoint,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let (list, grid) = (List::new(out_points, capacity, out_count)?, &borrow(grid)?.0);
        Ok(grid.query(|ground, scratch| {
            Ok(list.fill(visible_cells(ground, eye.into(), range, scratch)?.map(Into::into)))
        })?)
    })
}

/// Gives the cell closest to a point, in a straight line, at which the unit can stand, whether or not it can get there.
/// If there is none, it gives the point itself, with ASTAR_NO_PATH.
///
/// - point: may lie off the map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_closest_open(
    grid: *const AstarGrid,
    point: AstarPoint,
    out_point: *mut AstarPoint,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer_or(out_point, borrow(grid)?.0.closest_open(point)?, point) })
}

/// Lists the legal links and steps from a cell, each with its cost. A wall has none.
///
/// - out_steps: room for capacity steps; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_steps(
    grid: *const AstarGrid,
    from: AstarPoint,
    out_steps: *mut AstarStep,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let (list, grid) = (List::new(out_steps, capacity, out_count)?, &borrow(grid)?.0);
        Ok(grid.query(|ground, scratch| {
            let steps = steps_from(ground, from.into(), scratch)?;
            Ok(list.fill(steps.map(|step| AstarStep { point: step.point.into(), cost: step.cost })))
        })?)
    })
}

/// Sets *out_legal_count to the number of points at the front of an old path that can still be walked.
/// If that is less than point_count, it is the index of the point that the first illegal step leads to.
/// A path that begins in a wall gives 0, so leave out those of its points (ASTAR_ALLOW_BLOCKED_START).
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

/// Lists, row by row, every cell where one wall would make astar_would_block say 1, the goal and the starts included.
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
            Ok(list.fill(choke_points(ground, starts, goal.into(), scratch)?.map(Into::into)))
        })?)
    })
}
