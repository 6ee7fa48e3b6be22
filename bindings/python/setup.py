"""Builds the Rust library with Cargo, and links it into one extension module."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from Cython.Build import cythonize
from setuptools import Extension, setup

ROOT = Path(__file__).resolve().parent.parent.parent
ARCHIVES = ("libastar.a", "astar.lib")
# What Rust's standard library needs, and on Linux, that no symbol of ours meets another module's.
LIBRARIES = {"win32": ["ntdll", "userenv", "ws2_32", "advapi32"], "linux": ["pthread", "dl"]}
LINK_ARGUMENTS = {"linux": ["-Wl,--exclude-libs,ALL,--gc-sections,--strip-debug"], "darwin": ["-Wl,-dead_strip"]}


def cargo(*arguments: str) -> list[str]:
    try:
        return subprocess.check_output(["cargo", *arguments], cwd=ROOT, encoding="utf-8").splitlines()
    except FileNotFoundError:
        sys.exit("astar is built from source, and needs Rust's `cargo` on the PATH")


def build_archive() -> str:
    # The `simd` feature needs Rust 1.89. Without it the paths are the same, but slower.
    features = [] if int(cargo("--version")[0].split(".")[1]) >= 89 else ["--no-default-features"]
    lines = cargo("build", "--release", "--locked", *features, "--message-format=json-render-diagnostics")
    messages = map(json.loads, lines)
    files: list[str] = [file for message in messages for file in message.get("filenames", [])]
    return next(file for file in files if Path(file).name in ARCHIVES)


core = Extension(
    "astar._core",
    ["src/astar/_core.pyx"],
    include_dirs=[str(ROOT / "include"), np.get_include()],
    define_macros=[("NPY_NO_DEPRECATED_API", "NPY_1_7_API_VERSION")],
    extra_objects=[build_archive()],
    libraries=LIBRARIES.get(sys.platform, []),
    extra_compile_args=[] if sys.platform == "win32" else ["-O2", "-g0"],
    extra_link_args=LINK_ARGUMENTS.get(sys.platform, []),
)
packages = json.loads(cargo("metadata", "--no-deps", "--format-version=1")[0])["packages"]
setup(
    version=next(package["version"] for package in packages if package["name"] == "astar"),
    # Forced, since C that an earlier build left behind may be for another NumPy.
    ext_modules=cythonize(core, build_dir="build", include_path=["src"], force=True),  # type: ignore[no-untyped-call]
)
