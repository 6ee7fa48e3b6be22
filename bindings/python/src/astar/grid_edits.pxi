ctypedef AstarStatus (*Paint)(AstarGrid *, const AstarRect *, const uint8_t *, size_t) noexcept nogil
ctypedef AstarStatus (*Copy)(const AstarGrid *, const AstarRect *, uint8_t *, size_t) noexcept nogil


cdef class _Map:
    """The part of Grid that changes the map, or reads back what was put in."""

    cdef AstarGrid *handle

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
        return self.copy(astar_get_cells, area)

    def get_exits(self, area=None):
        """A copy of the masks of Exits, as get_cells gives the values."""
        return self.copy(astar_get_exits, area)

    cdef cnp.ndarray copy(self, Copy call, area):
        cdef AstarRect wanted = to_area(area, bounds_of(self))
        cdef cnp.ndarray plane = np.empty((wanted.height, wanted.width), np.uint8)
        cdef size_t count = cnp.PyArray_SIZE(plane)
        with nogil:
            status = call(self.handle, &wanted, <uint8_t *>cnp.PyArray_DATA(plane), count)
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
            is_one = not isinstance(values, (cnp.ndarray, list)) and np.isscalar(values)
            plane = to_plane([[values]] if is_one else values)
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

    def links(self):
        """A list of every Link, row by row by where they begin."""
        cdef Room room = Room.__new__(Room)
        cdef size_t count = 0
        cdef AstarLink link
        while True:
            with nogil:
                status = astar_get_links(self.handle, <AstarLink *>room.data, room.capacity(sizeof(AstarLink)), &count)
            if room.held(status, count * sizeof(AstarLink)):
                return [
                    Link(cell_pair(link.from_), cell_pair(link.to), link.cost, link.edge)
                    for link in (<AstarLink *>room.data)[:count]
                ]

    def set_edge(self, source, target, value):
        """Gives a value to the edge between two cells that share a side, or to their link: a river, a gate or a cliff.

        The way back has a value of its own. Each kind of unit prices it by its edge_costs.
        """
        cdef AstarPoint first = to_point(source), second = to_point(target)
        cdef uint8_t edge = whole(value)
        with nogil:
            status = astar_set_edge(self.handle, first, second, edge)
        check(status)

    def get_edge(self, source, target):
        cdef AstarPoint first = to_point(source), second = to_point(target)
        cdef uint8_t edge
        with nogil:
            status = astar_get_edge(self.handle, first, second, &edge)
        check(status)
        return edge

    def resize(self, bounds):
        """Gives the map, for all its grids, another (x, y, width, height). Cells keep their points; new ones are 0."""
        cdef AstarRect area = to_rect(bounds)
        with nogil:
            status = astar_resize(self.handle, &area)
        check(status)
