"""The player's preferences. A field missing from the file takes its default."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.errors import BadInput, GameError
from game.core.typed_json import Choice, convert
from game.players.sitting import Help, Player, Sharing
from game.storage import document
from game.storage.disk import NEWER_FILES, Disk, locked, write
from game.storage.document import FromNewerVersion
from game.storage.record import check_player
from game.storage.rule_sets import RuleSet, name_key

T = TypeVar("T")

Pixels = Annotated[int, Meta(ge=0, le=32_000)]
Offset = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

WELCOMED = "welcome"  # in `seen`
_PATIENCE_SECONDS = 3


class Settings(Struct, frozen=True, kw_only=True):
    speed: Literal["relaxed", "normal", "brisk", "instant"] = "normal"
    reduced_motion: bool = False
    deck: Choice = "classic"
    back: Choice = ""
    felt: Choice = ""
    text_size: Literal["normal", "large", "largest"] = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    call_glow: bool = True
    confirm_call: bool = True
    sort_by_suit: tuple[str, ...] = ()  # the names of those who last sorted so, and not by rank
    help: tuple[tuple[str, Help], ...] = ()  # by name
    # These two now only give the help of someone who has chosen none.
    auto_arrange: bool | None = None
    hints: bool = True
    auto_forced: bool = False
    window: tuple[Pixels, Pixels] | None = None
    window_corner: tuple[Offset, Offset] | None = None
    maximised: bool = False
    full_screen: bool = False
    lineup: tuple[Player, ...] = ()  # the last seats
    other_lineup: tuple[Player, ...] = ()  # the family's if those were one person's, and the other way round
    known_people: tuple[Player, ...] = ()
    sharing: Sharing = "pass"
    phones: bool = False  # in place of that
    phone_address: str = ""  # the last of this computer's addresses that a phone reached
    game: RuleSet | None = None  # the last played
    other_games: tuple[RuleSet, ...] = ()  # the last played on each other engine
    seen: tuple[str, ...] = ()  # introductions that are shown once

    @property
    def players(self) -> tuple[Player, ...]:
        return self.lineup + self.other_lineup + self.known_people

    def help_for(self, name: str) -> Help:
        usual: Help = "all" if self.auto_arrange else "some" if self.hints else "none"
        return dict(self.help).get(name_key(name), usual)

    def help_with(self, name: str, level: Help) -> tuple[tuple[str, Help], ...]:
        return tuple((dict(self.help) | {name_key(name): level}).items())

    def sorting_with(self, name: str, by_suit: bool) -> tuple[str, ...]:
        return (*(each for each in self.sort_by_suit if each != name), *[name] * by_suit)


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
    return _checked(document.fields_of(data))


def _checked(fields: object) -> Settings:
    settings = convert(fields, Settings)
    for player in settings.players:
        check_player(player)
    return settings


def _sound_part(fields: dict[str, object]) -> dict[str, object]:
    """The settings that are right in a file where some are wrong."""
    sound: dict[str, object] = {}
    for name in fields.keys() & Settings.__struct_fields__:
        with suppress(GameError):
            sound[name] = msgspec.to_builtins(getattr(_checked({name: fields[name]}), name))
    return sound


class SettingsFile:
    """Writes only what this copy of the game changed, over whatever another copy or version has saved."""

    what = "the settings"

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
        with locked(self._disk.folder / "settings.lock", _PATIENCE_SECONDS):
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
                self._disk.say(NEWER_FILES)
                path = path.with_stem(f"settings-format-{document.FORMAT}")
        return path, self._disk.read(path, self._decode, "The settings") or {}

    def _decode(self, data: bytes) -> dict[str, object]:
        fields = document.fields_of(data)
        try:
            sound = msgspec.to_builtins(_checked(fields))
        except GameError:
            self._salvaged = _sound_part(fields)
            raise
        return {**msgspec.to_builtins(fields, enc_hook=lambda _: None), **sound}  # with any that are not ours
