# From Python's values to the ABI's. Nothing is rounded or wrapped in silence.

cdef inline object whole(number):
    """True is an int to Python, but where a number is due it comes from a mask or a misplaced option."""
    if type(number) is not int and isinstance(number, (bool, np.bool_)):
        raise TypeError(f"expected an integer, not {number!r}")
    return PyNumber_Index(number)


cdef inline object in_order(numbers):
    if type(numbers) is not tuple and type(numbers) is not list and isinstance(numbers, (Set, Mapping)):
        raise TypeError(f"expected a sequence of numbers, not {numbers!r}")
    return numbers


cdef inline AstarPoint to_point(point) except *:
    try:
        x, y = in_order(point)
    except (TypeError, ValueError):
        raise TypeError(f"a point is (x, y), not {point!r}") from None
    return AstarPoint(whole(x), whole(y))


cdef inline double real(number, str name) except? -1:
    if type(number) is not float and type(number) is not int and isinstance(number, (bool, np.bool_)):
        raise TypeError(f"{name} is a number, not {number!r}")
    return number


cdef inline double real_or_zero(number, str name) except? -1:
    return 0 if number is None else real(number, name)


cdef inline double nonzero(number, str name) except? -1:
    """For a field in which the library takes 0 for the default. Here that is None."""
    cdef double value = real_or_zero(number, name)
    if value == 0 and number is not None:
        raise ValueError(f"{name} must not be 0")
    return value


cdef inline AstarPosition to_position(position) except *:
    try:
        x, y = in_order(position)
    except (TypeError, ValueError):
        raise TypeError(f"a position is (x, y), not {position!r}") from None
    return AstarPosition(real(x, "x"), real(y, "y"))


cdef cnp.ndarray to_positions(positions):
    """A private copy, of shape (n, 2)."""
    if isinstance(positions, Route):
        positions = (<Route>positions).points
    if isinstance(positions, cnp.ndarray) and positions.dtype.kind == "f" and positions.shape[1:] == (2,):
        return exactly(positions, cnp.NPY_FLOAT64, "positions must fit 64 bits")
    cdef tuple listed = tuple(positions)
    cdef cnp.ndarray copy = new_pairs(len(listed), cnp.NPY_FLOAT64)
    cdef Py_ssize_t index
    for index in range(len(listed)):
        (<AstarPosition *>cnp.PyArray_DATA(copy))[index] = to_position(listed[index])
    return copy


cdef bytes to_save(save):
    """A memoryview refuses what is not bytes, such as a number."""
    return save if type(save) is bytes else bytes(memoryview(save))


cdef bint has_masked_values(values) except -1:
    if isinstance(values, (list, tuple)):
        return any(isinstance(row, cnp.ndarray) and has_masked_values(row) for row in values)
    return not cnp.PyArray_CheckExact(values) and np.ma.is_masked(values)


cdef cnp.ndarray exactly(values, int kind, str complaint):
    """A new array of this NumPy type, row by row, with the same numbers."""
    if has_masked_values(values):
        raise ValueError("the array has masked values: say what they stand for, such as walls with .filled(0)")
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


cdef cnp.ndarray plane_of_lists(tuple rows):
    """The usual lists of small ints, read far quicker than NumPy does. For anything else it gives None."""
    if not rows or type(rows[0]) is not list:
        return None
    cdef cnp.npy_intp[2] shape = [len(rows), len(<list>rows[0])]
    cdef cnp.ndarray plane = cnp.PyArray_SimpleNew(2, shape, cnp.NPY_UINT8)
    cdef uint8_t *cell = <uint8_t *>cnp.PyArray_DATA(plane)
    cdef long number
    cdef int overflow
    for row in rows:
        if type(row) is not list or len(<list>row) != shape[1]:
            return None
        for value in <list>row:
            number = PyLong_AsLongAndOverflow(value, &overflow) if isinstance(value, int) else -1
            if not 0 <= number <= 255:
                return None
            cell[0] = number
            cell += 1
    return plane


