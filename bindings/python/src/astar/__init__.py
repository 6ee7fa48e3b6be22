"""Exact, deterministic grid pathfinding. A point is (x, y), and an array over the map is indexed [y, x]."""

from ._core import Field, Grid, Path, Query, Search, __version__
from ._values import Exits, Moves, Rect, Status

__all__ = ["Exits", "Field", "Grid", "Moves", "Path", "Query", "Rect", "Search", "Status", "__version__"]
