"""What can be written on the pad, and how a record spells it."""

import re
from collections.abc import Sequence

from game.core.errors import BadInput
from game.core.interface import Event, Move
from game.text.messages import Message, Text, msg
from game.text.numbers import figure, points

FALSE_CALL, EXACT_CUT = "false call", "exact cut"  # stored reasons; never reworded
USUAL_ADJUSTMENTS = {FALSE_CALL: 50, EXACT_CUT: -10}
_REASONS = {FALSE_CALL: msg("False call"), EXACT_CUT: msg("Exact cut")}


def shown_reason(reason: str) -> Text:
    return _REASONS.get(reason, reason)


class Entry(Move, frozen=True, tag_field="entry"):
    def tell(self, names: Sequence[Text]) -> Message:
        raise NotImplementedError


class SeatEntry(Entry, frozen=True):
    seat: int


class CellEntry(SeatEntry, frozen=True):
    round: int  # from 1

    @property
    def cell(self) -> str:
        return f"round {self.round} seat {self.seat}"


class Score(CellEntry, frozen=True, tag="score"):
    points: int  # of the cards left, before any doubling
    cards: int | None = None  # how many, which only a stake for each card needs

    def __str__(self) -> str:
        return f"{self.cell} scores {self.points}" + ("" if self.cards is None else f" cards {self.cards}")

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} was left with {points} in round {round}.",
            name=names[self.seat],
            points=points(self.points),
            round=self.round,
        )


class Call(CellEntry, frozen=True, tag="call"):
    """It takes the place of any other call in that round, whose maker's score becomes blank."""

    def __str__(self) -> str:
        return f"{self.cell} calls"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} called in round {round}.", name=names[self.seat], round=self.round)


class Erase(CellEntry, frozen=True, tag="erase"):
    def __str__(self) -> str:
        return f"{self.cell} blank"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name}’s score in round {round} was erased.", name=names[self.seat], round=self.round)


class Adjust(CellEntry, frozen=True, tag="adjust"):
    """It replaces the cell's adjustment for the same reason. With 0 points, it removes that."""

    points: int
    reason: str

    def __str__(self) -> str:
        return f"{self.cell} adjust {self.points} for {self.reason}"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{reason}: {points} for {name} in round {round}.",
            reason=shown_reason(self.reason),
            points=figure(self.points, signed=True),
            name=names[self.seat],
            round=self.round,
        )


class Dealer(CellEntry, frozen=True, tag="dealer"):
    def __str__(self) -> str:
        return f"{self.cell} deals"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} deals round {round}.", name=names[self.seat], round=self.round)


class Leave(SeatEntry, frozen=True, tag="leave"):
    """A latecomer's record begins with one."""

    def __str__(self) -> str:
        return f"seat {self.seat} leaves"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("{name} is not at the table.", name=names[self.seat])


class Join(SeatEntry, frozen=True, tag="join"):
    points: int  # for the rounds that were missed

    def __str__(self) -> str:
        return f"seat {self.seat} joins with {self.points}"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg(
            "{name} joined, with {points} for the rounds missed.",
            name=names[self.seat],
            points=points(self.points),
        )


class Finish(Entry, frozen=True, tag="finish"):
    """Until this, even the last round can be corrected."""

    def __str__(self) -> str:
        return "finish"

    def tell(self, names: Sequence[Text]) -> Message:
        return msg("The scores are final.")


class Entered(Event, frozen=True, tag="entry"):
    entry: Entry

    @property
    def actor(self) -> int | None:
        return self.entry.seat if isinstance(self.entry, SeatEntry) else None

    def tell(self, names: Sequence[Text]) -> Message:
        return self.entry.tell(names)


_SEAT, _POINTS = r"seat (?P<seat>[0-9])", r"(?P<points>[-+]?[0-9]{1,6})"
_CELL = rf"round (?P<round>[0-9]{{1,2}}) {_SEAT}"
_NOTATION: dict[type[Entry], str] = {
    Score: rf"{_CELL} scores {_POINTS}(?: cards (?P<cards>[0-9]{{1,2}}))?",
    Call: rf"{_CELL} calls",
    Erase: rf"{_CELL} blank",
    Adjust: rf"{_CELL} adjust {_POINTS} for (?P<reason>.+)",
    Dealer: rf"{_CELL} deals",
    Leave: rf"{_SEAT} leaves",
    Join: rf"{_SEAT} joins with {_POINTS}",
    Finish: "finish",
}


def read_entry(text: str) -> Entry:
    """Raises BadInput."""
    for kind, pattern in _NOTATION.items():
        if found := re.fullmatch(pattern, " ".join(text.split()), re.IGNORECASE):
            given = {name: value for name, value in found.groupdict().items() if value is not None}
            return kind(**{name: value if name == "reason" else int(value) for name, value in given.items()})
    raise BadInput(
        msg(
            "{text} is not an entry on a score pad, such as {example}.",
            text=repr(text[:40]),
            example=repr(str(Score(0, 1, 15))),
        )
    )
