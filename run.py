#!/usr/bin/env python3
"""Play, test or build Pay Me from a fresh clone, with nothing but Python installed.

python run.py [ARGS]        the game, or any `payme` command
python run.py test [ARGS]   the tests
python run.py build         a standalone executable, in dist/
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
LOCK = ROOT / "requirements.lock"
PLAY_LOCK = ROOT / "requirements-play.lock"  # the part of it that playing needs
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so that an interrupted install is made again.
STAMP = VENV / "installed-from"
OLDEST_PYTHON = (3, 11)


class CannotRun(Exception):
    """Something is missing, and the message says what."""


def fingerprint(lock: Path) -> str:  # Pay Me needs Python 3.11 or newer. (Python 2 stops at this line.)
    """What .venv was made from. Its scripts hold their own path, so a moved folder counts too."""
    return f"{hashlib.sha256(lock.read_bytes()).hexdigest()} {ROOT}"


def is_installed(lock: Path) -> bool:
    made_from = STAMP.read_text(encoding="utf-8") if PYTHON.exists() and STAMP.exists() else ""
    return made_from in (fingerprint(lock), fingerprint(LOCK))


def make_venv() -> None:
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise CannotRun(f"could not make {VENV}: {error}") from None


def install(lock: Path) -> None:
    if importlib.util.find_spec("ensurepip") is None:
        raise CannotRun("this Python cannot make a virtual environment; install the package python3-venv")
    what = "what Pay Me needs" if lock == PLAY_LOCK else "the tools for testing and building"
    print(f"Installing {what} into .venv. This happens once.", file=sys.stderr)
    if not is_installed(PLAY_LOCK):
        make_venv()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if lock == PLAY_LOCK:
        pip.append("--no-compile")  # the game loads a fraction of these files, and Python compiles those
    if subprocess.call([*pip, "--require-hashes", "-r", str(lock)], stdout=sys.stderr):
        raise CannotRun("the install failed; it needs the internet this once, so check that and run again")
    STAMP.write_text(fingerprint(lock), encoding="utf-8")


def run(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise CannotRun(f"Pay Me needs Python 3.11 or newer, and this is {sys.version.split()[0]}")
    command, rest = arguments[:1], arguments[1:]
    if command == ["build"] and sys.platform == "linux" and not shutil.which("objdump"):
        raise CannotRun("a build needs objdump; install the package binutils")
    lock = LOCK if command in (["test"], ["build"]) else PLAY_LOCK
    if not is_installed(lock):
        install(lock)
    if command == ["test"]:
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist=worksteal", *rest], cwd=ROOT
        )
    if command == ["build"]:
        return subprocess.call([str(PYTHON), "-m", "PyInstaller", "-y", "build.spec", *rest], cwd=ROOT)
    # The game keeps the caller's folder, so that relative paths mean what was typed.
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    game = [str(PYTHON), "-P", "-m", "payme", *arguments]
    if sys.platform != "win32":
        os.execve(PYTHON, game, environment)  # so that Ctrl+C and other signals are the game's to answer
    return subprocess.call(game, env=environment)


if __name__ == "__main__":
    try:
        sys.exit(run(sys.argv[1:]))
    except CannotRun as problem:
        print(f"run.py: {problem}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
