"""Makes the NuGet package: the engine-free C#, and each platform's library where .NET looks for it."""

from __future__ import annotations

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

HERE = Path(__file__).resolve().parent
NO_SUCH_RUNTIME = 3

# iOS and the web link statically, which needs other imports than the package's.
RUNTIMES = {
    "x86_64-unknown-linux-gnu": "linux-x64",
    "aarch64-unknown-linux-gnu": "linux-arm64",
    "armv7-unknown-linux-gnueabihf": "linux-arm",
    "x86_64-pc-windows-*": "win-x64",
    "aarch64-pc-windows-*": "win-arm64",
    "i686-pc-windows-*": "win-x86",
    "x86_64-apple-darwin": "osx-x64",
    "aarch64-apple-darwin": "osx-arm64",
    "universal-apple-darwin": "osx",
    "aarch64-linux-android": "android-arm64",
    "armv7-linux-androideabi": "android-arm",
    "x86_64-linux-android": "android-x64",
    "i686-linux-android": "android-x86",
}


def runtime_of(triple: str) -> str | None:
    return next((runtime for pattern, runtime in RUNTIMES.items() if fnmatch(triple, pattern)), None)


def pack(folder: Path, libraries: dict[str, Path]) -> None:
    """The libraries are named by their runtime identifiers."""
    version = json.loads((HERE.parent / "unity/package.json").read_bytes())["version"]
    with tempfile.TemporaryDirectory() as runtimes:
        for runtime, library in libraries.items():
            Path(runtimes, runtime, "native").mkdir(parents=True)
            shutil.copy(library, Path(runtimes, runtime, "native"))
        # The project needs no other package, so the only source is a folder that holds none.
        options = ["--source", runtimes, "--disable-build-servers", "--verbosity", "quiet", "--output", str(folder)]
        settings = [f"-property:Version={version}", f"-property:Runtimes={runtimes}"]
        subprocess.run(["dotnet", "pack", str(HERE), *options, *settings], check=True)
    print("Wrote", folder / f"Astar.Grid.{version}.nupkg")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the package")
    parser.add_argument("libraries", nargs="+", metavar="TRIPLE=LIBRARY", help="a Rust target and its shared library")
    arguments = parser.parse_args()
    libraries = {}
    for triple, _, file in (pair.partition("=") for pair in arguments.libraries):
        if not Path(file).is_file():
            parser.error(f"the library for {triple} is not a file: {file}")
        if runtime := runtime_of(triple):
            libraries[runtime] = Path(file)
        else:
            print(f"The NuGet package does not run on {triple}", file=sys.stderr)
    if not libraries:
        sys.exit(NO_SUCH_RUNTIME)
    if not shutil.which("dotnet"):
        sys.exit("The NuGet package needs the .NET SDK's `dotnet` on the PATH")
    pack(arguments.folder, libraries)


if __name__ == "__main__":
    main()
