import contextlib
import copy
import gc
import math
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from astar import Crowd, Field, Grid, Moves, Path, Query, Search, Status

MISUSES = [
    (lambda grid: grid.find_path((0, 0), (3, 0)), IndexError, "outside the grid"),
    (lambda grid: grid.find_path((0, 0), (1, 0), blind=True), ValueError, "no meaning"),
    (lambda grid: grid.find_path((0, 0), (1, 0), max_cost=math.nan), ValueError, "invalid argument"),
    (lambda grid: grid.find_path((0, 0), (0.5, 0)), TypeError, "integer"),
    (lambda grid: grid.find_path((0, 0), (2**32, 0)), OverflowError, "too large"),
    (lambda grid: grid.find_path((0, 0), (1, 0, 0)), TypeError, "a point is"),
    (lambda grid: grid.find_path((0, 0)), TypeError, "goal or goals"),
    (lambda grid: grid.find_path((0, 0), (1, 0), smoth=True), TypeError, "smoth"),
    (lambda grid: grid.find_path((0, 0), (True, False)), TypeError, "integer"),
    (lambda grid: grid.find_path((0, 0), {2, 1}), TypeError, "a point is"),
    (lambda grid: grid.find_path((0, 0), (1, 0), smooth="no"), TypeError, "True or False"),
    (lambda grid: grid.find_path((0, 0), (1, 0), nearest=3), TypeError, "True or False"),
    (lambda grid: grid.find_path((0, 0), (1, 0), max_cost=False), TypeError, "max_cost"),
    (lambda grid: grid.find_path((0, 0), (1, 0), blocked=np.eye(2, dtype=bool)), TypeError, "blocked_mask"),
    (lambda grid: grid.find_path((0, 0), (1, 0), blocked=[[True, False]]), TypeError, "integer"),
    (lambda grid: grid.find_path((0, 0), (1, 0), blocked=np.nonzero(np.eye(2))), TypeError, "blocked_mask"),
    (lambda grid: grid.find_path((0, 0), goals=np.nonzero(np.eye(2))), TypeError, "np.nonzero"),
    (lambda grid: grid.find_path((0, 0), goals=np.ma.masked_equal([[1, 2]], 2)), ValueError, "masked"),
    (lambda grid: grid.find_path((0, 0), (1, 0), blocked_mask=np.eye(2)), ValueError, "map's shape"),
    (lambda grid: grid.find_path((0, 0), (1, 0), blocked_mask=2 * np.eye(3)), ValueError, "bools"),
    (lambda grid: Grid(np.ones((3, 2))).find_path((0, 0), (1, 0), blocked=np.eye(3, 2)), ValueError, "blocked_mask"),
    (lambda grid: Field(Grid(np.ones((2, 2))), [[0, 1], [0, 0]]), ValueError, "could be a mask"),
    (lambda grid: Grid(np.ma.masked_equal([[1, 2]], 2)), ValueError, "masked"),
    (lambda grid: grid.set_cells((0, 0), list(np.ma.masked_equal([[0, 2]], 2))), ValueError, "masked"),
    (lambda grid: grid.set_exits((0, 0), True), TypeError, "not bools"),
    (lambda grid: grid.set_link((0, 0), (2, 2), True), TypeError, "integer"),
    (lambda grid: grid.get_cells({0, 1, 2, 3}), TypeError, "sequence"),
    (lambda grid: grid.find_paths([((0, 0), (1, 0)), ((0, 0), (9, 9))]), IndexError, "outside the grid"),
    (lambda grid: grid.check_path(np.zeros((2, 3), int)), ValueError, "shape"),
    (lambda grid: grid.check_path(np.array([[2**32, 0]])), ValueError, "32 bits"),
    (lambda grid: grid.set_cells((2, 2), [[0, 0]]), IndexError, "outside the grid"),
    (lambda grid: grid.set_cells((0, 0), 256), ValueError, "0 to 255"),
    (lambda grid: grid.set_cells((0, 0), [[0, -1]]), ValueError, "0 to 255"),
    (lambda grid: grid.set_cells((0, 0), [[0, 1.5]]), ValueError, "whole numbers"),
    (lambda grid: grid.set_cells((0, 0), [[math.inf, math.nan]]), ValueError, "whole numbers"),
    (lambda grid: grid.set_cells((0, 0), ["..#"]), TypeError, "whole numbers"),
    (lambda grid: grid.set_cells((0, 0), [[0, 2**40]]), ValueError, "0 to 255"),
    (lambda grid: grid.set_cells((0, 0), [[0], [0, 0]]), ValueError, "inhomogeneous"),
    (lambda grid: grid.set_cells((0, 0), [0, 0]), ValueError, "rows"),
    (lambda grid: grid.get_cells((0, 0, 2**30, 2**30)), IndexError, "outside the grid"),
    (lambda grid: grid.get_cells((0, 0, -1, 1)), ValueError, "not positive"),
    (lambda grid: grid.set_link((0, 0), (2, 2), -1), OverflowError, "negative"),
    (lambda grid: grid.share(4), TypeError, "Moves.FOUR, Moves.EIGHT, .*not 4"),
    (lambda grid: Grid([[1, 1, 1]], moves=8), TypeError, "Moves.FOUR, Moves.EIGHT, .*not 8"),
    (lambda grid: Grid([[1, 1, 1]], True), TypeError, "Moves.FOUR"),
    (lambda grid: grid.share(costs=[1] * 255), ValueError, "256"),
    (lambda grid: grid.share(costs={300: 1}), ValueError, "keys"),
    (lambda grid: grid.bake(0), ValueError, "positive"),
    (lambda grid: grid.__init__([[0]]), RuntimeError, "already"),
    (lambda grid: Field(grid, (0, 0)), TypeError, "a point is"),
    (lambda grid: Field(grid, [(0, 0)]).__init__(grid, [(0, 0)]), RuntimeError, "already"),
    (lambda grid: Search(None, (0, 0), (0, 0)), TypeError, "grid"),
    (lambda grid: Grid([[]]), ValueError, "not positive"),
    (lambda grid: Grid(np.ones((1, 40000))), ValueError, "past a limit"),
    (lambda grid: copy.copy(Field(grid, [(0, 0)])), TypeError, "pickle"),
    (lambda grid: grid.find_path((0, 0), (1, 0), sight=grid), TypeError, "needs a range"),
    (lambda grid: grid.find_path((0, 0), (1, 0), range=1, sight=True), TypeError, "sight"),
    (lambda grid: grid.find_path((0, 0), (1, 0), range=1, sight=Grid.__new__(Grid)), ValueError, "null"),
    (lambda grid: grid.find_path((0, 0), (1, 0), range=True), TypeError, "range"),
    (lambda grid: grid.find_path((0, 0), (1, 0), penalties=np.ones((3, 3))), TypeError, "penalty_map"),
    (lambda grid: grid.find_path((0, 0), (1, 0), penalties={(1, 1): 0.5}), TypeError, "integer"),
    (lambda grid: grid.find_path((0, 0), (1, 0), penalty_map=-np.ones((3, 3))), ValueError, "0 to 65535"),
    (lambda grid: grid.find_path((0, 0), (1, 0), penalty_map=[[1]]), ValueError, "map's shape"),
    (lambda grid: Field(grid, [(0, 0)], source_costs=[1, 2]), ValueError, "each source"),
    (lambda grid: grid.find_route((0, 0), (math.nan, 0), 0), ValueError, "invalid argument"),
    (lambda grid: grid.find_route((0, 0), 1, 0), TypeError, "a position is"),
    (lambda grid: grid.check_route(np.zeros((2, 3)), 0), TypeError, "a position is"),
    (lambda grid: grid.set_edge((0, 0), (1, 0), 256), OverflowError, "too large"),
    (lambda grid: grid.resize((0, 0, 0, 3)), ValueError, "not positive"),
    (lambda grid: grid.share(Moves.EIGHT, diagonal_cost=0), ValueError, "must not be 0"),
    (lambda grid: Grid([[1]], wrap=True), TypeError, "Wrap.X"),
    (lambda grid: Grid.load(grid.save()[:-1]), ValueError, "cut short"),
    (lambda grid: Grid.load(99), TypeError, "bytes-like"),
    (lambda grid: Crowd(grid, 1), TypeError, "CrowdMode"),
    (lambda grid: Crowd(grid).add((1, 1), speed=0), ValueError, "must not be 0"),
    (lambda grid: Crowd(grid).stop(np.array([True])), TypeError, "integer"),
    (lambda grid: Crowd(grid).read([], out=np.empty(0)), TypeError, "earlier read"),
    (lambda grid: Crowd(grid).load(grid.save()), ValueError, "not a save of this kind"),
]


