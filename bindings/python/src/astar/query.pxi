@cython.final
@cython.freelist(4)
cdef class Query:
    """A request for a path, to one goal or to the cheapest of several. It cannot be changed.

    goals: those off the map are left out, and with none there is no path.
    blocked: (x, y) of cells that are walls for this query only. Those off the map are left out.
    blocked_mask: more such cells, as an array over the whole map that is true at them, indexed [y, x].
    max_cost: the most that the path may cost.
    waypoints: give only the ends, the turns and both ends of any link.
    smooth: give waypoints joined by straight lines at any angle.
    nearest: if no goal can be reached, go to the closest cell, with Status.PARTIAL.
    allow_blocked_goal: the path may end on a wall or a blocked cell.
    cost_only: give no points.
    blind: for a Search only, use no estimate.
    """

    cdef AstarQuery raw
    cdef Points goals, blocked
    cdef cnp.ndarray mask

    def __cinit__(
        self, start, goal=None, *, goals=None, blocked=None, blocked_mask=None, max_cost=None, waypoints=False,
        smooth=False, nearest=False, allow_blocked_goal=False, cost_only=False, blind=False,
    ):
        if (goal is None) == (goals is None):
            raise TypeError("give either goal or goals")
        self.goals, self.blocked, self.mask = to_points(goals), to_points(blocked), to_mask(blocked_mask)
        self.raw = plain_query(start, (0, 0) if goal is None else goal)
        self.raw.goals, self.raw.goal_count = self.goals.first, self.goals.count
        self.raw.blocked, self.raw.blocked_count = self.blocked.first, self.blocked.count
        self.raw.max_cost = to_limit(max_cost)
        self.raw.flags = (
            flag(max_cost is not None, ASTAR_LIMIT_COST) | flag(nearest, ASTAR_NEAREST) | flag(blind, ASTAR_BLIND)
            | flag(cost_only, ASTAR_COST_ONLY) | form_flags(waypoints, smooth, allow_blocked_goal)
            | flag(goal is None, ASTAR_GOAL_LIST)
        )

    cdef Query on_map(self, AstarRect area):
        """This query with its mask as points, which depend on the map's origin."""
        unlike_a_mask(self.goals, area)
        cdef Points blocked = with_mask(self.blocked, self.mask, area)
        if blocked is self.blocked:
            return self
        cdef Query placed = Query((0, 0), (0, 0))
        placed.raw, placed.goals, placed.blocked = self.raw, self.goals, blocked
        placed.raw.blocked, placed.raw.blocked_count = blocked.first, blocked.count
        return placed


cdef inline AstarQuery plain_query(start, goal) except *:
    return AstarQuery(sizeof(AstarQuery), 0, to_point(start), to_point(goal), 0, 0, 0, NULL, NULL)


cdef inline uint32_t form_flags(waypoints, smooth, allow_blocked_goal) except *:
    return (
        flag(waypoints, ASTAR_WAYPOINTS) | flag(smooth, ASTAR_SMOOTH)
        | flag(allow_blocked_goal, ASTAR_ALLOW_BLOCKED_GOAL)
    )
