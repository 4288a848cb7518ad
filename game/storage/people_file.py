"""Reads and writes people.json, and combines it with the copies that a sync program leaves beside it."""

import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadInput, GameError
from game.core.typed_json import BrokenJson, convert, parse
from game.players.names import name_key
from game.players.people import LATEST_CHANGE, People, Person
from game.players.sitting import Player
from game.storage import document, text
from game.storage.disk import Disk, files_in, locked, write
from game.storage.notices import FileKind
from game.storage.record import check_player
from game.text.messages import msg

_MOST_PEOPLE = 10_000
_FIELDS = tuple(name for name in Person.__struct_fields__ if name not in ("id", "changed"))
_UNLISTED = Person()


class PeopleList(Struct, frozen=True):
    people: tuple[Person, ...]


def decode(data: bytes) -> People:
    """Raises GameError."""
    fields = document.fields_of(data)
    if len(_entries_in(fields)) > _MOST_PEOPLE:
        raise BadInput(msg("It lists more than {most} people.", most=_MOST_PEOPLE))
    found: dict[str, Person] = {}
    for person in map(_checked, convert(fields, PeopleList).people):
        if found.setdefault(person.id, person) != person:
            raise BadInput(msg("Two people have the id {id}.", id=repr(person.id[:40])))
    return People(found.values())


def _entries_in(fields: dict[str, object]) -> list[object]:
    return entries if isinstance(entries := fields.get("people"), list) else []


def _checked(person: Person) -> Person:
    """An entry that is written by hand needs only a name."""
    name = " ".join(text.printable(person.name).split())
    key = name_key(person.id) or name_key(name)
    person = replace(person, id=key, name=name, merged_into=name_key(person.merged_into))
    if not person.id:
        raise BadInput(msg("One of the people has no name."))
    _check_names(person)
    return person


def _check_names(person: Person) -> None:
    for name in (person.name, *person.earlier_names):
        check_player(Player(name, person.emblem))


def _salvage(data: bytes) -> list[Person]:
    """What is right in a file where something is wrong."""
    people = []
    for entry in islice(_whole_entries(data), _MOST_PEOPLE):
        if isinstance(entry, dict):
            valid = {key: entry[key] for key in Person.__struct_fields__ if _is_valid(entry, key)}
            with suppress(GameError):
                people.append(_checked(convert(valid, Person)))
    return people


def _whole_entries(data: bytes) -> Iterator[object]:
    """Even from a file that is cut short, or has lost a comma."""
    try:
        yield from _entries_in(document.fields_of(data))
    except BrokenJson:
        for written in islice(re.finditer(r"\{[^{}]*\}", text.decode(data)), _MOST_PEOPLE):
            with suppress(GameError):
                yield parse(written[0])


def _is_valid(entry: dict[str, object], key: str) -> bool:
    with suppress(GameError, KeyError):
        _check_names(convert({key: entry[key]}, Person))
        return True
    return False


def _combined(first: Iterable[Person], second: Iterable[Person]) -> list[Person]:
    """Everyone in either, each field as it was changed last. `first` gives the order and wins a tie."""
    people = {each.id: each for each in first}
    for other in second:
        person = people.setdefault(other.id, other)
        if person == other:
            continue
        later = [name for name in _FIELDS if _changed_at(other, name) > _changed_at(person, name)]
        changed = dict(person.changed) | {name: at for name, at in other.changed if name in later}
        values = {name: getattr(other, name) for name in later}
        people[other.id] = replace(person, changed=tuple(changed.items()), **values)
    return list(people.values())


def _changed_at(person: Person, field: str) -> int:
    """A field that was never changed or given a value is the oldest."""
    return dict(person.changed).get(field, -1 if getattr(person, field) == getattr(_UNLISTED, field) else 0)


def _dated(person: Person, before: Person) -> Person:
    """Later than the change that it replaces, whatever the clock says."""
    now = time.time_ns() // 1_000_000
    changed = {
        name: min(LATEST_CHANGE, max(now, _changed_at(before, name) + 1))
        for name in _FIELDS
        if getattr(person, name) != getattr(before, name)
    }
    if not (before.name or person.earlier_names):
        changed.pop("name", None)  # a first name must not undo another computer's rename
    return replace(person, changed=tuple((dict(before.changed) | changed).items()))


class PeopleFile:
    kind: FileKind = "people"

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._people = People()
        self._is_read = False
        self._guard = threading.RLock()

    @property
    def current(self) -> People:
        return self._people if self._is_read else self.read_again()

    def read_again(self) -> People:
        """With whatever another copy of the game, or another computer, has changed since."""
        self._read()
        return self._people

    def adopt(self, people: Iterable[Person]) -> None:
        """Add what the list lacks. It is saved with the next change."""
        with self._guard:
            self._become(_combined(self._people.entries, people))

    def change(self, change: Callable[[People], People]) -> None:
        with self._guard:
            stored = self.read_again()
            before = {each.id: each for each in stored.entries}
            self._become(_dated(each, before.get(each.id, _UNLISTED)) for each in change(stored).entries)
            if self._people is not stored:
                self._disk.save(self)

    def write(self) -> None:
        with locked(self._disk.folder / "people.lock"):
            read, path = self._read(), self._disk.own_path("people")
            if path not in read and path.exists():
                self._disk.set_aside(path)  # what could not be read is never written over
            write(path, document.encode(PeopleList(self._people.entries)))
            for copy in read - {path}:
                self._disk.reject(copy, msg("A second list of people has been combined with the first."))

    def _read(self) -> set[Path]:
        """Returns the files that could be read."""
        with self._guard:
            paths = [each for each in files_in(self._disk.folder) if each.name.startswith("people")]
            paths.sort(key=lambda path: len(path.name))
            found = {
                path: people for path in paths if (people := self._disk.read(path, self._decode, self.kind))
            }
            saved: list[Person] = []
            for people in found.values():
                saved = _combined(saved, people.entries)
            latest = {each.id: each for each in _combined(saved, self._people.entries)}
            order = [each.id for each in self._people.entries] if self._is_read else []
            self._become(latest[each] for each in dict.fromkeys([*order, *latest]))
            self._is_read = True
            return set(found)

    def _decode(self, data: bytes) -> People:
        try:
            return decode(data)
        except document.FromNewerVersion:
            raise
        except GameError:
            with suppress(GameError):
                self.adopt(_salvage(data))
            if self._people.entries:
                self._disk.save(self)
            raise

    def _become(self, entries: Iterable[Person]) -> None:
        if (people := People(entries)).entries != self._people.entries:
            self._people = people
