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
      - uses: mamba-org/setup-micromamba@v3
      - name: Build, selftest and pack
        run: tools/build_linux.sh
      - name: Selftest in a real window
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends xvfb xauth
          read -ra selftest <<<"$SELFTEST"
          xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24" \
            build/linux/dist/payme-folder/payme "${selftest[@]}" --window --screenshots screenshots
          grep '"finished": true.*"video": "x11"' report.json
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: screenshots-linux
          path: screenshots
          if-no-files-found: ignore
      - uses: actions/upload-artifact@v6
        with:
          name: release-linux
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
            video: windows
            untried: false
          - system: macos-latest
            python: .venv/bin/python
            programs: '"dist/Pay Me.app/Contents/MacOS/payme"'
            video: cocoa
            untried: true
    runs-on: ${{ matrix.system }}
    # A release goes out without the Mac app if that fails, since nobody has yet run it on a Mac.
    continue-on-error: ${{ matrix.untried }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python run.py test
      - run: python run.py build
      - name: Selftest, with no display and then in a real window
        run: |
          read -ra selftest <<<"$SELFTEST"
          programs=(${{ matrix.programs }})
          for program in "${programs[@]}"; do
            rm -f report.json
            "$program" "${selftest[@]}" 2>&1 | cat
            grep '"finished": true' report.json
          done
          rm report.json
          "${programs[0]}" "${selftest[@]}" --window --screenshots screenshots 2>&1 | cat
          grep '"finished": true.*"video": "${{ matrix.video }}"' report.json
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.system }}
          path: screenshots
          if-no-files-found: ignore
      - run: ${{ matrix.python }} -m tools.build_archive dist dist/release
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.system }}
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
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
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
