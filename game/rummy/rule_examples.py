"""The cards pictured beside each house rule. The engine itself judges whether they meld."""

from collections.abc import Callable

from game.core.cards import JOKER, Card, read_cards
from game.core.rule_schema import Example
from game.rummy.find_melds import possible_melds
from game.rummy.rules import RummyRules

Examples = Callable[[RummyRules], tuple[Example, ...]]

EXAMPLE_ROUND = 9  # the examples are from the round in which nines are wild


def _pictured(text: str, rules: RummyRules, judged: bool) -> Example:
    in_round = rules.for_hand_size(EXAMPLE_ROUND)
    stand_in = JOKER if rules.jokers or not judged else Card(EXAMPLE_ROUND, "C")
    shown = tuple(stand_in if card == JOKER else card for card in read_cards(text))
    allowed = bool(possible_melds(shown, in_round)) if judged else None
    return Example(shown, tuple(filter(in_round.is_wild, shown)), allowed)


def melds(*texts: str) -> Examples:
    return lambda rules: tuple(_pictured(text, rules, judged=True) for text in texts)


def cards(*texts: str) -> Examples:
    return lambda rules: tuple(_pictured(text, rules, judged=False) for text in texts)


def backs(count: Callable[[RummyRules], int]) -> Examples:
    return lambda rules: (Example((None,) * count(rules)),)


def piles(rules: RummyRules) -> tuple[Example, ...]:
    return Example((None,)), Example(read_cards("JD"))


def call(rules: RummyRules) -> tuple[Example, ...]:
    return (cards("4C 5C 6C", "KD") if rules.caller_discards else cards("4C 5C 6C 7C"))(rules)
