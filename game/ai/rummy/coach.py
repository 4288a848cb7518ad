"""Expert's move as advice: a plan, and the facts from which its sentences and highlights are made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.rummy.expert import Calls, Decision, Discards, Piles, decide
from game.ai.rummy.facts import Advantage, Fact, Situation, Swaps
from game.ai.rummy.reasons import Reasons
from game.core.advice import Advice, Alternative
from game.core.chance import Chance
from game.core.interface import Move
from game.rummy.captions import move_in_brief
from game.rummy.moves import DRAW, STAND, TAKE, Call, Discard, LayDown
from game.rummy.view import RummyView
from game.text.messages import Message, Text, context_msg, msg, sentences

_CLEARLY_FEWER_OPENINGS = 0.2  # points
_MOST_RANKED = 2
LESS_HELP = Situation(msg("Laid this way, your melds give the others less help."))


class Explanation(NamedTuple):
    """A move, and the facts that bear on it."""

    move: Move
    facts: Sequence[Fact]
    others: Sequence[tuple[Move, float]] = ()  # with the points that each is expected to give away


def advise(view: RummyView, chance: Chance) -> Advice:
    """The move that Expert would make from this view, whose turn it must be."""
    move, found, others = explanation_of(view, decide(view))
    leading: list[Fact] = [fact for fact in found if isinstance(fact, Swaps)]
    leading.append(next(fact for fact in found if not (fact.is_against or fact in leading)))
    ranked = [other for other, _ in others[:_MOST_RANKED]]
    opening = _as_sentence(view, move)
    figures = [
        fact.message
        for fact in found
        if not (fact in leading and fact.brief == fact.message)
        and not (isinstance(fact, Advantage) and fact.other in ranked)
    ]
    return Advice(
        move,
        sentences(opening, *(fact.brief for fact in leading)),
        lit=tuple(card for fact in leading for card in fact.lit),
        outs=tuple(card for fact in found for card in fact.outs),
        others=tuple(
            Alternative(move_in_brief(view, other), round(cost, 1)) for other, cost in others[:_MOST_RANKED]
        ),
        figures=sentences(opening, *figures) if figures and not found[0].is_against else sentences(*figures),
    )


def explanation_of(view: RummyView, decision: Decision) -> Explanation:
    reasons, (move, grounds) = Reasons(view), decision
    match grounds:
        case Calls():
            return Explanation(move, [_why_call(grounds, move)])
        case Discards(appraisal, options):
            others = [(Discard(each.discard), each.outlook - options[0].outlook) for each in options[1:]]
            return Explanation(move, reasons.for_discard(appraisal, options), others)
        case Piles():
            other = (TAKE if move == DRAW else DRAW, abs(grounds.take - grounds.draw))
            return Explanation(move, reasons.for_piles(grounds), [] if grounds.calls else [other])
    if isinstance(move, LayDown):
        return Explanation(move, reasons.for_lay_down(move))
    if isinstance(move, Discard):
        return Explanation(move, [reasons.leaves(move.card)])
    return Explanation(move, [Situation(_why_no_other(view, move))])


def explain(view: RummyView, move: Move, found: Sequence[Fact]) -> Text:
    """The move, and then a sentence for each fact."""
    opening = None if found[0].is_against else _as_sentence(view, move)
    return sentences(opening, *(fact.message for fact in found))


def _as_sentence(view: RummyView, move: Move) -> Message:
    return context_msg("a move as a sentence", "{move}.", move=move_in_brief(view, move))


def _why_call(calls: Calls, best: Move) -> Fact:
    assert isinstance(best, Call)
    if calls.caller.gives_away(calls.plainest) - calls.caller.gives_away(best) > _CLEARLY_FEWER_OPENINGS:
        return LESS_HELP
    return Situation(
        msg("Every card you keep is in a meld.") if best.discard else msg("Every card is in a meld.")
    )


def _why_no_other(view: RummyView, move: Move) -> Message:
    if move == STAND:
        return (
            msg("There is nothing left to draw.") if view.nothing_to_draw else msg("Every card is in a meld.")
        )
    if move == DRAW:
        return (
            msg("The discard pile is frozen.") if view.pile_is_frozen else msg("The discard pile is empty.")
        )
    return msg("The stock has run out.")
