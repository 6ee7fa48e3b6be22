@cython.final
@cython.internal
cdef class Rules:
    """How one kind of unit moves, with the tables that the raw rules point to."""

    cdef AstarRules raw
    cdef uint8_t[256] costs, edge_costs

    def __cinit__(self, moves, agent_size, costs, edge_costs, diagonal_cost, wrap=None, floor_height=None):
        if not isinstance(moves, Moves):
            raise TypeError(f"moves must be one of Moves.{', Moves.'.join(Moves.__members__)}, not {moves!r}")
        if wrap is not None and not isinstance(wrap, Wrap):
            raise TypeError(f"wrap must be Wrap.X, Wrap.Y or both, not {wrap!r}")
        self.raw.struct_size, self.raw.moves, self.raw.agent_size = sizeof(AstarRules), moves, whole(agent_size)
        self.raw.diagonal_cost = nonzero(diagonal_cost, "diagonal_cost")
        self.raw.wrap = 0 if wrap is None else wrap
        self.raw.floor_height = 0 if floor_height is None else whole(floor_height)
        if costs is not None:
            self.raw.costs = fill_table(self.costs, costs, "costs")
        if edge_costs is not None:
            self.raw.edge_costs = fill_table(self.edge_costs, edge_costs, "edge_costs")


cdef uint8_t *fill_table(uint8_t *table, costs, str name) except NULL:
    if isinstance(costs, Mapping):
        if not all(value in range(256) for value in costs):
            raise ValueError(f"the keys of {name} must be values from 0 to 255")
        costs = [costs.get(value, value) for value in range(256)]
    cdef cnp.ndarray given = exactly(costs, cnp.NPY_UINT8, f"{name} must be whole numbers from 0 to 255")
    if cnp.PyArray_NDIM(given) != 1 or cnp.PyArray_SIZE(given) != 256:
        raise ValueError(f"{name} must be a mapping, or hold 256 values")
    return <uint8_t *>memcpy(table, cnp.PyArray_DATA(given), 256)
