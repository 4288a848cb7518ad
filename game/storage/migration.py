"""What is needed to read a file that names a match as release 1.0 did."""

import hashlib
from datetime import UTC, datetime

from game.storage.record import Record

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
