import math

import numpy as np
import pytest

from astar import Exits, Field, Grid, Moves, Path, Query, Search, Status


def test_a_path_is_a_sequence_and_an_array(draw):
    grid = draw(".2.", origin=(-1, -5))
    path = grid.find_path((-1, -5), (1, -5))
    assert grid.bounds == (-1, -5, 3, 1)
    assert (path.status, path.cost, len(path), path[0], path[1:]) == (Status.OK, 3, 3, (-1, -5), [(0, -5), (1, -5)])
    assert path.points.tolist() == [list(point) for point in path] == [[-1, -5], [0, -5], [1, -5]]
    assert repr(path) == "<Path OK: 3 points, cost 3>"
    assert (bool(Path()), list(Path())) == (False, [])


@pytest.mark.parametrize(
    ("start", "goal", "options", "status"),
    [
        ((0, 0), (3, 0), {}, Status.NO_PATH),
        ((2, 0), (3, 0), {}, Status.START_BLOCKED),
        ((0, 0), (2, 0), {}, Status.GOAL_BLOCKED),
        ((0, 0), (1, 0), {"max_cost": 0}, Status.TOO_FAR),
    ],
)
def test_having_no_path_is_an_answer(draw, start, goal, options, status):
    path = draw("..#.").find_path(start, goal, **options)
    assert (bool(path), path.status, list(path), path.points.shape) == (False, status, [], (0, 2))


@pytest.mark.parametrize(
    ("goal", "options", "points"),
    [
        ((3, 0), {"waypoints": True}, [(0, 0), (3, 0)]),
        ((2, 1), {"smooth": True}, [(0, 0), (2, 1)]),
        ((4, 0), {"nearest": True, "waypoints": True}, [(0, 0), (3, 0)]),
        ((4, 0), {"allow_blocked_goal": True, "waypoints": True}, [(0, 0), (4, 0)]),
        ((3, 0), {"cost_only": True}, []),
    ],
)
def test_each_option_reaches_the_library(draw, goal, options, points):
    path = draw("....#/.....").find_path((0, 0), goal, **options)
    assert path
    assert list(path) == points


CELLS = np.array([[1, 0, 1], [1, 1, 1]])


@pytest.mark.parametrize(
    "cells",
    [
        CELLS.tolist(),
        [[True, False, 1], (1.0, 1, 1)],
        np.ma.masked_equal(CELLS, 9),
        *(CELLS.astype(kind) for kind in ("u1", "?", "f4", "f8", ">i2", "u8")),
        np.asfortranarray(CELLS, "u1"),
        np.repeat(CELLS.astype("u1"), 2, axis=1)[:, ::2],
        CELLS[::-1].astype("u1")[::-1],
    ],
)
def test_cells_may_have_any_layout_and_numeric_type(cells):
    assert (Grid(cells).get_cells() == CELLS).all()


@pytest.mark.parametrize(
    "blocked",
    [
        [(1, 0), [3, 1]],
        {(1, 0), (3, 1)},
        zip([1, 3], [0, 1], strict=True),
        np.array([[1, 3], [0, 1]], "i4").T,
        np.array([[1, 0], [3, 1]], ">i4"),
        list(np.array([[1, 0], [3, 1]])),
    ],
)
def test_points_may_come_in_any_collection(draw, blocked):
    assert draw("...../.....").find_path(np.array([0, 0]), [4, 0], blocked=blocked).cost == 6


@pytest.mark.parametrize("none", [[], np.empty((0, 2), int), [(-1, 0), (3, 0)]])
def test_an_empty_list_finds_no_path_and_cells_off_the_map_are_left_out(draw, none):
    grid = draw("...")
    field = Field(grid, none)
    assert grid.find_path((2, 0), goals=none).status is Search(grid, (2, 0), goals=none).step(9) is Status.NO_PATH
    assert (field.status, len(field.cells())) == (Status.NO_PATH, 0)
    path = grid.find_path((2, 0), goals=[*none, (0, 0)], blocked=none)
    assert (path.cost, path.goal_index, grid.would_block(none, [*none, (2, 0)], (0, 0))) == (2, len(none), False)


@pytest.mark.parametrize("kind", [bool, int])
def test_a_mask_lies_over_the_map(draw, kind):
    grid = draw("../../..", origin=(-4, 7))
    start, goal, mask = (-4, 7), (-4, 9), np.array([[0, 0], [1, 0], [0, 0]], kind)
    search = Search(grid, start, start)
    search.restart(start, goal, blocked_mask=mask)
    search.step(99)
    query = Query(start, goal, blocked_mask=mask)
    paths = [grid.find_path(start, goal, blocked_mask=mask), *grid.find_paths([query, query]), search.path()]
    assert [path.cost for path in paths] == [4] * 4
    assert Field(grid, [goal], blocked_mask=mask).cost(start) == 4
    assert grid.find_path(start, goal, blocked_mask=mask, blocked=[(-3, 8)]).status is Status.NO_PATH
    assert grid.find_path(start, goal, blocked_mask=np.zeros_like(mask)).cost == 2


def test_answers_longer_than_the_first_buffer():
    grid = Grid(np.ones((20, 30000), bool))
    for _ in range(2):
        assert len(Field(grid, [(0, 0)]).cells()) == 600000  # too large to be kept, so the next call starts small
        assert grid.find_path((0, 0), (29999, 0)).points[:, 0].tolist() == list(range(30000))
    assert [path[-1] for path in grid.find_paths([((0, y), (29999, y)) for y in range(3)])] == [
        (29999, y) for y in range(3)
    ]


