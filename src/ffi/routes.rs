//! Routes at any angle, and the moves of a round body.

use super::c::size_t;
use super::convert::{self, Flags, report};
use super::pointers::{self, Growing, answer, answer_or, borrow};
use super::status::{Checked, guard, status_of};
use super::{
    ASTAR_ALLOW_BLOCKED_START, ASTAR_COST_ONLY, ASTAR_ERROR_BUFFER_TOO_SMALL, ASTAR_IN_RANGE, ASTAR_LIMIT_COST,
    ASTAR_NEAREST, ASTAR_OK, ASTAR_PARTIAL, ASTAR_START_BLOCKED, AstarField, AstarGrid, AstarPathInfo, AstarPenalty,
    AstarPoint, AstarStatus, fields,
};
use crate::route::{Route, find_route, to_position};
use crate::{Error, Grid, Position, Result, RouteQuery, Stop};

const ROUTE_FLAGS: u32 =
    ASTAR_NEAREST | ASTAR_COST_ONLY | ASTAR_LIMIT_COST | ASTAR_IN_RANGE | ASTAR_ALLOW_BLOCKED_START;

/// A place on a square map, measured in cells: cell (x, y) covers x to x + 1 and y to y + 1.
/// It is the centre of a body, also for a large unit. Each call rounds it to 1/65536 of a cell.
///
/// Every call that takes a position and a radius answers ASTAR_ERROR_INVALID_ARGUMENT to a position that is not finite,
/// or a radius that is not from 0 to half the unit's size. On hex and staggered maps it answers ASTAR_ERROR_UNSUPPORTED.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct AstarPosition {
    /// Along the columns.
    pub x: f64,
    /// Along the rows.
    pub y: f64,
}

/// A request for a route. Make it with astar_route_query().
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct AstarRouteQuery {
    /// sizeof(AstarRouteQuery); at least 48.
    pub struct_size: u32,
    /// ASTAR_NEAREST, ASTAR_COST_ONLY, ASTAR_LIMIT_COST and ASTAR_IN_RANGE. A route may always start in a wall.
    pub flags: u32,
    /// Where the body is. If it does not fit there, the route begins at the closest position where it does.
    pub start: AstarPosition,
    /// Where the route ends.
    pub goal: AstarPosition,
    /// From 0, which is a point, to half the unit's size.
    pub radius: f64,
    /// As in AstarQuery. It applies to the path of steps that the route is made from.
    pub max_cost: f64,
    /// As in AstarQuery, between cells. The route ends at the centre of its last cell, or at once if the start is in range.
    pub range: f64,
    /// The length of blocked.
    pub blocked_count: u32,
    /// The length of penalties.
    pub penalty_count: u32,
    /// As in AstarQuery.
    pub blocked: *const AstarPoint,
    /// As in AstarQuery.
    pub penalties: *const AstarPenalty,
    /// As in AstarQuery.
    pub sight: *const AstarGrid,
    /// Must be NULL.
    pub reserved: *const u8,
}

// SAFETY: it holds only numbers and pointers, its size first, and no padding.
unsafe impl Growing for AstarRouteQuery {
    const SMALLEST: usize = 48;
}

impl From<AstarPosition> for Position {
    fn from(AstarPosition { x, y }: AstarPosition) -> Self {
        Self { x, y }
    }
}

impl From<Position> for AstarPosition {
    fn from(Position { x, y }: Position) -> Self {
        Self { x, y }
    }
}

/// The query, and whether it wants the cost only.
unsafe fn route_query<'a>(query: *const AstarRouteQuery) -> Checked<(RouteQuery<'a>, bool)> {
    // SAFETY: passed on from the caller.
    unsafe {
        let query = pointers::read(query)?;
        let flags = Flags::new(query.flags, ROUTE_FLAGS)?;
        if !query.reserved.is_null() {
            return Err(Error::InvalidArgument.into());
        }
        let query = RouteQuery {
            blocked: convert::points(query.blocked, query.blocked_count as usize)?,
            max_cost: flags.has(ASTAR_LIMIT_COST).then_some(query.max_cost),
            nearest: flags.has(ASTAR_NEAREST),
            range: flags.has(ASTAR_IN_RANGE).then_some(query.range),
            sight: convert::sight(query.sight, flags)?,
            penalties: convert::penalties(query.penalties, query.penalty_count, 0)?,
            ..RouteQuery::new(query.start, query.goal, query.radius)
        };
        Ok((query, flags.has(ASTAR_COST_ONLY)))
    }
}

