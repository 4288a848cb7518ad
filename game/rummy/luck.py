"""How many wilds each seat has had, beside how many a fair shuffle would give it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec import Struct

from game.cards import Cards
from game.rummy.events import Dealt, Drew, Reshuffled
from game.rummy.state import RummyState

if TYPE_CHECKING:
    from game.match import Match


class WildCount(Struct, frozen=True):
    dealt: int = 0
    drew: int = 0  # from the stock; one taken from the pile is no luck of the shuffle
    expected: float = 0.0  # for the two together

    def __add__(self, other: "WildCount") -> "WildCount":
        return WildCount(self.dealt + other.dealt, self.drew + other.drew, self.expected + other.expected)


def wilds_seen(match: "Match") -> list[WildCount]:
    """Each seat's count over the finished rounds of a rummy. A round in play stays secret."""
    counts, finished = [WildCount()] * match.public.seats, len(match.public.sheet)
    for before, after in pairwise(match.steps()):
        if after.public.round <= finished:
            for seat, more in _wilds_from(before, after):
                counts[seat] += more
    return counts


def fair_play(match: "Match") -> list[str]:
    return [
        f"Wilds: {count.dealt} dealt and {count.drew} drawn; {count.expected:.1f} expected"
        for count in wilds_seen(match)
    ]


def _wilds_from(before: "Match", after: "Match") -> Iterator[tuple[int, WildCount]]:
    assert isinstance(before.state, RummyState) and isinstance(after.state, RummyState)
    public, stock = after.state.public, before.state.stock

    def wilds(cards: Cards) -> int:
        return sum(map(public.round_rules.is_wild, cards))

    for event in after.events:
        match event:
            case Dealt(hands=hands):
                pack = public.rules.pack(public.seats)
                for seat, hand in enumerate(hands):
                    yield seat, WildCount(wilds(hand), 0, len(hand) * wilds(pack) / len(pack))
            case Reshuffled(cards):
                stock = cards
            case Drew(seat, card) if card:
                yield seat, WildCount(0, wilds((card,)), wilds(stock) / len(stock))
