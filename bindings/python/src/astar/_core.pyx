# cython: language_level=3, auto_pickle=False, autotestdict=False
"""The classes over the C ABI.

A handle is set once and freed with its object, which a running call keeps alive. Inputs are copied before the GIL is
released, so no other thread can change or free them.
"""

cimport cython
cimport numpy as cnp
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.number cimport PyNumber_Index
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from astar._abi cimport *

from collections.abc import Mapping, Set

import numpy as np

from astar._values import Exits, Moves, Rect, Status

cnp.import_array()

__version__ = astar_version().decode()

include "errors.pxi"
include "inputs.pxi"
include "outputs.pxi"
include "query.pxi"
include "grid.pxi"
include "field.pxi"
include "search.pxi"