@pytest.mark.parametrize(("misuse", "error", "message"), MISUSES)
def test_misuse_raises_and_changes_nothing(draw, misuse, error, message):
    grid = draw(".../.../...")
    with pytest.raises(error, match=message):
        misuse(grid)
    assert grid.get_cells().tolist() == [[1] * 3] * 3


def test_objects_that_were_never_initialised_raise():
    grid, field, search = Grid.__new__(Grid), Field.__new__(Field), Search.__new__(Search)
    calls = (grid.share, grid.bake, grid.save, field.cells, search.step, search.open, Crowd.__new__(Crowd).step)
    for call in (*calls, lambda: Field(grid, [(0, 0)]), lambda: field.update([], blocked_mask=[[0]])):
        with pytest.raises(ValueError, match="null"):
            call()
    with pytest.raises(TypeError):
        len(Path.__new__(Path))


def test_objects_outlive_their_grid_and_free_their_memory():
    grid = Grid(np.ones((256, 256)))
    alone = grid.memory_usage()
    giant = grid.share(agent_size=2)
    shared = grid.memory_usage()
    field, search = Field(giant, [(0, 0)]), Search(giant, (0, 0), (2, 0))
    del giant
    field.update([(2, 0)])
    assert (field.cost((0, 0)), search.step(9)) == (2, Status.OK)
    in_use = grid.memory_usage()
    del field, search
    assert in_use - grid.memory_usage() > (shared - alone) / 2 > 0