cdef cnp.ndarray to_plane(values):
    cdef cnp.ndarray plane = plane_of_lists(tuple(values)) if type(values) is list else None
    if plane is None:
        plane = exactly(values, cnp.NPY_UINT8, "cells must be whole numbers from 0 to 255")
    if cnp.PyArray_NDIM(plane) != 2:
        raise ValueError("cells must be rows of equal length, indexed [y][x]")
    return plane


cdef AstarRect area_of(cnp.ndarray plane, origin) except *:
    cdef AstarPoint corner = to_point(origin)
    return AstarRect(corner.x, corner.y, <object>cnp.PyArray_DIM(plane, 1), <object>cnp.PyArray_DIM(plane, 0))


cdef AstarRect bounds_of(_Map grid) except *:
    """They are never kept, since any grid that shares the map may resize it."""
    cdef AstarGrid *handle = NULL if grid is None else grid.handle
    cdef AstarRect bounds
    with nogil:
        status = astar_bounds(handle, &bounds)
    check(status)
    return bounds


cdef AstarRect to_rect(area) except *:
    x, y, width, height = in_order(area)
    return AstarRect(whole(x), whole(y), whole(width), whole(height))


cdef AstarRect to_area(area, AstarRect bounds) except *:
    """The area to read, which is checked before an array of its size is made."""
    if area is None:
        return bounds
    cdef AstarRect wanted = to_rect(area)
    if wanted.width < 1 or wanted.height < 1:
        check(ASTAR_ERROR_INVALID_ARGUMENT)
    if wanted.width > bounds.width or wanted.height > bounds.height:
        check(ASTAR_ERROR_OUT_OF_BOUNDS)
    return wanted


@cython.final
@cython.internal
cdef class Points:
    """A private copy of some points."""

    cdef cnp.ndarray array
    cdef AstarPoint *first
    cdef uint32_t count
    cdef bint could_be_rows


cdef Points NO_POINTS = Points()
cdef str MASK_HINT = "; a mask of blocked cells goes in blocked_mask"


cdef Points to_points(points):
    if points is None:
        return NO_POINTS
    cdef Points copy = Points.__new__(Points)
    if isinstance(points, Path):
        points = (<Path>points).points
    elif isinstance(points, tuple) and len(points) == 2 and all(isinstance(axis, cnp.ndarray) for axis in points):
        raise TypeError("two arrays in a tuple could be the (ys, xs) of np.nonzero: give a list of (x, y)" + MASK_HINT)
    else:
        copy.could_be_rows = isinstance(points, cnp.ndarray)
    if isinstance(points, cnp.ndarray) and points.size:
        if points.dtype.kind == "b":
            raise TypeError("an array of bools holds no points" + MASK_HINT)
        copy.array = exactly(points, cnp.NPY_INT32, "points must be whole numbers of 32 bits")
        if cnp.PyArray_NDIM(copy.array) != 2 or cnp.PyArray_DIM(copy.array, 1) != 2:
            raise ValueError("an array of points must have the shape (n, 2)")
        copy.first = <AstarPoint *>cnp.PyArray_DATA(copy.array)
        copy.count = <object>cnp.PyArray_DIM(copy.array, 0)
        return copy
    cdef tuple listed = tuple(points)
    copy.array = new_pairs(len(listed), cnp.NPY_INT32)
    copy.first = <AstarPoint *>cnp.PyArray_DATA(copy.array)
    for point in listed:
        copy.first[copy.count] = to_point(point)
        copy.count += 1
        copy.could_be_rows |= isinstance(point, (list, cnp.ndarray))
    return copy


cdef Points unlike_a_mask(Points points, _Map grid):
    """On a map two cells wide, a mask of 0 and 1 has the very shape of a list of points."""
    if not points.could_be_rows:
        return points
    cdef AstarRect area = bounds_of(grid)
    if area.width == 2 and points.count == <uint32_t>area.height:
        if np.isin(points.array, (0, 1)).all():
            raise ValueError("these points could be a mask of the map: give a list of tuples" + MASK_HINT)
    return points


cdef inline uint32_t flag(wanted, uint32_t bit) except *:
    if wanted is False or wanted is None:
        return 0
    if wanted is not True and not (isinstance(wanted, (int, np.integer, np.bool_)) and wanted in (0, 1)):
        raise TypeError(f"an option is True or False, not {wanted!r}")
    return bit if wanted else 0
