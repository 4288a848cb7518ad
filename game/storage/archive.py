"""Where matches are filed, and how one that is damaged, or was left open by a crash, is put right."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.errors import BadInput, GameError
from game.match import Match
from game.storage import document, journal
from game.storage.disk import SET_ASIDE, Disk, files_in
from game.storage.locks import Busy, Lock
from game.storage.record import BadMove, Record, decode, decode_start, record_of, replay

UNREADABLE = "A saved match could not be read."


class Archive:
    """Whoever changes a match's files holds its lock, or has the slot that does."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.waiting = disk.folder / "matches"
        self.history = disk.folder / "history"

    def path(self, match_id: str, finished: bool = False) -> Path:
        name = f"{match_id}.json"
        if Path(name).name != name or not name.isprintable():
            raise BadInput("There is no such match.")
        return (self.history if finished else self.waiting) / name

    def journal_path(self, match_id: str) -> Path:
        return self.path(match_id).with_suffix(".journal")

    def lock(self, match_id: str) -> Lock:
        return Lock(self.path(match_id).with_suffix(".lock"))

    def file(self, match_id: str, record: Record) -> None:
        """Write the record where it belongs, among the waiting or in history. Raises OSError."""
        finished = record.about.result.finished
        target, other = self.path(match_id, finished), self.path(match_id, not finished)
        before = self._before_replacing(target)
        if before and before.moves == record.moves and record.about.given_away is None:
            record = replace(record, about=replace(record.about, given_away=before.about.given_away))
        self.disk.write(target, document.encode(record))
        moved = self._before_replacing(other)
        if moved and (moved.seed, moved.about.started) == (record.seed, record.about.started):
            other.unlink()

    def peek(self, path: Path) -> Record | None:
        """A record without its moves checked. None if it is damaged; it is then mended or set aside."""
        try:
            return decode(document.read_bytes(path))
        except FileNotFoundError:
            pass
        except OSError as error:
            self.disk.say(f"A saved match could not be opened ({path.name}): {error.strerror}.")
        except GameError:
            self.mend(path)
        return None

    def mend(self, path: Path) -> None:
        """Check a record move by move and put it right, unless its match is open somewhere."""
        try:
            lock = self.lock(path.stem)
        except Busy:
            return
        except OSError:
            lock = None
        try:
            with suppress(GameError):
                self.load(path)
        finally:
            if lock:
                lock.release()

    def load(self, path: Path) -> tuple[Match, Record]:
        """The match as far as its moves are good. A damaged original is set aside. Raises GameError."""
        try:
            data = document.read_bytes(path)
        except FileNotFoundError:
            raise BadInput("That match is no longer there.") from None
        except OSError as error:
            raise BadInput(f"That match could not be opened: {error.strerror}.") from None
        try:
            match, written, damage = _salvage(data)
        except GameError as error:
            self.disk.reject(path, f"{UNREADABLE} {error}")
            raise BadInput(f"{UNREADABLE} {error}") from None
        true = record_of(match, written.about.sitting)
        record = replace(true, about=replace(written.about, result=true.about.result))
        misfiled = path != self.path(path.stem, match.public.finished)
        if damage:
            self._keep_original(path, data, damage, record)
        elif misfiled or record.about != written.about:
            with self.disk.noting_failure():
                self.file(path.stem, record)
        return match, record

    def recover_all(self) -> None:
        """Bring up to date every match that a crash left open."""
        for path in files_in(self.waiting, ".journal"):
            with suppress(OSError), self.lock(path.stem):
                self.recover(path.stem)

    def recover(self, match_id: str) -> None:
        """Raises OSError, and then the journal stays."""
        path = self.journal_path(match_id)
        if not path.exists():
            return
        latest = journal.last_record(path)
        filed = [self._before_replacing(self.path(match_id, finished)) for finished in (False, True)]
        # After a power cut it is the journal that may be behind.
        known = [record for record in (latest, *filed) if record]
        if known:
            self.file(match_id, max(known, key=lambda record: record.about.saved))
        if latest:
            path.unlink()
        else:
            self.disk.set_aside(path)

    def _before_replacing(self, path: Path) -> Record | None:
        """What `path` holds. If that cannot be read it is moved out of the way first, or this raises."""
        record = self.disk.read(path, decode, "A saved match")
        if record is None and path.exists():
            self.disk.set_aside(path)
        return record

    def _keep_original(self, path: Path, data: bytes, damage: str, record: Record) -> None:
        notice = f"A saved match was damaged. {damage} Its first {len(record.moves)} moves are safe."
        with self.disk.noting_failure():
            # Copied and then replaced, so that the match is never missing from its folder.
            kept = self.disk.aside_path(path)
            self.disk.write(kept, data)
            self.disk.write(path, document.encode(record))
            self.file(path.stem, record)
            notice += f" The original is kept as {SET_ASIDE}/{kept.name}."
        self.disk.say(notice)


def _salvage(data: bytes) -> tuple[Match, Record, str]:
    """The match up to any damage, the record it came from, and what the damage is."""
    damage = ""
    try:
        record = decode(data)
    except document.BrokenJson as error:
        damage = str(error)
        try:
            record = decode_start(data)
        except GameError:
            raise error from None
    try:
        return replay(record), record, damage
    except BadMove as error:
        return error.match, record, str(error)
