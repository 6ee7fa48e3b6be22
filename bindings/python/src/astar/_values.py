"""The plain values of the API. The numbers are those of astar.h."""

from enum import IntEnum, IntFlag
from typing import NamedTuple


class Moves(IntEnum):
    """The shape of the cells, and the steps between them.

    A diagonal step needs both cells beside it open under EIGHT, one under EIGHT_CUT_CORNERS, and none under
    EIGHT_SQUEEZE. On hex and staggered maps, the named rows are shifted right, or the named columns down.
    """

    FOUR = 0
    EIGHT = 1
    EIGHT_CUT_CORNERS = 2
    EIGHT_SQUEEZE = 3
    HEX_ODD_ROWS = 4
    HEX_EVEN_ROWS = 5
    HEX_ODD_COLUMNS = 6
    HEX_EVEN_COLUMNS = 7
    STAGGERED_ODD_ROWS = 8
    STAGGERED_EVEN_ROWS = 9
    STAGGERED_ODD_COLUMNS = 10
    STAGGERED_EVEN_COLUMNS = 11
    STAGGERED_EIGHT_ODD_ROWS = 12
    STAGGERED_EIGHT_EVEN_ROWS = 13
    STAGGERED_EIGHT_ODD_COLUMNS = 14
    STAGGERED_EIGHT_EVEN_COLUMNS = 15


class Exits(IntFlag):
    """The steps that may leave a cell. Down is +y."""

    DOWN = 1
    LEFT = 2
    UP = 4
    RIGHT = 8
    DOWN_LEFT = 16
    UP_LEFT = 32
    UP_RIGHT = 64
    DOWN_RIGHT = 128
    ALL = 255


class Status(IntEnum):
    """An answer. Errors are exceptions."""

    OK = 0
    NO_PATH = 1
    PARTIAL = 2
    START_BLOCKED = 3
    GOAL_BLOCKED = 4
    IN_PROGRESS = 5
    STALE = 6
    TOO_FAR = 7


class Rect(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int
