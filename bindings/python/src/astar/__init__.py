from ._core import Crowd, Field, Grid, Path, Query, Route, Search, __version__
from ._values import EDGE_CLOSED, MAX_UNITS, CrowdMode, Exits, Link, Moves, Rect, Status, UnitState, Wrap

__all__ = [
    "EDGE_CLOSED",
    "MAX_UNITS",
    "Crowd",
    "CrowdMode",
    "Exits",
    "Field",
    "Grid",
    "Link",
    "Moves",
    "Path",
    "Query",
    "Rect",
    "Route",
    "Search",
    "Status",
    "UnitState",
    "Wrap",
    "__version__",
]
