#!/usr/bin/env python3
"""Builds what users download into dist/: a C SDK for each target, and for each engine one package for them all."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
BUILT = DIST / "built"
GODOT = ROOT / "bindings/godot"
ADDON = GODOT / "project/addons/astar"
ANDROID_API = 21
NO_SUCH_PLATFORM = 3
# The engines want one library for all the processors of a Mac.
UNIVERSAL = {
    "universal-apple-darwin": ["aarch64-apple-darwin", "x86_64-apple-darwin"],
    "universal-apple-ios-sim": ["aarch64-apple-ios-sim", "x86_64-apple-ios"],
}


def run(*command: str | Path) -> None:
    subprocess.run([str(word) for word in command], cwd=ROOT, check=True)


def find(pattern: str, text: str) -> str:
    return str(re.findall(pattern, text, re.MULTILINE)[0])


def host() -> str:
    return find(r"^host: (\S+)", subprocess.check_output(["rustc", "-vV"], cwd=ROOT, text=True))


def version() -> str:
    return find(r'^version = "(.+)"', (ROOT / "Cargo.toml").read_text(encoding="utf-8"))


def packed_as(target: str) -> str:
    return next((universal for universal, slices in UNIVERSAL.items() if target in slices), target)


def slices_of(target: str) -> list[str]:
    return UNIVERSAL.get(target, [target])


def use_ndk(target: str) -> None:
    setting = f"CARGO_TARGET_{target.upper().replace('-', '_')}_LINKER"
    if setting not in os.environ:
        ndk = os.environ.get("ANDROID_NDK_HOME")
        clang = f"{target.replace('armv7', 'armv7a')}{ANDROID_API}-clang{'.cmd' if os.name == 'nt' else ''}"
        linker = next(Path(ndk).glob(f"toolchains/llvm/prebuilt/*/bin/{clang}"), None) if ndk else None
        os.environ[setting] = str(linker or sys.exit(f"Set ANDROID_NDK_HOME to an Android NDK that has {clang}"))


def built(target: str, part: str) -> Path:
    path = BUILT / target / part
    return path if path.exists() else sys.exit(f"{path} is missing: build {target} first, without --no-build")


def build_sdk(target: str) -> None:
    work, sdk = ROOT / "target/packages", BUILT / target / "c"
    for stale in (sdk, work / target):  # CMake would remember an earlier Rust toolchain.
        shutil.rmtree(stale, ignore_errors=True)
    triples = ";".join(slices_of(target))
    settings = ["-DASTAR_SHARED=ON", f"-DASTAR_CARGO_TARGET={triples}", f"-DASTAR_CARGO_TARGET_DIR={work / 'cargo'}"]
    run("cmake", "-S", ROOT, "-B", work / target, *settings)
    run("cmake", "--build", work / target, "--config", "Release")
    run("cmake", "--install", work / target, "--config", "Release", "--prefix", sdk)


def godot_library(target: str) -> str | None:
    """The file name that the addon looks for on this target, if it runs there."""
    match = re.search(rf'"bin/{re.escape(target)}/(.+)"', (ADDON / "astar.gdextension").read_text(encoding="utf-8"))
    return match[1] if match else None


def build_godot(target: str) -> None:
    if not (library := godot_library(target)):
        return
    slices = []
    for triple in slices_of(target):
        # For this machine, naming no target reuses the slow build that the addon's tests make.
        cross = [] if triple == host() else [triple]
        run("cargo", "build", "--release", "--locked", "--manifest-path", GODOT / "Cargo.toml",
            "--target-dir", GODOT / "target", *(f"--target={name}" for name in cross))  # fmt: skip
        slices.append(GODOT.joinpath("target", *cross, "release", library))
    product = BUILT / target / "godot" / library
    product.parent.mkdir(parents=True, exist_ok=True)
    if target in UNIVERSAL:
        run("lipo", "-create", *slices, "-output", product)
    else:
        shutil.copy(slices[0], product)


def archive(stage: Path, folder: str, name: str) -> None:
    made = shutil.make_archive(str(stage / "archive"), "zip" if name.endswith(".zip") else "gztar", stage, folder)
    print("Wrote", shutil.move(made, DIST / name))


def pack_c(targets: list[str], stage: Path) -> bool:
    for target in targets:
        name = f"astar-{version()}-{target}"
        shutil.copytree(built(target, "c"), stage / name)
        archive(stage, name, f"{name}.zip")
    return True


def run_packer(script: str, folder: Path, targets: list[str]) -> bool:
    """Runs a binding's own script on each target's library, and tells whether it could use any."""
    # iOS and WebGL have only the static library.
    names = ("bin/astar.dll", "lib/libastar.so", "lib/libastar.dylib", "lib/libastar.a")
    libraries = [
        next(f"{target}={file}" for name in names if (file := built(target, "c") / name).exists()) for target in targets
    ]
    try:
        run(sys.executable, script, folder, *libraries)
    except subprocess.CalledProcessError as error:
        if error.returncode != NO_SUCH_PLATFORM:
            raise
        return False
    return True


def pack_unity(targets: list[str], stage: Path) -> bool:
    if not run_packer("bindings/unity/Development~/assemble.py", stage / "package", targets):
        return False
    archive(stage, "package", f"astar-unity-{version()}.tgz")
    return True


def pack_nuget(targets: list[str], _stage: Path) -> bool:
    return run_packer("bindings/dotnet/pack.py", DIST, targets)


def pack_godot(targets: list[str], stage: Path) -> bool:
    addon = stage / "addons/astar"
    shutil.copytree(ADDON, addon, ignore=shutil.ignore_patterns("bin"))
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copy(licence, addon)
    for target in targets:
        if godot_library(target):
            shutil.copytree(built(target, "godot"), addon / "bin" / target)
        else:
            print(f"The Godot addon does not run on {target}", file=sys.stderr)
    if not (addon / "bin").exists():
        return False
    archive(stage, "addons", f"astar-godot-{version()}.zip")
    return True


def main() -> None:
    packers = {"c": pack_c, "unity": pack_unity, "godot": pack_godot, "nuget": pack_nuget}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="a Rust target; by default, this machine's")
    parser.add_argument("--only", action="append", choices=packers, help="make this package alone; may be repeated")
    parser.add_argument("--no-build", action="store_true", help="pack what dist/built holds, as from other machines")
    arguments = parser.parse_args()
    targets = list(dict.fromkeys(map(packed_as, arguments.targets or [host()])))
    # NuGet's package needs the .NET SDK, so it is made only when it is named.
    packages = arguments.only or ["c", "unity", "godot"]

    for target in [] if arguments.no_build else targets:
        if not re.fullmatch(r"\w+(-[\w.]+)+", target):
            parser.error(f"{target} is not a Rust target, such as aarch64-linux-android")
        if "-android" in target:
            use_ndk(target)
        if set(packages) != {"godot"}:
            build_sdk(target)
        if "godot" in packages:
            build_godot(target)
    for package in packages:
        with tempfile.TemporaryDirectory() as stage:
            if not packers[package](targets, Path(stage)) and arguments.only:
                sys.exit(f"There is no {package} package for these targets")


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, OSError) as failure:
        sys.exit(f"Packaging failed: {failure}")
