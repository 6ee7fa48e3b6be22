# The layout of AstarUnitState. Its first four bytes, the struct_size, have no name here.
cdef object STATE = np.dtype({
    "names": ["status", "position", "velocity", "cell", "next", "progress"],
    "formats": ["i4", "2f8", "2f8", "2i4", "2i4", "f8"],
    "offsets": [4, 8, 24, 40, 48, 56],
})
cdef size_t STATE_SIZE = STATE.itemsize


cdef Py_ssize_t copy_ids(ids, Room room) except -1:
    """Copies one id, or a collection of them, and returns their number. A list or plain array makes no garbage."""
    cdef Py_ssize_t index, count
    cdef bint is_plain = cnp.PyArray_CheckExact(ids) and cnp.PyArray_NDIM(ids) == 1 and cnp.PyArray_ISCARRAY_RO(ids)
    if not is_plain and type(ids) is not list:
        ids = [ids] if isinstance(ids, (int, np.integer)) else list(ids)
    count = len(ids)
    if <size_t>count > room.capacity(sizeof(uint32_t)):
        room.grow(count * sizeof(uint32_t))
    cdef uint32_t *copy = <uint32_t *>room.data
    cdef int64_t wide
    if is_plain and cnp.PyArray_TYPE(ids) == cnp.NPY_UINT32:
        memcpy(copy, cnp.PyArray_DATA(ids), count * sizeof(uint32_t))
    elif is_plain and cnp.PyArray_TYPE(ids) == cnp.NPY_INT64:
        for index in range(count):
            wide = (<int64_t *>cnp.PyArray_DATA(ids))[index]
            copy[index] = 0 if wide >> 32 else wide  # no unit has the id 0
    else:
        for index in range(count):
            copy[index] = whole(ids[index])
    return count


