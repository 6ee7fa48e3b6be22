cdef class Grid(_Routes):
    """A map, as one kind of unit sees it. Any thread may make any call, and each releases the GIL.

    cells: indexed [y][x], and copied. 0 is a wall; any other value is the cost of entering the cell.
    moves: one of Moves, and never a bare number.
    origin: the point of cells[0][0].
    agent_size: the side of the unit's square, whose position is its top left cell.
    costs: the cost by cell value, as 256 numbers or as a mapping of those that differ from the value.
    edge_costs: likewise the extra cost of crossing, by edge value. EDGE_CLOSED cannot be crossed.
    diagonal_cost: how many straight steps a diagonal one costs, from 1 to 2; the square root of 2 by default.
    wrap: Wrap.X, Wrap.Y or both make opposite sides neighbours.
    floor_height: the rows are floors of this height, joined by links only.
    """

    def __init__(
        self, cells, moves=Moves.FOUR, *, origin=(0, 0), agent_size=1, costs=None, edge_costs=None, diagonal_cost=None,
        wrap=None, floor_height=None,
    ):
        cdef cnp.ndarray plane = to_plane(cells)
        cdef AstarRect area = area_of(plane, origin)
        cdef size_t count = cnp.PyArray_SIZE(plane)
        cdef Rules rules = Rules(moves, agent_size, costs, edge_costs, diagonal_cost, wrap, floor_height)
        cdef AstarGrid *handle
        with nogil:
            status = astar_create(&area, <uint8_t *>cnp.PyArray_DATA(plane), count, &rules.raw, &handle)
        check(status)
        adopt(<void **>&self.handle, handle, <Free>astar_free)

    def __dealloc__(self):
        with nogil:
            astar_free(self.handle)

    def share(self, moves=Moves.FOUR, *, agent_size=1, costs=None, edge_costs=None, diagonal_cost=None):
        """A second grid over the same map, for another kind of unit. An edit through either shows in both."""
        cdef Grid shared = Grid.__new__(Grid)
        cdef Rules rules = Rules(moves, agent_size, costs, edge_costs, diagonal_cost)
        with nogil:
            status = astar_share(self.handle, &rules.raw, &shared.handle)
        check(status)
        return shared

    def save(self):
        """The bounds, cells, exits, edges, links and this grid's rules, as the same bytes on every platform."""
        return saved(<Save>astar_save, self.handle)

    @classmethod
    def load(cls, save):
        """Creates the grid that was saved."""
        cdef bytes given = to_save(save)
        cdef const uint8_t *first = given
        cdef size_t count = len(given)
        cdef Grid grid = Grid.__new__(cls)
        with nogil:
            status = astar_load(first, count, &grid.handle)
        check(status)
        return grid

    def __reduce__(self):
        return type(self).load, (self.save(),), getattr(self, "__dict__", None)

    @property
    def bounds(self):
        cdef AstarRect area = bounds_of(self)
        return Rect(area.x, area.y, area.width, area.height)

    def __repr__(self):
        return "<Grid of {0.width} x {0.height} from ({0.x}, {0.y})>".format(self.bounds)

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
