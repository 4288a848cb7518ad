"""Summaries of the finished matches. Only a cache: the records are the truth, and it is rebuilt from them."""

import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct

from game import __version__
from game.storage.archive import Archive
from game.storage.disk import json_files
from game.storage.summary import Summary, summarise

_NAME = "history.index"
_LARGEST = 100_000_000


class Entry(Struct, frozen=True, array_like=True):
    stamp: tuple[int, int]  # the record's size, and when it last changed
    summary: Summary


def finished_matches(archive: Archive) -> list[Summary]:
    """Reads only the records that are new, or have changed, since the index was written."""
    index = archive.disk.folder / _NAME
    known, entries = _read(index), {}
    for path in json_files(archive.history):
        if entry := _entry(archive, path, known.get(path.name)):
            entries[path.name] = entry
    if entries != known:
        archive.disk.later(index, partial(_write, archive, index, entries))
    return [entry.summary for entry in entries.values()]


def _entry(archive: Archive, path: Path, known: Entry | None) -> Entry | None:
    try:
        status = path.stat()
    except OSError:
        return None
    stamp = (status.st_size, status.st_mtime_ns)
    if known and known.stamp == stamp:
        return known
    record = archive.peek(path)
    return Entry(stamp, summarise(path.stem, record)) if record else None


def _seal(body: bytes) -> bytes:
    return f"{__version__} {zlib.crc32(body)}".encode()


def _read(index: Path) -> dict[str, Entry]:
    with suppress(OSError, msgspec.DecodeError), index.open("rb") as file:
        seal, _, body = file.read(_LARGEST).partition(b"\n")
        if seal == _seal(body):
            return msgspec.json.decode(body, type=dict[str, Entry])
    return {}


def _write(archive: Archive, index: Path, entries: dict[str, Entry]) -> None:
    body = msgspec.json.encode(entries)
    with suppress(OSError):  # nothing is lost without it
        archive.disk.write(index, _seal(body) + b"\n" + body)
