"""What is needed to read the files of earlier releases."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import GameError
from game.core.typed_json import convert
from game.players.names import name_key
from game.players.people import People, Person
from game.players.sitting import Help, Player
from game.storage.record import Record, check_player

FORMER_SETTINGS = frozenset({"known_people", "help", "sort_by_suit", "hints", "auto_arrange"})
_FORMER_FIRST_PLAYER = "player 1"  # who sat down if nobody had been named
# The rummy settings of release 1.0. Adding a later one would change the identities that it stored.
_SETTINGS = """
    first_hand last_hand and_back repeat_turning_round decks jokers twos_wild big_sets repeated_suits
    wild_limit wilds_side_by_side ace_high throw_back first_turn_call caller_discards frozen_pile
    last_turn_shortcut lay_offs rank_points joker_points wild_two_points round_wild_points caller_points
    showdown dealt_call double_from ends_at stake
"""


def former_identity(record: Record) -> str:
    """A list of puzzles from that release names each of a person's own mistakes by this. Never change it."""
    settings = ", ".join(f"{name}={getattr(record.rules, name, None)!r}" for name in _SETTINGS.split())
    age = record.about.started - datetime(1971, 1, 1, tzinfo=UTC)
    began = f"{record.seed} {record.seats} {age} RummyRules({settings})"
    return hashlib.sha256(began.encode()).hexdigest()[:20]


class _FormerSettings(Struct):
    """What formats 1 and 2 kept about people among the settings."""

    known_people: tuple[Player, ...] = ()
    lineup: tuple[Player, ...] = ()
    other_lineup: tuple[Player, ...] = ()
    help: tuple[tuple[str, Help], ...] = ()  # by the key of a name
    sort_by_suit: tuple[str, ...] = ()
    hints: bool | None = None  # these two were for everyone
    auto_arrange: bool | None = None


def former_settings(fields: dict[str, object]) -> _FormerSettings:
    former = convert(
        {key: fields[key] for key in fields.keys() & _FormerSettings.__struct_fields__}, _FormerSettings
    )
    for player in former.known_people + former.lineup + former.other_lineup:
        check_player(player)
    return former


def people_in_settings(fields: dict[str, object]) -> list[Person]:
    """From those of the former settings that are valid. The two switches go to whoever chose no help."""
    if not fields.keys() & FORMER_SETTINGS:
        return []
    valid = {}
    for key in fields.keys() & _FormerSettings.__struct_fields__:
        with suppress(GameError):
            former_settings({key: fields[key]})
            valid[key] = fields[key]
    former = former_settings(valid)
    listed = People().including(former.known_people + former.lineup + former.other_lineup).entries
    usual: Help = "all" if former.auto_arrange else "none" if former.hints is False else "some"
    people = {each.id: replace(each, help=usual) for each in listed or [Person(id=_FORMER_FIRST_PLAYER)]}
    for key, level in ((name_key(name), level) for name, level in former.help):
        people[key] = replace(people.get(key, Person(id=key)), help=level)
    for key in map(name_key, former.sort_by_suit):
        people[key] = replace(people.get(key, Person(id=key)), sort_by_suit=True)
    return [each for each in people.values() if each.id]
