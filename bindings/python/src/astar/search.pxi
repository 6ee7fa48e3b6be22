ctypedef AstarStatus (*ListNodes)(const AstarSearch *, AstarSearchNode *, size_t, size_t *) noexcept nogil

cdef object NODE = np.dtype([("point", "i4", 2), ("parent", "i4", 2), ("f", "f8"), ("g", "f8"), ("h", "f8")])


cdef class Search:
    """Plain A*, a few cells at a time, to watch it or to bound each frame's work. Its arguments are those of Query.

    After an edit that may affect it, it answers Status.STALE, with empty lists, until it is restarted.
    """

    cdef AstarSearch *handle
    cdef Grid grid

    def __init__(self, Grid grid not None, start, goal=None, **options):
        cdef Query query = search_query(start, goal, options)
        cdef AstarQuery raw
        _overlay = query.place(grid, &raw)
        cdef AstarSearch *handle
        with nogil:
            status = astar_search_create(grid.handle, &raw, &handle)
        check(status)
        adopt(<void **>&self.handle, handle, <Free>astar_search_free)
        self.grid = grid

    def __dealloc__(self):
        with nogil:
            astar_search_free(self.handle)

    def restart(self, start, goal=None, **options):
        """Starts over, on the grid as it is now and in the memory that the search has."""
        cdef Query query = search_query(start, goal, options)
        cdef AstarQuery raw
        _overlay = query.place(self.grid, &raw)
        with nogil:
            status = astar_search_restart(self.handle, &raw)
        check(status)

    def step(self, budget=1):
        """Closes up to this many cells. Returns Status.IN_PROGRESS until the search ends."""
        cdef uint32_t cells = whole(budget)
        with nogil:
            status = astar_search_step(self.handle, cells)
        return STATUSES[check(status)]

    def path(self):
        """The path, once the search has ended."""
        cdef AstarPathInfo info = blank_info()
        cdef Room room = Room.__new__(Room)
        while True:
            with nogil:
                status = astar_search_path(self.handle, room.points(), room.capacity(), &info)
            if room.held(status, <uint64_t>info.point_count * sizeof(AstarPoint)):
                return new_path(&info, 0, room)

    def open(self):
        """The open cells, the next to be closed first, as an array with the fields point, parent, f, g and h."""
        return self.nodes(astar_search_open)

    def closed(self):
        """The closed cells, in the order of their closing, with the fields of open()."""
        return self.nodes(astar_search_closed)

    cdef cnp.ndarray nodes(self, ListNodes call):
        cdef Room room = Room.__new__(Room)
        cdef size_t count = 0
        while True:
            with nogil:
                status = call(self.handle, <AstarSearchNode *>room.data, room.capacity(sizeof(AstarSearchNode)), &count)
            if room.held(status, <uint64_t>count * sizeof(AstarSearchNode)):
                return filled(np.empty(count, NODE), room.data)


cdef Query search_query(start, goal, dict options):
    cdef Query query = Query(start, goal, **options)
    # A caller who wants only the cost ignores the points, so the flag need not be remembered.
    query.raw.flags &= ~ASTAR_COST_ONLY
    return query
