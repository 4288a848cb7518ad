"""What can happen in a round of rummy."""

from game.cards import Card, Cards
from game.interface import Event
from game.rummy.melds import Meld


class Dealt(Event, frozen=True, tag="deal"):
    """`hands` is empty in a view."""

    round: int
    dealer: int
    wild_rank: int
    upcard: Card
    hands: tuple[Cards, ...] = ()


class Drew(Event, frozen=True, tag="draw"):
    """From the stock. `card` is None in a view."""

    seat: int
    card: Card | None = None


class Took(Event, frozen=True, tag="take"):
    """From the discard pile."""

    seat: int
    card: Card


class Reshuffled(Event, frozen=True, tag="reshuffle"):
    """The cards that became the new stock, in the order they had been discarded."""

    cards: Cards


class Discarded(Event, frozen=True, tag="discard"):
    seat: int
    card: Card


class Called(Event, frozen=True, tag="call"):
    seat: int


class Melded(Event, frozen=True, tag="meld"):
    seat: int
    meld: Meld


class LaidOff(Event, frozen=True, tag="lay-off"):
    """`meld` is the table's meld number `onto`, as it is with `cards` added."""

    seat: int
    onto: int
    cards: Cards
    meld: Meld


class NobodyCalled(Event, frozen=True, tag="no-call"):
    pass


class Scored(Event, frozen=True, tag="score"):
    seat: int
    left: Cards
    points: int
