@cython.final
@cython.freelist(4)
cdef class Query:
    """A request for a path, to one goal or to the cheapest of several. It cannot be changed.

    blocked: cells that are walls for this query only.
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

    def __cinit__(
        self, start, goal=None, *, goals=None, blocked=None, max_cost=None, bint waypoints=False, bint smooth=False,
        bint nearest=False, bint allow_blocked_goal=False, bint cost_only=False, bint blind=False,
    ):
        if (goal is None) == (goals is None):
            raise TypeError("give either goal or goals")
        self.goals, self.blocked = to_points(goals), to_points(blocked)
        if goal is None and self.goals.count == 0:
            raise ValueError("goals must hold at least one point")
        self.raw = plain_query(start, (0, 0) if goal is None else goal)
        self.raw.goals, self.raw.goal_count = self.goals.first, self.goals.count
        self.raw.blocked, self.raw.blocked_count = self.blocked.first, self.blocked.count
        self.raw.max_cost = 0 if max_cost is None else max_cost
        self.raw.flags = (
            flag(max_cost is not None, ASTAR_LIMIT_COST) | flag(nearest, ASTAR_NEAREST) | flag(blind, ASTAR_BLIND)
            | flag(cost_only, ASTAR_COST_ONLY) | form_flags(waypoints, smooth, allow_blocked_goal)
        )


cdef inline AstarQuery plain_query(start, goal) except *:
    return AstarQuery(sizeof(AstarQuery), 0, to_point(start), to_point(goal), 0, 0, 0, NULL, NULL)


cdef inline uint32_t form_flags(bint waypoints, bint smooth, bint allow_blocked_goal) noexcept:
    return (
        flag(waypoints, ASTAR_WAYPOINTS) | flag(smooth, ASTAR_SMOOTH)
        | flag(allow_blocked_goal, ASTAR_ALLOW_BLOCKED_GOAL)
    )
