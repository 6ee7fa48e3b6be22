ctypedef AstarStatus (*Paint)(AstarGrid *, const AstarRect *, const uint8_t *, size_t) noexcept nogil


cdef class Grid:
    """A map, as one kind of unit sees it. Any thread may make any call, and each releases the GIL.

    cells: indexed [y][x], and copied. 0 is a wall; any other value is the cost of entering the cell.
    moves: one of Moves, and never a bare number.
    origin: the point of cells[0][0].
    agent_size: the side of the unit's square, whose position is its top left cell.
    costs: the cost by cell value, as 256 numbers or as a mapping of those that differ from the value.
    """

    cdef AstarGrid *handle
    cdef AstarRect area

    def __init__(self, cells, moves=Moves.FOUR, *, origin=(0, 0), agent_size=1, costs=None):
        cdef cnp.ndarray plane = to_plane(cells)
        cdef AstarRect area = area_of(plane, origin)
        cdef size_t count = cnp.PyArray_SIZE(plane)
        cdef AstarRules rules
        cdef AstarGrid *handle
        _table = fill_rules(&rules, moves, agent_size, costs)
        with nogil:
            status = astar_create(&area, <uint8_t *>cnp.PyArray_DATA(plane), count, &rules, &handle)
        check(status)
        self.take(handle)

    def __dealloc__(self):
        with nogil:
            astar_free(self.handle)

    cdef int take(self, AstarGrid *handle) except -1:
        adopt(<void **>&self.handle, handle, <Free>astar_free)
        return check(astar_bounds(handle, &self.area))

    def share(self, moves=Moves.FOUR, *, agent_size=1, costs=None):
        """A second grid over the same cells, for another kind of unit. An edit through either shows in both."""
        cdef Grid shared = Grid.__new__(Grid)
        cdef AstarRules rules
        cdef AstarGrid *handle
        _table = fill_rules(&rules, moves, agent_size, costs)
        with nogil:
            status = astar_share(self.handle, &rules, &handle)
        check(status)
        shared.take(handle)
        return shared

    @property
    def bounds(self):
        return Rect(self.area.x, self.area.y, self.area.width, self.area.height)

    def __repr__(self):
        return f"<Grid of {self.area.width} x {self.area.height} from ({self.area.x}, {self.area.y})>"

    def get_cell(self, point):
        cdef AstarPoint at = to_point(point)
        cdef AstarRect area = AstarRect(at.x, at.y, 1, 1)
        cdef uint8_t value
        with nogil:
            status = astar_get_cells(self.handle, &area, &value, 1)
        check(status)
        return value

    def get_cells(self, area=None):
        """A copy of the values of (x, y, width, height), or of the whole map, indexed [y, x]."""
        cdef AstarRect wanted = to_area(area, self.area)
        cdef cnp.ndarray plane = np.empty((wanted.height, wanted.width), np.uint8)
        cdef size_t count = cnp.PyArray_SIZE(plane)
        with nogil:
            status = astar_get_cells(self.handle, &wanted, <uint8_t *>cnp.PyArray_DATA(plane), count)
        check(status)
        return plane

    def set_cells(self, point, values):
        """Sets one cell, or rows of them from this top left point. A change makes fields stale."""
        self.paint(astar_set_cells, point, values)

    def set_exits(self, point, exits):
        """Sets the Exits of one cell, or of rows of them from this top left point."""
        if not isinstance(exits, Exits) and np.asarray(exits).dtype.kind == "b":
            raise TypeError("exits are masks of Exits, not bools")
        self.paint(astar_set_exits, point, exits)

    cdef int paint(self, Paint call, point, values) except -1:
        cdef AstarPoint at = to_point(point)
        cdef AstarRect area = AstarRect(at.x, at.y, 1, 1)
        cdef uint8_t one
        cdef uint8_t *first = &one
        cdef cnp.ndarray plane
        if isinstance(values, int) and 0 <= values <= 255:
            one = values
        else:
            plane = to_plane([[values]] if np.isscalar(values) else values)
            area, first = area_of(plane, (at.x, at.y)), <uint8_t *>cnp.PyArray_DATA(plane)
        with nogil:
            status = call(self.handle, &area, first, <size_t>area.width * area.height)
        return check(status)

    def set_link(self, source, target, cost):
        """Adds a one-way step between any two cells. Its cost, up to 65535, replaces the cost of entering."""
        cdef AstarPoint first = to_point(source), second = to_point(target)
        cdef uint32_t price = whole(cost)
        with nogil:
            status = astar_set_link(self.handle, first, second, price)
        check(status)

    def remove_link(self, source, target):
        cdef AstarPoint first = to_point(source), second = to_point(target)
        with nogil:
            status = astar_remove_link(self.handle, first, second)
        check(status)

    def find_path(self, start, goal=None, **options):
        """Finds a shortest path. The arguments are those of Query."""
        cdef AstarQuery raw
        cdef Query query
        if options or goal is None:
            query = Query(start, goal, **options).on_map(self.area)
            raw = query.raw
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
                kept[index] = (<Query>kept[index]).on_map(self.area)
                raws[index] = (<Query>kept[index]).raw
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
        """Whether the unit could walk the straight line between two cells' centres, both ways. It is not sight."""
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
        cdef Points walls = unlike_a_mask(to_points(cells), self.area)
        cdef Points sources = unlike_a_mask(to_points(starts), self.area)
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
        cdef Points sources = unlike_a_mask(to_points(starts), self.area)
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

    def bake(self, memory_limit=None):
        """Makes queries faster, and never changes a path. Its tables follow later edits.

        It can take seconds, and is False if an edit made it give up.
        memory_limit: the most bytes that the bake may keep; 48 for each cell by default.
        """
        cdef AstarBakeOptions options = AstarBakeOptions(sizeof(AstarBakeOptions), 0, 0)
        if memory_limit is not None:
            if memory_limit < 1:
                raise ValueError("memory_limit must be positive")
            options.memory_limit = whole(memory_limit)
        with nogil:
            status = astar_bake(self.handle, &options)
        return check(status) == ASTAR_OK

    @property
    def is_baked(self):
        """Whether the grid has been baked since the last edit."""
        cdef int32_t baked
        with nogil:
            status = astar_is_baked(self.handle, &baked)
        check(status)
        return baked != 0

    @property
    def bake_progress(self):
        """How far a bake on another thread has come, from 0 to 1."""
        cdef float progress
        with nogil:
            status = astar_bake_progress(self.handle, &progress)
        check(status)
        return progress

    def memory_usage(self):
        """The bytes held for this grid and those that share its cells."""
        cdef size_t size
        with nogil:
            status = astar_memory_usage(self.handle, &size)
        check(status)
        return size

    def trim_memory(self):
        """Gives back the scratch memory that queries have grown. Later ones allocate what they need again."""
        with nogil:
            status = astar_trim_memory(self.handle)
        check(status)
