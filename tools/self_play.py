"""Rounds played to give tools.fit_expert its examples."""

from array import array
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.rummy import BOTS
from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.draws import DrawClass
from game.ai.rummy.expert import Piles, last_turn_points, weigh_piles
from game.ai.rummy.habits import typical_points
from game.ai.rummy.memory import Memory
from game.ai.rummy.network import Weights
from game.ai.rummy.opponents import OpponentWants, table_inputs
from game.ai.rummy.parts import bit
from game.catalog.rummies import THREE_THIRTEEN
from game.core.chance import LARGEST_SEED, Chance
from game.core.engine import Bot
from game.core.interface import DEAL, Move
from game.rummy.moves import TAKE, Call, Discard
from game.rummy.rules import LARGEST_DEAL, SMALLEST_DEAL, RummyRules
from game.rummy.state import RummyState
from game.rummy.view import RummyView

Signs = Sequence[float]
Example = tuple[Signs, float]

_SEATS = (2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 6)
_SIZES = (*range(SMALLEST_DEAL, LARGEST_DEAL + 1), *range(6, 11))
_OPPONENTS = ("greedy", "regular", "regular")
_OUTSIDERS = 0.2  # the share of an apprentice's opponents who are not apprentices
_LAST_DRAWS = 6
_STRAYS, _BLUNDERS = 0.12, 0.02  # how often a learner tries a near alternative, or any card at all


class Choice(NamedTuple):
    """The start of a turn: all that is needed to value both piles under any weights."""

    calling: float  # the outlook of calling
    taken: Signs | None  # the hand after taking and discarding, or None if it could then call
    staying: Signs  # the hand as it is
    goes_out: float  # the chance that a draw lets it call
    kinds: list[tuple[float, Signs]]  # the other draws, each with its chance


class Wait(NamedTuple):
    """A hand left by a discard, which came round to another turn."""

    hand: Signs
    call_soon: float
    then: Choice


class Draw(NamedTuple):
    before: Signs
    kind: Signs
    after: Signs  # with the best discard made


class Practice(NamedTuple):
    """What apprentices lived through. Points are in typical cards."""

    waits: list[Wait]
    draws: list[Draw]
    caught: list[Example]  # hands left by a discard, and what they cost when someone then called
    gifts: list[Example]


class Watched(NamedTuple):
    """Examples for the networks of the same names."""

    take: list[Example]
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
    state: RummyState, bots: Sequence[Bot[Any]], chance: Chance
) -> tuple[list[tuple[RummyView, Move]], RummyView]:
    """The round's moves, each with the view it was made from, and the table at its end."""
    played = []
    while (seat := state.public.turn) is not None:
        view = state.view(seat)
        played.append((view, bots[seat](view, chance)))
        state = state.apply(played[-1][1])[0]
    return played, state.public


def watch_opponents(rounds: int, chance: Chance) -> Watched:
    """What followed each discard among Regular and greedy, and what each call was worth."""
    watched = Watched([], [], [])
    for _ in range(rounds):
        state = any_round(chance)
        seats = state.public.seats
        played, end = _played(state, [BOTS[chance.choice(_OPPONENTS)] for _ in range(seats)], chance)
        for index, (view, move) in enumerate(played[:-1]):
            if isinstance(move, Call):
                worth = -sum(end.sheet[-1]) / (seats - 1) / typical_points(view.round_rules)
                watched.calling.append((_packed(table_inputs(view, Memory(view))), worth))
            elif isinstance(move, Discard):
                memory = Memory(view)
                circuit = [each for _, each in played[index + 1 : index + 2 * seats - 1]]
                called = any(isinstance(each, Call) for each in circuit)
                watched.call.append((_packed(table_inputs(view, memory)), called))
                inputs = OpponentWants(view, memory, memory.opponents[0]).inputs(move.card)
                watched.take.append((_packed(inputs), circuit[0] == TAKE))
    return watched


