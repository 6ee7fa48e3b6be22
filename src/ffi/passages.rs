//! What lies between two cells: links and edges.

use super::c::size_t;
use super::pointers::{List, answer, borrow};
use super::status::guard;
use super::{ASTAR_OK, AstarGrid, AstarLink, AstarPoint, AstarStatus};
use crate::Link;

/// Adds a one-way step between any two cells, or changes its cost. It can be taken while both cells are open.
///
/// - from, to: two different cells of the grid, which holds at most 131072 links.
/// - cost: 0 to 65535. It replaces the cost of entering.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_link(
    grid: *mut AstarGrid,
    from: AstarPoint,
    to: AstarPoint,
    cost: u32,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.set_link(from, to, cost)?;
        Ok(ASTAR_OK)
    })
}

/// Removes the link from one cell to another, if there is one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_remove_link(grid: *mut AstarGrid, from: AstarPoint, to: AstarPoint) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.remove_link(from, to)?;
        Ok(ASTAR_OK)
    })
}

/// Lists all the links, row by row by where they begin.
///
/// - out_links: room for capacity links; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_get_links(
    grid: *const AstarGrid,
    out_links: *mut AstarLink,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    let convert =
        |Link { from, to, cost, edge }| AstarLink { from: from.into(), to: to.into(), cost, edge: edge.into() };
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let list = List::new(out_links, capacity, out_count)?;
        Ok(borrow(grid)?.0.with_terrain(|terrain| list.fill(terrain.list_links().map(convert)))?)
    })
}

/// Gives a value to the edge that a step from one cell to another crosses: a river, a gate or a cliff. The way back has
/// a value of its own, and each is 0 at first. Every kind of unit prices it by its edge_costs, and a diagonal step pays
/// for the cheaper way round its corner. A link between the two cells takes the value too.
///
/// - from, to: two cells that share a side, or the ends of a link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_set_edge(
    grid: *mut AstarGrid,
    from: AstarPoint,
    to: AstarPoint,
    value: u8,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        borrow(grid)?.0.set_edge(from, to, value)?;
        Ok(ASTAR_OK)
    })
}

/// Gives the value of the edge between two cells that share a side, or else of their link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_get_edge(
    grid: *const AstarGrid,
    from: AstarPoint,
    to: AstarPoint,
    out_value: *mut u8,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer(out_value, || Ok(borrow(grid)?.0.edge(from, to)?)) })
}
