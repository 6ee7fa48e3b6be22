//! Stepped searches.

use std::sync::Mutex;

use super::c::size_t;
use super::convert::{self, PointBuffer, report};
use super::pointers::{List, borrow, create, destroy};
use super::status::{guard, status_of};
use super::{ASTAR_OK, ASTAR_STALE, AstarGrid, AstarPathInfo, AstarPoint, AstarQuery, AstarSearchNode, AstarStatus};
use crate::Search;

/// A search that can be paused and watched: plain A*, a few cells at a time. Any number may be under way on one grid.
///
/// It is far slower than astar_find_path. Use it to show a search, or to bound each frame's work on a huge map.
/// An edit away from its goals and from all that it has opened leaves it running.
/// After any other edit, or after memory ran out in a step or restart, every call but a restart returns ASTAR_STALE.
pub struct AstarSearch(Mutex<Stepped>);

struct Stepped {
    search: Search,
    cost_only: bool,
}

/// Creates a search that has opened its start and closed no cell yet.
///
/// - query: as for astar_find_path; it may also have ASTAR_BLIND.
/// - *out_search is NULL after a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_create(
    grid: *const AstarGrid,
    query: *const AstarQuery,
    out_search: *mut *mut AstarSearch,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        create(out_search, || {
            let (grid, (query, cost_only)) = (borrow(grid)?, convert::query(query)?);
            Ok(AstarSearch(Mutex::new(Stepped { search: Search::new(&grid.0, &query)?, cost_only })))
        })
    })
}

/// Starts over with a new query, on the grid as it is now and in the memory that the search has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_restart(search: *mut AstarSearch, query: *const AstarQuery) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let (mut stepped, (query, cost_only)) = (borrow(search)?.0.lock()?, convert::query(query)?);
        stepped.search.restart(&query)?;
        stepped.cost_only = cost_only;
        Ok(ASTAR_OK)
    })
}

/// Frees a search. NULL: nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_free(search: *mut AstarSearch) {
    // SAFETY: the header's terms.
    unsafe { destroy(search) }
}

/// Closes up to budget cells. Returns ASTAR_IN_PROGRESS until the search ends, and then what astar_find_path would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_step(search: *mut AstarSearch, budget: u32) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { Ok(status_of(borrow(search)?.0.lock()?.search.step(budget as usize)?)) })
}

/// Gives the path as astar_find_path does, or ASTAR_IN_PROGRESS. It may be another path of the same cost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_path(
    search: *const AstarSearch,
    out_points: *mut AstarPoint,
    capacity: size_t,
    out_info: *mut AstarPathInfo,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        report(out_info, || {
            let Stepped { search, cost_only } = &mut *borrow(search)?.0.lock()?;
            let mut buffer = PointBuffer::new(out_points, capacity)?;
            Ok(search.with_path(|path| Ok(buffer.take(path, *cost_only)))?)
        })
    })
}

/// Lists the open cells, first to last: by f, and among equals the newest first.
///
/// - out_nodes: room for capacity nodes; may be NULL if capacity is 0.
/// - *out_count is set also with ASTAR_ERROR_BUFFER_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_open(
    search: *const AstarSearch,
    out_nodes: *mut AstarSearchNode,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let (list, search) = (List::new(out_nodes, capacity, out_count)?, &mut borrow(search)?.0.lock()?.search);
        let status =
            search.unless_stale(|ground, stepper| Ok(list.fill(stepper.open(&ground.kind.layer)?.map(Into::into))))?;
        Ok(status.unwrap_or(ASTAR_STALE))
    })
}

/// Lists the closed cells, in the order of their closing. The arguments are those of astar_search_open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_search_closed(
    search: *const AstarSearch,
    out_nodes: *mut AstarSearchNode,
    capacity: size_t,
    out_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe {
        let (list, search) = (List::new(out_nodes, capacity, out_count)?, &mut borrow(search)?.0.lock()?.search);
        let status =
            search.unless_stale(|ground, stepper| Ok(list.fill(stepper.closed(&ground.kind.layer).map(Into::into))))?;
        Ok(status.unwrap_or(ASTAR_STALE))
    })
}
