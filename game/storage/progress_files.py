"""Reads and writes each person's list of puzzles."""

import threading
from pathlib import Path

from game.core.typed_json import convert
from game.players.names import name_key
from game.storage import document
from game.storage.disk import Disk, files_in, free_path, locked, write
from game.storage.notices import FileKind
from game.storage.progress import Progress


def decode(data: bytes) -> Progress:
    """Raises GameError."""
    return convert(document.fields_of(data), Progress)


class ProgressFiles:
    kind: FileKind = "puzzles"

    def __init__(self, disk: Disk) -> None:
        self._disk, self._folder = disk, disk.folder / "puzzles"
        self._added: dict[str, Progress] = {}  # since the game was opened, by the key of each name
        self._guard = threading.Lock()

    def of(self, name: str) -> Progress:
        with self._guard:
            progress = self._added.get(name_key(name), Progress(name))
        for found in self._files(name).values():
            progress = found.plus(progress)
        return progress

    def add(self, more: Progress) -> None:
        with self._guard:
            key = name_key(more.name)
            self._added[key] = self._added.get(key, more).plus(more)
        self._disk.save(self)

    def write(self) -> None:
        with self._guard:
            names = [each.name for each in self._added.values()]
        with locked(self._disk.folder / "puzzles.lock"):
            for name in names:
                path = next(iter(self._files(name)), None) or free_path(
                    self._folder, "person", name_key(name)
                )
                write(path, document.encode(self.of(name)))

    def _files(self, name: str) -> dict[Path, Progress]:
        """A sync program may have left several."""
        paths = sorted(files_in(self._folder), key=lambda path: len(path.name))
        found = {path: self._disk.read(path, decode, self.kind) for path in paths}
        return {path: each for path, each in found.items() if each and name_key(each.name) == name_key(name)}
