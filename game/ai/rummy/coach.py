"""Expert's move with its reason, for a hint."""

from game.ai.rummy import reasons, showdown
from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.calling import Caller
from game.ai.rummy.expert import weigh_piles
from game.ai.rummy.network import fitted_weights
from game.chance import Chance
from game.interface import Advice
from game.rummy.moves import DRAW, STAND, TAKE, Discard
from game.rummy.view import RummyView


def advise(view: RummyView, chance: Chance) -> Advice:
    """The move Expert would make from this view, whose turn it must be, and one short sentence of why."""
    if lay_down := view.best_lay_down():
        return Advice(lay_down, reasons.for_lay_down(view, lay_down))
    if call := view.best_call():
        caller = Caller(view)
        best = caller.best(call)
        return Advice(best, reasons.for_call(caller, best, call))
    if view.may_stand:
        return Advice(STAND, reasons.for_standing(view))
    if view.has_drawn and view.face_down:
        card = showdown.best_discard(view)
        return Advice(Discard(card), reasons.for_last_discard(view, card))
    if view.has_drawn:
        appraisal = Appraisal(view, fitted_weights())
        options = appraisal.options()
        return Advice(Discard(options[0].discard), reasons.for_discard(appraisal, options))
    if view.can_draw and view.can_take:
        piles = weigh_piles(view, fitted_weights())
        return Advice(piles.move, reasons.for_piles(view, piles))
    return Advice(DRAW if view.can_draw else TAKE, reasons.for_only_pile(view))
