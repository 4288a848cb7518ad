"""The cards that might come next, counted so that any group of them can be added up at once."""

from collections.abc import Mapping

from game.ai.rummy.parts import bit, wild_mask
from game.core.cards import Card
from game.rummy.rules import TIE_BREAK, RoundRules


def whole_weight(card: Card, rules: RoundRules) -> int:
    """Its weight as a whole number."""
    return round(rules.weight(card) / TIE_BREAK)


class Odds:
    def __init__(self, copies: Mapping[Card, int], rules: RoundRules) -> None:
        self.copies = copies
        self.total = max(1, sum(copies.values()))
        self.wild = wild_mask(rules)
        self.by_weight: dict[int, int] = {}
        self._layers = [0] * max(copies.values(), default=0)  # the cards with a first copy, a second, ...
        for card, number in copies.items():
            mask, points = bit(card), whole_weight(card, rules)
            self.by_weight[points] = self.by_weight.get(points, 0) | mask
            for layer in range(number):
                self._layers[layer] |= mask

    def count(self, mask: int) -> int:
        number = 0
        for layer in self._layers:
            number += (layer & mask).bit_count()
        return number

    def share(self, mask: int) -> float:
        return self.count(mask) / self.total

    def dearer_than(self, points: float) -> int:
        """The plain cards that cost more than that, as a mask."""
        return sum(mask for cost, mask in self.by_weight.items() if cost * TIE_BREAK > points) & ~self.wild
