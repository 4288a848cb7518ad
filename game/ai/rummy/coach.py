"""Expert's move as advice: a plan, and the facts from which its sentence and its marks are made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.rummy import facts
from game.ai.rummy.expert import Calls, Decision, Discards, Piles, decide
from game.ai.rummy.facts import Fact, Situation
from game.ai.rummy.reasons import Reasons
from game.core.advice import Advice, Alternative
from game.core.chance import Chance
from game.core.interface import Move
from game.rummy.moves import DRAW, STAND, TAKE, Call, Discard, LayDown
from game.rummy.prompts import move_in_brief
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
    move, found, others = case_for(view, decide(view))
    return Advice(
        move,
        sentence(view, move, found),
        lit=tuple(card for fact in found for card in fact.lit),
        outs=tuple(card for fact in found for card in fact.hopes),
        others=tuple(
            Alternative(_in_mid_sentence(move_in_brief(view, other)), round(cost, 1))
            for other, cost in others
        ),
    )


def case_for(view: RummyView, decision: Decision) -> Case:
    reasons, (move, grounds) = Reasons(view), decision
    match grounds:
        case Calls():
            return Case(move, [_why_call(grounds, move)])
        case Discards(appraisal, options):
            others = [(Discard(each.discard), each.outlook - options[0].outlook) for each in options[1:]]
            return Case(move, reasons.for_discard(appraisal, options), others)
        case Piles():
            other = (TAKE if move == DRAW else DRAW, abs(grounds.take - grounds.draw))
            return Case(move, reasons.for_piles(grounds), [] if grounds.calls else [other])
    if isinstance(move, LayDown):
        return Case(move, reasons.for_lay_down(move))
    if isinstance(move, Discard):
        return Case(move, [reasons.leaves(move.card)])
    return Case(move, [Situation(_why_no_other(view, move))])


def sentence(view: RummyView, move: Move, found: Sequence[Fact]) -> str:
    """A fact that tells against the move comes first, with a "but"."""
    first = found[0]
    against = isinstance(first, facts.CouldMeld) or (
        isinstance(first, facts.Cuts) and first.after < first.before
    )
    why = (", but " if against else ", and ").join(fact.words for fact in found)
    return f"{move_in_brief(view, move)}: {why}."


def _why_call(calls: Calls, best: Move) -> Fact:
    assert isinstance(best, Call)
    if calls.caller.gives_away(calls.plainest) - calls.caller.gives_away(best) > _CLEARLY_FEWER_OPENINGS:
        return LESS_HELP
    return Situation("every card you keep is in a meld" if best.discard else "every card is in a meld")


def _why_no_other(view: RummyView, move: Move) -> str:
    if move == STAND:
        return "there is nothing left to draw" if view.nothing_to_draw else "every card is in a meld"
    if move == DRAW:
        return "the discard pile is frozen" if view.pile_is_frozen else "the discard pile is empty"
    return "the stock has run out"


def _in_mid_sentence(words: str) -> str:
    return words[0].lower() + words[1:]
