# From the library's answers to Python's values.

cdef enum:
    FIRST_ROOM = 1 << 16
    LARGEST_SPARE_ROOM = 1 << 22

# One buffer is kept between calls, under the GIL, so that a long answer is seldom computed twice.
cdef void *spare_room = NULL
cdef size_t spare_size = 0


@cython.final
@cython.internal
@cython.freelist(4)
cdef class Room:
    """Memory for a list whose length is not known beforehand."""

    cdef void *data
    cdef size_t size

    def __cinit__(self):
        global spare_room
        if spare_room == NULL:
            self.grow(FIRST_ROOM)
        else:
            self.data, self.size, spare_room = spare_room, spare_size, NULL

    def __dealloc__(self):
        global spare_room, spare_size
        if spare_room == NULL and self.size <= LARGEST_SPARE_ROOM:
            spare_room, spare_size = self.data, self.size
        else:
            PyMem_Free(self.data)

    cdef int grow(self, size_t size) except -1:
        PyMem_Free(self.data)
        self.data, self.size = PyMem_Malloc(size), size
        if self.data == NULL:
            raise MemoryError
        return 0

    cdef bint held(self, AstarStatus status, uint64_t size) except -1:
        """Whether a call's answer fitted. If not, there is room for it now."""
        if status != ASTAR_ERROR_BUFFER_TOO_SMALL:
            check(status)
            return True
        self.grow(<object>(size + size // 4))
        return False

    cdef inline AstarPoint *points(self) noexcept nogil:
        return <AstarPoint *>self.data

    cdef inline size_t capacity(self, size_t item_size=sizeof(AstarPoint)) noexcept nogil:
        return self.size // item_size


cdef cnp.ndarray new_pairs(size_t count, int kind):
    cdef cnp.npy_intp[2] shape = [count, 2]
    return cnp.PyArray_SimpleNew(2, shape, kind)


cdef cnp.ndarray filled(cnp.ndarray array, const void *first):
    memcpy(cnp.PyArray_DATA(array), first, cnp.PyArray_NBYTES(array))
    return array


cdef cnp.ndarray copy_points(const AstarPoint *first, size_t count):
    return filled(new_pairs(count, cnp.NPY_INT32), first)


cdef inline tuple cell_pair(AstarPoint point):
    return point.x, point.y


cdef inline tuple position_pair(AstarPosition position):
    return position.x, position.y


cdef list pairs_of(points):
    cdef bint is_plain = cnp.PyArray_CheckExact(points) and cnp.PyArray_ISCARRAY_RO(points)
    if not is_plain or cnp.PyArray_TYPE(points) != cnp.NPY_INT32:
        return list(zip(*points.T.tolist()))
    cdef AstarPoint point
    return [cell_pair(point) for point in (<AstarPoint *>cnp.PyArray_DATA(points))[:cnp.PyArray_SIZE(points) // 2]]


@cython.freelist(4)
cdef class _Answer:
    cdef AstarPathInfo info
    cdef readonly object points
    """The points as an array of shape (n, 2)."""

    @property
    def status(self):
        return STATUSES[self.info.status]

    @property
    def cost(self):
        """The sum of the steps' costs; 0 without a path."""
        return self.info.cost

    @property
    def goal_index(self):
        """Which of the query's goals the path leads to, or closest to."""
        return self.info.goal_index

    @property
    def point_count(self):
        """The number of points, also if only the cost was asked for."""
        return self.info.point_count

    def __bool__(self):
        return self.info.point_count > 0

    def __len__(self):
        return len(self.points)

    def __iter__(self):
        return iter(pairs_of(self.points))

    def __getitem__(self, index):
        chosen = self.points[index]
        return pairs_of(chosen) if isinstance(index, slice) else tuple(chosen.tolist())

    def __repr__(self):
        return f"<{type(self).__name__} {self.status.name}: {self.info.point_count} points, cost {self.info.cost:g}>"


@cython.final
cdef class Path(_Answer):
    """The answer to a query. It is true if there is a path, and is a sequence of (x, y) with both ends."""

    def __init__(self):
        """An empty path, for a unit that has none yet."""
        self.info.status, self.points = ASTAR_NO_PATH, new_pairs(0, cnp.NPY_INT32)


@cython.final
cdef class Route(_Answer):
    """Like a Path, but of positions, which are joined by straight lines."""

    def __init__(self):
        """An empty route, for a unit that has none yet."""
        self.info.status, self.points = ASTAR_NO_PATH, new_pairs(0, cnp.NPY_FLOAT64)


cdef inline AstarPathInfo blank_info() noexcept:
    return AstarPathInfo(sizeof(AstarPathInfo), 0, 0, 0, 0, 0)


cdef inline size_t written(const AstarPathInfo *info, uint32_t flags) noexcept:
    return 0 if flags & ASTAR_COST_ONLY else info.point_count


cdef Path new_path(const AstarPathInfo *info, uint32_t flags, Room room):
    cdef Path path = Path.__new__(Path)
    path.info = info[0]
    path.points = copy_points(room.points() + info.offset, written(info, flags))
    return path


ctypedef AstarStatus (*Save)(const void *, uint8_t *, size_t, size_t *) noexcept nogil


cdef bytes saved(Save call, const void *handle):
    cdef Room room = Room.__new__(Room)
    cdef size_t count = 0
    while True:
        with nogil:
            status = call(handle, <uint8_t *>room.data, room.size, &count)
        if room.held(status, count):
            return (<char *>room.data)[:count]