cdef class Crowd:
    """Units that find their own way, and make way for each other. Any thread may make any call.

    It follows the grid's edits, and the same calls move it the same way on every platform.
    Where a call takes ids, they are one id or any collection of them.
    """

    cdef AstarCrowd *handle

    def __init__(self, Grid grid not None, mode=CrowdMode.FREE):
        if not isinstance(mode, CrowdMode):
            raise TypeError(f"mode must be CrowdMode.FREE or CrowdMode.TILES, not {mode!r}")
        cdef AstarCrowdOptions options = AstarCrowdOptions(sizeof(AstarCrowdOptions), mode)
        cdef AstarCrowd *handle
        with nogil:
            status = astar_crowd_create(grid.handle, &options, &handle)
        check(status)
        adopt(<void **>&self.handle, handle, <Free>astar_crowd_free)

    def __dealloc__(self):
        with nogil:
            astar_crowd_free(self.handle)

    def add_kind(self, Grid shared not None):
        """Returns the kind of units that have the rules of this shared grid."""
        cdef uint32_t kind
        with nogil:
            status = astar_crowd_add_kind(self.handle, shared.handle, &kind)
        check(status)
        return kind

    def add(self, position, *, speed=None, radius=None, team=0, kind=0):
        """Adds a unit at rest, and returns its id. An id is never 0, and never given twice.

        speed: in cells a tick on ground of cost 1, at most 1; 0.1 by default.
        radius: from 1/16 to half of its kind's agent_size; 0.4 of that size by default. On tiles it has no effect.
        team: only units of one team push each other.
        kind: 0 for the crowd's own grid, or what add_kind returned.
        """
        cdef AstarUnit unit = AstarUnit(
            sizeof(AstarUnit), 0, to_position(position), nonzero(speed, "speed"), nonzero(radius, "radius"),
            whole(team), whole(kind),
        )
        cdef uint32_t added
        with nogil:
            status = astar_crowd_add(self.handle, &unit, &added)
        check(status)
        return added

    def remove(self, id):
        """Removes a unit. Those that follow it stop, and every call refuses its id."""
        cdef uint32_t unit = whole(id)
        with nogil:
            status = astar_crowd_remove(self.handle, unit)
        check(status)

    def place(self, id, position):
        """Puts a unit elsewhere at once. It keeps its order."""
        cdef uint32_t unit = whole(id)
        cdef AstarPosition at = to_position(position)
        with nogil:
            status = astar_crowd_place(self.handle, unit, at)
        check(status)

    def set_speed(self, id, speed):
        cdef uint32_t unit = whole(id)
        cdef double cells = nonzero(speed, "speed")
        with nogil:
            status = astar_crowd_set_speed(self.handle, unit, cells)
        check(status)

    def go(self, ids, goal, range=0):
        """Sends units to a position, or to within range of it. Those that are sent together settle around it."""
        self.order(ids, 0, to_position(goal), real(range, "range"), 0)

    def follow(self, ids, target, range=0):
        """Has units stay within range of another, until it is removed. Touching is always near enough."""
        self.order(ids, ASTAR_ORDER_FOLLOW, AstarPosition(0, 0), real(range, "range"), whole(target))

    def stop(self, ids):
        """Has units stand, but step aside for others."""
        self.order(ids, ASTAR_ORDER_STOP, AstarPosition(0, 0), 0, 0)

    def hold(self, ids):
        """Has units stand, and never be pushed."""
        self.order(ids, ASTAR_ORDER_HOLD, AstarPosition(0, 0), 0, 0)

    cdef int order(self, ids, uint32_t flags, AstarPosition goal, double reach, uint32_t target) except -1:
        cdef AstarOrder order = AstarOrder(sizeof(AstarOrder), flags, goal, reach, target, 0)
        cdef Room room = Room.__new__(Room)
        cdef size_t count = copy_ids(ids, room)
        with nogil:
            status = astar_crowd_order(self.handle, <uint32_t *>room.data, count, &order)
        return check(status)

    def step(self):
        """Runs one tick. Call it at a fixed rate."""
        with nogil:
            status = astar_crowd_step(self.handle)
        check(status)

    def state(self, id):
        """The UnitState of one unit."""
        cdef uint32_t unit = whole(id)
        cdef AstarUnitState state
        self.write(&unit, 1, &state)
        return UnitState(
            STATUSES[state.status], position_pair(state.position), position_pair(state.velocity),
            cell_pair(state.cell), cell_pair(state.next), state.progress,
        )

    def read(self, ids, cnp.ndarray out=None):
        """The states of many units, as an array with the fields of UnitState.

        out: the result of an earlier call with as many ids, to be filled in place of a new array.
        """
        cdef Room room = Room.__new__(Room)
        cdef Py_ssize_t count = copy_ids(ids, room)
        if out is None:
            out = np.empty(count, STATE)
        elif out.dtype is not STATE and out.dtype != STATE:
            raise TypeError("out must be the result of an earlier read")
        elif cnp.PyArray_SIZE(out) != count or not cnp.PyArray_ISCARRAY(out):
            raise ValueError("out must have one state for each id, side by side and writeable")
        self.write(<uint32_t *>room.data, count, <AstarUnitState *>cnp.PyArray_DATA(out))
        return out

    cdef int write(self, const uint32_t *ids, size_t count, AstarUnitState *states) except -1:
        if count:
            states.struct_size = STATE_SIZE
        with nogil:
            status = astar_crowd_read(self.handle, ids, count, states, STATE_SIZE)
        return check(status)

    def near(self, position, distance):
        """The ids of the units whose centres are within a distance of a position, on its floor, as an array."""
        cdef AstarPosition at = to_position(position)
        cdef double reach = real(distance, "distance")
        cdef Room room = Room.__new__(Room)
        cdef size_t count = 0
        while True:
            with nogil:
                status = astar_crowd_near(
                    self.handle, at, reach, <uint32_t *>room.data, room.capacity(sizeof(uint32_t)), &count
                )
            if room.held(status, count * sizeof(uint32_t)):
                return filled(cnp.PyArray_SimpleNew(1, [<cnp.npy_intp>count], cnp.NPY_UINT32), room.data)

    def save(self):
        """The units, with their ids and orders, as the same bytes on every platform. The grid is saved apart."""
        return saved(<Save>astar_crowd_save, self.handle)

    def load(self, save):
        """Replaces the units with those that were saved from a crowd of the same mode and kinds."""
        cdef bytes given = to_save(save)
        cdef const uint8_t *first = given
        cdef size_t count = len(given)
        with nogil:
            status = astar_crowd_load(self.handle, first, count)
        check(status)
