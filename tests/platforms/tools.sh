# shellcheck shell=bash disable=SC2034 # the variables are for ./run
# The toolchain and the steps that the platforms share.

need_apt cmake clang-14 qemu-user gcc-{aarch64-linux-gnu,arm-linux-gnueabihf} libc6-dev-{arm64,armhf}-cross
rust=$(need_conda rust-1.85 {rust,rust-src}=1.85.0 \
  rust-std-{aarch64-{unknown-linux-gnu,linux-android,apple-ios},armv7-linux-androideabi}=1.85.0 \
  rust-std-wasm32-unknown-{unknown,emscripten}=1.85.0)
simd_rust=$(need_conda rust-1.94 rust=1.94.0 \
  rust-std-{aarch64-{unknown-linux-gnu,apple-ios},wasm32-unknown-unknown}=1.94.0)
rust_tools=$rust/lib/rustlib/x86_64-unknown-linux-gnu/bin
PATH=$rust/bin:$PATH:$rust_tools
here=tests/platforms
out=$PWD/target/platforms
cargo_folder=$out/cargo
mkdir -p "$out"
export CARGO_TERM_QUIET=true

# build NAME SOURCE CMAKE_ARGUMENT...
build() {
  cmake -B "$out/$1" -S "${@:2}" -DCMAKE_BUILD_TYPE=Release -DASTAR_CARGO_TARGET_DIR="$cargo_folder" \
    -DASTAR_CARGO="$(command -v cargo)" -DASTAR_RUSTC="$(command -v rustc)" >/dev/null
  cmake --build "$out/$1" >/dev/null
}

# run_tests NAME CMAKE_ARGUMENT...
run_tests() {
  build "$1" "$here" "${@:2}"
  ctest --test-dir "$out/$1" --no-tests=error --verbose | grep -E '^1: [0-9a-f]+ over|^2: false|Test +#'
}

# The oldest Rust is the default here, and the build drops the `simd` feature for it.
with_simd() {
  local rust_tools=$simd_rust/lib/rustlib/x86_64-unknown-linux-gnu/bin
  PATH=$simd_rust/bin:$rust_tools:$PATH "$@"
}

# gives_the_hash LABEL COMMAND...
gives_the_hash() {
  local line
  line=$("${@:2}")
  echo "$1: $line"
  diff "$here/golden/expected.txt" - <<<"$line"
}

# run_wasm NAME
run_wasm() {
  build "$1" . -DASTAR_CARGO_TARGET=wasm32-unknown-unknown
  local file
  for file in golden answers maps; do
    clang-14 --target=wasm32 -ffreestanding -O1 -Iinclude -c "$here/golden/$file.c" -o "$out/$1/$file.o"
  done
  # The standard library may bring some objects for the wrong processor, each with a harmless warning.
  rust-lld -flavor wasm --no-entry --export=golden_line "$out/$1"/{*.o,sdk/lib/libastar.a} -o "$out/$1/golden.wasm" \
    2>&1 | sed '/is neither Wasm object/d'
  gives_the_hash Node node "$here/golden/main.mjs" "$out/$1/golden.wasm"
}

# For a target whose standard library conda-forge lacks.
building_std() {
  RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std "$@"
}

defines_the_api() {
  diff <(grep -oP '^(?!static|//| ).*?\Kastar_\w+(?=\()' include/astar.h | sort) \
    <("$rust_tools/llvm-nm" --quiet --defined-only --extern-only "$@" |
      grep -oP ' _?\Kastar_\w+$' | sort)
}
