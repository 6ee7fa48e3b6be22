cdef class _Queries(_Map):
    """The part of Grid that finds paths of cells, and answers questions about cells."""

    def find_path(self, start, goal=None, **options):
        """Finds a shortest path. The arguments are those of Query."""
        cdef AstarQuery raw
        cdef Query query
        if options or goal is None:
            query = Query(start, goal, **options)
            _overlay = query.place(self, &raw)
        else:
            raw = plain_query(start, goal)
        cdef AstarPathInfo info = blank_info()
        cdef Room room = Room.__new__(Room)
        while True:
            with nogil:
                status = astar_find_path(self.handle, &raw, room.points(), room.capacity(), &info)
            if room.held(status, <uint64_t>info.point_count * sizeof(AstarPoint)):
                return new_path(&info, raw.flags, room)

    def find_paths(self, queries):
        """Answers many queries, each a Query or (start, goal), on one state of the grid."""
        cdef list kept = list(queries)
        cdef size_t index, count = len(kept)
        cdef bytearray memory = bytearray(count * (sizeof(AstarQuery) + sizeof(AstarPathInfo)))
        cdef AstarPathInfo *infos = <AstarPathInfo *><char *>memory
        cdef AstarQuery *raws = <AstarQuery *>(infos + count)
        for index in range(count):
            infos[index] = blank_info()
            if isinstance(kept[index], Query):
                kept.append((<Query>kept[index]).place(self, &raws[index]))
            else:
                start, goal = kept[index]
                raws[index] = plain_query(start, goal)
        cdef Room room = Room.__new__(Room)
        cdef uint64_t total
        while True:
            with nogil:
                status = astar_find_paths(
                    self.handle, raws, sizeof(AstarQuery), count, room.points(), room.capacity(), infos,
                    sizeof(AstarPathInfo),
                )
            total = 0
            for index in range(count):
                if infos[index].status != ASTAR_ERROR_BUFFER_TOO_SMALL:
                    check(infos[index].status)
                total += written(&infos[index], raws[index].flags)
            if room.held(status, total * sizeof(AstarPoint)):
                return [new_path(&infos[index], raws[index].flags, room) for index in range(count)]

    def is_reachable(self, start, goal):
        """Whether there is a path. It needs no search."""
        cdef AstarPoint first = to_point(start), second = to_point(goal)
        cdef int32_t reachable
        with nogil:
            status = astar_is_reachable(self.handle, first, second, &reachable)
        check(status)
        return reachable != 0

    def line_of_sight(self, source, target):
        """Whether the unit could walk the straight line between two cells' centres, both ways. See can_see."""
        cdef AstarPoint first = to_point(source), second = to_point(target)
        cdef int32_t clear
        with nogil:
            status = astar_line_of_sight(self.handle, first, second, &clear)
        check(status)
        return clear != 0

    def check_path(self, points, *, waypoints=False, smooth=False, allow_blocked_goal=False):
        """The number of points at the front of an old path that can still be walked. Give the options it had."""
        cdef Points path = to_points(points)
        cdef uint32_t flags = form_flags(waypoints, smooth, allow_blocked_goal)
        cdef size_t legal
        with nogil:
            status = astar_check_path(self.handle, path.first, path.count, flags, &legal)
        check(status)
        return legal

    def would_block(self, cells, starts, goal):
        """Whether walls at these cells would part the goal from any of the starts that reach it now."""
        cdef Points walls = unlike_a_mask(to_points(cells), self)
        cdef Points sources = unlike_a_mask(to_points(starts), self)
        cdef AstarPoint end = to_point(goal)
        cdef int32_t blocks
        with nogil:
            status = astar_would_block(
                self.handle, walls.first, walls.count, sources.first, sources.count, end, &blocks
            )
        check(status)
        return blocks != 0

    def choke_points(self, starts, goal):
        """Every cell for which would_block alone would be true, as an array of shape (n, 2)."""
        cdef Points sources = unlike_a_mask(to_points(starts), self)
        cdef AstarPoint end = to_point(goal)
        cdef Room room = Room.__new__(Room)
        cdef size_t count = 0
        while True:
            with nogil:
                status = astar_choke_points(
                    self.handle, sources.first, sources.count, end, room.points(), room.capacity(), &count
                )
            if room.held(status, count * sizeof(AstarPoint)):
                return copy_points(room.points(), count)

    def can_see(self, source, target):
        """Whether two cells see each other. Only this grid's walls stop sight, and either end may be one."""
        cdef AstarPoint first = to_point(source), second = to_point(target)
        cdef int32_t visible
        with nogil:
            status = astar_can_see(self.handle, first, second, &visible)
        check(status)
        return visible != 0

    def visible_cells(self, eye, range):
        """The cells within range that the eye can see, walls included, as an array of shape (n, 2)."""
        cdef AstarPoint at = to_point(eye)
        cdef double reach = real(range, "range")
        cdef Room room = Room.__new__(Room)
        cdef size_t count = 0
        while True:
            with nogil:
                status = astar_visible_cells(self.handle, at, reach, room.points(), room.capacity(), &count)
            if room.held(status, count * sizeof(AstarPoint)):
                return copy_points(room.points(), count)

    def closest_open(self, point):
        """The closest cell at which the unit can stand, or None if there is none. The point may lie off the map."""
        cdef AstarPoint at = to_point(point), closest
        with nogil:
            status = astar_closest_open(self.handle, at, &closest)
        return cell_pair(closest) if check(status) == ASTAR_OK else None

    def steps(self, point):
        """The legal links and steps from a cell, as a list of ((x, y), cost)."""
        cdef AstarPoint at = to_point(point)
        cdef Room room = Room.__new__(Room)
        cdef size_t count = 0
        cdef AstarStep step
        while True:
            with nogil:
                status = astar_steps(self.handle, at, <AstarStep *>room.data, room.capacity(sizeof(AstarStep)), &count)
            if room.held(status, count * sizeof(AstarStep)):
                return [(cell_pair(step.point), step.cost) for step in (<AstarStep *>room.data)[:count]]
