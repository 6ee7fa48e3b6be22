"""Builds the Rust library with Cargo, and links it into one extension module."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# An sdist carries the crate in a folder of its own.
CRATE = HERE / "crate" if (HERE / "PKG-INFO").exists() else HERE.parent.parent
ARCHIVES = ("libastar.a", "astar.lib")
# What Rust's standard library needs, and on Linux, that no symbol of ours meets another module's.
LIBRARIES = {"win32": ["ntdll", "userenv", "ws2_32", "advapi32"], "linux": ["pthread", "dl"]}
LINK_ARGUMENTS = {"linux": ["-Wl,--exclude-libs,ALL,--gc-sections,--strip-debug"], "darwin": ["-Wl,-dead_strip"]}


def cargo(*arguments: str) -> list[str]:
    try:
        return subprocess.check_output(["cargo", *arguments], cwd=CRATE, encoding="utf-8").splitlines()
    except FileNotFoundError:
        sys.exit("astar is built from source, and needs Rust's `cargo` on the PATH")


def build_archive() -> str:
    # The `simd` feature needs Rust 1.89. Without it the paths are the same, but slower.
    features = [] if int(cargo("--version")[0].split(".")[1]) >= 89 else ["--no-default-features"]
    options = ["-p", "astar", "--release", "--locked", *features]
    lines = cargo("build", *options, "--message-format=json-render-diagnostics")
    messages = map(json.loads, lines)
    files: list[str] = [file for message in messages for file in message.get("filenames", [])]
    return next(file for file in files if Path(file).name in ARCHIVES)


class BuildWithCargo(build_ext):
    def build_extension(self, ext: Extension) -> None:
        # Forced, since C that an earlier build left behind may be for another NumPy.
        (in_c,) = cythonize(ext, build_dir="build", include_path=["src"], force=True)  # type: ignore[no-untyped-call]
        ext.sources, ext.extra_objects = in_c.sources, [build_archive()]
        super().build_extension(ext)


class SdistWithCrate(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        with tempfile.TemporaryDirectory() as work:
            cargo("package", "-p", "astar", "--no-verify", "--allow-dirty", "--locked", "--quiet", "--target-dir", work)
            shutil.unpack_archive(next(Path(work).glob("package/*.crate")), work, "gztar")
            shutil.move(next(Path(work).glob("astar-*")), Path(base_dir, "crate"))


core = Extension(
    "astar._core",
    ["src/astar/_core.pyx"],
    include_dirs=[str(CRATE / "include"), np.get_include()],
    define_macros=[("NPY_NO_DEPRECATED_API", "NPY_1_7_API_VERSION")],
    libraries=LIBRARIES.get(sys.platform, []),
    extra_compile_args=[] if sys.platform == "win32" else ["-O2", "-g0"],
    extra_link_args=LINK_ARGUMENTS.get(sys.platform, []),
)
packages = json.loads(cargo("metadata", "--no-deps", "--format-version=1")[0])["packages"]
setup(
    version=next(package["version"] for package in packages if package["name"] == "astar"),
    ext_modules=[core],
    cmdclass={"build_ext": BuildWithCargo, "sdist": SdistWithCrate},
)
