"""The game's folder: atomic writes, work off the drawing thread, and a notice in place of each failure."""

import errno
import glob
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from game.errors import GameError
from game.storage.document import read_bytes

T = TypeVar("T")

SET_ASIDE = "set-aside"

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the folder is read-only",
    errno.EPERM: "the folder is read-only",
}
_RETRY_PAUSES = (0.01, 0.05, 0.2) if os.name == "nt" else ()


def json_files(folder: Path) -> list[Path]:
    return files_in(folder, ".json")


def files_in(folder: Path, suffix: str) -> list[Path]:
    """In order of name, without hidden files. A folder that is missing or closed to us has none."""
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in entries if entry.name.endswith(suffix) and entry.is_file()]
    except OSError:
        return []
    return [folder / name for name in sorted(names) if name.isprintable() and not name.startswith(".")]


def remove_drafts(path: Path) -> None:
    """Clear away what a killed process had half written for `path`."""
    for draft in path.parent.glob(f".{glob.escape(path.stem)}.*.tmp"):
        draft.unlink()


def unique_name() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._guard = threading.Lock()
        self._notices: list[str] = []
        self._said: set[str] = set()
        self._waiting: dict[object, Callable[[], None]] = {}
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saving")
        self._jobs: list[Future[None]] = []

    def say(self, notice: str) -> None:
        """Tell the player, once."""
        with self._guard:
            if notice not in self._said:
                self._said.add(notice)
                self._notices.append(notice)

    def notices(self) -> list[str]:
        with self._guard:
            notices, self._notices = self._notices, []
        return notices

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
            self.say(f"Pay Me cannot save: {cause}. You can play on, but it may not be kept.")

    def later(self, key: object, job: Callable[[], None]) -> None:
        """Run `job` off this thread, in place of any job with the same key that has not started."""
        with self._guard:
            queued = key in self._waiting
            self._waiting[key] = job
        if not queued:
            self._jobs = [each for each in self._jobs if not each.done() or each.exception()]
            self._jobs.append(self._worker.submit(self._do, key))

    def flush(self) -> None:
        """Wait for every job."""
        while self._jobs:
            self._jobs.pop().result()

    def write(self, path: Path, data: bytes) -> None:
        """Whatever happens, `path` holds all of its old content or all of the new. Raises OSError."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.stem}.{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise

    def read(self, path: Path, decode: Callable[[bytes], T], what: str) -> T | None:
        """None if the file is missing or cannot be used. One that `decode` refuses is set aside."""
        try:
            return decode(_patiently(lambda: read_bytes(path)))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.say(f"{what} could not be opened ({path.name}): {error.strerror}.")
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
        _replace(path, kept)
        return kept

    def aside_path(self, path: Path) -> Path:
        return self.folder / SET_ASIDE / f"{path.stem[:40]}.{secrets.token_hex(4)}{path.suffix}"

    def _do(self, key: object) -> None:
        with self._guard:
            job = self._waiting.pop(key)
        with self.noting_failure():
            job()


def _replace(source: Path, target: Path) -> None:
    _patiently(lambda: source.replace(target))


def _patiently(action: Callable[[], T]) -> T:
    # Windows refuses while a virus scanner, or another copy of the game, is reading or replacing the file.
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()
