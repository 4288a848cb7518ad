"""Reads and writes settings.json."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from game.core.errors import GameError
from game.core.typed_json import convert
from game.storage import document
from game.storage.disk import Disk, locked, write
from game.storage.migration import FORMER_SETTINGS, former_settings, people_in_settings
from game.storage.notices import FileKind
from game.storage.people_file import PeopleFile
from game.storage.record import check_player
from game.storage.settings import Settings

T = TypeVar("T")


# The settings that are lists of separate choices, each with what tells its items apart.
_LISTS: dict[str, Callable[[Any], Hashable]] = {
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
    former_settings(fields := document.fields_of(data))
    return _checked(fields)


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

    def __init__(self, disk: Disk, people: PeopleFile) -> None:
        self._disk, self._people = disk, people
        self._has_people_to_move = False
        self._current: Settings | None = None
        self._written = Settings()  # `current`, as it was when it was read or last written
        self._salvaged: dict[str, object] = {}  # from a file that was set aside

    @property
    def current(self) -> Settings:
        if self._current is None:
            self._current = self._written = _checked(self._read()[1] or self._salvaged)
            if self._salvaged or (self._has_people_to_move and not self._disk.own_path("settings").exists()):
                self._disk.save(self)
        return self._current

    def change(self, changes: dict[str, object]) -> None:
        changed = _checked(msgspec.to_builtins(replace(self.current, **changes)))
        if changed != self._current:
            self._current = changed
            self._disk.save(self)

    def write(self) -> None:
        with locked(self._disk.folder / "settings.lock"):
            path, saved = self._read()
            if self._has_people_to_move:
                self._people.write()  # first, so that they are always in one file or the other
                self._has_people_to_move = False
            if not saved and path.exists():
                self._disk.set_aside(path)  # what could not be read is never written over
            ours = self.current
            fields = msgspec.to_builtins(self._written) | (saved or self._salvaged)
            merged = _merged(self._written, ours, _checked(fields))
            write(path, document.encode(fields | msgspec.to_builtins(merged)))
        self._written, self._salvaged = ours, {}

    def _read(self) -> tuple[Path, dict[str, object]]:
        """The file to use, and all that it holds. A newer version's is left to that version."""
        path = self._disk.own_path("settings")
        return path, self._disk.read(path, self._decode, self.kind) or {}

    def _decode(self, data: bytes) -> dict[str, object]:
        fields = document.fields_of(data)
        if people := people_in_settings(fields):
            self._people.adopt(people)
            self._has_people_to_move = True
        try:
            former_settings(fields)
            valid = msgspec.to_builtins(_checked(fields))
        except GameError:
            self._salvaged = _valid_fields(fields)
            raise
        fields = {key: value for key, value in fields.items() if key not in FORMER_SETTINGS}
        return {**msgspec.to_builtins(fields, enc_hook=lambda _: None), **valid}  # with any that are not ours
