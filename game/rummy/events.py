"""What can happen in a round of rummy."""

from collections.abc import Sequence
from typing import ClassVar

from game.cards import JOKER, Card, Cards, label_cards, rank_plural
from game.interface import Event
from game.phrases import figure
from game.rummy.melds import Meld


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


class Drew(Event, frozen=True, tag="draw"):
    """From the stock. `card` is None in a view."""

    seat: int
    card: Card | None = None

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} drew {_the(self.card) if self.card else 'a card'}."


class Took(Event, frozen=True, tag="take"):
    """From the discard pile."""

    seat: int
    card: Card

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} took {_the(self.card)}."


class Reshuffled(Event, frozen=True, tag="reshuffle"):
    """The cards that became the new stock, in the order they had been discarded."""

    cards: Cards

    def tell(self, names: Sequence[str]) -> str:
        return "The discards were shuffled into a new stock."


class Discarded(Event, frozen=True, tag="discard"):
    seat: int
    card: Card

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} discarded {_the(self.card)}."


class Called(Event, frozen=True, tag="call"):
    seat: int

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} called Pay Me!"


class Melded(Event, frozen=True, tag="meld"):
    is_news: ClassVar[bool] = False
    seat: int
    meld: Meld

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} laid down {label_cards(self.meld.cards)}."


class LaidOff(Event, frozen=True, tag="lay-off"):
    """`meld` is the table's meld number `onto`, as it is with `cards` added."""

    seat: int
    onto: int
    cards: Cards
    meld: Meld

    def tell(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} laid off {label_cards(self.cards)}."


class NobodyCalled(Event, frozen=True, tag="no-call"):
    def tell(self, names: Sequence[str]) -> str:
        return "Nobody called, so everyone lays down."


class Scored(Event, frozen=True, tag="score"):
    seat: int
    left: Cards
    points: int

    def tell(self, names: Sequence[str]) -> str:
        held = f" for {label_cards(self.left)}" if self.left else ""
        return f"{names[self.seat]} scored {figure(self.points)}{held}."


def _the(card: Card) -> str:
    return "a joker" if card == JOKER else f"the {card.label}"
