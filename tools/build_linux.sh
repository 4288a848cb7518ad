#!/usr/bin/env bash
# Build, test and pack the Linux release into dist/release: tools/build_linux.sh [TOOLCHAIN_FOLDER]
set -euo pipefail
# shellcheck source=tools/build_common.sh
source "$(dirname "$0")/build_common.sh"
begin "$@"
need objdump binutils

# A system's own Python needs that system's glibc. conda-forge's runs on much older ones.
make_python() {
    conda_create "$1" "python=$PYTHON_VERSION"
    # Debugging symbols would be a third of the download.
    strip --strip-debug "$1"/lib/libpython3.*.so.1.0 "$1"/lib/python"$PYTHON_VERSION"/lib-dynload/*.so
    install_lock --python "$1/bin/python" --python-platform "$(uname -m)-manylinux_2_28"
}

once "$TOOLCHAINS/linux" make_python
python=$TOOLCHAINS/linux/bin/python
built=$PWD/build/linux/dist
LD_LIBRARY_PATH=$TOOLCHAINS/linux/lib "$python" -m PyInstaller --noconfirm --log-level WARN \
    --workpath build/linux --distpath "$built" build.spec
(cd / && "$built/payme-folder/payme" "${SELFTEST[@]}")
"$python" -m tools.build_archive "$built" dist/release
