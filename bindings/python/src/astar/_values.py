"""The plain values of the API."""

from enum import IntEnum, IntFlag
from typing import Final, NamedTuple

from . import _constants as c

EDGE_CLOSED: Final = c.ASTAR_EDGE_CLOSED
"""The cost of an edge that cannot be crossed."""

MAX_UNITS: Final = c.ASTAR_MAX_UNITS
"""The most units that a crowd may have."""


class Moves(IntEnum):
    """The shape of the cells, and the steps between them.

    A diagonal step needs both cells beside it open under EIGHT, one under EIGHT_CUT_CORNERS, and none under
    EIGHT_SQUEEZE. On hex and staggered maps, the named rows are shifted right, or the named columns down.
    """

    FOUR = c.ASTAR_MOVES_4
    EIGHT = c.ASTAR_MOVES_8
    EIGHT_CUT_CORNERS = c.ASTAR_MOVES_8_CUT_CORNERS
    EIGHT_SQUEEZE = c.ASTAR_MOVES_8_SQUEEZE
    HEX_ODD_ROWS = c.ASTAR_MOVES_HEX_ODD_ROWS
    HEX_EVEN_ROWS = c.ASTAR_MOVES_HEX_EVEN_ROWS
    HEX_ODD_COLUMNS = c.ASTAR_MOVES_HEX_ODD_COLUMNS
    HEX_EVEN_COLUMNS = c.ASTAR_MOVES_HEX_EVEN_COLUMNS
    STAGGERED_ODD_ROWS = c.ASTAR_MOVES_STAGGERED_ODD_ROWS
    STAGGERED_EVEN_ROWS = c.ASTAR_MOVES_STAGGERED_EVEN_ROWS
    STAGGERED_ODD_COLUMNS = c.ASTAR_MOVES_STAGGERED_ODD_COLUMNS
    STAGGERED_EVEN_COLUMNS = c.ASTAR_MOVES_STAGGERED_EVEN_COLUMNS
    STAGGERED_EIGHT_ODD_ROWS = c.ASTAR_MOVES_STAGGERED_8_ODD_ROWS
    STAGGERED_EIGHT_EVEN_ROWS = c.ASTAR_MOVES_STAGGERED_8_EVEN_ROWS
    STAGGERED_EIGHT_ODD_COLUMNS = c.ASTAR_MOVES_STAGGERED_8_ODD_COLUMNS
    STAGGERED_EIGHT_EVEN_COLUMNS = c.ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS


class Exits(IntFlag):
    """The steps that may leave a cell. Down is +y."""

    DOWN = c.ASTAR_EXIT_DOWN
    LEFT = c.ASTAR_EXIT_LEFT
    UP = c.ASTAR_EXIT_UP
    RIGHT = c.ASTAR_EXIT_RIGHT
    DOWN_LEFT = c.ASTAR_EXIT_DOWN_LEFT
    UP_LEFT = c.ASTAR_EXIT_UP_LEFT
    UP_RIGHT = c.ASTAR_EXIT_UP_RIGHT
    DOWN_RIGHT = c.ASTAR_EXIT_DOWN_RIGHT
    ALL = c.ASTAR_EXIT_ALL


class Wrap(IntFlag):
    """Which opposite sides of the map, or of each floor, are neighbours."""

    X = c.ASTAR_WRAP_X
    Y = c.ASTAR_WRAP_Y


class CrowdMode(IntEnum):
    """FREE: round bodies that move at any angle, on square maps. TILES: one unit to a cell, under any move rule."""

    FREE = c.ASTAR_CROWD_FREE
    TILES = c.ASTAR_CROWD_TILES


class Status(IntEnum):
    """An answer. Errors are exceptions."""

    OK = c.ASTAR_OK
    NO_PATH = c.ASTAR_NO_PATH
    PARTIAL = c.ASTAR_PARTIAL
    START_BLOCKED = c.ASTAR_START_BLOCKED
    GOAL_BLOCKED = c.ASTAR_GOAL_BLOCKED
    IN_PROGRESS = c.ASTAR_IN_PROGRESS
    STALE = c.ASTAR_STALE
    TOO_FAR = c.ASTAR_TOO_FAR


class Rect(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int


class Link(NamedTuple):
    """A link, as it was set."""

    source: tuple[int, int]
    target: tuple[int, int]
    cost: int
    edge: int


class UnitState(NamedTuple):
    """Where a unit of a crowd is, and how it fares.

    status: IN_PROGRESS under way, OK at rest, and PARTIAL at rest as near as it could get.
    velocity: how far it walked or was pushed in the last tick.
    cell, next, progress: on tiles, the cells that it leaves and enters, and how much of that step lies behind it.
    """

    status: Status
    position: tuple[float, float]
    velocity: tuple[float, float]
    cell: tuple[int, int]
    next: tuple[int, int]
    progress: float
