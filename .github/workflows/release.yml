# A tag such as v0.3.0 makes a release that holds the packages. Started by hand on a
# branch, it does all but publish them.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, systems: linux windows macos}
          - {runner: ubuntu-24.04-arm, systems: linux}
    runs-on: ${{ matrix.runner }}
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - name: Hold the tag against the version
        if: github.ref_type == 'tag'
        run: grep -F "project(inclint VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: tools/dev test
      - if: contains(matrix.systems, 'macos')
        uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - run: tools/dev package ${{ matrix.systems }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: build/dist/inclint*
          if-no-files-found: error
      - if: contains(matrix.systems, 'windows')
        uses: actions/upload-artifact@v4
        with: {name: sources, path: build/sources, if-no-files-found: error}

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - run: . tools/packages.sh && { formulae_for build; formulae_for test; } | xargs brew install
      - run: tools/dev test

  windows:
    needs: package
    runs-on: windows-2025
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/download-artifact@v5
        with: {name: sources, path: build/sources}
      - run: >-
          cmake -S . -B build -G Ninja -DCMAKE_C_COMPILER=gcc -DCMAKE_CXX_COMPILER=g++
          -DCMAKE_EXE_LINKER_FLAGS=-static "-DINCLINT_SOURCES=$PWD/build/sources"
      - run: cmake --build build
      - run: python tools/package/smoke.py build/bin/inclint.exe

  # Each package on its own system, and not on the one that built it.
  try:
    needs: package
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, archive: Linux-x86_64.tar.gz}
          - {runner: ubuntu-24.04-arm, archive: Linux-aarch64.tar.gz}
          - {runner: macos-15, archive: Darwin-arm64.tar.gz}
          - {runner: macos-15-intel, archive: Darwin-x86_64.tar.gz}
          - {runner: windows-2025, archive: Windows-x86_64.zip}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/download-artifact@v5
        with: {pattern: packages-*, merge-multiple: true, path: build/dist}
      - run: mv build/dist/inclint-[0-9]*-${{ matrix.archive }} build/archive
      - uses: ./tools/ci
        with:
          package: build/archive
          args: -Wall -Werror lib tools test
      - uses: actions/setup-python@v6
        with: {python-version: "3.12"}
      - run: python -m pip install --no-index --find-links build/dist inclint
      - run: python tools/package/smoke.py inclint

  publish:
    if: github.ref_type == 'tag'
    needs: [macos, windows, try]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: {pattern: packages-*, merge-multiple: true}
      - run: |
          sha256sum inclint* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes inclint* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
