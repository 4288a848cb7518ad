"""The player's preferences. A field missing from the file takes its default, so fields can be added."""

import threading
from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.catalog import GAMES
from game.errors import BadInput, GameError
from game.sitting import Player, Sharing
from game.storage import document
from game.storage.disk import Disk
from game.storage.locks import Lock
from game.storage.record import check_player
from game.storage.rule_sets import RuleSet

Pixels = Annotated[int, Meta(ge=0, le=32_000)]

_PATIENCE_SECONDS = 3


class Settings(Struct, frozen=True, kw_only=True):
    speed: Literal["relaxed", "normal", "brisk", "instant"] = "normal"
    reduced_motion: bool = False
    deck: str = "classic"
    back: str = ""
    felt: str = ""
    text_size: Literal["normal", "large", "largest"] = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    call_glow: bool = True
    auto_arrange: bool | None = None  # None: only in hot-seat, where nobody can arrange while waiting
    auto_forced: bool = False
    hints: bool = True
    window: tuple[Pixels, Pixels] | None = None
    full_screen: bool = False
    lineup: tuple[Player, ...] = ()  # the last seats
    known_people: tuple[Player, ...] = ()
    sharing: Sharing = "pass"
    game: RuleSet | None = None  # the last played
    other_games: tuple[RuleSet, ...] = ()  # the last played on each other engine
    seen: tuple[str, ...] = ()  # introductions that are shown once

    def arranges(self, hot_seat: bool) -> bool:
        """Whether a hand is arranged after every draw."""
        return hot_seat if self.auto_arrange is None else self.auto_arrange


def decode(data: bytes) -> Settings:
    """Raises GameError."""
    return _checked(document.fields_of(data))


def _checked(fields: object) -> Settings:
    settings = document.convert(fields, Settings)
    for player in settings.lineup + settings.known_people:
        check_player(player, {name for game in GAMES for name in game.engine.bots})
    return settings


def _sound_part(data: bytes) -> dict[str, object]:
    """The settings that are right in a file where some are wrong."""
    sound: dict[str, object] = {}
    with suppress(BadInput):
        fields = document.fields_of(data)
        for name in fields.keys() & Settings.__struct_fields__:
            with suppress(GameError):
                sound[name] = getattr(_checked({name: fields[name]}), name)
    return sound


class SettingsFile:
    """Writes only what this copy of the game changed, over whatever another copy has saved since."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "settings.json"
        self._current: Settings | None = None
        self._guard = threading.Lock()
        self._unsaved: dict[str, object] = {}

    @property
    def current(self) -> Settings:
        if self._current is None:
            self._current = replace(self._read() or Settings(), **self._unsaved)
            if self._unsaved:
                self._disk.later(self, self._write)
        return self._current

    def change(self, changes: dict[str, object]) -> None:
        changed = _checked(msgspec.to_builtins(replace(self.current, **changes)))
        if changed != self._current:
            self._current = changed
            with self._guard:
                self._unsaved = self._unsaved | changes
            self._disk.later(self, self._write)

    def _read(self) -> Settings | None:
        return self._disk.read(self._path, self._decode, "The settings")

    def _decode(self, data: bytes) -> Settings:
        try:
            return decode(data)
        except GameError:
            with self._guard:
                self._unsaved = _sound_part(data) | self._unsaved
            raise

    def _write(self) -> None:
        with Lock(self._path.with_suffix(".lock"), _PATIENCE_SECONDS):
            saved = self._read()
            if saved is None and self._path.exists():
                self._disk.set_aside(self._path)  # what could not be read is never written over
            changes = self._unsaved
            self._disk.write(self._path, document.encode(replace(saved or self.current, **changes)))
        with self._guard:
            if self._unsaved is changes:
                self._unsaved = {}
