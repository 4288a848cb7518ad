"""Reads and writes settings.json."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from game.core.errors import BadInput, GameError
from game.core.typed_json import convert
from game.storage import document
from game.storage.disk import Disk, locked, write
from game.storage.document import FromNewerVersion
from game.storage.migration import with_help_by_name
from game.storage.notices import NEWER_FILES, FileKind
from game.storage.record import check_player
from game.storage.rule_sets import name_key
from game.storage.settings import Settings

T = TypeVar("T")

_LOCK_TIMEOUT_SECONDS = 3


# The settings that are lists of separate choices, each with what tells its items apart.
_LISTS: dict[str, Callable[[Any], Hashable]] = {
    "sort_by_suit": str,
    "help": lambda pair: pair[0],
    "known_people": lambda person: name_key(person.name),
    "other_games": lambda game: type(game.rules).__name__,
    "seen": str,
}


def _merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    """`theirs`, with the changes that led from `before` to `ours`."""
    changes = {}
    for name in Settings.__struct_fields__:
        old, new, saved = (getattr(each, name) for each in (before, ours, theirs))
        if new != old:
            changes[name] = _merged_list(old, new, saved, _LISTS[name]) if name in _LISTS else new
    return replace(theirs, **changes)


def _merged_list(
    before: tuple[T, ...], ours: tuple[T, ...], theirs: tuple[T, ...], key: Callable[[T], Hashable]
) -> tuple[T, ...]:
    old, new, saved = ({key(item): item for item in reversed(items)} for items in (before, ours, theirs))
    keys = dict.fromkeys(map(key, ours + theirs))
    merged = (saved.get(each) if new.get(each) == old.get(each) else new.get(each) for each in keys)
    return tuple(item for item in merged if item is not None)


def decode(data: bytes) -> Settings:
    """Raises GameError."""
    return _checked(with_help_by_name(document.fields_of(data)))


def _checked(fields: object) -> Settings:
    settings = convert(fields, Settings)
    for player in settings.players:
        check_player(player)
    return settings


def _valid_fields(fields: dict[str, object]) -> dict[str, object]:
    """The settings that are right in a file where some are wrong."""
    valid: dict[str, object] = {}
    for name in fields.keys() & Settings.__struct_fields__:
        with suppress(GameError):
            valid[name] = msgspec.to_builtins(getattr(_checked({name: fields[name]}), name))
    return valid


class SettingsFile:
    """Writes only what this copy of the game changed, over whatever another copy or version has saved."""

    kind: FileKind = "settings"

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._current: Settings | None = None
        self._written = Settings()  # `current`, as it was when it was read or last written
        self._salvaged: dict[str, object] = {}  # from a file that was set aside

    @property
    def current(self) -> Settings:
        if self._current is None:
            self._current = self._written = _checked(self._read()[1] or self._salvaged)
            if self._salvaged:
                self._disk.save(self)
        return self._current

    def change(self, changes: dict[str, object]) -> None:
        changed = _checked(msgspec.to_builtins(replace(self.current, **changes)))
        if changed != self._current:
            self._current = changed
            self._disk.save(self)

    def write(self) -> None:
        with locked(self._disk.folder / "settings.lock", _LOCK_TIMEOUT_SECONDS):
            path, saved = self._read()
            if not saved and path.exists():
                self._disk.set_aside(path)  # what could not be read is never written over
            ours = self.current
            fields = msgspec.to_builtins(self._written) | (saved or self._salvaged)
            merged = _merged(self._written, ours, _checked(fields))
            write(path, document.encode(fields | msgspec.to_builtins(merged)))
        self._written, self._salvaged = ours, {}

    def _read(self) -> tuple[Path, dict[str, object]]:
        """The file to use, and all that it holds. A newer version's is left to that version."""
        path = self._disk.folder / "settings.json"
        with suppress(OSError, BadInput):
            try:
                document.fields_of(document.read_bytes(path))
            except FromNewerVersion:
                self._disk.notify(NEWER_FILES)
                path = path.with_stem(f"settings-format-{document.FORMAT}")
        return path, self._disk.read(path, self._decode, self.kind) or {}

    def _decode(self, data: bytes) -> dict[str, object]:
        fields = with_help_by_name(document.fields_of(data))
        try:
            valid = msgspec.to_builtins(_checked(fields))
        except GameError:
            self._salvaged = _valid_fields(fields)
            raise
        return {**msgspec.to_builtins(fields, enc_hook=lambda _: None), **valid}  # with any that are not ours
