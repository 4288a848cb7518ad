"""The blind discard: the last one, chosen while the caller's melds are face down."""

from game.core.cards import Card, without
from game.rummy.solver import solve, solve_with_discard
from game.rummy.view import RummyView

# How often a loose card turns out to lay off, for each card of the deal, as counted in self-play.
_PLAIN_FITS, _WILD_FITS = 0.013, 0.15


def lightest_discard(view: RummyView) -> Card:
    card = solve_with_discard(view.hand, view.round_rules, keep=view.must_keep).discard
    assert card
    return card


def likely_points(view: RummyView, discard: Card) -> float:
    """What the rest of the hand can expect to cost, once its lay-offs are made."""
    rules, size = view.round_rules, 0 if view.rules.lay_offs == "none" else view.hand_size
    return sum(
        rules.weight(card) * (1 - min(0.9, size * (_WILD_FITS if rules.is_wild(card) else _PLAIN_FITS)))
        for card in solve(without(view.hand, [discard]), rules).left
    )


def best_discard(view: RummyView) -> Card:
    return min(view.discards(), key=lambda card: (round(likely_points(view, card), 9), card))
