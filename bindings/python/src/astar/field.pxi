@cython.final
@cython.internal
cdef class FieldQuery:
    cdef AstarFieldQuery raw
    cdef Points sources
    cdef Overlay overlay
    cdef cnp.ndarray source_costs

    def __cinit__(
        self, Grid grid, sources, *, source_costs=None, from_sources=False, flee=False, max_cost=None, blocked=None,
        blocked_mask=None, penalties=None, penalty_map=None, allow_blocked_goal=False,
    ):
        self.sources = unlike_a_mask(to_points(sources), grid)
        self.overlay = to_overlay(blocked, blocked_mask, penalties, penalty_map).on_map(grid)
        lay(&self.raw, self.overlay)
        self.raw.struct_size = sizeof(AstarFieldQuery)
        self.raw.sources, self.raw.source_count = self.sources.first, self.sources.count
        self.raw.max_cost = real_or_zero(max_cost, "max_cost")
        self.raw.flags = (
            flag(from_sources, ASTAR_FROM_SOURCES) | flag(max_cost is not None, ASTAR_LIMIT_COST)
            | flag(allow_blocked_goal, ASTAR_ALLOW_BLOCKED_GOAL) | flag(flee, ASTAR_FLEE)
        )
        if source_costs is not None:
            self.source_costs = exactly(source_costs, cnp.NPY_UINT32, "source_costs must be whole numbers from 0")
            if np.shape(self.source_costs) != (self.sources.count,):
                raise ValueError("source_costs must hold one cost for each source")
            self.raw.source_costs = <uint32_t *>cnp.PyArray_DATA(self.source_costs)


cdef class Field:
    """The cost and next step of every cell, to or from the closest of several sources.

    It is a snapshot: after an edit it gives the old answers within its old bounds, and is_stale is true until it is
    updated.

    source_costs: a cost to start from for each source, up to 65535.
    from_sources: count the cost of leaving the sources (where can this unit move), not of reaching them.
    flee: the sources are threats, and the field leads away from them. The lower a cell's cost, the safer it is.
    max_cost: cells that cost more are left out.
    blocked, blocked_mask, penalties, penalty_map: for this field only, as in Query.
    allow_blocked_goal: a source may be a wall or a blocked cell.
    """

    cdef AstarField *handle
    cdef Grid grid
    cdef AstarRect area
    cdef AstarStatus outcome

    def __init__(self, Grid grid not None, sources, **options):
        cdef FieldQuery query = FieldQuery(grid, sources, **options)
        cdef AstarField *handle
        with nogil:
            status = astar_field_create(grid.handle, &query.raw, &handle)
        check(status)
        adopt(<void **>&self.handle, handle, <Free>astar_field_free)
        self.grid, self.area, self.outcome = grid, bounds_of(grid), status

    def __dealloc__(self):
        with nogil:
            astar_field_free(self.handle)

    def update(self, sources, **options):
        """Computes it for the grid as it is now. With the same arguments as before, it repairs what edits touched."""
        cdef FieldQuery query = FieldQuery(self.grid, sources, **options)
        with nogil:
            status = astar_field_update(self.handle, &query.raw)
        self.outcome = check(status)
        self.area = bounds_of(self.grid)

    @property
    def bounds(self):
        """Those that the grid had when the field was computed."""
        return Rect(self.area.x, self.area.y, self.area.width, self.area.height)

    @property
    def status(self):
        """OK, unless no source was open and on the map, which leaves the field empty."""
        return STATUSES[self.outcome]

    # These three keep the GIL: they take nanoseconds, and getting it back from a busy thread takes milliseconds.

    @property
    def is_stale(self):
        cdef int32_t stale
        check(astar_field_is_stale(self.handle, &stale))
        return stale != 0

    def cost(self, point):
        """The cost between a cell and its source; infinite where the field does not reach."""
        cdef double cost
        check(astar_field_cost(self.handle, to_point(point), &cost))
        return cost

    def next(self, point):
        """The cell one step nearer to the source. At a source, or out of reach, it is the cell itself."""
        cdef AstarPoint step
        check(astar_field_next(self.handle, to_point(point), &step))
        return cell_pair(step)

    def next_position(self, position, radius):
        """Where a body should head, along a straight line at any angle. Out of reach, it is the position itself."""
        cdef AstarPosition at = to_position(position), target
        cdef double size = real(radius, "radius")
        with nogil:
            status = astar_field_next_position(self.handle, at, size, &target)
        check(status)
        return position_pair(target)

    def costs(self, area=None):
        """The cost of each cell of (x, y, width, height), or of the whole map, indexed [y, x]."""
        cdef AstarRect wanted = to_area(area, self.area)
        cdef cnp.ndarray costs = np.empty((wanted.height, wanted.width), np.float64)
        self.read(wanted, <double *>cnp.PyArray_DATA(costs), NULL)
        return costs

    def next_cells(self, area=None):
        """The next (x, y) of each cell of an area, or of the whole map, as an array of shape (height, width, 2)."""
        cdef AstarRect wanted = to_area(area, self.area)
        cdef cnp.ndarray steps = np.empty((wanted.height, wanted.width, 2), np.int32)
        self.read(wanted, NULL, <AstarPoint *>cnp.PyArray_DATA(steps))
        return steps

    cdef int read(self, AstarRect area, double *costs, AstarPoint *steps) except -1:
        with nogil:
            status = astar_field_read(self.handle, &area, costs, steps, <size_t>area.width * area.height)
        return check(status)

    def cells(self):
        """Every cell that the field reaches, sources included, as an array of shape (n, 2)."""
        cdef Room room = Room.__new__(Room)
        cdef size_t count = 0
        while True:
            with nogil:
                status = astar_field_cells(self.handle, room.points(), room.capacity(), &count)
            if room.held(status, count * sizeof(AstarPoint)):
                return copy_points(room.points(), count)
