"""Going out in the way that a player has grouped their cards."""

from itertools import combinations

from game.core.cards import Card, without
from game.core.errors import IllegalMove
from game.rummy.legality import check
from game.rummy.melds import Meld
from game.rummy.moves import Call
from game.rummy.solver import solve, solve_with_discard
from game.rummy.view import RummyView
from game.text.messages import Text, msg


def call_keeping(view: RummyView, own: tuple[Meld, ...], discard: Card | None = None) -> Call | None:
    """A call that keeps as many of the player's `own` melds as it can, with that discard if one is named."""
    hand, rules = without(view.hand, [discard] if discard else []), view.round_rules
    if not view.best_call() or (discard and (not view.has_drawn or solve(hand, rules).left)):
        return None
    for count in range(len(own), -1, -1):
        for kept in combinations(own, count):
            placed = [card for meld in kept for card in meld.cards]
            if without(placed, hand):  # the discard comes out of one of them
                continue
            rest = without(hand, placed)
            if (discard or view.may_call_without_discard) and not (best := solve(rest, rules)).left:
                return Call(kept + best.melds, discard)
            if rest and view.has_drawn and not discard and not (best := solve_with_discard(rest, rules)).left:
                return Call(kept + best.melds, best.discard)
    return None


def why_no_call(view: RummyView) -> Text | None:
    """The reason that even the best call would be refused with."""
    best = (solve_with_discard if view.has_drawn else solve)(view.hand, view.round_rules)
    try:
        check(view, view.best_call() or Call(best.melds, best.discard))
    except IllegalMove as refusal:
        # To name a card as left over would contradict a hand that shows nothing loose.
        if view.time_to_call and not solve(view.hand, view.round_rules).left:
            return msg("The caller must discard, and your melds cannot spare a card.")
        return refusal.message
    return None
