"""The game's folder: atomic writes, made off the drawing thread and tried again until they succeed."""

import errno
import hashlib
import os
import re
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Protocol, TypeVar

from game.core import system
from game.core.errors import GameError
from game.storage.document import FromNewerVersion, read_bytes
from game.storage.text import printable

T = TypeVar("T")

SET_ASIDE = "set-aside"
RETRY_SECONDS = 2.0
NEWER_FILES = "Some files were saved by a newer version of Pay Me. They are left as they are, for it to open."

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the folder is read-only",
    errno.EPERM: "the folder is read-only",
    errno.ENOTDIR: "a file is in the way of the folder",
    errno.EEXIST: "a file is in the way of the folder",
}
_PAUSES_ON_WINDOWS = (0.01, 0.05, 0.2)
_LONGEST_STEM = 40
_DRAFT = re.compile(r"\..*\.[0-9a-f]{8}\.tmp")


class Busy(OSError):
    """Another copy of the game holds the lock."""


class Saver(Protocol):
    """Something with changes to write."""

    what: str  # as a player would name it

    def write(self) -> None:
        """Raises OSError."""


def files_in(folder: Path, suffix: str = ".json") -> list[Path]:
    """In order of name, without hidden files. A folder that is missing or closed to us has none."""
    try:
        with os.scandir(folder) as entries:
            # A file that is being replaced can be met twice.
            names = {each.name for each in entries if each.name.lower().endswith(suffix) and each.is_file()}
    except OSError:
        return []
    return [folder / name for name in sorted(names) if not name.startswith(".")]


def unique_name() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def free_path(folder: Path, kind: str, name: str) -> Path:
    """Made from a hash, so that nothing a player types reaches a path."""
    digest = hashlib.sha256(name.encode()).hexdigest()[:12]
    while (path := folder / f"{kind}-{digest}.json").exists():
        digest = hashlib.sha256(digest.encode()).hexdigest()[:12]
    return path


def cause_of(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()


@contextmanager
def locked(path: Path, patience: float = 0) -> Iterator[None]:
    """Keeps other copies of the game out, where the disk allows a lock at all. Raises Busy."""
    from filelock import FileLock, Timeout  # too slow to import on the way to the title screen

    lock = FileLock(path, timeout=patience, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Busy("another copy of the game is using its files") from None
    except OSError:  # a disk that is read-only, or a network drive with no locks
        pass
    try:
        yield
    finally:
        if lock.is_locked:
            with suppress(OSError):
                path.unlink()
            lock.release()


def write(path: Path, data: bytes) -> None:
    """Whatever happens, `path` holds all of its old content or all of the new. Raises OSError."""
    try:
        _write_through_draft(path, data)
    except FileNotFoundError:  # another copy of the game, as it opened, took the draft for a stray one
        _write_through_draft(path, data)


def _write_through_draft(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.stem[:_LONGEST_STEM]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def remove_drafts(folder: Path) -> None:
    """Clear away what a killed process had half written."""
    with suppress(OSError), os.scandir(folder) as entries:
        for name in filter(_DRAFT.fullmatch, [each.name for each in entries]):
            with suppress(OSError):
                (folder / name).unlink()


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses while a virus scanner, or another copy of the game, has the file open."""
    for pause in _PAUSES_ON_WINDOWS if system.NAME == "win32" else ():
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._guard = threading.Lock()
        self._notices: list[str] = []
        self._said: set[str] = set()
        self._owed: dict[Saver, object] = {}  # each with a token for its latest change
        self._refused: dict[Saver, str] = {}
        self._fault: Exception | None = None
        self._retry: threading.Timer | None = None
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saving")

    def say(self, notice: str) -> None:
        """Tell the player, once."""
        with self._guard:
            if notice not in self._said:
                self._said.add(notice)
                self._notices.append(printable(notice))

    def notices(self) -> list[str]:
        with self._guard:
            notices, self._notices = self._notices, []
        return notices

    def save(self, saver: Saver) -> None:
        """Have it write, off this thread, and again and again if the disk refuses."""
        with self._guard:
            self._owed[saver] = object()
        self._worker.submit(self._write_all)

    def owes(self, saver: Saver) -> bool:
        return saver in self._owed

    def refused(self) -> dict[Saver, str]:
        """Whatever the disk has refused and not taken since, with the cause."""
        with self._guard:
            return dict(self._refused)

    def flush(self) -> None:
        """Try everything that is owed, and wait. A fault of the game's own in the writing is raised here."""
        if self._owed:
            self._worker.submit(self._write_all).result()
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()

    def read(self, path: Path, decode: Callable[[bytes], T], what: str) -> T | None:
        """None if the file is missing or cannot be used. One that is damaged is set aside."""
        try:
            return decode(patiently(lambda: read_bytes(path)))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.say(f"{what} could not be opened ({path.name}): {error.strerror}.")
        except FromNewerVersion:
            self.say(NEWER_FILES)
        except GameError as error:
            self.reject(path, f"{what} could not be read. {error}")
        return None

    def reject(self, path: Path, why: str) -> None:
        """Set a file aside, and say why. If it cannot be moved it stays where it is."""
        try:
            kept = self.set_aside(path)
        except FileNotFoundError:  # another copy of the game got there first
            return
        except OSError:
            self.say(f"{why} {path.name} is left as it is.")
        else:
            self.say(f"{why} It is kept as {SET_ASIDE}/{kept.name}.")

    def set_aside(self, path: Path) -> Path:
        """Move a file to where the game never reads, replaces or deletes. Raises OSError."""
        kept = self.aside_path(path)
        kept.parent.mkdir(exist_ok=True)
        return patiently(lambda: path.replace(kept))

    def aside_path(self, path: Path) -> Path:
        return self.folder / SET_ASIDE / f"{path.stem[:_LONGEST_STEM]}.{os.urandom(4).hex()}{path.suffix}"

    def _write_all(self) -> None:
        with self._guard:
            owed = list(self._owed.items())
        for saver, change in owed:
            cause = self._try(saver)
            with self._guard:
                if cause:
                    self._refused[saver] = cause
                    continue
                self._refused.pop(saver, None)
                if self._owed[saver] is change:
                    del self._owed[saver]
        self.stop_retrying()
        if self._refused:
            self._retry = threading.Timer(RETRY_SECONDS, self._worker.submit, [self._write_all])
            self._retry.daemon = True
            self._retry.start()

    def _try(self, saver: Saver) -> str | None:
        try:
            saver.write()
        except OSError as error:
            return cause_of(error)
        except Exception as error:
            self._fault = error
            return "something went wrong"
        return None
