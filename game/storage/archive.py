"""Where matches are filed, and how one that is damaged, or was left open by a crash, is put right."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec.structs import replace

from game.errors import BadInput, GameError
from game.match import Match
from game.storage import document, journal
from game.storage.disk import SET_ASIDE, Disk, files_in, remove_drafts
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

    def lock_if_writable(self, match_id: str) -> Lock | None:
        """None on a disk where nothing can be written anyway. Raises Busy."""
        try:
            return self.lock(match_id)
        except Busy:
            raise
        except OSError:
            return None

    def file(self, match_id: str, record: Record) -> None:
        """Write the record where it belongs, among the waiting or in history. Raises OSError."""
        finished = record.about.result.finished
        target, other = self.path(match_id, finished), self.path(match_id, not finished)
        before = self._before_replacing(target)
        if before and not _same_match(before, record):
            self.disk.set_aside(target)
        elif before and before.moves == record.moves and record.about.given_away is None:
            record = replace(record, about=replace(record.about, given_away=before.about.given_away))
        self.disk.write(target, document.encode(record))
        moved = self._before_replacing(other)
        if moved and _same_match(moved, record):
            if record.moves[: len(moved.moves)] == moved.moves:
                other.unlink()
            else:
                self.disk.set_aside(other)

    def peek(self, path: Path) -> Record | None:
        """A record, its moves unchecked. One that is damaged or misfiled is first put right, or else None."""
        try:
            with suppress(GameError):
                record = decode(document.read_bytes(path))
                if self._belongs_at(path, record):
                    return record
        except FileNotFoundError:
            return None
        except OSError as error:
            self.disk.say(f"A saved match could not be opened ({path.name}): {error.strerror}.")
            return None
        mended = self._mend(path)
        return mended if mended and self._belongs_at(path, mended) else None

    def saved_since(self, match_id: str, record: Record) -> bool:
        """Whether the match has a later record than this one, or a journal that may hold one."""
        for finished in (False, True):
            with suppress(OSError, GameError):
                filed = decode(document.read_bytes(self.path(match_id, finished)))
                if filed.about.saved > record.about.saved:
                    return True
        return os.path.lexists(self.journal_path(match_id))

    def reopen(self, match_id: str) -> tuple[Match, Record]:
        """An unfinished match, as far as it was ever saved. Raises GameError."""
        with self.disk.noting_failure():
            self.recover(match_id)
        # A journal is still there only if the disk would not take its recovery.
        with suppress(OSError, GameError):
            if ahead := journal.last_record(self.journal_path(match_id)):
                return replay(ahead), ahead
        return self.load(self.path(match_id))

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
        if damage:
            self._keep_original(path, data, damage, record)
        elif record.about != written.about or not self._belongs_at(path, record):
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
        if latest or not path.stat().st_size:
            path.unlink()
        else:
            self.disk.set_aside(path)
        for finished in (False, True):
            remove_drafts(self.path(match_id, finished))

    def _belongs_at(self, path: Path, record: Record) -> bool:
        return path.parent == (self.history if record.about.result.finished else self.waiting)

    def _mend(self, path: Path) -> Record | None:
        """Check a record move by move and put it right, unless its match is open somewhere."""
        with ExitStack() as held, suppress(Busy, GameError):
            if lock := self.lock_if_writable(path.stem):
                held.enter_context(lock)
            return self.load(path)[1]
        return None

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


def _same_match(one: Record, other: Record) -> bool:
    return (one.seed, one.about.started) == (other.seed, other.about.started)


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
