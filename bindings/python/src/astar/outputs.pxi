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

    cdef inline size_t capacity(self) noexcept nogil:
        return self.size // sizeof(AstarPoint)


cdef cnp.ndarray new_points(size_t count):
    cdef cnp.npy_intp[2] shape = [count, 2]
    return cnp.PyArray_SimpleNew(2, shape, cnp.NPY_INT32)


cdef cnp.ndarray copy_points(const AstarPoint *first, size_t count):
    cdef cnp.ndarray points = new_points(count)
    memcpy(cnp.PyArray_DATA(points), first, count * sizeof(AstarPoint))
    return points


@cython.final
@cython.freelist(4)
cdef class Path:
    """The answer to a query. It is true if there is a path, and is a sequence of (x, y) with both ends."""

    cdef AstarPathInfo info
    cdef readonly object points
    """The points as an array of shape (n, 2)."""

    def __init__(self):
        """An empty path, for a unit that has none yet."""
        self.info.status, self.points = ASTAR_NO_PATH, new_points(0)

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
        return zip(*self.points.T.tolist())

    def __getitem__(self, index):
        chosen = self.points[index]
        return list(zip(*chosen.T.tolist())) if isinstance(index, slice) else tuple(chosen.tolist())

    def __repr__(self):
        return f"<Path {self.status.name}: {self.info.point_count} points, cost {self.info.cost:g}>"


cdef inline AstarPathInfo blank_info() noexcept:
    return AstarPathInfo(sizeof(AstarPathInfo), 0, 0, 0, 0, 0)


cdef inline size_t written(const AstarPathInfo *info, uint32_t flags) noexcept:
    return 0 if flags & ASTAR_COST_ONLY else info.point_count


cdef Path new_path(const AstarPathInfo *info, uint32_t flags, Room room):
    cdef Path path = Path.__new__(Path)
    path.info = info[0]
    path.points = copy_points(room.points() + info.offset, written(info, flags))
    return path
