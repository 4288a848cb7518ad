"""Expert: counts cards, reads the other players, and picks the move with the best outlook."""

from typing import NamedTuple

from game.ai.rummy import blind
from game.ai.rummy.appraisal import Appraisal, DiscardOption
from game.ai.rummy.calling import Caller
from game.ai.rummy.habits import after_taking
from game.ai.rummy.memory import Memory
from game.ai.rummy.network import Weights, fitted_weights
from game.core.cards import Card
from game.core.chance import Chance
from game.core.interface import Move
from game.rummy.moves import DRAW, TAKE, Call, Discard
from game.rummy.solver import solve, solve_with_discard
from game.rummy.view import RummyView

_DISCARDS_AFTER_TAKING = 2


class Piles(NamedTuple):
    """The outlook of each pile, in points; lower is better."""

    take: float
    draw: float
    calls: bool = False  # taking lets the player call
    appraisal: Appraisal | None = None  # of the hand with the pile's card, unless this is a last turn
    then: DiscardOption | None = None  # the discard that would follow

    @property
    def move(self) -> Move:
        return TAKE if self.calls or self.take < self.draw else DRAW


class Discards(NamedTuple):
    """The discards that were looked at closely, best first."""

    appraisal: Appraisal
    options: list[DiscardOption]


class Calls(NamedTuple):
    """The ways to call, of which `plainest` is the solver's."""

    caller: Caller
    plainest: Call


class Decision(NamedTuple):
    """Expert's move, and what it weighed. Hint and Review explain the move from these same grounds."""

    move: Move
    grounds: Piles | Discards | Calls | None = None  # None if the move is forced, or simply costs least


def expert(view: RummyView, chance: Chance) -> Move:
    """Expert leaves nothing to chance: the same view always gives the same move."""
    return decide(view).move


def decide(view: RummyView) -> Decision:
    ending = view.best_ending()
    if isinstance(ending, Call):
        caller = Caller(view)
        return Decision(caller.best(ending), Calls(caller, ending))
    if ending:
        return Decision(ending)
    if view.phase == "blind discard":
        return Decision(Discard(blind.best_discard(view)))
    if view.phase == "discard":
        appraisal = Appraisal(view, fitted_weights())
        options = appraisal.options()
        return Decision(Discard(options[0].discard), Discards(appraisal, options))
    if view.can_draw and view.can_take:
        piles = weigh_piles(view, fitted_weights())
        return Decision(piles.move, piles)
    return Decision(DRAW if view.can_draw else TAKE)


def weigh_piles(view: RummyView, weights: Weights) -> Piles:
    """For a turn on which either pile may be drawn from."""
    card, taken = view.pile[-1], after_taking(view)
    if view.is_last_turn:
        return Piles(last_turn_points(view, card, taken.must_keep), expected_last_turn_points(view))
    appraisal = Appraisal(taken, weights)
    draw = appraisal.outlook_of_drawing(appraisal.staying(card))
    if taken.best_call():
        return Piles(appraisal.outlook_of_calling(), draw, True, appraisal)
    # Taking a card only to throw it back would pass the turn for nothing.
    then = next(iter(appraisal.options(_DISCARDS_AFTER_TAKING, keep=card)), None)
    if then is None:
        return Piles(max(draw, appraisal.option(card).outlook), draw, False, appraisal)
    # A discard follows either way, so its gift is left out of both.
    return Piles(then.outlook - then.gift, draw, False, appraisal, then)


def last_turn_points(view: RummyView, drawn: Card, keep: Card | None = None) -> int:
    """What the hand would be left with after drawing that card on its last turn."""
    hand, rules, table = (*view.hand, drawn), view.round_rules, view.open_melds
    points = solve_with_discard(hand, rules, table, keep).points
    return 0 if points and view.rules.last_turn_shortcut and not solve(hand, rules, table).left else points


def expected_last_turn_points(view: RummyView) -> float:
    copies = Memory(view).odds.copies
    total = sum(last_turn_points(view, card) * number for card, number in copies.items())
    return total / sum(copies.values())
