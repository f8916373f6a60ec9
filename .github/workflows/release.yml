# A tag such as v0.2.0 makes a release that holds the packages.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - name: Hold the tag against the version
        run: grep -F "project(inclint VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: tools/dev test
      - run: tools/dev package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: build/dist/inclint*
          if-no-files-found: error

  # On another system than the one that built it.
  try:
    needs: package
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: dist
      - run: mv dist/*.tar.gz dist/inclint.tar.gz
      - uses: ./tools/ci
        with:
          package: dist/inclint.tar.gz
          args: -Wall -Werror lib tools test

  publish:
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: {merge-multiple: true}
      - run: |
          sha256sum inclint* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes inclint* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
