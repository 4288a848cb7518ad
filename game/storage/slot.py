"""One match's place on disk, for as long as it is being played."""

from contextlib import suppress
from functools import partial

from game.match import Match
from game.sitting import Sitting
from game.storage.archive import Archive
from game.storage.disk import unique_name
from game.storage.journal import Journal
from game.storage.locks import Busy, Lock
from game.storage.record import Record, record_of


class Slot:
    """Made by `Home`. A new slot leaves nothing on disk until its first save."""

    def __init__(
        self,
        archive: Archive,
        open_slots: set["Slot"],
        match_id: str,
        lock: Lock | None = None,
        at: tuple[Match, Record] | None = None,
    ) -> None:
        self.id = match_id
        self._archive = archive
        self._open_slots = open_slots
        self._lock = lock
        self._last = at
        self._filed = at[1] if at else None
        self._journal: Journal | None = None
        if lock:
            open_slots.add(self)

    def save(self, match: Match, sitting: Sitting) -> None:
        """Returns at once, even if the disk refuses. From then on the move outlives a killed process."""
        last = self._last
        if last and last[0] is match and last[1].about.sitting == sitting and self._filed is last[1]:
            return
        record = record_of(match, sitting, last)
        self._last = match, record
        with self._archive.disk.noting_failure():
            journal = self._open()
            try:
                journal.add(record)
            finally:
                self._archive.disk.later(self, partial(self._file, record))

    def close(self) -> None:
        """Finish writing, and let another copy of the game have the match. A later save opens it again."""
        self._archive.disk.flush()
        if self._journal:
            self._journal.close()
            if self._last and self._filed is self._last[1]:
                with suppress(OSError):
                    self._journal.path.unlink()
        if self._lock:
            self._lock.release()
        self._journal = self._lock = None
        self._open_slots.discard(self)

    def _open(self) -> Journal:
        if self._lock is None:
            self._lock = self._lock_if_untouched()
        if self._lock is None:  # another copy of the game has played it on, so the two part ways
            self.id = unique_name()
            self._lock = self._archive.lock(self.id)
        self._open_slots.add(self)
        self._journal = self._journal or Journal(self._archive.journal_path(self.id))
        return self._journal

    def _lock_if_untouched(self) -> Lock | None:
        try:
            lock = self._archive.lock(self.id)
        except Busy:
            return None
        if self._filed and self._archive.saved_since(self.id, self._filed):
            lock.release()
            return None
        return lock

    def _file(self, record: Record) -> None:
        self._archive.file(self.id, record)
        self._filed = record
