import pytest

import astar


@pytest.fixture
def draw():
    """A slash separates rows, # is a wall, a dot costs 1 and a digit is its cost."""

    def grid(picture, *rules, **options):
        rows = picture.replace("#", "0").replace(".", "1").split("/")
        return astar.Grid([[int(cell) for cell in row] for row in rows], *rules, **options)

    return grid
