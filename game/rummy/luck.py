"""How many wilds each seat has had, beside how many a fair shuffle would give it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from game.cards import Cards
from game.interface import Events, State
from game.rummy.events import Dealt, Drew, Reshuffled
from game.rummy.state import RummyState
from game.rummy.view import RummyView

Step = tuple[State[RummyView], Events]


class WildCount(Struct, frozen=True):
    dealt: int = 0
    drew: int = 0  # from the stock; one taken from the pile is no luck of the shuffle
    expected: float = 0.0  # for the two together

    def __add__(self, other: "WildCount") -> "WildCount":
        return WildCount(self.dealt + other.dealt, self.drew + other.drew, self.expected + other.expected)


def wilds_seen(steps: Sequence[Step]) -> list[WildCount]:
    """Each seat's count over the finished rounds of a rummy. A round in play stays secret."""
    end = steps[-1][0].public
    counts, finished = [WildCount()] * end.seats, len(end.sheet)
    for (before, _), (after, events) in pairwise(steps):
        assert isinstance(before, RummyState)
        if after.public.round <= finished:
            for seat, more in _wilds_from(events, after.public, before.stock):
                counts[seat] += more
    return counts


def fair_play(steps: Sequence[Step]) -> list[str]:
    return [
        f"Wilds: {count.dealt} dealt and {count.drew} drawn; {count.expected:.1f} expected"
        for count in wilds_seen(steps)
    ]


def _wilds_from(events: Events, public: RummyView, stock: Cards) -> Iterator[tuple[int, WildCount]]:
    def wilds(cards: Cards) -> int:
        return sum(map(public.round_rules.is_wild, cards))

    for event in events:
        match event:
            case Dealt(hands=hands):
                pack = public.rules.pack(public.seats)
                for seat, hand in enumerate(hands):
                    yield seat, WildCount(wilds(hand), 0, len(hand) * wilds(pack) / len(pack))
            case Reshuffled(cards):
                stock = cards
            case Drew(seat, card) if card:
                yield seat, WildCount(0, wilds((card,)), wilds(stock) / len(stock))
