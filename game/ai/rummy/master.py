"""Master: Expert, with a second and longer look at each choice that Expert finds close."""

from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.expert import expert, weigh_piles
from game.ai.rummy.network import fitted_weights
from game.ai.rummy.parts import bit, mask_of, neighbours
from game.ai.rummy.playouts import Playouts
from game.core.cards import Card
from game.core.chance import Chance
from game.core.interface import Move
from game.rummy.moves import DRAW, TAKE, Discard
from game.rummy.view import RummyView

_CLOSE_DISCARD, _CLOSE_PILES = 0.06, 0.2  # in typical cards
# What each second look weighs beside Expert's first, by regression on what moves turned out to be worth.
_PLAYOUTS, _EVERY_DRAW = 0.34, 1.6
_DISCARDS_AFTER_DRAWING = 3


def master(view: RummyView, chance: Chance) -> Move:
    if view.is_last_turn or view.best_ending():
        return expert(view, chance)
    if view.has_drawn:
        return Discard(_discard(view, chance))
    return _pile(view) if view.can_draw and view.can_take else expert(view, chance)


def _discard(view: RummyView, chance: Chance) -> Card:
    appraisal = Appraisal(view, fitted_weights())
    best, *others = appraisal.options()
    if others and (gap := others[0].outlook - best.outlook) < _CLOSE_DISCARD * appraisal.unit:
        playouts = Playouts(view, appraisal.memory, appraisal.unit, chance)
        if _PLAYOUTS * playouts.saving(best.discard, others[0].discard) > gap:
            return others[0].discard
    return best.discard


def _pile(view: RummyView) -> Move:
    piles = weigh_piles(view, fitted_weights())
    gap = piles.take - piles.draw
    if not (piles.then and piles.appraisal) or abs(gap) >= _CLOSE_PILES * piles.appraisal.unit:
        return piles.move
    return TAKE if gap + _EVERY_DRAW * (piles.then.outlook - _drawing(view, piles.appraisal)) < 0 else DRAW


def _drawing(view: RummyView, appraisal: Appraisal) -> float:
    """The outlook of the stock, with every card that it may hold drawn in turn and the best discard made."""
    rules, odds = view.round_rules, appraisal.memory.odds
    gapped = (
        Card(card.rank + step, card.suit) for card in view.hand for step in (-2, 2) if card.rank > -step
    )
    useful = neighbours(view.hand) | mask_of(gapped)
    outlooks: dict[object, float] = {}
    total = 0.0
    for card, copies in odds.copies.items():
        alike = "wild" if rules.is_wild(card) else card if useful & bit(card) else rules.points(card)
        if alike not in outlooks:
            drawn = Appraisal(view.after_drawing(card), fitted_weights())
            outlooks[alike] = drawn.options(_DISCARDS_AFTER_DRAWING)[0].outlook
        total += copies * outlooks[alike]
    return total / odds.total
