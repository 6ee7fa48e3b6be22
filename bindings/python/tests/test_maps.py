import pickle

import numpy as np
import pytest

from astar import EDGE_CLOSED, Exits, Field, Grid, Link, Moves, Search, Wrap


@pytest.mark.parametrize(
    ("rules", "goal", "cost"),
    [
        ({"moves": Moves.EIGHT, "diagonal_cost": 1}, (3, 3), 3),
        ({"wrap": Wrap.X}, (3, 3), 4),
        ({"wrap": Wrap.X | Wrap.Y}, (3, 3), 2),
        ({"floor_height": 2}, (0, 2), 0),
    ],
)
def test_each_rule_reaches_the_library(rules, goal, cost):
    assert Grid(np.ones((4, 4)), **rules).find_path((0, 0), goal).cost == cost


def test_each_kind_prices_an_edge(draw):
    walker = draw("..")
    cart = walker.share(edge_costs={4: EDGE_CLOSED})
    walker.set_edge((0, 0), (1, 0), 4)
    assert (cart.get_edge((0, 0), (1, 0)), cart.get_edge((1, 0), (0, 0))) == (4, 0)
    assert (walker.find_path((0, 0), (1, 0)).cost, cart.is_reachable((0, 0), (1, 0))) == (5, False)


def test_a_resize_shows_in_every_grid_but_not_in_a_stale_field(draw):
    grid = draw("..")
    field, search, mask = Field(grid, [(0, 0)]), Search(grid, (0, 0), (1, 0)), [[0, 0, 1]]
    grid.share().resize((-1, 0, 3, 1))
    assert (grid.bounds, grid.get_cells().tolist()) == ((-1, 0, 3, 1), [[0, 1, 1]])
    assert (field.bounds, field.costs().tolist()) == ((0, 0, 2, 1), [[0, 1]])
    field.update([(0, 0)], blocked_mask=mask)
    assert (field.bounds, field.costs().tolist()) == (grid.bounds, [[np.inf, 0, np.inf]])
    search.restart((0, 0), (1, 0), blocked_mask=mask)
    assert search.step(9) is grid.find_path((0, 0), (1, 0), blocked_mask=mask).status


class Level(Grid):
    name = ""


def test_a_save_or_a_pickle_holds_all_that_was_put_in():
    grid = Level([[1, 2, 1], [1, 0, 1]], Moves.EIGHT, origin=(-1, 0))
    grid.name = "cave"
    grid.set_exits((0, 0), Exits.LEFT)
    grid.set_link((-1, 0), (1, 1), 6)
    grid.set_edge((-1, 0), (1, 1), 2)
    unpickled = pickle.loads(pickle.dumps(grid))
    for loaded in (Grid.load(bytearray(grid.save())), unpickled):
        assert (loaded.bounds, loaded.links()) == (grid.bounds, [Link((-1, 0), (1, 1), 6, 2)])
        assert (loaded.get_exits((0, 0, 2, 1)).tolist(), loaded.save()) == ([[Exits.LEFT, Exits.ALL]], grid.save())
    assert (type(unpickled), unpickled.name) == (Level, "cave")
