# What one query lays over the map: blocked cells and penalties, as points or as arrays over the whole map.

ctypedef fused Request:
    AstarQuery
    AstarRouteQuery
    AstarFieldQuery


@cython.final
@cython.internal
@cython.freelist(4)
cdef class Overlay:
    cdef Points blocked
    cdef cnp.ndarray penalties  # a row for each: x, y and cost
    cdef cnp.ndarray mask, penalty_map

    cdef Overlay on_map(self, _Map grid):
        """The same with its arrays as points, which depend on the map's origin."""
        unlike_a_mask(self.blocked, grid)
        if self.mask is None and self.penalty_map is None:
            return self
        cdef AstarRect area = bounds_of(grid)
        cdef Overlay placed = Overlay.__new__(Overlay)
        placed.blocked, placed.penalties = self.blocked, self.penalties
        if self.mask is not None:
            marked = marked_cells(self.mask, area, "blocked_mask")[:, :2]
            placed.blocked = to_points(np.concatenate((self.blocked.array, marked)) if self.blocked.count else marked)
        if self.penalty_map is not None:
            marked = marked_cells(self.penalty_map, area, "penalty_map")
            placed.penalties = marked if self.penalties is None else np.concatenate((self.penalties, marked))
        return placed


cdef Overlay NO_OVERLAY = Overlay()
NO_OVERLAY.blocked = NO_POINTS


cdef Overlay to_overlay(blocked, blocked_mask, penalties, penalty_map):
    if blocked is None and blocked_mask is None and penalties is None and penalty_map is None:
        return NO_OVERLAY
    cdef Overlay overlay = Overlay.__new__(Overlay)
    overlay.blocked = to_points(blocked)
    if blocked_mask is not None:
        overlay.mask = exactly(blocked_mask, cnp.NPY_BOOL, "blocked_mask must hold bools, or 0 and 1")
    if penalties is not None:
        overlay.penalties = to_penalties(penalties)
    if penalty_map is not None:
        overlay.penalty_map = exactly(penalty_map, cnp.NPY_UINT16, "penalty_map must be whole numbers from 0 to 65535")
    return overlay


cdef int lay(Request *raw, Overlay placed) except -1:
    """Points a request to an overlay, which the caller keeps."""
    raw.blocked, raw.blocked_count = placed.blocked.first, placed.blocked.count
    if placed.penalties is not None:
        raw.penalties = <AstarPenalty *>cnp.PyArray_DATA(placed.penalties)
        raw.penalty_count = <object>cnp.PyArray_DIM(placed.penalties, 0)
    return 0


cdef cnp.ndarray new_triples(size_t count):
    cdef cnp.npy_intp[2] shape = [count, 3]
    return cnp.PyArray_SimpleNew(2, shape, cnp.NPY_INT32)


cdef cnp.ndarray to_penalties(penalties):
    if not isinstance(penalties, (dict, Mapping)):
        raise TypeError("penalties is a mapping from (x, y) to a cost; an array over the map goes in penalty_map")
    cdef tuple listed = tuple(penalties.items())
    cdef cnp.ndarray rows = new_triples(len(listed))
    cdef AstarPenalty *row = <AstarPenalty *>cnp.PyArray_DATA(rows)
    for point, cost in listed:
        row[0] = AstarPenalty(to_point(point), whole(cost))
        row += 1
    return rows


cdef cnp.ndarray marked_cells(cnp.ndarray plane, AstarRect area, str name):
    """The x, y and value of each cell that is not 0."""
    if np.shape(plane) != (area.height, area.width):
        raise ValueError(f"{name} must have the map's shape, {(area.height, area.width)}, indexed [y, x]")
    places = np.flatnonzero(plane != 0)
    rows = new_triples(len(places))
    rows[:, 0], rows[:, 1] = places % area.width + area.x, places // area.width + area.y
    rows[:, 2] = plane.ravel()[places]
    return rows
