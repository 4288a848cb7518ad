"""What an open match has done, a line for each save.

Adding a line is quick enough for the drawing thread, and the line outlives a killed process. The record
itself is written safely but later, so after a crash the journal may be ahead of it.
"""

import errno
from contextlib import suppress
from functools import partial
from io import FileIO
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.storage.document import FORMAT, LARGEST_FILE, check_age
from game.storage.record import About, Record


class WholeRecord(Struct, tag="whole"):
    record: Record
    format: int = FORMAT


class _Heading(Struct):
    """As much of a line as can be read in any format."""

    format: int = 1


class NewMoves(Struct, tag="step"):
    """Carries on from the line before."""

    about: About
    moves: tuple[str, ...]


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file: FileIO | None = None
        self._moves: tuple[str, ...] | None = None

    def add(self, record: Record) -> None:
        """Raises OSError. The next line is then a whole one, so a half-written line does no harm."""
        before, self._moves = self._moves, None
        line: WholeRecord | NewMoves = WholeRecord(record)
        if before and record.moves[: len(before)] == before:
            line = NewMoves(record.about, record.moves[len(before) :])
        data = b"\n" + msgspec.json.encode(line)
        self._file = self._file or FileIO(self.path, "ab")
        if self._file.write(data) != len(data):
            raise OSError(errno.ENOSPC, "No space left on device")
        self._moves = record.moves

    def remove(self) -> None:
        with suppress(OSError):
            if self._file:
                self._file.close()
            self.path.unlink()
        self._file = self._moves = None


def last_record(path: Path) -> Record | None:
    """The latest record that a journal's valid lines add up to. Raises OSError or FromNewerVersion."""
    decoder = msgspec.json.Decoder(WholeRecord | NewMoves)
    record, unbroken = None, False
    with path.open("rb") as file:
        for written in iter(partial(file.readline, LARGEST_FILE), b""):
            try:
                check_age(msgspec.json.decode(written, type=_Heading).format)
                line = decoder.decode(written)
            except (ValueError, RecursionError, msgspec.DecodeError):
                unbroken = False
                continue
            if isinstance(line, WholeRecord):
                record, unbroken = line.record, True
            elif record and unbroken:
                record = replace(record, about=line.about, moves=record.moves + line.moves)
    return record