def test_a_batch_agrees_with_single_queries(draw):
    grid = draw("....#./.3..#.")
    requests = [
        ((0, 0), {"goal": (3, 1), "blocked": [(1, 0)]}),
        ((0, 0), {"goal": (5, 0)}),
        ((0, 0), {"goal": (3, 0), "cost_only": True}),
        ((3, 0), {"goals": [(0, 1), (2, 1)], "blocked": [(2, 0)]}),
    ]
    batch = grid.find_paths(Query(start, **options) for start, options in requests)
    singles = [grid.find_path(start, **options) for start, options in requests]
    assert [(repr(path), list(path)) for path in batch] == [(repr(path), list(path)) for path in singles]
    assert (batch[2].point_count, batch[3].goal_index, grid.find_paths([])) == (4, 1, [])


def test_edits_show_in_shared_grids(draw):
    walker = draw(".../...")
    flyer, giant = walker.share(costs=[2] * 256), walker.share(agent_size=2)
    assert giant.is_reachable((0, 0), (1, 0))
    walker.set_cells((1, 0), [[0], [5]])
    walker.set_cells((1, 1), np.uint8(7))
    assert (flyer.get_cells((1, 0, 2, 2)).tolist(), giant.get_cell((1, 1))) == ([[0, 1], [7, 1]], 7)
    assert [grid.find_path((0, 0), (2, 0)).cost for grid in (walker, flyer)] == [10, 4]
    assert not giant.is_reachable((0, 0), (1, 0))


def test_exits_and_links(draw):
    grid = draw("../..")
    grid.set_exits((0, 0), Exits.ALL & ~Exits.RIGHT)
    assert grid.find_path((0, 0), (1, 0)).cost == 3
    grid.set_link((0, 0), (1, 1), 0)
    assert list(grid.find_path((0, 0), (1, 0))) == [(0, 0), (1, 1), (1, 0)]
    grid.remove_link((0, 0), (1, 1))
    assert grid.find_path((0, 0), (1, 0)).cost == 3


def test_questions(draw):
    grid = draw("..../.##./....")
    assert (grid.line_of_sight((0, 0), (3, 0)), grid.line_of_sight((0, 1), (3, 1))) == (True, False)
    path = grid.find_path((0, 0), (3, 0))
    assert (grid.check_path(path), grid.check_path([(0, 0), (3, 0)], waypoints=True)) == (4, 2)
    assert not grid.would_block([(2, 0)], [(0, 0)], (3, 0))
    grid.set_cells((2, 0), 0)
    assert grid.check_path(path) == 2
    assert grid.would_block([(1, 2)], [(0, 0)], (3, 0))
    assert grid.choke_points([(0, 2)], (2, 2)).tolist() == [[0, 2], [1, 2], [2, 2]]


def test_a_field_is_a_snapshot(draw):
    grid = draw("....#.")
    field = Field(grid, [(0, 0), (3, 0)])
    assert field.costs().tolist() == [[0, 1, 1, 0, math.inf, math.inf]]
    assert (field.next_cells((1, 0, 2, 1)).tolist(), field.next((5, 0))) == ([[[0, 0], [3, 0]]], (5, 0))
    grid.set_cells((0, 0), 0)
    assert (field.is_stale, field.cost((1, 0))) == (True, 1)
    field.update([(0, 0)])
    assert (field.is_stale, field.status) == (False, Status.GOAL_BLOCKED)
    field.update([(0, 0)], allow_blocked_goal=True, blocked=[(2, 0)])
    assert (field.cost((1, 0)), field.cost((3, 0))) == (1, math.inf)


def test_movement_range(draw):
    cells = Field(draw(".3./..."), [(0, 0)], from_sources=True, max_cost=2).cells()
    assert sorted(cells.tolist()) == [[0, 0], [0, 1], [1, 1]]


def test_a_search_can_be_watched(draw):
    grid = draw(".2..")
    search = Search(grid, (0, 0), (3, 0))
    assert search.step() is search.path().status is Status.IN_PROGRESS
    (node,) = search.open()
    assert [node[name].tolist() for name in ("point", "parent", "f", "g", "h")] == [[1, 0], [0, 0], 4, 2, 2]
    assert search.closed()["point"].tolist() == [[0, 0]]
    grid.set_cells((1, 0), 3)
    assert (search.step(), len(search.closed())) == (Status.STALE, 0)
    search.restart((0, 0), (3, 0), blind=True)
    assert search.open()["h"].tolist() == [0]
    assert (search.step(99), search.path().cost, len(search.path())) == (Status.OK, 5, 4)


def test_an_edit_drops_the_bake(draw):
    grid = draw("......../.##..#3./....#.../..#.....", Moves.EIGHT)
    assert (grid.is_baked, grid.bake_progress) == (False, 0)
    with pytest.raises(ValueError, match="memory limit"):
        grid.bake(memory_limit=1)
    assert (grid.bake(), grid.is_baked, grid.bake_progress) == (True, True, 1)
    assert grid.memory_usage() > 32
    grid.set_cells((0, 0), 0)
    assert not grid.is_baked
