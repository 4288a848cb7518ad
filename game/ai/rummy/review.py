"""What a move cost against Expert's, judged only on what its player could know."""

from msgspec.structs import replace

from game.ai.rummy import blind
from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.coach import LESS_HELP, explain, explanation_of
from game.ai.rummy.expert import (
    Calls,
    Decision,
    Discards,
    Piles,
    decide,
    expected_last_turn_points,
    last_turn_points,
)
from game.ai.rummy.habits import after_taking, typical_points
from game.ai.rummy.network import fitted_weights
from game.ai.rummy.reasons import Reasons
from game.core.advice import INACCURACY, MISTAKE, ChoiceKind, Grade, Verdict
from game.core.cards import without
from game.core.chance import Chance
from game.core.interface import Move
from game.rummy.moves import STAND, TAKE, Call, Discard, LayDown
from game.rummy.solver import solve
from game.rummy.view import RummyView
from game.text.messages import Text, msg, sentences
from game.text.numbers import points


def judge(view: RummyView, move: Move, chance: Chance) -> Verdict | None:
    """The verdict on a legal `move` made from `view`, or None if there was no choice."""
    if view.turn is None or (not isinstance(move, LayDown) and len(view.legal_moves()) < 2):
        return None
    decision = decide(view)
    best = decision.move
    cost = 0.0 if move == best else round(max(0.0, float(_cost(view, move, decision))), 1)
    loss = cost / typical_points(view.round_rules)
    verdict = Verdict(best, cost, "", _grade(view, move, loss), loss, _kind(view, move, best))
    if not verdict.is_clearly_worse:
        return verdict
    is_puzzle = verdict.grade == "mistake" and isinstance(move, Discard | LayDown) and best != STAND
    return replace(verdict, reason=_reason(view, move, decision), makes_a_puzzle=is_puzzle)


def _grade(view: RummyView, move: Move, loss: float) -> Grade:
    if not loss:
        return "best"
    # A lay-down's cost is counted, not estimated, so none is too small to be sure of.
    if isinstance(move, LayDown) or loss >= MISTAKE:
        return "mistake"
    # A cost that is clear in one round is no close call in a round that counts double.
    return "inaccuracy" if loss * view.round_rules.multiplier >= INACCURACY else "good"


def _kind(view: RummyView, move: Move, best: Move) -> ChoiceKind:
    if isinstance(move, LayDown):
        return "lay-down"
    if isinstance(best, Call):
        return "call"
    return "discard" if isinstance(move, Discard) else "draw"


def _reason(view: RummyView, played: Move, decision: Decision) -> Text:
    best = decision.move
    if isinstance(played, Call):
        return explain(view, best, [LESS_HELP])
    if (
        isinstance(played, LayDown)
        and isinstance(best, LayDown)
        and (missed := Reasons(view).missed(played, best))
    ):
        opening = msg("Lay down for {points}.", points=points(view.cost_of(best)))
        return sentences(opening, *(fact.message for fact in missed))
    return sentences(_fault(view, played, best), explain(view, best, explanation_of(view, decision).facts))


def _fault(view: RummyView, played: Move, best: Move) -> Text | None:
    """What is plainly wrong with a discard, and not with Expert's."""
    if not isinstance(played, Discard):
        return None
    if isinstance(best, Call):
        return msg("You could have called.")
    if not isinstance(best, Discard):
        return None
    rules = view.round_rules
    if rules.is_wild(played.card) and not rules.is_wild(best.card):
        return msg("The {card} was wild.", card=played.card.label)
    left, experts = (solve(without(view.hand, [each.card]), rules).points for each in (played, best))
    if left > solve(view.hand, rules).points >= experts:
        return msg("The {card} was part of a meld.", card=played.card.label)
    return None


def _cost(view: RummyView, move: Move, decision: Decision) -> float:
    """For a move that is not Expert's."""
    best, grounds = decision
    match grounds:
        case Piles(take, draw):
            return take - draw if move == TAKE else draw - take
        case Discards(appraisal, options):
            assert isinstance(move, Discard)
            return appraisal.option(move.card).outlook - options[0].outlook
        case Calls(caller) if isinstance(move, Call) and isinstance(best, Call):
            return caller.gives_away(move) - caller.gives_away(best)
        case Calls() if isinstance(move, Discard):
            return Appraisal(view, fitted_weights()).cost_of_not_calling(move.card)
        case Calls():  # a draw keeps the hand whole, at the price of a turn
            return Appraisal(after_taking(view), fitted_weights()).cost_of_not_calling(view.pile[-1])
    if view.phase == "blind discard":
        ours, least = (
            blind.likely_points(view, m.card) if isinstance(m, Discard) else 0 for m in (move, best)
        )
        return ours - least
    return _last_turn_points(view, move) - (view.cost_of(best) if isinstance(best, LayDown) else 0)


def _last_turn_points(view: RummyView, move: Move) -> float:
    if isinstance(move, LayDown):
        return view.cost_of(move)
    if move == TAKE:
        return last_turn_points(view, view.pile[-1], after_taking(view).must_keep)
    return expected_last_turn_points(view)
