"""How the cards ran for each seat, beside what a fair shuffle gives on average: in wilds, and in points."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, pvariance

from msgspec import Struct

from game.core.advice import Luck
from game.core.cards import Cards
from game.core.chance import Chance
from game.core.interface import Events, State
from game.rummy.events import Dealt, Drew, Reshuffled
from game.rummy.solver import solve, solve_with_discard
from game.rummy.state import RummyState
from game.rummy.view import RummyView
from game.text.messages import Message, msg

StateAndEvents = tuple[State[RummyView], Events]

_SAMPLE_DEALS = 200


class WildCount(Struct, frozen=True):
    dealt: int = 0
    drew: int = 0  # from the stock; one taken from the pile is no luck of the shuffle
    expected: float = 0.0  # for the two together

    def __add__(self, other: "WildCount") -> "WildCount":
        return WildCount(self.dealt + other.dealt, self.drew + other.drew, self.expected + other.expected)


def wilds_seen(steps: Sequence[StateAndEvents]) -> list[WildCount]:
    """Each seat's count over the finished rounds of a rummy. A round in play stays secret."""
    end = steps[-1][0].public
    counts, finished = [WildCount()] * end.seats, len(end.sheet)
    for (before, _), (after, events) in pairwise(steps):
        assert isinstance(before, RummyState)
        if after.public.round <= finished:
            for seat, more in _wilds_from(events, after.public, before.stock):
                counts[seat] += more
    return counts


def fair_play(steps: Sequence[StateAndEvents]) -> list[Message]:
    return [
        msg(
            "Wilds: {dealt} dealt and {drawn} drawn; {expected} expected",
            dealt=count.dealt,
            drawn=count.drew,
            expected=round(count.expected, 1),
        )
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


def luck_in_points(steps: Sequence[StateAndEvents]) -> list[Luck]:
    """By the cost of the loose cards that each deal and each draw from the stock left."""
    luck = [Luck()] * steps[0][0].public.seats
    for (before, _), (after, events) in pairwise(steps):
        assert isinstance(before, RummyState)
        public, stock = after.public, before.stock
        for event in events:
            match event:
                case Dealt(hands=hands):
                    costs = _costs_of_deals(public)
                    for seat, hand in enumerate(hands):
                        saved = fmean(costs) - solve(hand, public.round_rules).points
                        luck[seat] = luck[seat].plus(Luck(saved, 0, pvariance(costs)))
                case Reshuffled(cards):
                    stock = cards
                case Drew(seat, card) if card:
                    hand, rules, table = before.hands[seat], public.round_rules, before.public.open_melds
                    cost = {
                        each: solve_with_discard((*hand, each), rules, table).points for each in set(stock)
                    }
                    costs = [cost[each] for each in stock]
                    luck[seat] = luck[seat].plus(Luck(0, fmean(costs) - cost[card], pvariance(costs)))
    return luck


def _costs_of_deals(public: RummyView) -> list[int]:
    pack, size, chance = public.rules.pack(public.seats), public.hand_size, Chance("luck", public.round)
    deals = (tuple(chance.shuffled(pack)[:size]) for _ in range(_SAMPLE_DEALS))
    return [solve(hand, public.round_rules).points for hand in deals]
