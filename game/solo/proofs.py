"""What the solver can prove of a hand. Each figure is exact, so no release changes it."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from game.core.cards import JOKER, Card, Cards, without
from game.rummy.find_melds import possible_melds, ways_to_lay_off
from game.rummy.melds import SHORTEST_MELD, Meld
from game.rummy.solver import solve, solve_with_discard
from game.rummy.view import RummyView

_REACH = 3  # the farthest that a card can lie from the nearest of its suit and still be needed in a run


def least_points(view: RummyView) -> int:
    return solve_with_discard(view.hand, view.round_rules, view.open_melds).points


def points_by_taking(view: RummyView) -> tuple[int, int]:
    """Before a draw: the least that the hand costs, and the least with the discard in place of a card."""
    card, rules = view.pile[-1], view.round_rules
    return solve(view.hand, rules).points, solve_with_discard((*view.hand, card), rules, keep=card).points


def false_starts(view: RummyView) -> int:
    """How many melds of three, and lay-offs of one plain card, belong to no best answer. Wilds are alike."""
    least, rules = least_points(view), view.round_rules
    return sum(
        all(
            solve_with_discard(without(view.hand, cards), rules, table).points > least
            for cards, table in ways
        )
        for ways in _starts(view)
        if ways
    )


def _starts(view: RummyView) -> Iterator[list[tuple[Cards, tuple[Meld, ...]]]]:
    """Each start's ways: the cards that it uses, and the table that the rest could then be added to."""
    rules, table = view.round_rules, view.open_melds
    plain = sorted({card for card in view.hand if not rules.is_wild(card)})
    wilds = sorted(set(view.hand) - set(plain))
    for cards in (*combinations(plain, SHORTEST_MELD), *combinations(plain, SHORTEST_MELD - 1)):
        if len({card.rank for card in cards}) == 1 or len({card.suit for card in cards}) == 1:
            filled = [cards] if len(cards) == SHORTEST_MELD else [(*cards, wild) for wild in wilds]
            yield [(each, (*table, meld)) for each in filled for meld in possible_melds(each, rules)]
    for card in plain:
        for onto, meld in enumerate(table):
            grown = (way.added_to(meld) for way in ways_to_lay_off((card,), onto, meld, rules))
            yield [((card,), (*table[:onto], each, *table[onto + 1 :])) for each in grown]


def near_a_call(view: RummyView) -> list[Card]:
    """The only discards that can leave a call one draw away. With no limits, a joker is any card at all."""
    house = replace(view.rules, wild_limit="none", wilds_side_by_side=True)
    rules = replace(view.round_rules, house=house)
    return [
        card
        for card in view.discards()
        if not solve_with_discard((*without(view.hand, [card]), JOKER), rules).points
    ]


def ways_to_call(view: RummyView, discard: Card, unseen: Counter[Card]) -> Cards:
    """The unseen cards that would let the rest of the hand call, if it cannot already."""
    rules, rest = view.round_rules, without(view.hand, [discard])

    def could_help(card: Card) -> bool:
        return rules.is_wild(card) or any(
            card.rank == held.rank or (card.suit == held.suit and abs(card.rank - held.rank) <= _REACH)
            for held in rest
        )

    helpful = filter(could_help, sorted(unseen))
    outs = [card for card in helpful if not solve_with_discard((*rest, card), rules).points]
    return tuple(card for card in outs for _ in range(unseen[card]))
