"""Locks between copies of the game. The system lets go of one when its process ends, however it ends."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

_RETRY_SECONDS = 0.005

if sys.platform == "win32":
    import msvcrt

    def _grab(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:  # PermissionError on Windows itself, but any kind under wine
            return False
        return True
else:
    import fcntl

    def _grab(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:  # some network drives have no locks, and must still take saves
            pass
        return True


class Busy(OSError):
    """Another copy of the game holds the lock."""


class Lock:
    """Held from construction until `release`. Raises Busy, or OSError if the disk refuses."""

    def __init__(self, path: Path, patience: float = 0) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + patience
        while not self._take():
            if time.monotonic() >= deadline:
                raise Busy("another copy of the game is using its files")
            time.sleep(_RETRY_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        # Windows cannot delete an open file. Elsewhere it must go while it is still locked.
        if sys.platform == "win32":
            self._file.close()
        with suppress(OSError):
            self._path.unlink()
        self._file.close()

    def _take(self) -> bool:
        self._file = self._path.open("ab")
        # The last holder may have deleted the file after it was opened here.
        with suppress(FileNotFoundError):
            if _grab(self._file.fileno()) and os.path.samestat(
                os.fstat(self._file.fileno()), self._path.stat()
            ):
                return True
        self._file.close()
        return False
