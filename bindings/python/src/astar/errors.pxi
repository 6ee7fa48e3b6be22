# From statuses to exceptions and enums.

cdef dict EXCEPTIONS = {
    ASTAR_ERROR_OUT_OF_BOUNDS: IndexError,
    ASTAR_ERROR_OUT_OF_MEMORY: MemoryError,
    ASTAR_ERROR_INTERNAL: RuntimeError,
}
# Indexing a tuple is far quicker than calling the enum.
cdef tuple STATUSES = tuple(Status)


cdef inline AstarStatus check(AstarStatus status) except -1:
    if status < 0:
        raise EXCEPTIONS.get(status, ValueError)(astar_status_message(status).decode())
    return status


ctypedef void (*Free)(void *) noexcept nogil


cdef int adopt(void **slot, void *handle, Free free) except -1:
    """Gives an object its handle. A second one is refused, since another thread may be using the first."""
    if slot[0] != NULL:
        with nogil:
            free(handle)
        raise RuntimeError("the object is initialised already")
    slot[0] = handle
    return 0
