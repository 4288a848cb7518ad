"""The exact meld solver: the arrangement of a hand that leaves the fewest points, under any house rules."""

from collections.abc import Callable

from msgspec import Struct

from game.core.cards import ACE, HIGH_ACE, SUITS, Card, Cards, without
from game.rummy.melds import FULL_SET, SHORTEST_MELD, LayOff, Meld
from game.rummy.rules import LARGEST_HAND, RoundRules
from game.rummy.solver_search import Search, Solution, largest_all_wild_meld
from game.rummy.solver_shapes import OWN, Holding, MeldShape
from game.rummy.solver_swaps import SwapSearch
from game.rummy.swaps import Swap, hand_after, table_after


class Arrangement(Struct, frozen=True):
    melds: tuple[Meld, ...]
    lay_offs: tuple[LayOff, ...]  # at most one for each meld on the table
    left: Cards
    points: int
    discard: Card | None = None
    swaps: tuple[Swap, ...] = ()  # made first; the rest is of the hand and the table as they leave them


def solve(hand: Cards, rules: RoundRules, table: tuple[Meld, ...] = ()) -> Arrangement:
    """The cheapest arrangement of `hand`, with any lay-offs and swaps on the legal melds in `table`."""
    return _cheapest(hand, rules, table, Search.whole)


def solve_with_discard(
    hand: Cards, rules: RoundRules, table: tuple[Meld, ...] = (), keep: Card | None = None
) -> Arrangement:
    """The cheapest arrangement that discards exactly one card, and not one equal to `keep`."""
    if all(card == keep for card in hand):
        raise ValueError("The hand has no card that may be discarded.")
    return _cheapest(hand, rules, table, lambda search: search.with_discard(keep))


def weight_after_each_discard(hand: Cards, rules: RoundRules) -> dict[Card, float]:
    """For each different card, in hand order, the least that the rest can weigh: 0 if they all meld."""
    _check_size(hand)
    search = Search(Holding(hand, rules))
    return {card: search.without(card).weight for card in dict.fromkeys(hand)}


def _check_size(hand: Cards) -> None:
    if len(hand) > LARGEST_HAND:
        raise ValueError(f"A hand holds at most {LARGEST_HAND} cards.")


def _cheapest(
    hand: Cards, rules: RoundRules, table: tuple[Meld, ...], run: Callable[[Search], Solution]
) -> Arrangement:
    _check_size(hand)
    swaps: tuple[Swap, ...] = ()
    if rules.house.lay_offs == "none":
        table = ()
    elif rules.house.swap_wilds:
        swaps = SwapSearch(hand, rules, table, lambda holding: run(Search(holding)).weight).best()
        hand, table = hand_after(swaps, hand), table_after(swaps, table)
    holding = Holding(hand, rules, table)
    return _arranged(hand, holding, run(Search(holding)), swaps)


def _arranged(hand: Cards, holding: Holding, solution: Solution, swaps: tuple[Swap, ...]) -> Arrangement:
    """Deal real wilds, costliest first, into the places that `solution` only counted."""
    all_wild = MeldShape(
        0, SHORTEST_MELD, largest_all_wild_meld(holding), OWN, "", (holding.rules.wild_rank,)
    )
    shapes = sorted(solution.shapes, key=lambda shape: shape.onto) + [all_wild] * solution.all_wild_melds
    naturals = [holding.cards_in(shape.fields) for shape in shapes]
    placed = [card for cards in naturals for card in cards] + [solution.discard]
    rest = without(hand, filter(None, placed))
    pool = sorted(filter(holding.rules.is_wild, rest), key=holding.field.__getitem__)
    spare = len(pool) - sum(shape.fewest for shape in shapes)
    melds, lay_offs, used = [], [], []
    for shape, cards in zip(shapes, naturals, strict=True):
        extra = min(spare, shape.most - shape.fewest)
        spare -= extra
        wilds = [pool.pop() for _ in range(shape.fewest + extra)]
        used += wilds
        if shape.onto == OWN:
            melds.append(_meld(shape, cards, wilds, holding))
        elif cards or wilds:
            lay_offs.append(_lay_off(shape, cards, wilds, holding))
    left = without(rest, used)
    # Only the tie-breaks of the very largest hand can add up to a point.
    points = holding.rules.cost(left) if len(left) == LARGEST_HAND else int(solution.weight)
    return Arrangement(tuple(melds), tuple(lay_offs), left, points, solution.discard, swaps)


def _meld(shape: MeldShape, naturals: list[Card], wilds: list[Card], holding: Holding) -> Meld:
    if shape.suit:
        low, cards = _spread(_in_place(shape), wilds, holding)
        return Meld("run", low, shape.suit, cards)
    if not naturals and len(wilds) > FULL_SET and not holding.house.big_sets:
        return Meld("run", ACE, SUITS[0], tuple(wilds))
    return Meld("set", shape.ranks[0], "", (*naturals, *wilds))


def _lay_off(shape: MeldShape, naturals: list[Card], wilds: list[Card], holding: Holding) -> LayOff:
    meld = holding.table[shape.onto]
    if meld.kind == "set":
        return LayOff(shape.onto, above=(*naturals, *wilds))
    low, cards = _spread(_in_place(shape) | dict(enumerate(meld.cards, meld.rank)), wilds, holding, meld)
    return LayOff(shape.onto, cards[: meld.rank - low], cards[meld.top - low + 1 :])


def _in_place(shape: MeldShape) -> dict[int, Card]:
    return {rank: Card(ACE if rank == HIGH_ACE else rank, shape.suit) for rank in shape.ranks}


def _spread(
    places: dict[int, Card], wilds: list[Card], holding: Holding, base: Meld | None = None
) -> tuple[int, Cards]:
    """A run's lowest rank and cards, with `wilds` in its gaps, then above it, then below."""
    low, high = min(places), max(places)
    beyond = len(wilds) - (high - low + 1 - len(places))
    room_above = holding.top - high
    if not holding.house.wilds_side_by_side:
        ends_wild = base is not None and high == base.top and base.stand_ins(holding.rules)[-1]
        room_above = min(room_above, not ends_wild)
    above = min(beyond, room_above)
    low, high, stand_ins = low - (beyond - above), high + above, iter(wilds)
    return low, tuple(places.get(rank) or next(stand_ins) for rank in range(low, high + 1))
