name: Test, build and release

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

env:
  SELFTEST: selftest --game quick-pay-me --seats human,regular,expert --size 960x600 --report report.json

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$(python run.py --version)" = "payme ${GITHUB_REF_NAME#v}"
      - uses: mamba-org/setup-micromamba@v2
      - name: Build, selftest and pack
        run: tools/build_linux.sh
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            dist/release/*
            !dist/release/SHA256SUMS
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            python: .venv/Scripts/python.exe
            programs: dist/PayMe.exe dist/PayMe/PayMe.exe
          - system: macos-latest
            python: .venv/bin/python
            programs: '"dist/Pay Me.app/Contents/MacOS/payme"'
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python run.py test
      - run: python run.py build
      - name: Selftest
        run: |
          read -ra selftest <<<"$SELFTEST"
          programs=(${{ matrix.programs }})
          for program in "${programs[@]}"; do
            rm -f report.json
            "$program" "${selftest[@]}" 2>&1 | cat
            grep '"finished": true' report.json
          done
      - run: ${{ matrix.python }} -m tools.build_archive dist dist/release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/release/*
            !dist/release/SHA256SUMS
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: release
          merge-multiple: true
      - name: Publish
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- PayMe* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag \
            --title "Pay Me ${GITHUB_REF_NAME#v}" --notes-file ../docs/starting.md
