# shellcheck shell=bash
# What tools/build_linux.sh and tools/build_windows.sh share.

PYTHON_VERSION=3.12
# shellcheck disable=SC2034
SELFTEST=(selftest --game quick-pay-me --seats "human,regular,expert" --size 960x600)

refuse() {
    echo "$(basename "$0"): $1" >&2
    exit 2
}

# need PROGRAM PACKAGE
need() {
    command -v "$1" >/dev/null || refuse "this needs $1; install $2"
}

# begin [FOLDER]: go to the project's root, and set TOOLCHAINS to where downloads are kept between runs.
begin() {
    [[ $# -le 1 && ${1-} != -* ]] || refuse "usage: $0 [FOLDER to keep toolchains in; default: build/toolchains]"
    need micromamba micromamba
    local root
    root=$(dirname "$(realpath "$0")")/..
    TOOLCHAINS=$(realpath -m "${1:-$root/build/toolchains}")
    mkdir -p "$TOOLCHAINS"
    cd "$root" || exit
}

# conda_create FOLDER ARGUMENT...: copied, not linked, since some files are changed afterwards.
conda_create() {
    rm -rf "$1"
    micromamba create --quiet --yes --always-copy --override-channels --channel conda-forge --prefix "$@"
}

# install_lock ARGUMENT...: uv, unlike pip, can install for another system.
install_lock() {
    [[ -x $TOOLCHAINS/uv/bin/uv ]] || conda_create "$TOOLCHAINS/uv" uv
    "$TOOLCHAINS/uv/bin/uv" pip install --quiet --link-mode copy --only-binary :all: \
        --require-hashes --requirements requirements.lock "$@"
}

# once FOLDER FUNCTION: call `FUNCTION FOLDER`, unless it has made that folder from this same lock.
once() {
    local wanted
    wanted=$({ echo "$1 $PYTHON_VERSION"; declare -f "$2"; cat requirements.lock; } | sha256sum)
    [[ $(cat "$1/made-from" 2>/dev/null) != "$wanted" ]] || return 0
    echo "Making $1. Later builds reuse it." >&2
    "$2" "$1"
    echo "$wanted" >"$1/made-from"
}
