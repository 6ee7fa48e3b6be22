@cython.final
@cython.no_gc_clear
@cython.freelist(4)
cdef class Query:
    """A request for a path, to one goal or to the cheapest of several. It cannot be changed.

    goals: those off the map are left out, and with none there is no path.
    blocked: (x, y) of cells that are walls for this query only. Those off the map are left out.
    blocked_mask: more such cells, as an array over the whole map that is true at them, indexed [y, x].
    penalties: a mapping from (x, y) to an extra cost, up to 65535, for each step into that cell.
    penalty_map: more such costs, as an array over the whole map, indexed [y, x].
    range: stop at the cheapest cell within this many steps of a goal, across open ground. The goal may be a wall.
    sight: with range, a Grid of the same map. The end must also see the goal, past that grid's walls.
    max_cost: the most that the path may cost.
    waypoints: give only the ends, the turns and both ends of any link or step round the world.
    smooth: give waypoints joined by straight lines at any angle.
    nearest: if no goal can be reached, go to the closest cell, with Status.PARTIAL.
    allow_blocked_goal: the path may end on a wall or a blocked cell.
    allow_blocked_start: a unit that stands in a wall walks out of it, by the fewest steps.
    cost_only: give no points.
    blind: for a Search only, use no estimate.
    """

    cdef AstarQuery raw
    cdef Points goals
    cdef Overlay overlay
    cdef Grid sight

    def __cinit__(
        self, start, goal=None, *, goals=None, blocked=None, blocked_mask=None, penalties=None, penalty_map=None,
        range=None, Grid sight=None, max_cost=None, waypoints=False, smooth=False, nearest=False,
        allow_blocked_goal=False, allow_blocked_start=False, cost_only=False, blind=False,
    ):
        if (goal is None) == (goals is None):
            raise TypeError("give either goal or goals")
        self.goals, self.sight = to_points(goals), sight
        self.overlay = to_overlay(blocked, blocked_mask, penalties, penalty_map)
        self.raw = plain_query(start, (0, 0) if goal is None else goal)
        self.raw.goals, self.raw.goal_count = self.goals.first, self.goals.count
        self.raw.max_cost, self.raw.range = real_or_zero(max_cost, "max_cost"), real_or_zero(range, "range")
        self.raw.sight = to_sight(sight, range)
        self.raw.flags = (
            search_flags(max_cost, range, nearest, cost_only) | form_flags(waypoints, smooth, allow_blocked_goal)
            | flag(allow_blocked_start, ASTAR_ALLOW_BLOCKED_START) | flag(blind, ASTAR_BLIND)
            | flag(goal is None, ASTAR_GOAL_LIST)
        )

    cdef Overlay place(self, _Map grid, AstarQuery *raw):
        """Writes the query for this map. The caller keeps the query and the result, which it points to."""
        unlike_a_mask(self.goals, grid)
        cdef Overlay placed = self.overlay.on_map(grid)
        raw[0] = self.raw
        lay(raw, placed)
        return placed


cdef inline AstarQuery plain_query(start, goal) except *:
    cdef AstarQuery raw
    memset(&raw, 0, sizeof(raw))
    raw.struct_size, raw.start, raw.goal = sizeof(raw), to_point(start), to_point(goal)
    return raw


cdef const AstarGrid *to_sight(Grid sight, range) except? NULL:
    if sight is None:
        return NULL
    if range is None:
        raise TypeError("sight needs a range")
    if sight.handle == NULL:
        check(ASTAR_ERROR_NULL_POINTER)
    return sight.handle


cdef inline uint32_t search_flags(max_cost, range, nearest, cost_only) except *:
    return (
        flag(max_cost is not None, ASTAR_LIMIT_COST) | flag(range is not None, ASTAR_IN_RANGE)
        | flag(nearest, ASTAR_NEAREST) | flag(cost_only, ASTAR_COST_ONLY)
    )


cdef inline uint32_t form_flags(waypoints, smooth, allow_blocked_goal) except *:
    return (
        flag(waypoints, ASTAR_WAYPOINTS) | flag(smooth, ASTAR_SMOOTH)
        | flag(allow_blocked_goal, ASTAR_ALLOW_BLOCKED_GOAL)
    )
