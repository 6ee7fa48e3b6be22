//! Creating, reading and editing a grid.

use super::c::size_t;
use super::pointers::{answer, array, array_mut, borrow, create, destroy};
use super::status::guard;
use super::{ASTAR_OK, AstarRect, AstarRules, AstarStatus, convert};
use crate::Grid;
use crate::grid::Shape;

/// A map, as one kind of unit sees it.
pub struct AstarGrid(pub(super) Grid);

/// Creates a grid. A cell of 0 is a wall; any other value is the cost of entering it.
///
/// - bounds: at most 32768 cells a side and 2^26 in all. Each floor after the first counts as two more rows.
/// - cells: row by row; cell_count is width * height.
/// - rules: NULL for 4-way moves.
/// - *out_grid is NULL after a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_create(
    bounds: *const AstarRect,
    cells: *const u8,
    cell_count: size_t,
    rules: *const AstarRules,
    out_grid: *mut *mut AstarGrid,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        create(out_grid, || {
            let bounds = Shape::new(convert::rect(bounds)?)?.bounds;
            Ok(AstarGrid(Grid::new(bounds, array(cells, cell_count)?, convert::rules(rules)?)?))
        })
    })
}

/// Creates a second handle over the same cells, exits, edges and links, for another kind of unit.
/// An edit through either shows in both, and every call takes either.
///
/// - rules: NULL for 4-way moves. Their wrap and floor_height are 0 or those of the map.
/// - *out_grid is NULL after a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_share(
    grid: *const AstarGrid,
    rules: *const AstarRules,
    out_grid: *mut *mut AstarGrid,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { create(out_grid, || Ok(AstarGrid(borrow(grid)?.0.share(convert::rules(rules)?)?))) })
}

/// Frees a handle. Its shared handles, fields and searches go on working. NULL: nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_free(grid: *mut AstarGrid) {
    // SAFETY: the header's terms.
    unsafe { destroy(grid) }
}

/// Gives the rectangle that the grid covers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_bounds(grid: *const AstarGrid, out_bounds: *mut AstarRect) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_bounds, || Ok(borrow(grid)?.0.bounds().into())) })
}

/// Copies the values of an area.
///
/// - area: within the grid's bounds.
/// - out_cells: row by row; cell_count is the area's width * height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_get_cells(
    grid: *const AstarGrid,
    area: *const AstarRect,
    out_cells: *mut u8,
    cell_count: size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.get_cells(convert::rect(area)?, array_mut(out_cells, cell_count)?)?;
        Ok(ASTAR_OK)
    })
}

/// Gives an area new values. Only the cells that differ count, so passing the whole map again is cheap.
/// An edit that changes anything makes fields stale, and the stepped searches that it may affect.
///
/// - area: within the grid's bounds.
/// - cells: row by row; cell_count is the area's width * height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_cells(
    grid: *mut AstarGrid,
    area: *const AstarRect,
    cells: *const u8,
    cell_count: size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.set_cells(convert::rect(area)?, array(cells, cell_count)?)?;
        Ok(ASTAR_OK)
    })
}

/// Sets the steps that may leave each cell of an area: a fence closes an exit on each side, and a ledge on one.
/// A step across a corner needs its own exit, and those of both ways round that corner. So closing the straight
/// exits is enough to stop diagonal steps and lines too. Links are not affected.
///
/// - area: within the grid's bounds.
/// - exits: masks of ASTAR_EXIT_*, row by row; cell_count is the area's width * height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_exits(
    grid: *mut AstarGrid,
    area: *const AstarRect,
    exits: *const u8,
    cell_count: size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.set_exits(convert::rect(area)?, array(exits, cell_count)?)?;
        Ok(ASTAR_OK)
    })
}

/// Copies the exits of an area. The arguments are those of astar_get_cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_get_exits(
    grid: *const AstarGrid,
    area: *const AstarRect,
    out_exits: *mut u8,
    cell_count: size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.get_exits(convert::rect(area)?, array_mut(out_exits, cell_count)?)?;
        Ok(ASTAR_OK)
    })
}

/// Gives the map other bounds, for every handle that shares it. Cells keep their coordinates, and new ones have the
/// value 0. A link or edge is removed if it loses an end, or if wrap now gives it another. Fields and stepped searches
/// become stale, and bakes are dropped. It takes as long as creating the handles did.
///
/// - bounds: as for astar_create. Floors are added or removed whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_resize(grid: *mut AstarGrid, bounds: *const AstarRect) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.resize(convert::rect(bounds)?)?;
        Ok(ASTAR_OK)
    })
}

/// Gives the bytes held for the cells, every kind of unit that shares them, their bakes, and the queries' scratch.
/// Fields, stepped searches and the scratch of queries that are running just now are not counted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_memory_usage(grid: *const AstarGrid, out_bytes: *mut size_t) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_bytes, || Ok(borrow(grid)?.0.memory_usage()?)) })
}

/// Gives back the scratch memory that queries have grown, apart from that of those which are running.
/// Later queries allocate what they need again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_trim_memory(grid: *const AstarGrid) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.trim_memory()?;
        Ok(ASTAR_OK)
    })
}
