# shellcheck shell=bash disable=SC2034 # the variables are for ./run
# The toolchains and the steps that the platforms share.

need_apt cmake clang-14 qemu-user
here=tests/platforms
out=$PWD/target/platforms
mkdir -p "$out"
export CARGO_TERM_QUIET=true

# This machine's own Rust builds where packaging/package.py does, so that one build serves both.
cargo_folder=$PWD/target/packages/cargo

# use_rust VERSION TARGET...: the rest of this platform uses that Rust. Before 1.89, the build drops the `simd` feature.
use_rust() {
  local target packages=("rust=$1")
  for target in "${@:2}"; do packages+=("rust-std-$target=$1"); done
  rust=$(need_conda "rust-${1%.*}" "${packages[@]}")
  rust_tools=$rust/lib/rustlib/x86_64-unknown-linux-gnu/bin
  PATH=$rust/bin:$PATH:$rust_tools
  cargo_folder=$PWD/target/rust-${1%.*}
}

# For a target whose standard library conda-forge lacks.
use_rust_source() {
  need_conda rust-1.85 {rust,rust-src}=1.85.0 >/dev/null
  use_rust 1.85.0
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

# A library that cannot run here need not be fast.
skip_optimising() {
  export CARGO_PROFILE_RELEASE_OPT_LEVEL=0
}

# build NAME SOURCE CMAKE_ARGUMENT...
build() {
  cmake "-B$out/$1" "-H$2" "${@:3}" -DCMAKE_BUILD_TYPE=Release -DASTAR_CARGO_TARGET_DIR="$cargo_folder" \
    -DASTAR_CARGO="$(command -v cargo)" -DASTAR_RUSTC="$(command -v rustc)" >/dev/null
  cmake --build "$out/$1" >/dev/null
}

# run_tests NAME CMAKE_ARGUMENT...
run_tests() {
  build "$1" "$here" "${@:2}"
  ctest --test-dir "$out/$1" --no-tests=error --verbose | grep -E '^1: [0-9a-f]+ over|^2: false|Test +#'
}

# gives_the_hash LABEL COMMAND...
gives_the_hash() {
  local line
  line=$("${@:2}")
  echo "$1: $line"
  diff "$here/golden/expected.txt" - <<<"$line"
}

# defines_the_api LIBRARY NM_OPTION...
defines_the_api() {
  diff <(grep -oP '^(?!static|//| ).*?\Kastar_\w+(?=\()' include/astar.h | sort) \
    <("$rust_tools/llvm-nm" --quiet --defined-only --extern-only "$@" |
      grep -oP ' _?\Kastar_\w+$' | sort)
}

# link_with_emscripten NAME: links the library for Unity as a game does, with each kind of C++ exceptions.
link_with_emscripten() {
  use_rust 1.85.0 wasm32-unknown-emscripten
  build webgl . -DASTAR_CARGO_TARGET=wasm32-unknown-emscripten
  local exceptions
  for exceptions in -fno-exceptions -fexceptions -fwasm-exceptions; do
    emcc -O2 "$exceptions" -Iinclude "$here"/golden/*.c "$out/webgl/sdk/lib/libastar.a" \
      -sALLOW_MEMORY_GROWTH -sSINGLE_FILE -o "$out/webgl/$1$exceptions.js"
  done
  gives_the_hash "$1" node "$out/webgl/$1-fno-exceptions.js"
}

# build_for_android ABI CLANG_TARGET: Clang and empty system libraries stand in for the NDK.
# The result cannot run, but its layout is the real one.
build_for_android() {
  local ndk=$out/ndk-$1
  mkdir -p "$ndk/usr/lib"
  touch "$ndk"/usr/lib/{crt{begin,end}_so.o,lib{c,dl,gcc,log,m,unwind}.a}
  printf '#!/bin/sh\nexec clang-14 -Qunused-arguments -B"%s" -fuse-ld=lld "$@"\n' "$rust_tools/gcc-ld" >"$ndk/clang"
  chmod +x "$ndk/clang"
  skip_optimising
  build "$1" . -DASTAR_SHARED=ON -DCMAKE_SYSTEM_NAME=Android -DCMAKE_SYSTEM_VERSION=1 \
    -DCMAKE_SYSTEM_PROCESSOR="$1" -DCMAKE_SYSROOT="$ndk" -DCMAKE_C_COMPILER="$ndk/clang" \
    -DCMAKE_C_COMPILER_TARGET="$2" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_AR=/usr/bin/ar
  defines_the_api "$out/$1/sdk/lib/libastar.a"
  readelf -lW "$out/$1/sdk/lib/libastar.so" | awk '$1 == "LOAD" { print $NF }' | sort -u | diff <(echo 0x4000) -
}

# build_universal NAME ARM64_TARGET X86_64_TARGET
build_universal() {
  need_apt llvm-14
  skip_optimising
  build "$1" . "-DASTAR_CARGO_TARGET=$2;$3" -DASTAR_LIPO=/usr/bin/llvm-lipo-14
  defines_the_api "$out/$1/sdk/lib/libastar.a" --arch=arm64
  defines_the_api "$out/$1/sdk/lib/libastar.a" --arch=x86_64
}

# links_beside_rust LIBRARY: in either order with a second static library from the current Rust, with and without LTO.
links_beside_rust() {
  local lto neighbour=$out/libneighbour.a
  for lto in off fat; do
    rustc --edition 2024 -O -Clto="$lto" --crate-type staticlib "$here/neighbour.rs" -o "$neighbour"
    cc -Iinclude "$here/neighbour.c" "$1" "$neighbour" -o "$out/astar-first"
    cc -Iinclude "$here/neighbour.c" "$neighbour" "$1" -o "$out/astar-last"
    "$out/astar-first"
    "$out/astar-last"
  done
}
