import re
from importlib import metadata, resources
from pathlib import Path

import astar

ROOT = Path(__file__).resolve().parents[3]
HEADER = (ROOT / "include/astar.h").read_text()


def test_the_manuals_code_runs():
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert blocks
    exec("".join(blocks), {})


def test_the_enums_are_the_headers():
    defined = {name: int(value) for name, value in re.findall(r"#define ASTAR_(\w+) (\d+)", HEADER)}
    moves = {"MOVES_" + move.name.replace("FOUR", "4").replace("EIGHT", "8"): move for move in astar.Moves}
    exits = {"EXIT_" + name: mask for name, mask in astar.Exits.__members__.items()}
    assert moves | exits == {name: value for name, value in defined.items() if name.startswith(("MOVES_", "EXIT_"))}
    assert all(defined[status.name] == status for status in astar.Status)


def test_the_installed_package_is_typed_and_has_the_librarys_version():
    assert {"py.typed", "_core.pyi"} <= {file.name for file in resources.files("astar").iterdir()}
    assert metadata.version("astar-grid") == astar.__version__
