"""Rounds played to give tools.fit_expert its examples."""

from array import array
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.rummy import BOTS
from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.expert import best_move, last_turn_points
from game.ai.rummy.habits import typical_points
from game.ai.rummy.memory import Memory
from game.ai.rummy.network import Weights
from game.ai.rummy.rivals import Appetite, table_signs
from game.cards import Card
from game.chance import LARGEST_SEED, Chance
from game.interface import DEAL, Bot, Move
from game.rummy.games import THREE_THIRTEEN
from game.rummy.moves import TAKE, Call, Discard
from game.rummy.rules import LARGEST_DEAL, SMALLEST_DEAL, RummyRules
from game.rummy.solver import solve
from game.rummy.state import RummyState
from game.rummy.view import RummyView

Signs = Sequence[float]
Example = tuple[Signs, float]

_SEATS = (2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 6)
_SIZES = (*range(SMALLEST_DEAL, LARGEST_DEAL + 1), *range(6, 11))
_RIVALS = ("greedy", "greedy", "regular")
_LAST_DRAWS = 6
_STRAYS, _BLUNDERS = 0.12, 0.02  # how often a learner tries a near alternative, or any card at all


class Step(NamedTuple):
    """One turn of a learner, as the signs of the hand it could be left with."""

    best: Signs
    chosen: Signs
    before_draw: Signs | None  # if it drew from the stock


class Episode(NamedTuple):
    steps: list[Step]
    result: float  # in typical cards
    before_winning_draw: Signs | None


class Watched(NamedTuple):
    """Examples for the networks of the same names."""

    take: list[Example]
    fits: list[Example]
    call: list[Example]
    calling: list[Example]


def any_round(chance: Chance) -> RummyState:
    """A round just dealt: mostly Pay Me, sometimes Three Thirteen or looser melds."""
    assert isinstance(THREE_THIRTEEN.rules, RummyRules)
    loose = RummyRules(
        wild_limit=chance.choice(("two-naturals", "one-natural", "none")),
        wilds_side_by_side=True,
        big_sets=chance.random() < 0.5,
        repeated_suits=chance.random() < 0.5,
        ace_high=chance.random() < 0.5,
        twos_wild=chance.random() < 0.7,
        lay_offs=chance.choice(("caller", "any", "none")),
    )
    house = chance.choice([RummyRules()] * 6 + [THREE_THIRTEEN.rules, loose])
    size = chance.choice(_SIZES)
    rules = replace(house, first_hand=size, last_hand=size)
    return RummyState.start(rules, chance.choice(_SEATS), chance.below(LARGEST_SEED)).apply(DEAL)[0]


def _played(
    state: RummyState, bots: Sequence[Bot], chance: Chance
) -> tuple[list[tuple[RummyView, Move]], RummyView]:
    """The round's moves, each with the view it was made from, and the table at its end."""
    played = []
    while (seat := state.public.turn) is not None:
        view = state.view(seat)
        played.append((view, bots[seat](view, chance)))
        state = state.apply(played[-1][1])[0]
    return played, state.public


def watch_rivals(chance: Chance, watched: Watched) -> None:
    """Play one round, and note what followed each discard and what the call was worth."""
    state = any_round(chance)
    seats = state.public.seats
    played, end = _played(state, [BOTS[chance.choice(_RIVALS)] for _ in range(seats)], chance)
    for index, (view, move) in enumerate(played[:-1]):
        if isinstance(move, Call):
            worth = -sum(end.sheet[-1]) / (seats - 1) / typical_points(view.round_rules)
            watched.calling.append((table_signs(view, Memory(view)), worth))
        elif isinstance(move, Discard):
            memory, circuit = Memory(view), played[index + 1 : index + 2 * seats - 1]
            watched.call.append(
                (table_signs(view, memory), any(isinstance(each, Call) for _, each in circuit))
            )
            if not view.round_rules.is_wild(move.card):
                signs = Appetite(view, memory, memory.rivals[0]).signs(move.card)
                next_view, next_move = circuit[0]
                watched.take.append((signs, next_move == TAKE))
                watched.fits.append((signs, _melds(move.card, next_view)))


def _melds(card: Card, view: RummyView) -> bool:
    """Whether `card` would join that hand at no cost in points."""
    return solve((*view.hand, card), view.round_rules).points <= solve(view.hand, view.round_rules).points


class Apprentice:
    """A seat that plays by the weights so far, or as Regular before there are any, and notes each turn.

    Its result is what it could expect when the call came, which is far steadier than the score itself.
    """

    def __init__(self, weights: Weights) -> None:
        self.episode: Episode | None = None
        self._steps: list[Step] = []
        self._weights, self._untaught = weights, not weights.outlook.direct

    def __call__(self, view: RummyView, chance: Chance) -> Move:
        if view.is_last_turn:
            self.episode = self.episode or Episode(self._steps, self._outlook_once_called(view, chance), None)
            return BOTS["greedy"](view, chance)
        if not view.has_drawn:
            return self._usual(view, chance)
        appraisal = Appraisal(view, self._weights)
        staying = None if view.taken else appraisal.staying(view.hand[-1])
        before = array("f", staying.signs) if staying and staying.points else None
        if call := view.best_call():
            self.episode = Episode(self._steps, appraisal.outlook_of_calling() / appraisal.unit, before)
            return call
        ranked = {option.discard: option.signs for option in appraisal.options()}
        best = self._regulars_discard(view, chance) if self._untaught else next(iter(ranked))
        luck = chance.random()
        others = view.discards() if luck < _BLUNDERS else list(ranked)[:3]
        chosen = chance.choice(others) if luck < _BLUNDERS + _STRAYS else best
        noted = {
            card: array("f", ranked.get(card) or appraisal.option(card).signs) for card in (best, chosen)
        }
        self._steps.append(Step(noted[best], noted[chosen], before))
        return Discard(chosen)

    def _outlook_once_called(self, view: RummyView, chance: Chance) -> float:
        memory = Memory(view)
        draws = chance.shuffled(Counter(memory.odds.copies).elements())[:_LAST_DRAWS]
        points = fmean(last_turn_points(view, card) for card in draws)
        if view.can_take:
            points = min(points, last_turn_points(view, view.pile[-1]))
        # The others who did not call pay as they would have paid this seat.
        others = self._weights.calling(table_signs(view, memory)) * (view.seats - 2) / (view.seats - 1)
        return points / typical_points(view.round_rules) + others

    def _usual(self, view: RummyView, chance: Chance) -> Move:
        return BOTS["regular"](view, chance) if self._untaught else best_move(view, self._weights)

    def _regulars_discard(self, view: RummyView, chance: Chance) -> Card:
        move = self._usual(view, chance)
        assert isinstance(move, Discard)
        return move.card


def practise(weights: Weights, chance: Chance) -> list[Episode]:
    """One round among apprentices, Regular and greedy, as each apprentice lived it."""
    state = any_round(chance)
    seats = range(state.public.seats)
    apprentices = {seat: Apprentice(weights) for seat in seats if not seat or chance.random() < 0.7}
    _played(state, [apprentices.get(seat) or BOTS[chance.choice(_RIVALS)] for seat in seats], chance)
    return [each.episode for each in apprentices.values() if each.episode]
