"""Where matches are filed, and how one that is damaged or misfiled is put right."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import BadInput, GameError
from game.core.match import AnyMatch
from game.core.typed_json import BrokenJson
from game.storage import disk
from game.storage.disk import SET_ASIDE, Busy, Disk
from game.storage.document import FromNewerVersion, read_bytes
from game.storage.notices import NEWER_FILES, UNREADABLE, not_opened
from game.storage.record import BadMove, Record, decode, decode_start, record_of, replay
from game.text.messages import Text, msg, plural_msg, sentences


class RecordFile(NamedTuple):
    """A record, with the file that it was read from or written to, as that file then was."""

    record: Record
    path: Path
    data: bytes


class Archive:
    """A file's name says nothing about its match. Whoever changes one holds the lock of that name."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.waiting = disk.folder / "matches"
        self.history = disk.folder / "history"

    def id_of(self, path: Path) -> str:
        return f"{path.parent.name}/{path.name}"

    def path_of(self, match_id: str) -> Path:
        return self.disk.folder / match_id

    def locked(self, name: str) -> AbstractContextManager[None]:
        return disk.locked(self.waiting / f"{name}.lock", timeout=0)

    def file(self, record: Record, name: str, before: RecordFile | None) -> RecordFile:
        """Write a record in place of `before`. A file that anyone else wrote is never replaced or removed.

        Raises OSError.
        """
        own = before.path if before and _untouched(before) else None
        target = own if own and own.parent == self._folder(record) else self._folder(record) / f"{name}.json"
        if target != own and target.exists():
            target = target.with_stem(disk.unique_name())
        data = record.encoded()
        disk.write(target, data)
        if own and own != target:
            with suppress(OSError):  # it would be known for an old copy
                disk.with_retries(own.unlink)
        return RecordFile(record, target, data)

    def peek(self, path: Path) -> RecordFile | None:
        """A record, its moves unchecked. One that is damaged or misfiled is first put right, or else None."""
        try:
            filed = read(path)
        except FromNewerVersion:
            self.disk.notify(NEWER_FILES)
            return None
        if filed and path.parent == self._folder(filed.record) and 1 in filed.record.about.result.places:
            return filed
        return self._repair(path)

    def load(self, path: Path) -> tuple[AnyMatch, RecordFile]:
        """The match as far as its moves are good. A damaged original is set aside. Raises GameError."""
        try:
            data = disk.with_retries(lambda: read_bytes(path))
            match, written, damage = _salvage(data)
        except FileNotFoundError:
            raise BadInput(msg("That match is no longer there.")) from None
        except OSError as error:
            self.disk.notify(refusal := not_opened("match", path.name, error))
            raise BadInput(refusal) from None
        except FromNewerVersion as error:
            raise BadInput(sentences(msg("That match cannot be opened here."), error.message)) from None
        except GameError as error:
            self.disk.reject(path, refusal := sentences(UNREADABLE["match"], error.message))
            raise BadInput(refusal) from None
        true = record_of(match, written.about.sitting)
        record = replace(true, about=replace(written.about, result=true.about.result))
        filed = RecordFile(record, path, data)
        if damage:
            return match, self._keep_original(filed, damage)
        if record.about != written.about or path.parent != self._folder(record):
            with suppress(OSError):  # it is put right again the next time that it is read
                filed = self.file(record, path.stem, filed)
        return match, filed

    def _folder(self, record: Record) -> Path:
        return self.history if record.about.result.finished else self.waiting

    def _repair(self, path: Path) -> RecordFile | None:
        """Check a record move by move and put it right, unless its match is open somewhere."""
        with suppress(Busy, GameError), self.locked(path.stem):
            return self.load(path)[1]
        return None

    def _keep_original(self, filed: RecordFile, damage: Text) -> RecordFile:
        notice = sentences(
            msg("A saved match was damaged."),
            damage,
            plural_msg(
                "Its first move is safe.", "Its first {count} moves are safe.", len(filed.record.moves)
            ),
        )
        try:
            # Copied and then replaced, so that the match is never missing from its folder.
            disk.write(kept := self.disk.aside_path(filed.path), filed.data)
            filed = self.file(filed.record, filed.path.stem, filed)
            notice = sentences(
                notice, msg("The original is kept as {file}.", file=f"{SET_ASIDE}/{kept.name}")
            )
        except OSError:
            filed = filed._replace(data=b"")  # so that no later save takes the original for its own
        self.disk.notify(notice)
        return filed


def read(path: Path) -> RecordFile | None:
    """None unless the file is a valid record. Changes nothing. Raises FromNewerVersion."""
    try:
        data = disk.with_retries(lambda: read_bytes(path))
        return RecordFile(decode(data), path, data)
    except FromNewerVersion:
        raise
    except (OSError, GameError):
        return None


def _untouched(filed: RecordFile) -> bool:
    try:
        return disk.with_retries(lambda: read_bytes(filed.path)) == filed.data
    except FileNotFoundError:
        return False


def _salvage(data: bytes) -> tuple[AnyMatch, Record, Text]:
    """The match up to any damage, the record it came from, and what the damage is."""
    damage: Text = ""
    try:
        record = decode(data)
    except BrokenJson as error:
        damage = error.message
        try:
            record = decode_start(data)
        except FromNewerVersion:
            raise
        except GameError:
            raise error from None
    try:
        return replay(record), record, damage
    except BadMove as error:
        return error.match, record, error.message
