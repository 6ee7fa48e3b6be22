"""Times each call on a small and a large map, in the rows of benches/calls.c; and paths with tcod and pyastar2d.

Neither peer has the rule of the other rows, so they are timed on 4-way moves, where all three must find the same cost,
and tcod also on diagonal steps that may pass between walls.
"""

import math
import timeit
from collections.abc import Callable, Iterator
from itertools import chain, pairwise

import numpy as np
import pyastar2d  # type: ignore[import-untyped]
import tcod.path
from numpy.typing import NDArray

from astar import Crowd, Exits, Field, Grid, Moves, Search

Point = tuple[int, int]
Calls = Iterator[tuple[str, Callable[[], object]]]
START, FROM, AHEAD, RADIUS = (1, 1), (1.5, 1.5), (4.5, 2.5), 0.25


def make_cells(side: int) -> NDArray[np.uint8]:
    y, x = np.indices((side, side))
    return np.where((x % 8 == 4) & ((y + 5 * (x // 8)) % 16 < 12), 0, 1).astype(np.uint8)


def both(first: Callable[[], object], second: Callable[[], object]) -> Callable[[], object]:
    return lambda: (first(), second())


def queries(grid: Grid, goal: Point) -> Calls:
    to, reach = (goal[0] + 0.5, goal[1] + 0.5), grid.bounds.width / 4
    path, route = grid.find_path(START, goal), grid.find_route(FROM, to, RADIUS)
    batch, tower = [(START, goal)] * 10, [path[4]]
    yield "find_path, options", lambda: grid.find_path(START, goal, blocked=[(0, 0)], penalties={(0, 1): 9})
    yield "find_path", lambda: grid.find_path(START, goal)
    yield "list(path)", lambda: list(path)
    yield "find_paths", lambda: grid.find_paths(batch)
    yield "is_reachable", lambda: grid.is_reachable(START, goal)
    yield "line_of_sight", lambda: grid.line_of_sight(START, goal)
    yield "can_see", lambda: grid.can_see(START, goal)
    yield "visible_cells", lambda: grid.visible_cells(START, reach)
    yield "closest_open", lambda: grid.closest_open(goal)
    yield "steps", lambda: grid.steps(START)
    yield "check_path", lambda: grid.check_path(path)
    yield "would_block", lambda: grid.would_block(tower, [START], goal)
    yield "choke_points", lambda: grid.choke_points([START], goal)
    yield "find_route", lambda: grid.find_route(FROM, to, RADIUS)
    yield "check_route", lambda: grid.check_route(route, RADIUS)
    yield "closest_position", lambda: grid.closest_position(AHEAD, RADIUS)
    yield "advance", lambda: grid.advance(FROM, AHEAD, RADIUS)
    yield "slide", lambda: grid.slide(FROM, AHEAD, RADIUS)


def fields_and_searches(grid: Grid, goal: Point) -> Calls:
    yield "field_create", lambda: Field(grid, [goal])
    field = Field(grid, [goal])
    yield "field_update, unchanged", lambda: field.update([goal])
    yield "field_is_stale", lambda: field.is_stale
    yield "field_cost", lambda: field.cost(START)
    yield "field_next", lambda: field.next(START)
    yield "field_next_position", lambda: field.next_position(FROM, RADIUS)
    yield "field_read", field.costs
    yield "field_cells", field.cells
    yield "search_create", lambda: Search(grid, START, goal)
    search = Search(grid, START, goal)
    yield "search_restart, step", both(lambda: search.restart(START, goal), lambda: search.step(1 << 30))
    yield "search_path", search.path
    yield "search_open", search.open
    yield "search_closed", search.closed


def crowds(grid: Grid, goal: Point, units: int) -> Calls:
    yield "crowd_create, add_kind", lambda: Crowd(grid).add_kind(grid)
    crowd, to = Crowd(grid), (goal[0] + 0.5, goal[1] + 0.5)
    seats = (divmod(2 * index, grid.bounds.width) for index in range(units))
    listed = [crowd.add((x + 1.5, y + 2.5)) for y, x in seats]
    ids, first, states = np.array(listed, np.uint32), listed[0], crowd.read(listed)
    yield "crowd_step, at rest", crowd.step
    yield "crowd_read, one", lambda: crowd.state(first)
    yield "crowd_read", lambda: crowd.read(ids, states)
    yield "crowd_read, of a list", lambda: crowd.read(listed, states)
    yield "crowd_near", lambda: crowd.near(FROM, 8)
    yield "crowd_save", crowd.save
    save = crowd.save()
    yield "crowd_load", lambda: crowd.load(save)
    yield "crowd_order", lambda: crowd.stop(ids)
    yield "crowd_place", lambda: crowd.place(first, FROM)
    yield "crowd_set_speed", lambda: crowd.set_speed(first, 0.5)
    yield "crowd_add, remove", lambda: crowd.remove(crowd.add(to))


def maps(grid: Grid, goal: Point) -> Calls:
    cells, area, save = grid.get_cells(), grid.bounds, grid.save()
    rows, wider, one, beside = cells.tolist(), area._replace(width=area.width + 1), (2, 2), (1, 2)
    yield "create", lambda: Grid(cells, Moves.EIGHT)
    yield "create, of lists", lambda: Grid(rows, Moves.EIGHT)
    yield "share", grid.share
    yield "save", grid.save
    yield "load", lambda: Grid.load(save)
    yield "bounds", lambda: grid.bounds
    yield "get_cells, one", lambda: grid.get_cell(one)
    yield "get_cells", grid.get_cells
    yield "get_exits", grid.get_exits
    yield "set_cells, unchanged", lambda: grid.set_cells((0, 0), cells)
    yield "set_cells, one twice", both(lambda: grid.set_cells(one, 0), lambda: grid.set_cells(one, 1))
    yield "set_exits, one", lambda: grid.set_exits(one, Exits.ALL)
    yield "set_edge", lambda: grid.set_edge(START, beside, 0)
    yield "get_edge", lambda: grid.get_edge(START, beside)
    yield "remove_link, set_link", both(lambda: grid.remove_link(START, goal), lambda: grid.set_link(START, goal, 9))
    yield "get_links", grid.links
    yield "memory_usage", grid.memory_usage
    yield "trim_memory", grid.trim_memory
    yield "is_baked", lambda: grid.is_baked
    yield "bake_progress", lambda: grid.bake_progress
    yield "resize, twice", both(lambda: grid.resize(wider), lambda: grid.resize(area))
    yield "create, bake", lambda: Grid(cells, Moves.EIGHT).bake()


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
    for side, goal, units in ((32, (10, 6), 10), (512, (510, 500), 10000)):
        print(f"microseconds on {side} x {side}, with {units} units")
        cells = make_cells(side)
        grid = Grid(cells, Moves.EIGHT)
        parts = queries(grid, goal), fields_and_searches(grid, goal), crowds(grid, goal, units), maps(grid, goal)
        for name, call in chain(*parts, rivals(cells, goal)):
            print(f"{name:<24}{microseconds(call):12.3f}")


if __name__ == "__main__":
    main()
