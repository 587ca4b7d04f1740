name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, shell: bash }
          - { system: windows, runner: windows-2022, shell: "msys2 {0}" }
          - { system: macos, runner: macos-15, shell: bash }
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.system == 'windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: packaging/quickstart test
      - run: cpack --config build/CPackConfig.cmake -B downloads
      - uses: actions/upload-artifact@v4
        with:
          name: puzzlewright-${{ matrix.system }}
          path: downloads/puzzlewright*
          if-no-files-found: error
