import numpy as np
import pytest

from astar import Field, Moves, Query, Route, Search, Status


@pytest.mark.parametrize(
    ("start", "goal", "options", "cost"),
    [
        ((0, 0), (4, 0), {"range": 2}, 2),
        ((0, 0), (4, 0), {"range": 2, "sight": True}, 4),
        ((0, 0), (1, 0), {"penalties": {(1, 0): 7}}, 8),
        ((0, 0), (1, 0), {"penalties": {(1, 0): 7}, "penalty_map": np.eye(2, 5, 1) * 300}, 308),
        ((3, 0), (0, 0), {"allow_blocked_start": True}, 3),
    ],
)
def test_an_option_reaches_single_batched_and_stepped_queries(draw, start, goal, options, cost):
    grid = draw("...#./.....")
    if "sight" in options:
        options = options | {"sight": grid.share()}
    search = Search(grid, start, goal, **options)
    search.step(99)
    paths = [grid.find_path(start, goal, **options), *grid.find_paths([Query(start, goal, **options)]), search.path()]
    assert [path.cost for path in paths] == [cost] * 3


def test_sight_and_neighbours(draw):
    grid = draw(".3#.")
    assert (grid.can_see((0, 0), (2, 0)), grid.can_see((0, 0), (3, 0))) == (True, False)
    assert grid.visible_cells((0, 0), 9).tolist() == [[0, 0], [1, 0], [2, 0]]
    assert (grid.steps((0, 0)), grid.closest_open((9, 9))) == ([((1, 0), 3)], (3, 0))
    assert draw("#").closest_open((0, 0)) is draw("#").closest_position((0.5, 0.5), 0.1) is None


def test_fields_flee_and_take_penalties_and_source_costs(draw):
    field = Field(draw(".....", origin=(0, -3)), [(0, -3), (4, -3)], source_costs=[9, 1])
    assert (field.cost((1, -3)), field.next((1, -3))) == (4, (2, -3))
    field.update([(0, -3)], penalty_map=[[0, 5, 0, 0, 0]])
    assert field.cost((2, -3)) == 7
    field.update([(0, -3)], flee=True)
    assert field.next((2, -3)) == (3, -3)


def test_a_route_bends_round_a_wall(draw):
    grid = draw(".../.#./...", Moves.EIGHT)
    route = grid.find_route((0.25, 1.25), (2.5, 1.25), 0)
    assert (route[0], route[-1], route.points.shape, list(Route())) == ((0.25, 1.25), (2.5, 1.25), (4, 2), [])
    assert route.cost == pytest.approx(np.hypot(*np.diff(route.points, axis=0).T).sum(), rel=1e-3)
    assert grid.check_route(route, 0) == grid.check_route(list(route), 0) == 4 > grid.check_route(route, 0.4)


@pytest.mark.parametrize(
    ("options", "status", "end"),
    [
        ({"cost_only": True}, Status.OK, []),
        ({"max_cost": 2}, Status.TOO_FAR, []),
        ({"range": 2}, Status.OK, [(0.5, 1.5)]),
        ({"range": 2, "sight": True, "penalties": {(0, 0): 9}}, Status.OK, [(1.5, 2.5)]),
        ({"blocked": [(1, 0), (1, 2)]}, Status.NO_PATH, []),
    ],
)
def test_each_option_reaches_a_route(draw, options, status, end):
    grid = draw(".../.#./...", Moves.EIGHT)
    route = grid.find_route(
        (0.5, 1.5), (2.5, 1.5), 0.4, **(options | {"sight": grid} if "sight" in options else options)
    )
    assert (route.status, route[-1:]) == (status, end)


def test_a_body_stops_at_a_wall_or_slides_along_it(draw):
    grid, start, end = draw("..../####", Moves.EIGHT), (0.5, 0.5), (2.5, 1.5)
    assert grid.advance(start, end, 0.25) == (pytest.approx((1, 0.75), abs=0.01), Status.PARTIAL)
    assert grid.slide(start, end, 0.25) == (pytest.approx((2.5, 0.75), abs=0.01), Status.PARTIAL)
    assert grid.closest_position(end, 0.25) == pytest.approx((2.5, 0.75), abs=0.01)
    assert Field(grid, [(3, 0)]).next_position(start, 0.25) == (3.5, 0.5)
