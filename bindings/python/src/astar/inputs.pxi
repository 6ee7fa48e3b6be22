# From Python's values to the ABI's. Nothing is rounded or wrapped in silence.

cdef inline AstarPoint to_point(point) except *:
    try:
        x, y = point
    except (TypeError, ValueError):
        raise TypeError(f"a point is (x, y), not {point!r}") from None
    return AstarPoint(PyNumber_Index(x), PyNumber_Index(y))


cdef cnp.ndarray exactly(values, int kind, str complaint):
    """A new array of this NumPy type, row by row, with the same numbers."""
    cdef cnp.ndarray given = np.asarray(values)
    if cnp.PyArray_TYPE(given) == kind and cnp.PyArray_ISNOTSWAPPED(given):
        return cnp.PyArray_NewCopy(given, cnp.NPY_CORDER)
    if given.dtype.kind not in "biuf":
        raise TypeError(complaint)
    with np.errstate(invalid="ignore"):
        converted = given.astype(cnp.PyArray_DescrFromType(kind), order="C")
    if not (converted == given).all():
        raise ValueError(complaint)
    return converted


cdef cnp.ndarray to_plane(values):
    cdef cnp.ndarray plane = exactly(values, cnp.NPY_UINT8, "cells must be whole numbers from 0 to 255")
    if cnp.PyArray_NDIM(plane) != 2:
        raise ValueError("cells must be rows of equal length, indexed [y][x]")
    return plane


cdef AstarRect area_of(cnp.ndarray plane, origin) except *:
    cdef AstarPoint corner = to_point(origin)
    return AstarRect(corner.x, corner.y, <object>cnp.PyArray_DIM(plane, 1), <object>cnp.PyArray_DIM(plane, 0))


cdef AstarRect to_area(area, AstarRect bounds) except *:
    """The area to read, which is checked before an array of its size is made."""
    if area is None:
        return bounds
    x, y, width, height = map(PyNumber_Index, area)
    if width < 1 or height < 1:
        check(ASTAR_ERROR_INVALID_ARGUMENT)
    if width > bounds.width or height > bounds.height:
        check(ASTAR_ERROR_OUT_OF_BOUNDS)
    return AstarRect(x, y, width, height)


@cython.final
@cython.internal
cdef class Points:
    """A private copy of some points."""

    cdef cnp.ndarray array
    cdef AstarPoint *first
    cdef uint32_t count


cdef Points NO_POINTS = Points()


cdef Points to_points(points):
    if points is None:
        return NO_POINTS
    if isinstance(points, Path):
        points = (<Path>points).points
    cdef Points copy = Points.__new__(Points)
    if isinstance(points, cnp.ndarray) and points.size:
        copy.array = exactly(points, cnp.NPY_INT32, "points must be whole numbers of 32 bits")
        if cnp.PyArray_NDIM(copy.array) != 2 or cnp.PyArray_DIM(copy.array, 1) != 2:
            raise ValueError("an array of points must have the shape (n, 2)")
        copy.first = <AstarPoint *>cnp.PyArray_DATA(copy.array)
        copy.count = <object>cnp.PyArray_DIM(copy.array, 0)
        return copy
    cdef tuple listed = tuple(points)
    copy.array = new_points(len(listed))
    copy.first = <AstarPoint *>cnp.PyArray_DATA(copy.array)
    for point in listed:
        copy.first[copy.count] = to_point(point)
        copy.count += 1
    return copy


cdef cnp.ndarray fill_rules(AstarRules *rules, moves, agent_size, costs):
    """Returns the table of costs that the rules point to, for the caller to keep."""
    rules[0] = AstarRules(sizeof(AstarRules), PyNumber_Index(moves), PyNumber_Index(agent_size), 0, NULL)
    if costs is None:
        return None
    if isinstance(costs, Mapping):
        if not all(value in range(256) for value in costs):
            raise ValueError("the keys of costs must be cell values, from 0 to 255")
        costs = [costs.get(value, value) for value in range(256)]
    cdef cnp.ndarray table = exactly(costs, cnp.NPY_UINT8, "costs must be whole numbers from 0 to 255")
    if cnp.PyArray_NDIM(table) != 1 or cnp.PyArray_SIZE(table) != 256:
        raise ValueError("costs must be a mapping, or hold 256 values")
    rules.costs = <uint8_t *>cnp.PyArray_DATA(table)
    return table


cdef inline uint32_t flag(bint wanted, uint32_t bit) noexcept:
    return bit if wanted else 0
