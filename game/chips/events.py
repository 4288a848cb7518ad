"""What can happen in a hand of a chip game."""

from collections.abc import Sequence
from typing import ClassVar, Final, Literal

from game.core.cards import SUIT_NAMES, Card, Cards
from game.core.interface import Doing, Event, Mood, SeatEvent
from game.text.phrases import amount

POT: Final = "pot"

ChipHolder = int | Literal["pot"] | Card
"""Where chips lie: in a seat's pile, in the pot, or on a boodle card."""


def chips(count: int) -> str:
    return amount(count, "chip")


class Dealt(Event, frozen=True, tag="deal"):
    """`hands` and `dead`, the hand that nobody plays, are empty in a view."""

    round: int
    dealer: int
    hands: tuple[Cards, ...] = ()
    dead: Cards = ()

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.dealer]} deals hand {self.round}."


class Played(SeatEvent, frozen=True, tag="play"):
    """`leads` is true of a card that starts a row, or in Michigan a sequence."""

    leaves: ClassVar[Mood] = "calm"
    card: Card
    leads: bool

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("leads" if self.leads else "plays", f"the {self.card.label}")


class Stopped(Event, frozen=True, tag="stop"):
    """A Michigan sequence ends at `card`. `missing` is the next card, if that is in the dead hand."""

    card: Card
    missing: Card | None

    def tell(self, names: Sequence[str]) -> str:
        if self.missing:
            return f"Stop: nobody holds the {self.missing.label}."
        return f"Stop: the {self.card.label} ends the sequence."


class LeadPassed(SeatEvent, frozen=True, tag="pass-lead"):
    """`seat` cannot lead, because it holds nothing but `suit`."""

    suit: str

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("holds", f"only {SUIT_NAMES[self.suit]}, so the lead passes")


class WentOut(SeatEvent, frozen=True, tag="out"):
    """`left` is what each seat still holds."""

    leaves: ClassVar[Mood] = "glad"
    stirs: ClassVar[Mood] = "glum"
    left: tuple[Cards, ...]

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("is", "out")


class Transfer(Event, frozen=True):
    """Chips that move. They never move in any other way, and each subclass is one reason."""

    source: ChipHolder
    target: ChipHolder
    amount: int
    reason: str  # a few words, fit for a caption

    @property
    def actor(self) -> int | None:
        """Whoever paid."""
        return self.source if isinstance(self.source, int) else None

    def parties(self, names: Sequence[str]) -> tuple[str, str]:
        """The source and the target, in words."""
        return _named(self.source, names), _named(self.target, names)


def _named(holder: ChipHolder, names: Sequence[str]) -> str:
    if isinstance(holder, int):
        return names[holder]
    return f"the {holder.label if isinstance(holder, Card) else holder}"


ANTE, SHORT_HAND, STAKE, DEALERS_STAKE = "ante", "short hand", "stake", "dealer's stake"


class Anted(Transfer, frozen=True, tag="ante"):
    def doing(self, names: Sequence[str]) -> Doing:
        if self.reason == SHORT_HAND:
            return Doing("is", f"a card short and antes {self.amount} more")
        if self.reason == ANTE:
            return Doing("antes", chips(self.amount))
        role = ", as dealer" if self.reason == DEALERS_STAKE else ""
        return Doing("puts", f"{chips(self.amount)} on {self.parties(names)[1]}{role}")


class Paid(Transfer, frozen=True, tag="pay"):
    """The payer holds none of `lacking`, the cards that could have been played."""

    lacking: Cards

    def mood(self, seat: int) -> Mood | None:
        return "glum" if seat == self.source else None

    def doing(self, names: Sequence[str]) -> Doing:
        verb, what = ("has", f"no {self.lacking[0].label}") if len(self.lacking) == 1 else ("cannot", "play")
        return Doing(verb, f"{what} and pays {self.amount}")


class WonBoodle(Transfer, frozen=True, tag="boodle"):
    def mood(self, seat: int) -> Mood | None:
        return "sly" if seat == self.target else None

    def tell(self, names: Sequence[str]) -> str:
        place, winner = self.parties(names)
        return f"{winner} takes {chips(self.amount)} from {place}."


class WonPot(Transfer, frozen=True, tag="pot"):
    def tell(self, names: Sequence[str]) -> str:
        return f"{self.parties(names)[1]} takes the pot of {chips(self.amount)}."


class Settled(Transfer, frozen=True, tag="settle"):
    """One chip to the first out for each card still held."""

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("pays", f"{self.parties(names)[1]} {chips(self.amount)}, one for each card left")
