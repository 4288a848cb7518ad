"""What can happen in a round of rummy."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.cards import JOKER, Card, Cards, label_cards, rank_plural
from game.core.interface import Doing, Event, Mood, SeatEvent
from game.rummy.melds import Meld
from game.text.phrases import amount, figure


class Dealt(Event, frozen=True, tag="deal"):
    """`hands` is empty in a view."""

    round: int
    dealer: int
    wild_rank: int
    upcard: Card
    hands: tuple[Cards, ...] = ()

    def tell(self, names: Sequence[str]) -> str:
        dealer, wild = names[self.dealer], rank_plural(self.wild_rank)
        return f"{dealer} dealt round {self.round}, {wild} wild, and turned up {_the(self.upcard)}."


class Drew(SeatEvent, frozen=True, tag="draw"):
    """From the stock. `card` is None in a view."""

    leaves: ClassVar[Mood] = "calm"
    card: Card | None = None

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("drew", _the(self.card) if self.card else "a card")


class Took(SeatEvent, frozen=True, tag="take"):
    """From the discard pile."""

    leaves: ClassVar[Mood] = "sly"
    card: Card

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("took", _the(self.card))


class Reshuffled(Event, frozen=True, tag="reshuffle"):
    """The cards that became the new stock, in the order they had been discarded."""

    cards: Cards

    def tell(self, names: Sequence[str]) -> str:
        return "The discards were shuffled into a new stock."


class Discarded(SeatEvent, frozen=True, tag="discard"):
    card: Card

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("discarded", _the(self.card))


class Called(SeatEvent, frozen=True, tag="call"):
    is_call: ClassVar[bool] = True
    leaves: ClassVar[Mood] = "glad"
    stirs: ClassVar[Mood] = "startled"

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("called", "Pay Me", "!")


class Stood(SeatEvent, frozen=True, tag="stand"):
    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("kept", "every card")


class Showed(SeatEvent, frozen=True, tag="showdown"):
    """The caller's melds are turned up."""

    reveals: ClassVar[bool] = True

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("showed", "the melds")


class Melded(SeatEvent, frozen=True, tag="meld"):
    is_news: ClassVar[bool] = False
    meld: Meld

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("laid down", label_cards(self.meld.cards))


class LaidOff(SeatEvent, frozen=True, tag="lay-off"):
    """`meld` is the table's meld number `onto`, as it is with `cards` added."""

    onto: int
    cards: Cards
    meld: Meld

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("laid off", label_cards(self.cards))


class NobodyCalled(Event, frozen=True, tag="no-call"):
    def tell(self, names: Sequence[str]) -> str:
        return "Nobody called, so everyone lays down."


class Scored(SeatEvent, frozen=True, tag="score"):
    is_news: ClassVar[bool] = False  # the count is still to come
    left: Cards
    points: int

    def mood(self, seat: int) -> Mood | None:
        if seat != self.seat:
            return None
        return "glad" if self.points <= 0 else "glum" if self.left[1:] else "calm"

    def doing(self, names: Sequence[str]) -> Doing:
        held = f" for {label_cards(self.left)}" if self.left else ""
        return Doing("scored", figure(self.points) + held)


class PaidCaller(SeatEvent, frozen=True, tag="coins"):
    caller: int
    coins: int

    def doing(self, names: Sequence[str]) -> Doing:
        return Doing("paid", f"{names[self.caller]} {amount(self.coins, 'coin')}")


def _the(card: Card) -> str:
    return "a joker" if card == JOKER else f"the {card.label}"
