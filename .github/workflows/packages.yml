name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  golden-hash:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
        shared: ["ON", "OFF"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cmake -S tests/platforms -B build -DCMAKE_BUILD_TYPE=Release -DASTAR_SHARED=${{ matrix.shared }}
      - run: cmake --build build --config Release
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A library needs the glibc that it was built with. The container has 2.28, whatever the runner has.
          - name: linux
            os: ubuntu-latest
            container: almalinux:8
            python: python3.12
            targets: x86_64-unknown-linux-gnu
          - name: linux-arm
            os: ubuntu-24.04-arm
            container: almalinux:8
            python: python3.12
            targets: aarch64-unknown-linux-gnu
          - name: windows
            os: windows-latest
            python: python
            targets: x86_64-pc-windows-msvc aarch64-pc-windows-msvc
          - { name: macos, os: macos-latest, targets: aarch64-apple-darwin x86_64-apple-darwin }
          - { name: ios, os: macos-latest, targets: aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios }
          # Unity's Emscripten links nothing from a much newer Rust.
          - { name: web, os: ubuntu-latest, targets: wasm32-unknown-emscripten, rust: "1.85" }
          - name: android
            os: ubuntu-latest
            targets: aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
    name: build ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: dnf install -y cmake gcc git make python3.12
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ matrix.rust || 'stable' }}
          components: llvm-tools
      - run: rustup target add ${{ matrix.targets }}
      - run: ${{ matrix.python || 'python3' }} packaging/package.py ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: built-${{ matrix.name }}
          path: dist/built
          retention-days: 1

  pack:
    needs: [golden-hash, build]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: built-*
          path: dist/built
          merge-multiple: true
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - run: ../../packaging/package.py --no-build --only={c,unity,godot,nuget} -- *
        working-directory: dist/built
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/*.zip
            dist/*.tgz
            dist/*.nupkg