/// Finds a route: straight lines at any angle, both ends included, along which a round body overlaps no wall.
/// It is a shortest path pulled taut, so it can be a little longer than the shortest line. It keeps to cheap ground as
/// ASTAR_SMOOTH does, and on ground of cost 1 its cost is its length. A link leads from centre to centre.
/// On a map that wraps, each line goes the short way round.
///
/// Returns as astar_find_path. A goal at which the body does not fit is blocked; ASTAR_NEAREST then ends close to it.
///
/// - query: its start within the grid's bounds, and its goal too, except with ASTAR_NEAREST.
/// - out_positions: room for capacity positions; may be NULL if capacity is 0.
/// - out_info: required, with its struct_size set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_find_route(
    grid: *const AstarGrid,
    query: *const AstarRouteQuery,
    out_positions: *mut AstarPosition,
    capacity: size_t,
    out_info: *mut AstarPathInfo,
) -> AstarStatus {
    // SAFETY: the header's terms; no more positions are written than the capacity.
    guard(|| unsafe {
        report(out_info, || {
            let (grid, (query, cost_only)) = (borrow(grid)?, route_query(query)?);
            pointers::check(out_positions, capacity)?;
            Ok(grid.0.query(|ground, scratch| {
                let layer = &ground.kind.layer;
                let Route { info, bends } = find_route(ground, scratch, &query.checked(layer)?)?;
                let bends = if cost_only { &[] } else { bends };
                let status =
                    if bends.len() > capacity { ASTAR_ERROR_BUFFER_TOO_SMALL } else { status_of(info.outcome) };
                for (index, bend) in bends.iter().enumerate().filter(|_| status >= 0) {
                    out_positions.add(index).write(to_position(layer, bend.at).into());
                }
                Ok(AstarPathInfo {
                    point_count: info.point_count as u32,
                    cost: info.cost,
                    status,
                    ..Default::default()
                })
            })?)
        })
    })
}

/// Sets *out_legal_count to the number of positions at the front of an old route that the body can still get to.
/// It is 0 if the body does not fit at the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_check_route(
    grid: *const AstarGrid,
    positions: *const AstarPosition,
    position_count: size_t,
    radius: f64,
    out_legal_count: *mut size_t,
) -> AstarStatus {
    // SAFETY: the header's terms; the two position types have one layout.
    guard(|| unsafe {
        answer(out_legal_count, || {
            let positions = pointers::array(positions.cast(), position_count)?;
            Ok(borrow(grid)?.0.check_route(positions, radius)?.unwrap_or(position_count))
        })
    })
}

/// Gives the closest position at which a body fits. A position off the map counts from its border.
/// If the body fits nowhere, it gives the position itself, with ASTAR_NO_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_closest_position(
    grid: *const AstarGrid,
    position: AstarPosition,
    radius: f64,
    out_position: *mut AstarPosition,
) -> AstarStatus {
    // SAFETY: the header's terms.
    guard(|| unsafe { answer_or(out_position, borrow(grid)?.0.closest_position(position, radius)?, position) })
}

/// Gives how far a body gets along a line: with ASTAR_OK if nothing is in its way, and else with ASTAR_PARTIAL.
/// A body that does not fit at from is first moved clear, and makes the same move from there.
/// If it fits nowhere, it stays, with ASTAR_START_BLOCKED.
///
/// - from: within the grid's bounds.
/// - to: anywhere within 32768 cells of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_advance(
    grid: *const AstarGrid,
    from: AstarPosition,
    to: AstarPosition,
    radius: f64,
    out_position: *mut AstarPosition,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { move_body(grid, from, out_position, &|grid| grid.advance(from, to, radius)) }
}

/// As astar_advance, but at a wall the body goes on with the part of its move that runs along that wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_slide(
    grid: *const AstarGrid,
    from: AstarPosition,
    to: AstarPosition,
    radius: f64,
    out_position: *mut AstarPosition,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { move_body(grid, from, out_position, &|grid| grid.slide(from, to, radius)) }
}

/// Gives the position that a body should head for: a straight line at any angle leads there. In a source's cell,
/// and where the way takes a link, it gives the cell's centre. Returns as astar_field_next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn astar_field_next_position(
    field: *const AstarField,
    position: AstarPosition,
    radius: f64,
    out_position: *mut AstarPosition,
) -> AstarStatus {
    // SAFETY: the header's terms.
    unsafe { fields::read(field, |field| answer_or(out_position, field.next_position(position, radius)?, position)) }
}

unsafe fn move_body(
    grid: *const AstarGrid,
    from: AstarPosition,
    out_position: *mut AstarPosition,
    go: &dyn Fn(&Grid) -> Result<Option<Stop>>,
) -> AstarStatus {
    // SAFETY: passed on from the caller.
    guard(|| unsafe {
        let stop = go(&borrow(grid)?.0)?;
        answer(out_position, || Ok(stop.map_or(from, |stop| stop.position.into())))?;
        Ok(stop.map_or(ASTAR_START_BLOCKED, |stop| if stop.has_arrived { ASTAR_OK } else { ASTAR_PARTIAL }))
    })
}
