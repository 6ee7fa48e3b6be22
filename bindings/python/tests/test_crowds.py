import tracemalloc

import numpy as np
import pytest

from astar import Crowd, CrowdMode, Grid, Moves, Status, UnitState


def run(crowd, ticks):
    for _ in range(ticks):
        crowd.step()


def test_a_unit_on_tiles_tells_how_far_it_has_come(draw):
    crowd = Crowd(draw("..."), CrowdMode.TILES)
    unit = crowd.add((0.5, 0.5), speed=0.25)
    crowd.go(unit, (2.5, 0.5))
    crowd.step()
    state, (row,) = crowd.state(unit), crowd.read(unit)
    assert state == UnitState(Status.IN_PROGRESS, (0.75, 0.5), (0.25, 0), (0, 0), (1, 0), 0.25)
    assert all(np.array_equal(row[name], value) for name, value in state._asdict().items())
    crowd.set_speed(unit, 1)
    run(crowd, 4)
    assert crowd.state(unit)[:2] == (Status.OK, (2.5, 0.5))


def test_each_order_and_kind_reaches_the_library(draw):
    grid = draw("......#.../......#.../......#...", Moves.EIGHT)
    crowd = Crowd(grid)
    flyer = crowd.add((0.5, 0.5), kind=crowd.add_kind(grid.share(Moves.EIGHT, costs={0: 1})), team=1, radius=0.25)
    walker = crowd.add((0.5, 2.5))
    crowd.go(flyer, (9.5, 0.5), range=1)
    crowd.follow(walker, flyer)
    run(crowd, 200)
    assert (crowd.state(flyer).cell, crowd.state(walker).cell[0]) == ((8, 0), 5)
    for order in (crowd.stop, crowd.hold):
        crowd.go(walker, (0.5, 0.5))
        crowd.place(walker, (3.5, 1.5))
        order(walker)
        run(crowd, 9)
        assert crowd.state(walker).position == (3.5, 1.5)
    assert crowd.near((3.5, 0.5), 2).tolist() == [walker]
    crowd.remove(walker)
    for gone in ([flyer, walker], np.array([flyer + 2**32]), np.array([-1])):
        with pytest.raises(ValueError, match="invalid argument"):
            crowd.read(gone)


def test_a_loaded_crowd_goes_on_as_the_saved_one_did():
    crowd = Crowd(Grid(np.ones((9, 9)), Moves.EIGHT))
    ids = [crowd.add((0.5, y + 0.5)) for y in range(5)]
    crowd.go(ids, (8.5, 8.5))
    run(crowd, 10)
    save = crowd.save()
    run(crowd, 40)
    expected = crowd.read(ids)
    crowd.load(save)
    assert (crowd.read(ids) != expected).all()
    run(crowd, 40)
    assert (crowd.read(ids) == expected).all()


@pytest.fixture(scope="module")
def army():
    crowd = Crowd(Grid(np.ones((150, 150))), CrowdMode.TILES)
    return crowd, [crowd.add((index % 150, index // 150)) for index in range(20000)]


@pytest.mark.parametrize(
    "collect", [tuple, iter, lambda ids: np.array(ids, ">u4"), lambda ids: np.repeat(np.array(ids, "u4"), 2)[::2]]
)
def test_ids_may_come_in_any_collection(army, collect):
    crowd, ids = army
    assert (crowd.read(collect(ids))["cell"] @ (1, 150)).tolist() == list(range(20000))


@pytest.mark.parametrize("collect", [list, np.array, lambda ids: np.array(ids, "u4")])
def test_units_are_read_again_with_no_garbage(army, collect):
    crowd, ids = army[0], collect(army[1])
    states = crowd.read(ids)
    states["cell"] = 0
    tracemalloc.start()
    try:
        crowd.read(ids, states)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (peak, states["cell"][-1].tolist()) == (0, [49, 133])
    with pytest.raises(ValueError, match="one state for each id"):
        crowd.read(ids, states[1:])
