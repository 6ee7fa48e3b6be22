//! From the C structs to the Rust API's, and back.

use super::pointers::{self, Growing};
use super::status::{Checked, Refusal, status_of};
use super::{
    ASTAR_ALLOW_BLOCKED_GOAL, ASTAR_ALLOW_BLOCKED_START, ASTAR_BLIND, ASTAR_COST_ONLY, ASTAR_ERROR_BUFFER_TOO_SMALL,
    ASTAR_FLEE, ASTAR_FROM_SOURCES, ASTAR_GOAL_LIST, ASTAR_IN_RANGE, ASTAR_LIMIT_COST, ASTAR_NEAREST, ASTAR_SMOOTH,
    ASTAR_WAYPOINTS, AstarBakeOptions, AstarFieldQuery, AstarGrid, AstarPathInfo, AstarPenalty, AstarPoint, AstarQuery,
    AstarRect, AstarRules, AstarSearchNode, AstarStatus,
};
use crate::query::Path;
use crate::{BakeOptions, Error, FieldQuery, Form, Grid, Moves, Penalty, Point, Query, Rect, Rules, SearchNode, Wrap};

macro_rules! growing {
    ($($type:ty = $smallest:expr),+) => {
        // SAFETY: each holds only numbers and pointers, its size first, and no padding.
        $(unsafe impl Growing for $type { const SMALLEST: usize = $smallest; })+
    };
}
// Released callers rely on these sizes, so they never change.
growing!(
    AstarRules = 8,
    AstarQuery = 24,
    AstarPathInfo = 16,
    AstarFieldQuery = if cfg!(target_pointer_width = "64") { 40 } else { 32 },
    AstarBakeOptions = 16
);

const QUERY_FLAGS: u32 = ASTAR_WAYPOINTS
    | ASTAR_NEAREST
    | ASTAR_SMOOTH
    | ASTAR_COST_ONLY
    | ASTAR_LIMIT_COST
    | ASTAR_ALLOW_BLOCKED_GOAL
    | ASTAR_BLIND
    | ASTAR_IN_RANGE
    | ASTAR_ALLOW_BLOCKED_START
    | ASTAR_GOAL_LIST;
const FIELD_FLAGS: u32 = ASTAR_LIMIT_COST | ASTAR_FROM_SOURCES | ASTAR_ALLOW_BLOCKED_GOAL | ASTAR_FLEE;
const KNOWN_FLAGS: u32 = QUERY_FLAGS | FIELD_FLAGS;

impl From<AstarPoint> for Point {
    fn from(AstarPoint { x, y }: AstarPoint) -> Self {
        Self { x, y }
    }
}

impl From<Point> for AstarPoint {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<AstarRect> for Rect {
    fn from(AstarRect { x, y, width, height }: AstarRect) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Rect> for AstarRect {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x, y, width, height }
    }
}

impl From<SearchNode> for AstarSearchNode {
    fn from(SearchNode { point, parent, f, g, h }: SearchNode) -> Self {
        Self { point: point.into(), parent: parent.into(), f, g, h }
    }
}

#[derive(Clone, Copy)]
pub struct Flags(u32);

impl Flags {
    /// Refuses a flag that is unknown, or not among those that the call `takes`.
    #[inline]
    pub fn new(flags: u32, takes: u32) -> Checked<Self> {
        match flags & !takes {
            0 => Ok(Self(flags)),
            others if others & !KNOWN_FLAGS == 0 => Err(Error::Unsupported.into()),
            _ => Err(Error::InvalidArgument.into()),
        }
    }

    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    pub fn form(self) -> Form {
        match (self.has(ASTAR_SMOOTH), self.has(ASTAR_WAYPOINTS)) {
            (true, _) => Form::Smooth,
            (false, true) => Form::Waypoints,
            (false, false) => Form::Cells,
        }
    }
}

#[inline]
pub unsafe fn points<'a>(points: *const AstarPoint, count: usize) -> Checked<&'a [Point]> {
    // SAFETY: the two types have one layout; the caller vouches for the rest.
    unsafe { pointers::array(points.cast(), count) }
}

/// `reserved` is the field that follows the count.
#[inline]
pub unsafe fn penalties<'a>(penalties: *const AstarPenalty, count: u32, reserved: u32) -> Checked<&'a [Penalty]> {
    if reserved != 0 {
        return Err(Error::InvalidArgument.into());
    }
    // SAFETY: the two types have one layout; the caller vouches for the rest.
    unsafe { pointers::array(penalties.cast(), count as usize) }
}

/// The handle of a query's sight, if it has one.
#[inline]
pub unsafe fn sight<'a>(sight: *const AstarGrid, flags: Flags) -> Checked<Option<&'a Grid>> {
    // SAFETY: passed on from the caller.
    (flags.has(ASTAR_IN_RANGE) && !sight.is_null()).then(|| Ok(&unsafe { pointers::borrow(sight) }?.0)).transpose()
}

#[inline]
pub unsafe fn rect(rect: *const AstarRect) -> Checked<Rect> {
    // SAFETY: passed on from the caller.
    Ok((*unsafe { pointers::borrow(rect) }?).into())
}

