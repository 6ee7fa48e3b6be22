# cython: language_level=3, auto_pickle=False, autotestdict=False
"""The classes over the C ABI.

A handle is set once and freed with its object, which a running call keeps alive. Inputs are copied before the GIL is
released, so no other thread can change or free them.
"""

cimport cython
cimport numpy as cnp
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.number cimport PyNumber_Index
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from astar._abi cimport *

from collections.abc import Mapping, Set

import numpy as np

from astar._values import CrowdMode, Exits, Link, Moves, Rect, Status, UnitState, Wrap

cnp.import_array()

__version__ = astar_version().decode()

include "errors.pxi"
include "inputs.pxi"
include "rules.pxi"
include "overlay.pxi"
include "outputs.pxi"
include "query.pxi"
include "grid_edits.pxi"
include "grid_queries.pxi"
include "grid_routes.pxi"
include "grid.pxi"
include "field.pxi"
include "search.pxi"
include "crowd.pxi"
