ctypedef AstarStatus (*Move)(const AstarGrid *, AstarPosition, AstarPosition, double, AstarPosition *) noexcept nogil


cdef class _Routes(_Queries):
    """The part of Grid for round bodies on square maps."""

    def find_route(
        self, start, goal, radius, *, blocked=None, blocked_mask=None, penalties=None, penalty_map=None, range=None,
        Grid sight=None, max_cost=None, nearest=False, cost_only=False,
    ):
        """Finds straight lines at any angle, along which a round body overlaps no wall. The options are those of Query.

        start, goal: positions, measured in cells. The centre of cell (x, y) is (x + 0.5, y + 0.5).
        radius: from 0, which is a point, to half the agent_size.
        """
        cdef Overlay overlay = to_overlay(blocked, blocked_mask, penalties, penalty_map).on_map(self)
        cdef AstarRouteQuery raw
        memset(&raw, 0, sizeof(raw))
        lay(&raw, overlay)
        raw.struct_size, raw.flags = sizeof(raw), search_flags(max_cost, range, nearest, cost_only)
        raw.start, raw.goal, raw.radius = to_position(start), to_position(goal), real(radius, "radius")
        raw.max_cost, raw.range = real_or_zero(max_cost, "max_cost"), real_or_zero(range, "range")
        raw.sight = to_sight(sight, range)
        cdef Route route = Route.__new__(Route)
        cdef Room room = Room.__new__(Room)
        route.info = blank_info()
        while True:
            with nogil:
                status = astar_find_route(
                    self.handle, &raw, <AstarPosition *>room.data, room.capacity(sizeof(AstarPosition)), &route.info
                )
            if room.held(status, <uint64_t>route.info.point_count * sizeof(AstarPosition)):
                route.points = filled(new_pairs(written(&route.info, raw.flags), cnp.NPY_FLOAT64), room.data)
                return route

    def check_route(self, positions, radius):
        """The number of positions at the front of an old route that the body can still get to."""
        cdef cnp.ndarray route = to_positions(positions)
        cdef double size = real(radius, "radius")
        cdef size_t legal, count = cnp.PyArray_DIM(route, 0)
        with nogil:
            status = astar_check_route(self.handle, <AstarPosition *>cnp.PyArray_DATA(route), count, size, &legal)
        check(status)
        return legal

    def closest_position(self, position, radius):
        """The closest position at which a body fits, or None if it fits nowhere."""
        cdef AstarPosition at = to_position(position), closest
        cdef double size = real(radius, "radius")
        with nogil:
            status = astar_closest_position(self.handle, at, size, &closest)
        return position_pair(closest) if check(status) == ASTAR_OK else None

    def advance(self, source, target, radius):
        """Moves a body along a line, and returns where it gets to and a status.

        That is OK if it arrives, PARTIAL if a wall stops it, and START_BLOCKED if it fits nowhere.
        """
        return self.move(astar_advance, source, target, radius)

    def slide(self, source, target, radius):
        """As advance, but the body goes on with the part of its move that runs along the wall."""
        return self.move(astar_slide, source, target, radius)

    cdef tuple move(self, Move call, source, target, radius):
        cdef AstarPosition first = to_position(source), second = to_position(target), reached
        cdef double size = real(radius, "radius")
        with nogil:
            status = call(self.handle, first, second, size, &reached)
        check(status)
        return position_pair(reached), STATUSES[status]
