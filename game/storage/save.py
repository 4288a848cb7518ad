"""One match's place on disk, from when it is opened until all of it has been written."""

from contextlib import ExitStack, suppress

from msgspec.structs import replace

from game.core.match import AnyMatch
from game.players.sitting import Sitting
from game.storage.archive import Archive, RecordFile
from game.storage.journal import Journal
from game.storage.notices import FileKind
from game.storage.record import Losses, Record, record_of


class Save:
    """Made by `DataFolder`. A new one leaves nothing on disk until it is first given a match to keep."""

    kind: FileKind = "match"

    def __init__(self, archive: Archive, name: str) -> None:
        self.record: Record | None = None  # the latest, which may not be on disk yet
        self.is_open = True
        self._archive, self.name = archive, name
        self._match: AnyMatch | None = None
        self._filed: RecordFile | None = None
        self._journal = Journal(archive.waiting / f"{name}.journal")
        self._lock: ExitStack | None = None

    @property
    def id(self) -> str:
        """As in its `Summary`."""
        path = self._filed.path if self._filed else self._archive.waiting / f"{self.name}.json"
        return self._archive.id_of(path)

    @property
    def is_written(self) -> bool:
        return not self._archive.disk.is_pending(self)

    @property
    def is_held(self) -> bool:
        """Whether it has a lock to give up, or anything to write."""
        return self._lock is not None or not self.is_written

    def claim(self) -> None:
        """Keep other copies of the game from the match, until `close`. Raises Busy."""
        if self._lock is None:
            lock = ExitStack()
            lock.enter_context(self._archive.locked(self.name))
            self._lock = lock

    def start_from(self, filed: RecordFile | None, match: AnyMatch | None = None) -> None:
        self._filed, self._match, self.record = filed, match, filed.record if filed else None

    def keep(self, match: AnyMatch, sitting: Sitting) -> None:
        """Returns at once, even if the disk refuses. From then on the move outlives a killed process."""
        if self.record and self._match is match and match.public.finished:
            played = self.record.about.sitting  # it keeps its names, whatever its people are called since
            if played.players != sitting.players:
                return
        if self.record and self._match is match and self.record.about.sitting == sitting:
            return
        record, self._match = record_of(match, sitting, self.record, self._match), match
        with suppress(OSError):  # the record is what counts, and a failure to write that is reported
            self.claim()
            self._journal.add(record)
        self.keep_record(record)

    def note_review(self, mistakes: tuple[tuple[int, int], ...], losses: tuple[Losses, ...]) -> None:
        """Keep with a finished match what its analysis found."""
        self._note(mistakes=mistakes, losses=losses)

    def note_par(self, par: int) -> None:
        self._note(par=par)

    def _note(self, **found: object) -> None:
        if self.record and (about := replace(self.record.about, **found)) != self.record.about:
            self.keep_record(replace(self.record, about=about))

    def keep_record(self, record: Record) -> None:
        self.record = record
        self._archive.disk.save(self)

    def write(self) -> None:
        assert self.record
        self._filed = self._archive.file(self.record, self.name, self._filed)

    def close(self) -> None:
        """Finish writing, and let another copy of the game have the match, unless the disk refuses."""
        self.is_open = False
        self._archive.disk.flush()
        if self._lock and self.is_written:
            self._journal.remove()
            self.unlock()

    def unlock(self) -> None:
        """Give up the lock, leaving every file as it is."""
        if self._lock:
            self._lock.close()
            self._lock = None
