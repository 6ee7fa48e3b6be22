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
          # The oldest image, since the library needs the glibc that it was built with.
          - { name: linux, os: ubuntu-22.04, targets: x86_64-unknown-linux-gnu }
          - { name: linux-arm, os: ubuntu-22.04-arm, targets: aarch64-unknown-linux-gnu }
          - { name: windows, os: windows-latest, targets: x86_64-pc-windows-msvc aarch64-pc-windows-msvc }
          - { name: macos, os: macos-latest, targets: aarch64-apple-darwin x86_64-apple-darwin }
          - { name: ios, os: macos-latest, targets: aarch64-apple-ios }
          - { name: web, os: ubuntu-latest, targets: wasm32-unknown-emscripten }
          - name: android
            os: ubuntu-latest
            targets: aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
    name: build ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add ${{ matrix.targets }}
      - run: python packaging/package.py ${{ matrix.targets }}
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
      - run: ../../packaging/package.py --no-build -- *
        working-directory: dist/built
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/*.zip
            dist/*.tgz
