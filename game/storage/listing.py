"""Lists the matches in the folder, each once, however it has been synced or restored.

The records are the truth. `history.index` only spares reading the finished ones again.
"""

import threading
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import __version__
from game.storage import disk
from game.storage.archive import Archive, RecordFile
from game.storage.disk import SET_ASIDE, Busy
from game.storage.summary import Summary, summarise
from game.text.messages import Text, msg, plural_msg

_LARGEST_INDEX = 250_000_000
_SECOND_ENDING = msg(
    "A match was saved with two different endings. Both are listed, and History notes which came second."
)


class _Entry(Struct, frozen=True, array_like=True, gc=False):
    stamp: tuple[int, int]  # the record's size, and when it last changed
    summary: Summary


class Listing:
    def __init__(self, archive: Archive) -> None:
        self.progress = 0.0  # of `everything`, which may be running on another thread
        self.stopping = threading.Event()
        self._archive = archive
        self._index = archive.disk.folder / "history.index"
        self._immovable: set[str] = set()  # old copies that could not be set aside

    def waiting(self) -> Iterator[Summary]:
        """The folder of unfinished matches, copies and all."""
        for path in disk.files_in(self._archive.waiting):
            if self._archive.id_of(path) not in self._immovable and (summary := self._read(path)):
                yield summary

    def everything(self) -> list[Summary]:
        """Finished or not. Reads only those finished records that have changed since the last time."""
        paths = disk.files_in(self._archive.history)
        known, entries, found = self._read_index(), {}, list(self.waiting())
        for number, path in enumerate(paths):
            if self.stopping.is_set():
                return []
            self.progress, match_id = number / len(paths), self._archive.id_of(path)
            if entry := self._entry(path, known.get(match_id)):
                found.append(entry.summary)
                if entry.summary.finished and match_id.isprintable():
                    entries[match_id] = entry
        if entries != known:
            self._write_index(entries.values())
        return self.each_once(found)

    def each_once(self, summaries: Iterable[Summary]) -> list[Summary]:
        """Sets aside the files that hold nothing which another does not, and says so."""
        matches: defaultdict[str, list[Summary]] = defaultdict(list)
        for summary in summaries:
            matches[summary.identity].append(summary)
        unique: list[Summary] = []
        old: list[RecordFile] = []
        for copies in matches.values():
            if copies[1:]:
                files = (self._archive.peek(self._archive.path_of(each.id)) for each in copies)
                versions, outdated = _split_copies(filter(None, files))
                copies, old = self._as_versions(versions), old + outdated
            unique += copies
        self._set_aside(old)
        return unique

    def _as_versions(self, versions: list[RecordFile]) -> list[Summary]:
        """Whoever finishes a match for a second time has seen its cards."""
        summaries = [summarise(self._archive.id_of(each.path), each.record) for each in versions]
        for later in sorted((each for each in summaries if each.finished), key=lambda each: each.saved)[1:]:
            summaries[summaries.index(later)] = replace(later, assists=(*later.assists, "second-ending"))
            self._archive.disk.notify(_SECOND_ENDING)
        return summaries

    def _set_aside(self, old: list[RecordFile]) -> None:
        moved, left = [], []
        for path in (each.path for each in old):
            try:
                with self._archive.locked(path.stem):
                    self._archive.disk.set_aside(path)
                moved.append(path)
            except (Busy, FileNotFoundError):  # whoever has it open is moving it now
                pass
            except OSError:
                self._immovable.add(self._archive.id_of(path))
                left.append(path)
        if moved:
            notice = msg(
                "A match counts once, so its spare or older copy is moved to {folder}: {files}.",
                folder=SET_ASIDE,
                files=_file_names(moved),
            )
            self._archive.disk.notify(notice)
        if left:
            notice = msg(
                "A match counts once, so its spare or older copy is passed over: {files}.",
                files=_file_names(left),
            )
            self._archive.disk.notify(notice)

    def _read(self, path: Path) -> Summary | None:
        filed = self._archive.peek(path)
        return filed and summarise(self._archive.id_of(filed.path), filed.record)

    def _entry(self, path: Path, known: _Entry | None) -> _Entry | None:
        try:
            status = path.stat()
        except OSError:
            return None
        stamp = (status.st_size, status.st_mtime_ns)
        if known and known.stamp == stamp:
            return known
        summary = self._read(path)
        return _Entry(stamp, summary) if summary else None

    def _read_index(self) -> dict[str, _Entry]:
        """A line at a time, so that the drawing thread is never kept waiting for long."""
        decoder = msgspec.json.Decoder(_Entry)
        with suppress(OSError, msgspec.DecodeError), self._index.open("rb") as file:
            checksum, body = file.readline(_LARGEST_INDEX).rstrip(b"\n"), file.read(_LARGEST_INDEX)
            if checksum == _checksum(body):
                return {entry.summary.id: entry for entry in map(decoder.decode, BytesIO(body))}
        return {}

    def _write_index(self, entries: Iterable[_Entry]) -> None:
        body = b"\n".join(msgspec.json.encode(entry) for entry in entries)
        with suppress(OSError):  # nothing is lost without it
            disk.write(self._index, _checksum(body) + b"\n" + body)


def _file_names(paths: list[Path]) -> Text:
    first, *others = paths
    if not others:
        return first.name
    return plural_msg("{file} and {count} other", "{file} and {count} others", len(others), file=first.name)


def _checksum(body: bytes) -> bytes:
    return f"{__version__} lines {zlib.crc32(body)}".encode()


def _split_copies(copies: Iterable[RecordFile]) -> tuple[list[RecordFile], list[RecordFile]]:
    """The files of one match: those that were played on differently, and those that add nothing."""

    def completeness(filed: RecordFile) -> tuple[object, ...]:
        moves, about = filed.record.moves, filed.record.about
        assisted = bool(about.sitting.assisted_by)
        reviewed = about.losses is not None or about.given_away is not None
        return len(moves), assisted, reviewed, about.saved, -len(filed.path.name)

    def adds_nothing(copy: RecordFile, to: RecordFile) -> bool:
        short, long = copy.record, to.record
        # A later save with fewer moves is a take-back.
        taken_back = len(short.moves) < len(long.moves) and short.about.saved > long.about.saved
        return long.moves[: len(short.moves)] == short.moves and (
            long.about.result.finished or not taken_back
        )

    versions: list[RecordFile] = []
    outdated: list[RecordFile] = []
    for copy in sorted(copies, key=completeness, reverse=True):
        (outdated if any(adds_nothing(copy, kept) for kept in versions) else versions).append(copy)
    return versions, outdated
