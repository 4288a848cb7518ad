"""Expert's move as advice: a plan, and the facts from which its sentence and its marks are made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.rummy import blind, facts
from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.calling import Caller
from game.ai.rummy.expert import weigh_piles
from game.ai.rummy.facts import Fact, Situation
from game.ai.rummy.network import fitted_weights
from game.ai.rummy.reasons import Reasons
from game.chance import Chance
from game.interface import Advice, Choice, Move
from game.rummy.moves import DRAW, STAND, TAKE, Call, Discard, LayDown, card_to_throw
from game.rummy.view import RummyView

_CLEARLY_FEWER_OPENINGS = 0.2  # points
LESS_HELP = Situation("laid this way, your melds give the others less help")


class Case(NamedTuple):
    """For a move."""

    move: Move
    facts: Sequence[Fact]
    others: Sequence[tuple[Move, float]] = ()  # with the points that each is expected to give away


def advise(view: RummyView, chance: Chance) -> Advice:
    """The move that Expert would make from this view, whose turn it must be."""
    move, found, others = case_for(view)
    return Advice(
        move,
        sentence(view, move, found),
        lit=tuple(card for fact in found for card in fact.lit),
        hopes=tuple(card for fact in found for card in fact.hopes),
        others=tuple(Choice(_in_brief(view, other), round(cost, 1)) for other, cost in others),
    )


def case_for(view: RummyView) -> Case:
    reasons = Reasons(view)
    if view.may_stand:
        why = "there is nothing left to draw" if view.nothing_to_draw else "every card is in a meld"
        return Case(STAND, [Situation(why)])
    if lay_down := view.best_lay_down():
        return Case(lay_down, reasons.for_lay_down(lay_down))
    if call := view.best_call():
        return _for_calling(Caller(view), call)
    if view.phase == "blind discard":
        card = blind.best_discard(view)
        return Case(Discard(card), [reasons.leaves(card)])
    if view.has_drawn:
        appraisal = Appraisal(view, fitted_weights())
        best, *rest = options = appraisal.options()
        others = [(Discard(each.discard), each.outlook - best.outlook) for each in rest]
        return Case(Discard(best.discard), reasons.for_discard(appraisal, options), others)
    if view.can_draw and view.can_take:
        piles = weigh_piles(view, fitted_weights())
        other = (TAKE if piles.move == DRAW else DRAW, abs(piles.take - piles.draw))
        return Case(piles.move, reasons.for_piles(piles), [other] * (not piles.calls))
    if view.can_draw:
        return Case(DRAW, [Situation(f"the discard pile is {'frozen' if view.pile_is_frozen else 'empty'}")])
    return Case(TAKE, [Situation("the stock has run out")])


def sentence(view: RummyView, move: Move, found: Sequence[Fact]) -> str:
    """A fact that tells against the move comes first, with a "but"."""
    first = found[0]
    against = isinstance(first, facts.CouldMeld) or (
        isinstance(first, facts.Cuts) and first.after < first.before
    )
    order = _in_brief(view, move)
    why = (", but " if against else ", and ").join(fact.words for fact in found)
    return f"{order[0].upper()}{order[1:]}: {why}."


def _for_calling(caller: Caller, call: Call) -> Case:
    best = caller.best(call)
    if caller.gives_away(call) - caller.gives_away(best) > _CLEARLY_FEWER_OPENINGS:
        return Case(best, [LESS_HELP])
    return Case(best, [Situation(f"every card {'you keep ' if best.discard else ''}is in a meld")])


def _in_brief(view: RummyView, move: Move) -> str:
    card = card_to_throw(move)
    if isinstance(move, Call):
        return f"throw the {card.label} and call Pay Me" if card else "call Pay Me"
    if card:
        return f"throw the {card.label}"
    if isinstance(move, LayDown) or move == STAND:
        return "stand" if move == STAND else "lay down"
    return f"take the {view.pile[-1].label}" if move == TAKE else "draw from the stock"
