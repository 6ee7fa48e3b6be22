"""Assembles the package that Unity imports: the sources, each platform's library, and a .meta file for every asset."""

from __future__ import annotations

import argparse
import shutil
import struct
import sys
import uuid
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parent.parent
NO_SUCH_PLAYER = 3
LOADED_SEGMENT = 1
# Rust names this feature in each object from 1.87 on, and Emscripten 3.1 stops at a feature that it does not know.
NEW_WASM_FEATURE = b"call-indirect-overlong"


class Player(NamedTuple):
    """A platform as Unity's plug-in importer names it, and the editor that can load the same library."""

    platform: str
    cpu: str
    editor_os: str | None = None
    needs_symbol: str | None = None
    file_name: str | None = None


PLAYERS = {
    "x86_64-unknown-linux-gnu": Player("Standalone: Linux64", "x86_64", "Linux"),
    "x86_64-pc-windows-*": Player("Standalone: Win64", "x86_64", "Windows"),
    # Unity has this player since 2023.1. Before 2021.3.44 and 2022.3.45 it takes the DLL for a second x86-64 one.
    "aarch64-pc-windows-*": Player("Standalone: Win64", "ARM64", "Windows", "UNITY_2023_1_OR_NEWER"),
    "i686-pc-windows-*": Player("Standalone: Win", "x86"),
    # A universal player finds no library that has only one of its architectures.
    "universal-apple-darwin": Player("Standalone: OSXUniversal", "AnyCPU", "OSX"),
    "aarch64-linux-android": Player("Android: Android", "ARM64"),
    "armv7-linux-androideabi": Player("Android: Android", "ARMv7"),
    "x86_64-linux-android": Player("Android: Android", "X86_64"),
    "i686-linux-android": Player("Android: Android", "X86"),
    "aarch64-apple-ios": Player("iPhone: iOS", "AnyCPU"),
    # Editor/IosLibraries.cs gives a build only one of these two. Unity wants their names to differ all the same.
    "universal-apple-ios-sim": Player("iPhone: iOS", "AnyCPU", file_name="libastar-simulator.a"),
    "wasm32-unknown-emscripten": Player("WebGL: WebGL", "AnyCPU"),
}


def player_of(triple: str) -> Player | None:
    return next((player for pattern, player in PLAYERS.items() if fnmatch(triple, pattern)), None)


def is_16_kb_aligned(elf: bytes) -> bool:
    """Whether every segment that is loaded is aligned for pages of 16 KB."""
    # Where the program headers are, their size and number; and in each, its type and alignment.
    table, header = ("<32xQ14xHH", "<I44xQ") if elf[4] == 2 else ("<28xI10xHH", "<I24xI")
    start, size, count = struct.unpack_from(table, elf)
    segments = (struct.unpack_from(header, elf, start + index * size) for index in range(count))
    return all(alignment >= 16384 for kind, alignment in segments if kind == LOADED_SEGMENT)


def plugin_importer(player: Player, library: Path) -> str:
    def entry(platform: str, *, enabled: bool, **settings: str) -> str:
        values = "".join(f"\n        {name}: {value}" for name, value in settings.items()) or " {}"
        return f"  - first:\n      {platform}\n    second:\n      enabled: {enabled:d}\n      settings:{values}\n"

    editor = {"CPU": player.cpu, "OS": player.editor_os} if player.editor_os else {}
    own = {"CPU": player.cpu}
    if player.platform.startswith("Android"):
        # Unity warns of the library at every build, unless its .meta says that it is aligned.
        own["Is16KbAligned"] = str(is_16_kb_aligned(library.read_bytes())).lower()
    constraints = f"\n  - {player.needs_symbol}" if player.needs_symbol else " []"
    return (
        f"PluginImporter:\n  serializedVersion: 2\n  defineConstraints:{constraints}\n"
        "  isPreloaded: 0\n  isOverridable: 0\n  platformData:\n"
        + entry("Any: ", enabled=False)
        + entry("Editor: Editor", enabled=bool(editor), DefaultValueInitialized="true", **editor)
        + entry(player.platform, enabled=True, **own)
    )


def write_meta(package: Path, asset: Path, importer: str) -> None:
    # Scenes refer to assets by GUID, so it must be the same in every release.
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"org.astar.pathfinding/{asset.relative_to(package).as_posix()}")
    Path(f"{asset}.meta").write_bytes(f"fileFormatVersion: 2\nguid: {guid.hex}\n{importer}".encode())


def assemble(package: Path, plugins: dict[str, tuple[Player, Path]]) -> None:
    for folder in ("Editor", "Runtime", "Samples~"):
        shutil.copytree(SOURCE / folder, package / folder, ignore=shutil.ignore_patterns("*.meta"), dirs_exist_ok=True)
    for file in (SOURCE / "package.json", *SOURCE.parent.parent.glob("LICENSE-*")):
        shutil.copy(file, package)
    for triple, (player, library) in plugins.items():
        plugin = package / "Plugins" / triple / (player.file_name or library.name)
        plugin.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(library, plugin)
        write_meta(package, plugin, plugin_importer(player, library))
    # In a package from an archive, Unity ignores whatever has no .meta file.
    for asset in list(package.rglob("*")):
        if asset.suffix != ".meta" and not asset.name.endswith("~") and not Path(f"{asset}.meta").exists():
            write_meta(package, asset, "folderAsset: yes\n" if asset.is_dir() else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the folder to make or add to")
    parser.add_argument("libraries", nargs="+", metavar="TRIPLE=LIBRARY", help="a Rust target and its built library")
    arguments = parser.parse_args()
    plugins = {}
    for triple, _, file in (pair.partition("=") for pair in arguments.libraries):
        library = Path(file)
        if not library.is_file():
            parser.error(f"the library for {triple} is not a file: {library}")
        if triple.endswith("-emscripten") and NEW_WASM_FEATURE in library.read_bytes():
            parser.error(f"Unity's Emscripten cannot link {library}. Build it with Rust 1.85.")
        if player := player_of(triple):
            plugins[triple] = player, library
        else:
            print(f"Unity has no player for {triple}", file=sys.stderr)
    if not plugins:
        sys.exit(NO_SUCH_PLAYER)
    assemble(arguments.package, plugins)


if __name__ == "__main__":
    main()
