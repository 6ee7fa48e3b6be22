"""Times each call on a small and a large map, and the same paths with tcod and pyastar2d.

The first row is the pair of queries that every binding is timed on. Neither peer has its rule, so they are timed on
4-way moves, where all three must find the same cost, and tcod also on diagonal steps that may pass between walls.
"""

import math
import timeit
from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
import pyastar2d  # type: ignore[import-untyped]
import tcod.path
from numpy.typing import NDArray

from astar import Field, Grid, Moves, Search

Point = tuple[int, int]
Calls = Iterator[tuple[str, Callable[[], object]]]
START = (1, 1)


def make_cells(side: int) -> NDArray[np.uint8]:
    y, x = np.indices((side, side))
    return np.where((x % 8 == 4) & ((y + 5 * (x // 8)) % 16 < 12), 0, 1).astype(np.uint8)


def own_calls(cells: NDArray[np.uint8], goal: Point) -> Calls:
    grid = Grid(cells, Moves.EIGHT)
    path, field, search = grid.find_path(START, goal), Field(grid, [goal]), Search(grid, START, goal)
    batch, tower, rows = [(START, goal)] * 10, [path[4]], cells.tolist()

    def whole_search() -> None:
        search.restart(START, goal)
        search.step(cells.size)

    def flip() -> None:
        grid.set_cells((2, 2), 1 - grid.get_cell((2, 2)))

    yield "find_path", lambda: grid.find_path(START, goal)
    yield "find_path, options", lambda: grid.find_path(START, goal, max_cost=1e9)
    yield "find_paths of 10", lambda: grid.find_paths(batch)
    yield "list(path)", lambda: list(path)
    yield "is_reachable", lambda: grid.is_reachable(START, goal)
    yield "line_of_sight", lambda: grid.line_of_sight(START, goal)
    yield "check_path", lambda: grid.check_path(path)
    yield "would_block", lambda: grid.would_block(tower, [START], goal)
    yield "choke_points", lambda: grid.choke_points([START], goal)
    yield "field.update, unchanged", lambda: field.update([goal])
    yield "field.next", lambda: field.next(START)
    yield "field.costs", field.costs
    yield "field.cells", field.cells
    yield "a whole search", whole_search
    yield "search.closed", search.closed
    yield "get_cells", grid.get_cells
    yield "flip one cell", flip
    yield "Grid of an array", lambda: Grid(cells, Moves.EIGHT)
    yield "Grid of lists", lambda: Grid(rows, Moves.EIGHT)


def rivals(cells: NDArray[np.uint8], goal: Point) -> Calls:
    """The peers index [x, y], and tcod leaves out the start."""
    costs = np.ascontiguousarray(cells.T)
    weights = np.where(costs == 0, np.inf, costs).astype(np.float32)
    four, eight = Grid(cells), Grid(cells, Moves.EIGHT_SQUEEZE)
    tcod_four, tcod_eight = tcod.path.AStar(costs, diagonal=0), tcod.path.AStar(costs, diagonal=math.sqrt(2))

    def length(steps: list[Point]) -> float:
        return sum(math.dist(*step) for step in pairwise([START, *steps]))

    shortest = four.find_path(START, goal).cost
    assert length(tcod_four.get_path(*START, *goal)) == len(pyastar2d.astar_path(weights, START, goal)) - 1 == shortest
    assert math.isclose(length(tcod_eight.get_path(*START, *goal)), eight.find_path(START, goal).cost, rel_tol=1e-6)

    yield "4-way: astar", lambda: four.find_path(START, goal)
    yield "4-way: tcod", lambda: tcod_four.get_path(*START, *goal)
    yield "4-way: pyastar2d", lambda: pyastar2d.astar_path(weights, START, goal)
    yield "squeeze: astar", lambda: eight.find_path(START, goal)
    yield "squeeze: tcod", lambda: tcod_eight.get_path(*START, *goal)


def microseconds(call: Callable[[], object]) -> float:
    """The best mean of five rounds."""
    call()
    count = 1
    while timeit.timeit(call, number=count) < 0.005:
        count *= 2
    return min(timeit.repeat(call, number=count, repeat=5)) / count * 1e6


def main() -> None:
    print(f"{'microseconds':<20}{'32 x 32':>12}{'512 x 512':>12}")
    for calls in (own_calls, rivals):
        pairs = zip(calls(make_cells(32), (10, 6)), calls(make_cells(512), (510, 500)), strict=True)
        for (name, small), (_, large) in pairs:
            print(f"{name:<20}{microseconds(small):12.3f}{microseconds(large):12.3f}")


if __name__ == "__main__":
    main()
