"""How puzzles are numbered and graded, and which of them a person comes to next."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from game.core.errors import BadInput
from game.players.names import name_key
from game.storage.progress import Progress
from game.storage.summary import Summary
from game.text.messages import Message, context_msg, msg

TO_RISE = 5  # puzzles solved at the first try


class Tier(NamedTuple):
    """A puzzle's number is its tier's, and then its place there: 101, 102, 201."""

    number: int
    name: Message
    deals: range
    false_starts: range

    def puzzle(self, place: int) -> str:
        return f"{self.number}{place:02}"

    def next_for(self, progress: Progress, but: str = "") -> str:
        tried = progress.tried | {but}
        return next(key for key in map(self.puzzle, count(1)) if key not in tried)

    def count_in(self, keys: Iterable[str]) -> int:
        return sum(key.isdecimal() and key[0] == str(self.number) for key in keys)


TIERS = (
    Tier(1, context_msg("difficulty", "Gentle"), range(6, 8), range(2)),
    Tier(2, context_msg("difficulty", "Easy"), range(7, 10), range(2, 4)),
    Tier(3, context_msg("difficulty", "Tricky"), range(9, 12), range(4, 7)),
    Tier(4, context_msg("difficulty", "Hard"), range(11, 14), range(7, 11)),
    Tier(5, context_msg("difficulty", "Fiendish"), range(12, 14), range(11, 1000)),
)


def tier_of(key: str) -> Tier:
    return TIERS[int(key[0]) - 1]


def tier_reached(progress: Progress) -> Tier:
    """The one above the highest that has been mastered. Any can be chosen."""
    mastered = [tier.number for tier in TIERS[:-1] if tier.count_in(progress.first_time) >= TO_RISE]
    return TIERS[max(mastered, default=0)]


def read_puzzle_number(text: str) -> str:
    typed = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", text).strip().removeprefix("#"))
    if not re.fullmatch(rf"[1-{len(TIERS)}](0[1-9]|[1-9][0-9]{{1,7}})", typed):
        raise BadInput(
            msg(
                "There is no puzzle {number}. The tiers begin at 101, 201, 301, 401 and 501.",
                number=repr(text[:12]),
            )
        )
    return typed


class Mistake(NamedTuple):
    match: Summary
    move: int

    @property
    def key(self) -> str:
        return f"{self.match.identity}:{self.move}"

    def is_among(self, keys: Sequence[str]) -> bool:
        return self.key in keys or f"{self.match.former_identity}:{self.move}" in keys


def mistakes_of(person_id: str, matches: Iterable[Summary]) -> list[Mistake]:
    """From the newest match back."""
    newest_first = sorted({each.id: each for each in matches}.values(), key=lambda each: each.saved)[::-1]
    return [
        Mistake(match, move)
        for match in newest_first
        for seat, move in match.mistakes
        if seat == match.seats_by_person.get(name_key(person_id))
    ]
