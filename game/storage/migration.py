"""What is needed to read the files of earlier releases."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from game.core.errors import GameError
from game.core.typed_json import convert
from game.players.sitting import HUMAN, Help
from game.storage.record import Record
from game.storage.rule_sets import name_key
from game.storage.settings import Settings

_FORMER_HELP = ("auto_arrange", "hints")
_FORMER_FIRST_PLAYER = "Player 1"  # who sat down if nobody had been named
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


def with_help_by_name(fields: dict[str, Any]) -> dict[str, Any]:
    """Formats 1 and 2 had two switches for everyone. They become the help of each person who has none."""
    kept = {key: value for key, value in fields.items() if key not in _FORMER_HELP}
    if fields.get("auto_arrange") is True:
        level: Help = "all"
    elif fields.get("hints") is False:
        level = "none"
    else:
        return kept
    people = {key: kept[key] for key in ("lineup", "other_lineup", "known_people", "help") if key in kept}
    with suppress(GameError):  # the settings' own check names the cause
        settings = convert(people, Settings)
        names = [player.name for player in settings.players if player.level == HUMAN] or [
            _FORMER_FIRST_PLAYER
        ]
        levels = dict.fromkeys(map(name_key, names), level)
        kept["help"] = [list(pair) for pair in (levels | dict(settings.help)).items()]
    return kept