class Apprentices:
    """Any number of seats in one round, which play by the weights so far and note each turn.

    Until there is an outlook they choose a pile as Regular does, and throw the first of their shortlist.
    """

    def __init__(self, weights: Weights, practice: Practice) -> None:
        self._weights, self._practice, self._untaught = weights, practice, not weights.outlook.direct
        self._left: dict[int | None, tuple[Signs, float]] = {}  # each seat's hand, and the chance of a call
        self._offered: dict[int, Signs] = {}  # the inputs of each discard, by the turn that may take it
        self._before: Signs = ()
        self._kinds: list[DrawClass] = []

    def __call__(self, view: RummyView, chance: Chance) -> Move:
        if view.is_last_turn:
            if left := self._left.pop(view.seat, None):
                self._practice.caught.append((left[0], self._outlook_once_called(view, chance)))
            return BOTS["greedy"](view, chance)
        if view.has_drawn:
            return view.best_call() or self._discard(view, chance)
        piles = weigh_piles(view, self._weights)
        self._note_choice(view, piles)
        return BOTS["regular"](view, chance) if self._untaught else piles.move

    def _note_choice(self, view: RummyView, piles: Piles) -> None:
        appraisal = piles.appraisal
        assert appraisal
        staying = appraisal.staying(view.pile[-1])
        self._before, self._kinds = _packed(staying.inputs), appraisal.kinds_of_draw(staying)
        if left := self._left.pop(view.seat, None):
            choice = Choice(
                appraisal.outlook_of_calling() / appraisal.unit,
                None if piles.calls else _packed((piles.then or staying).inputs),
                self._before,
                appraisal.memory.odds.share(staying.next_draw.goes_out),
                [(kind.chance, _packed(kind.inputs)) for kind in self._kinds],
            )
            self._practice.waits.append(Wait(*left, choice))
        if view.turns in self._offered and not self._untaught:
            gain = max(0.0, piles.draw - piles.take) / appraisal.unit
            self._practice.gifts.append((self._offered[view.turns], gain))

    def _discard(self, view: RummyView, chance: Chance) -> Move:
        appraisal = Appraisal(view, self._weights)
        options = appraisal.options()
        for kind in () if view.taken else self._kinds:
            if kind.cards & bit(view.hand[-1]):
                self._practice.draws.append(
                    Draw(self._before, _packed(kind.inputs), _packed(options[0].inputs))
                )
        luck, chosen = chance.random(), options[0]
        if luck < _BLUNDERS:
            chosen = appraisal.option(chance.choice(view.discards()))
        elif luck < _BLUNDERS + _STRAYS:
            chosen = chance.choice(options[:3])
        self._left[view.seat] = _packed(chosen.inputs), appraisal.call_soon
        self._offered[view.turns + 1] = _packed(appraisal.wants.inputs(chosen.discard))
        return Discard(chosen.discard)

    def _outlook_once_called(self, view: RummyView, chance: Chance) -> float:
        """What the seat could expect when the call came, which is far steadier than its score."""
        memory = Memory(view)
        draws = chance.shuffled(Counter(memory.odds.copies).elements())[:_LAST_DRAWS]
        points = fmean(last_turn_points(view, card) for card in draws)
        if view.can_take:
            points = min(points, last_turn_points(view, view.pile[-1]))
        # The others who did not call pay as they would have paid this seat.
        others = self._weights.calling(table_inputs(view, memory)) * (view.seats - 2) / (view.seats - 1)
        return points / typical_points(view.round_rules) + others


def practise(weights: Weights, rounds: int, chance: Chance) -> Practice:
    """Rounds among apprentices, with Regular or greedy in a few seats."""
    practice = Practice([], [], [], [])
    for _ in range(rounds):
        state, apprentices = any_round(chance), Apprentices(weights, practice)
        others = range(state.public.seats - 1)
        opponents = [
            BOTS[chance.choice(_OPPONENTS)] if chance.random() < _OUTSIDERS else apprentices for _ in others
        ]
        _played(state, [apprentices, *opponents], chance)
    return practice


def _packed(inputs: Signs) -> Signs:
    return array("f", inputs)
