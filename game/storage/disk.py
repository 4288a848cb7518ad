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
from game.core.errors import BadInput, GameError
from game.storage.document import FORMAT, FromNewerVersion, fields_of, read_bytes
from game.storage.notices import NEWER_FILES, UNREADABLE, FileKind, cause_of, not_opened
from game.storage.text import Printable
from game.text.messages import Message, Text, msg, sentences

T = TypeVar("T")

SET_ASIDE = "set-aside"
RETRY_SECONDS = 2.0
_LOCK_TIMEOUT_SECONDS = 3

_PAUSES_ON_WINDOWS = (0.01, 0.05, 0.2)
_LONGEST_STEM = 40
_TEMPORARY = re.compile(r"\..*\.[0-9a-f]{8}\.tmp")


class Busy(OSError):
    """Another copy of the game holds the lock."""


class Saver(Protocol):
    """Something with changes to write."""

    kind: FileKind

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


@contextmanager
def locked(path: Path, timeout: float = _LOCK_TIMEOUT_SECONDS) -> Iterator[None]:
    """Keeps other copies of the game out, where the disk allows a lock at all. Raises Busy."""
    from filelock import FileLock, Timeout  # too slow to import on the way to the title screen

    lock = FileLock(path, timeout=timeout, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Busy(errno.EBUSY, os.strerror(errno.EBUSY)) from None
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
        _write_and_rename(path, data)
    except FileNotFoundError:  # another copy of the game, as it opened, cleared the temporary file away
        _write_and_rename(path, data)


def _write_and_rename(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.stem[:_LONGEST_STEM]}.{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with_retries(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def remove_temporary_files(folder: Path) -> None:
    """Clear away what a killed process had half written."""
    with suppress(OSError), os.scandir(folder) as entries:
        for name in filter(_TEMPORARY.fullmatch, [each.name for each in entries]):
            with suppress(OSError):
                (folder / name).unlink()


def with_retries(action: Callable[[], T]) -> T:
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
        self._notices: list[Message] = []
        self._notified: set[Text] = set()
        self._pending: dict[Saver, object] = {}  # each with a token for its latest change
        self._refused: dict[Saver, Message] = {}
        self._fault: Exception | None = None
        self._retry: threading.Timer | None = None
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saving")

    def notify(self, notice: Text) -> None:
        """Tell the player, once."""
        with self._guard:
            if notice not in self._notified:
                self._notified.add(notice)
                self._notices.append(Printable(notice))

    def notices(self) -> list[Message]:
        with self._guard:
            notices, self._notices = self._notices, []
        return notices

    def save(self, saver: Saver) -> None:
        """Have it write, off this thread, and again and again if the disk refuses."""
        with self._guard:
            self._pending[saver] = object()
        self._worker.submit(self._write_all)

    def is_pending(self, saver: Saver) -> bool:
        return saver in self._pending

    def refused(self) -> dict[Saver, Message]:
        """Whatever the disk has refused and not taken since, with the cause."""
        with self._guard:
            return dict(self._refused)

    def flush(self) -> None:
        """Try every pending write, and wait. A bug in the writing is raised here."""
        if self._pending:
            self._worker.submit(self._write_all).result()
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()

    def read(self, path: Path, decode: Callable[[bytes], T], kind: FileKind) -> T | None:
        """None if the file is missing or cannot be used. One that is damaged is set aside."""
        try:
            return decode(with_retries(lambda: read_bytes(path)))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.notify(not_opened(kind, path.name, error))
        except FromNewerVersion:
            self.notify(NEWER_FILES)
        except GameError as error:
            self.reject(path, sentences(UNREADABLE[kind], error.message))
        return None

    def own_path(self, stem: str) -> Path:
        """The file of that name, unless it is a newer version's, which is left to that version."""
        path = self.folder / f"{stem}.json"
        with suppress(OSError, BadInput):
            try:
                fields_of(read_bytes(path))
            except FromNewerVersion:
                self.notify(NEWER_FILES)
                return path.with_stem(f"{stem}-format-{FORMAT}")
        return path

    def reject(self, path: Path, why: Text) -> None:
        """Set a file aside, and say why. If it cannot be moved it stays where it is."""
        try:
            kept = self.set_aside(path)
        except FileNotFoundError:  # another copy of the game got there first
            return
        except OSError:
            self.notify(sentences(why, msg("{file} is left as it is.", file=path.name)))
        else:
            self.notify(sentences(why, msg("It is kept as {file}.", file=f"{SET_ASIDE}/{kept.name}")))

    def set_aside(self, path: Path) -> Path:
        """Move a file to where the game never reads, replaces or deletes. Raises OSError."""
        kept = self.aside_path(path)
        kept.parent.mkdir(exist_ok=True)
        return with_retries(lambda: path.replace(kept))

    def aside_path(self, path: Path) -> Path:
        return self.folder / SET_ASIDE / f"{path.stem[:_LONGEST_STEM]}.{os.urandom(4).hex()}{path.suffix}"

    def _write_all(self) -> None:
        with self._guard:
            pending = list(self._pending.items())
        for saver, change in pending:
            cause = self._try(saver)
            with self._guard:
                if cause:
                    self._refused[saver] = cause
                    continue
                self._refused.pop(saver, None)
                if self._pending[saver] is change:
                    del self._pending[saver]
        self.stop_retrying()
        if self._refused:
            self._retry = threading.Timer(RETRY_SECONDS, self._worker.submit, [self._write_all])
            self._retry.daemon = True
            self._retry.start()

    def _try(self, saver: Saver) -> Message | None:
        try:
            saver.write()
        except OSError as error:
            return cause_of(error)
        except Exception as error:
            self._fault = error
            return msg("Something went wrong.")
        return None