def test_trimming_gives_back_the_scratch_of_queries():
    grid = Grid(np.ones((8, 8), "u1"))
    cost, warm = grid.find_path((0, 0), (7, 7)).cost, grid.memory_usage()
    grid.trim_memory()
    assert grid.memory_usage() < warm
    assert grid.find_path((0, 0), (7, 7)).cost == cost


def test_a_query_keeps_its_own_copy_of_the_points(draw):
    blocked = np.array([[1, 0]], "i4")
    query = Query((0, 0), (2, 0), blocked=blocked)
    blocked[:] = 99
    assert draw(".../...").find_paths([query])[0].cost == 4


def test_calls_leave_nothing_behind(draw):
    grid = draw(".../.../...")

    def held_after_calls():
        for _ in range(200):
            grid.find_paths([Query((0, 0), goals=grid.find_path((2, 0), (2, 2)), blocked=[(1, 1)])])
            Field(grid.share(costs={1: 2}), [(0, 0)]).cells()
            Search(grid, (0, 0), (2, 2), range=1, sight=grid, penalties={(1, 1): 2}).open()
            Crowd(Grid.load(grid.save())).add(grid.find_route((0, 0), (2, 2), 0)[-1])
            with contextlib.suppress(IndexError):
                grid.find_path((0, 0), (9, 9))
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        warm = held_after_calls()
        assert held_after_calls() - warm < 200 * 16
    finally:
        tracemalloc.stop()


def test_threads_query_edit_and_bake_at_once():
    grid = Grid(np.ones((48, 48)))

    def work(turn):
        grid.set_cells((9, 9), turn % 2)
        if turn % 50 == 0:
            grid.bake()
        return list(grid.share().find_path((0, 20 + turn % 9), (47, 20 + turn % 9), waypoints=True))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(400))) == [[(0, 20 + turn % 9), (47, 20 + turn % 9)] for turn in range(400)]


@pytest.mark.parametrize(
    "call", [lambda grid: grid.find_path((0, 0), (199, 199)), lambda grid: Field(grid, [(0, 0)]), Grid.bake]
)
def test_the_gil_is_released(call):
    grid = Grid(np.random.default_rng(1).integers(1, 9, (200, 200)))
    go, ran = threading.Event(), []
    thread = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # the other thread now runs only when this one lets go
    try:
        thread.start()
        go.set()
        for _ in range(500):
            if not ran:
                call(grid)
        assert ran
    finally:
        sys.setswitchinterval(interval)
        thread.join()
