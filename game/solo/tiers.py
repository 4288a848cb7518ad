"""How puzzles are numbered, and which of them a person comes to next."""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import zip_longest
from typing import NamedTuple

import msgspec

from game.core.advice import ChoiceKind
from game.core.errors import BadInput
from game.players.names import name_key
from game.solo.puzzle import PuzzleKind
from game.storage.progress import Progress
from game.storage.summary import Summary
from game.text.messages import Message, context_msg, msg

TO_RISE = 5  # puzzles solved at the first try
OFFERED_FILE = "offered.json"  # made by `python -m tools.grade_puzzles`

_IN_TURN: tuple[PuzzleKind, ...] = ("ways", "call", "nothing", "least")
_COMPOSED: tuple[PuzzleKind, ...] = ("least", "call")  # a draw or a discard is too easily guessed
_FIRST_COMPOSED = 4  # tier
_CHOICES: dict[PuzzleKind, ChoiceKind] = {"call": "call", "ways": "discard", "draw": "draw"}


class Tier(NamedTuple):
    """A puzzle's number is its tier's, and then its place there: 101, 102, 201.

    A second series, 1001, 1002, 2001, has the draws of the lower tiers and the composed hands of the higher.
    """

    number: int
    name: Message
    about: Message
    deals: range
    false_starts: range  # with which its first series is dealt

    @property
    def is_composed(self) -> bool:
        return self.number >= _FIRST_COMPOSED

    @property
    def kinds(self) -> tuple[PuzzleKind, ...]:
        return _COMPOSED[::-1] if self.is_composed else ("call", "nothing", "least", "ways", "draw")

    def puzzle(self, place: int, second_series: bool = False) -> str:
        return f"{self.number}0{place:02}" if second_series else f"{self.number}{place:02}"

    def sets(self, choice: ChoiceKind | None) -> bool:
        """Whether it has puzzles about that kind of choice."""
        return choice is None or choice in map(_choice_in, self.kinds)

    def offered(self, choice: ChoiceKind | None = None) -> list[str]:
        """The numbers that deserve this tier, taking the kinds in turn."""
        kinds = (kind for kind in self.kinds if choice in (None, _choice_in(kind)))
        lists = (_offered()[f"{self.number} {kind}"].split() for kind in kinds)
        return [key for keys in zip_longest(*lists) for key in keys if key]

    def next_for(self, progress: Progress, choice: ChoiceKind | None = None, seen: Sequence[str] = ()) -> str:
        """Once all have been tried they come round again, and those just `seen` come last."""
        tried, latest = progress.tried, {key: at for at, key in enumerate(seen, 1)}
        return min(self.offered(choice), key=lambda key: (latest.get(key, 0), key in tried))

    def count_in(self, keys: Iterable[str]) -> int:
        return sum(is_number(key) and tier_of(key) is self for key in keys)


TIERS = (
    Tier(1, context_msg("difficulty", "Gentle"), msg("The usual methods work."), range(6, 8), range(2)),
    Tier(2, context_msg("difficulty", "Easy"), msg("One usual method fails."), range(7, 10), range(2, 4)),
    Tier(
        3, context_msg("difficulty", "Tricky"), msg("Several usual methods fail."), range(9, 12), range(4, 7)
    ),
    Tier(4, context_msg("difficulty", "Hard"), msg("Every usual method fails."), range(11, 14), range(7, 11)),
    Tier(
        5,
        context_msg("difficulty", "Fiendish"),
        msg("A second look fails too."),
        range(12, 14),
        range(11, 1000),
    ),
)


@cache
def _offered() -> dict[str, str]:
    return msgspec.json.decode(files("game.solo").joinpath(OFFERED_FILE).read_bytes(), type=dict[str, str])


def is_number(key: str) -> bool:
    return bool(re.fullmatch(rf"[1-{len(TIERS)}]0?(0[1-9]|[1-9][0-9]{{1,7}})", key))


def tier_of(key: str) -> Tier:
    return TIERS[int(key[0]) - 1]


def place_of(key: str) -> int:
    return int(key[1:])


def in_second_series(key: str) -> bool:
    return key == tier_of(key).puzzle(place_of(key), second_series=True)


def kind_of(key: str) -> PuzzleKind:
    """A composed last turn counts as "least", even if that is nothing."""
    if not in_second_series(key):
        return _IN_TURN[place_of(key) % len(_IN_TURN)]
    return _COMPOSED[place_of(key) % len(_COMPOSED)] if tier_of(key).is_composed else "draw"


def _choice_in(kind: PuzzleKind) -> ChoiceKind:
    """As Review knows it."""
    return _CHOICES.get(kind, "lay-down")


def missed_numbers(progress: Progress, choice: ChoiceKind | None = None) -> list[str]:
    """Those still to be put right, from the oldest."""
    waiting = (key for key in progress.missed if is_number(key) and key not in progress.put_right)
    return [key for key in waiting if choice in (None, _choice_in(kind_of(key)))]


def tier_reached(progress: Progress) -> Tier:
    """The one above the highest that has been mastered. Any can be chosen."""
    mastered = [tier.number for tier in TIERS[:-1] if tier.count_in(progress.first_time) >= TO_RISE]
    return TIERS[max(mastered, default=0)]


def read_puzzle_number(text: str) -> str:
    typed = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", text).strip().removeprefix("#"))
    if not is_number(typed):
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

    def is_among(self, keys: Container[str]) -> bool:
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
