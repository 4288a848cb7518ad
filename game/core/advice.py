"""What a game's computer players and analysis can tell a player: hints, grades, luck and habits."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from game.core.cards import Cards
from game.core.interface import Move
from game.text.messages import Message, Text, context_msg, joined, msg, sentences

Grade = Literal["best", "good", "inaccuracy", "mistake"]
ChoiceKind = Literal["draw", "discard", "call", "lay-down", "play"]
CHOICE_GRADES: tuple[Grade, ...] = get_args(Grade)

# The least loss that earns each grade: about one point and three in Pay Me. See tools/bench_costs.py.
INACCURACY, MISTAKE = 0.125, 0.4


class Alternative(NamedTuple):
    """A move that a hint did not choose."""

    label: Text
    cost: float  # what it is expected to give away, to a tenth


class Advice(Struct, frozen=True):
    """A recommended move, and why, in a player's words."""

    move: Move
    reason: Text
    lit: Cards = ()  # the other cards in the hand that the reason speaks of
    outs: Cards = ()  # the unseen cards that would help, with every copy
    others: tuple[Alternative, ...] = ()  # the next best first
    unit: Literal["points", "chips"] = "points"  # of their costs
    figures: Text = ""  # the odds and sums behind the reason, which has none

    @property
    def more(self) -> Text:
        """For whoever asks."""
        return sentences(self.figures, self._ranking if self.others else None)

    @property
    def _ranking(self) -> Message:
        each = [
            context_msg("move and its cost", "{move} ({cost})", move=move, cost=cost)
            for move, cost in self.others
        ]
        if self.unit == "chips":
            return msg("Next best, with the chips given away: {moves}.", moves=joined(", ", each))
        return msg("Next best, with the points given away: {moves}.", moves=joined(", ", each))


class Verdict(Struct, frozen=True):
    """How a move that was made compares with Expert's."""

    better: Move  # Expert's move, which may be the one made
    cost: float  # expected points or chips given away, to a tenth; 0.0 if the move is as good
    reason: Text  # for `better`, if the move is clearly worse
    grade: Grade
    loss: float = 0.0  # the cost on one scale for every game and scoring: in a rummy, in typical cards
    kind: ChoiceKind = "play"
    makes_a_puzzle: bool = False  # it is a mistake, where there were more than two moves to choose from

    @property
    def is_clearly_worse(self) -> bool:
        return self.grade in ("inaccuracy", "mistake")


class Luck(NamedTuple):
    """The points or chips by which a seat's cards were better than average ones."""

    deals: float = 0.0
    draws: float = 0.0
    variance: float = 0.0  # of their sum, by chance alone

    def plus(self, other: "Luck") -> "Luck":
        return Luck(self.deals + other.deals, self.draws + other.draws, self.variance + other.variance)


class Tell(NamedTuple):
    """A time that a seat could have shown a habit."""

    seat: int
    habit: str
    shown: bool