pub unsafe fn rules<'a>(rules: *const AstarRules) -> Checked<Rules<'a>> {
    if rules.is_null() {
        return Ok(Rules::default());
    }
    // SAFETY: passed on from the caller, whose tables have 256 costs.
    unsafe {
        let rules = pointers::read(rules)?;
        Ok(Rules {
            moves: Moves::from_code(rules.moves).filter(|_| rules.reserved == 0).ok_or(Error::InvalidArgument)?,
            agent_size: rules.agent_size,
            costs: rules.costs.cast::<[u8; 256]>().as_ref(),
            edge_costs: rules.edge_costs.cast::<[u8; 256]>().as_ref(),
            diagonal_cost: Some(rules.diagonal_cost).filter(|&cost| cost != 0.0),
            wrap: Wrap::from_code(rules.wrap).ok_or(Error::InvalidArgument)?,
            floor_height: rules.floor_height,
        })
    }
}

/// The query, and whether it wants the cost only.
pub unsafe fn query<'a>(query: *const AstarQuery) -> Checked<(Query<'a>, bool)> {
    // SAFETY: passed on from the caller.
    unsafe {
        let query = pointers::read(query)?;
        let flags = Flags::new(query.flags, QUERY_FLAGS)?;
        let query = Query {
            start: query.start.into(),
            goal: query.goal.into(),
            goals: points(query.goals, query.goal_count as usize)?,
            goal_list: flags.has(ASTAR_GOAL_LIST),
            blocked: points(query.blocked, query.blocked_count as usize)?,
            max_cost: flags.has(ASTAR_LIMIT_COST).then_some(query.max_cost),
            form: flags.form(),
            nearest: flags.has(ASTAR_NEAREST),
            allow_blocked_goal: flags.has(ASTAR_ALLOW_BLOCKED_GOAL),
            allow_blocked_start: flags.has(ASTAR_ALLOW_BLOCKED_START),
            range: flags.has(ASTAR_IN_RANGE).then_some(query.range),
            sight: sight(query.sight, flags)?,
            penalties: penalties(query.penalties, query.penalty_count, query.reserved)?,
            blind: flags.has(ASTAR_BLIND),
        };
        Ok((query, flags.has(ASTAR_COST_ONLY)))
    }
}

pub unsafe fn field_query<'a>(query: *const AstarFieldQuery) -> Checked<FieldQuery<'a>> {
    // SAFETY: passed on from the caller.
    unsafe {
        let query = pointers::read(query)?;
        let flags = Flags::new(query.flags, FIELD_FLAGS)?;
        Ok(FieldQuery {
            sources: points(query.sources, query.source_count as usize)?,
            from_sources: flags.has(ASTAR_FROM_SOURCES),
            max_cost: flags.has(ASTAR_LIMIT_COST).then_some(query.max_cost),
            blocked: points(query.blocked, query.blocked_count as usize)?,
            allow_blocked_goal: flags.has(ASTAR_ALLOW_BLOCKED_GOAL),
            source_costs: pointers::array(
                query.source_costs,
                if query.source_costs.is_null() { 0 } else { query.source_count as usize },
            )?,
            penalties: penalties(query.penalties, query.penalty_count, query.reserved)?,
            flee: flags.has(ASTAR_FLEE),
        })
    }
}

pub unsafe fn bake_options(options: *const AstarBakeOptions) -> Checked<BakeOptions> {
    // SAFETY: passed on from the caller.
    let options = if options.is_null() { AstarBakeOptions::default() } else { unsafe { pointers::read(options) }? };
    if options.reserved != 0 {
        return Err(Error::InvalidArgument.into());
    }
    let limit = usize::try_from(options.memory_limit).unwrap_or(usize::MAX);
    Ok(BakeOptions { memory_limit: (limit != 0).then_some(limit) })
}

/// The caller's buffer of points, filled from the front.
pub struct PointBuffer {
    points: *mut Point,
    capacity: usize,
    /// The points that the paths so far need, whether they fitted or not.
    used: u64,
}

impl PointBuffer {
    #[inline]
    pub unsafe fn new(points: *mut AstarPoint, capacity: usize) -> Checked<Self> {
        pointers::check(points, capacity)?;
        Ok(Self { points: points.cast(), capacity, used: 0 })
    }

    pub fn take(&mut self, path: &Path, cost_only: bool) -> AstarPathInfo {
        let (info, offset) = (path.info, self.used);
        let mut status = status_of(info.outcome);
        if !cost_only && info.point_count > 0 {
            self.used += info.point_count as u64;
            if self.used > self.capacity as u64 {
                status = ASTAR_ERROR_BUFFER_TOO_SMALL;
            } else {
                // SAFETY: `new` checked the pointer, and these points lie within the capacity.
                path.write(unsafe {
                    std::slice::from_raw_parts_mut(self.points.add(offset as usize), info.point_count)
                });
            }
        }
        let (point_count, goal_index) = (info.point_count as u32, info.goal_index as u32);
        AstarPathInfo { struct_size: 0, point_count, cost: info.cost, goal_index, status, offset }
    }
}

/// Answers a query in `out`, also if the answer is a refusal.
#[inline]
pub unsafe fn report(out: *mut AstarPathInfo, find: impl FnOnce() -> Checked<AstarPathInfo>) -> Checked<AstarStatus> {
    // SAFETY: passed on from the caller, whose struct has at least `known` bytes.
    unsafe {
        let (size, known) = pointers::sizes(out)?;
        let info = find().unwrap_or_else(|Refusal(status)| AstarPathInfo { status, ..AstarPathInfo::default() });
        let info = AstarPathInfo { struct_size: size as u32, ..info };
        pointers::copy_known::<AstarPathInfo>((&raw const info).cast(), out.cast(), known);
        Ok(info.status)
    }
}
