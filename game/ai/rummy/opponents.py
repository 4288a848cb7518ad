"""What the other players' public moves suggest: which cards they want, and how soon one will call."""

from collections.abc import Iterable

from game.ai.rummy.habits import typical_points
from game.ai.rummy.memory import Memory, Opponent
from game.ai.rummy.parts import neighbours
from game.core.cards import SUITS, Card
from game.rummy.view import RummyView

_LONG_ROUND = 14  # turns each; beyond this one turn is much like another
_PASSED_UP = 0.55  # how much less likely a card is to be held, for each neighbour of it that was let go


def table_inputs(view: RummyView, memory: Memory) -> list[float]:
    """The rules, the stage of the round, and how far on the others look."""
    rules, house, opponents = view.round_rules, view.rules, memory.opponents
    size, turns = view.hand_size, min(_LONG_ROUND, view.turns / view.seats + (view.seats - 1) / view.seats)
    unit = typical_points(rules)
    takes = [min(opponent.takes, 5) for opponent in opponents]
    lately = [_thrown_lately(opponent, view) for opponent in opponents]
    return [
        1.0,
        size / 10,
        size == 3,
        size == 4,
        size == 5,
        size == 6,
        size % 3 == 0,
        1 / len(opponents),
        turns / 5,
        1 / (1 + turns),
        house.wild_limit != "half",
        house.lay_offs != "none",
        len(rules.wild_ranks) / 3,
        memory.odds.share(memory.odds.wild),
        max(takes),
        sum(takes) / len(opponents),
        max(sum(map(rules.is_wild, opponent.holds)) for opponent in opponents),
        sum(lately) / len(opponents),
        sum(len(opponent.threw) > 0 and rules.points(opponent.threw[-1]) < unit for opponent in opponents)
        / len(opponents),
        sum(min(3, opponent.takes - len(opponent.holds)) for opponent in opponents) / len(opponents),
    ]


def _thrown_lately(opponent: Opponent, view: RummyView) -> float:
    """Dear cards go first, so a player who throws cheap ones has few loose cards left."""
    rules, last = view.round_rules, opponent.threw[-3:]
    return sum(min(2.0, rules.points(card) / typical_points(rules)) - 1 for card in last)


def unwanted_by(opponent: Opponent) -> int:
    """The cards next to those they lately let go, as a mask: likelier to be thrown than held."""
    return neighbours(opponent.threw[-4:] + opponent.passed[-4:])


class OpponentWants:
    """Signs of whether one opponent could use a card."""

    def __init__(self, view: RummyView, memory: Memory, opponent: Opponent) -> None:
        self._view, self._rules = view, view.round_rules
        self._opponent, self._unseen = opponent, memory.unseen
        self._hidden_share = (view.hand_size - len(opponent.holds)) / max(1, memory.unseen.total())
        self._holds = [card for card in opponent.holds if not self._rules.is_wild(card)]
        self._let_go = [
            card for card in opponent.threw[-8:] + opponent.passed[-8:] if not self._rules.is_wild(card)
        ]
        self._chances: dict[tuple[int, str], float] = {}

    def inputs(self, card: Card) -> list[float]:
        rules, rank, suit = self._rules, card.rank, card.suit
        others = [self._chance(rank, each) for each in SUITS if each != suit or rules.house.repeated_suits]
        far_below, below, above, far_above = (self._chance(rank + step, suit) for step in (-2, -1, 1, 2))
        return [
            1.0,
            rules.is_wild(card),
            min(2.0, rules.points(card) / typical_points(rules)),
            self._view.hand_size / 10,
            self._view.hand_size < 5,
            self._view.hand_size == 5,
            len(self._holds),
            min(_LONG_ROUND, len(self._opponent.threw)) / 5,
            _thrown_lately(self._opponent, self._view),
            len(self._opponent.holds) - len(self._holds),
            sum(others),
            (sum(others) ** 2 - sum(each * each for each in others)) / 2,
            below + above,
            far_below + far_above,
            far_below * below + below * above + above * far_above,
            *_related(card, self._holds),
            *_related(card, self._let_go),
        ]

    def is_collecting(self, card: Card) -> Card | None:
        """A card they took and still hold that `card` would go with."""
        return next((held for held in reversed(self._holds) if any(_related(card, [held])[1:])), None)

    def _chance(self, rank: int, suit: str) -> float:
        """How likely they are to hold that plain card."""
        if (rank, suit) not in self._chances:
            card = Card(rank, suit)
            shunned = _PASSED_UP ** sum(_related(card, self._let_go))
            chance = 0.0 if self._rules.is_wild(card) else self._unseen[card] * self._hidden_share * shunned
            self._chances[rank, suit] = 1.0 if card in self._holds else min(1.0, chance)
        return self._chances[rank, suit]


def _related(card: Card, cards: Iterable[Card]) -> list[bool]:
    """Whether `cards` has its twin, its rank, a card next to it, and one next but one."""
    found = [False] * 4
    for rank, suit in cards:
        if suit == card.suit:
            if (apart := abs(rank - card.rank)) <= 2:
                found[apart + 1 if apart else 0] = True
        elif rank == card.rank:
            found[1] = True
    return found
