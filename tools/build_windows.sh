#!/usr/bin/env bash
# On Linux, build, test and pack the Windows release into dist/release: tools/build_windows.sh [TOOLCHAIN_FOLDER]
set -euo pipefail
# shellcheck source=tools/build_common.sh
source "$(dirname "$0")/build_common.sh"
if [[ -z ${DISPLAY-} ]]; then
    need xvfb-run "xvfb and xauth"
    exec xvfb-run --auto-servernum "$0" "$@"
fi
begin "$@"
need wine "wine and wine64"

# No offers to install Mono or Gecko, no debugger window, and no entries in the builder's menus.
export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d"
# A thread of wine 8's XInput can outlive the library, and crash a program as it exits.
WINEDLLOVERRIDES+=";xinput1_4,xinput1_3,xinput9_1_0=d"
export WINEPREFIX=$TOOLCHAINS/wine LC_ALL=C.UTF-8

# A Windows program cannot use a plain file as its output under wine, so it always gets a pipe.
windows() {
    wine "$@" </dev/null 2>&1 | cat
}

make_prefix() {
    rm -rf "$1"
    WINEPREFIX=$1 windows winecfg -v win10
}

make_python() {
    conda_create "$1" --platform win-64 "python=$PYTHON_VERSION"
    # Windows would mistake lib for Lib, and _wmi crashes wine 8.
    rm -rf "${1:?}/lib" "$1/DLLs/_wmi.pyd"
    install_lock --target "$1/Lib/site-packages" --python-platform x86_64-pc-windows-msvc \
        --python-version "$PYTHON_VERSION"
}

# Without this path, PyInstaller leaves out Python's DLLs with only a warning.
python() {
    WINEPATH="Z:$TOOLCHAINS/windows/Library/bin" windows "$TOOLCHAINS/windows/python.exe" "$@"
}

once "$TOOLCHAINS/windows" make_python
# Nothing is ever installed in this prefix, so the selftests cannot lean on the Python above.
once "$WINEPREFIX" make_prefix
built=build/windows/dist
python -m PyInstaller --noconfirm --log-level WARN --workpath build/windows --distpath "$built" build.spec
(cd "$built" && windows PayMe.exe "${SELFTEST[@]}" && windows PayMe/PayMe.exe "${SELFTEST[@]}" --window)
python -m tools.build_archive "$built" dist/release
