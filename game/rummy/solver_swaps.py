"""Branch and bound over the swaps that a hand could make, for those that let it leave the fewest points."""

from collections import Counter
from collections.abc import Callable
from math import inf

from game.core.cards import Cards
from game.rummy.melds import Meld
from game.rummy.rules import LARGEST_HAND, RoundRules
from game.rummy.solver_shapes import Holding
from game.rummy.swaps import Swap, hand_after, swaps_in, table_after

Swaps = tuple[Swap, ...]


class SwapSearch:
    """`weigh` gives the least that a holding can leave with no further swap."""

    def __init__(
        self, hand: Cards, rules: RoundRules, table: tuple[Meld, ...], weigh: Callable[[Holding], float]
    ) -> None:
        self._hand, self._rules, self._table, self._weigh = hand, rules, table, weigh
        self._seen: set[frozenset[Swap]] = set()
        self._least = inf
        self._best: Swaps = ()

    def best(self) -> Swaps:
        """In an order in which they can be made, and with none that gains nothing."""
        offered = [swap for onto, meld in enumerate(self._table) for swap in swaps_in(meld, onto)]
        if not any(swap.natural in self._hand for swap in offered):
            return ()
        self._try((), offered)
        while (fewer := self._one_fewer()) is not None:
            self._best = fewer
        return self._best

    def _weight(self, made: Swaps) -> float:
        return self._weigh(Holding(hand_after(made, self._hand), self._rules, table_after(made, self._table)))

    def _try(self, made: Swaps, offered: list[Swap]) -> None:
        if frozenset(made) in self._seen:
            return
        self._seen.add(frozenset(made))
        if (weight := self._weight(made)) < self._least:
            self._least, self._best = weight, made
        hand = hand_after(made, self._hand)
        for swap in [each for each in offered if each.natural in hand]:
            if not self._least or self._lower_bound(made, offered) >= self._least:
                return
            others = [each for each in offered if each != swap]
            self._try((*made, swap), others)
            # Every choice with this swap has been tried, unless its natural could be freed by a later one.
            if all(each.wild != swap.natural for each in others):
                offered = others

    def _lower_bound(self, made: Swaps, offered: list[Swap]) -> float:
        """As if each natural were wild, and could also be the wild that it frees."""
        hand = hand_after(made, self._hand)
        within_reach = {*hand}
        while more := {swap.wild for swap in offered if swap.natural in within_reach} - within_reach:
            within_reach |= more
        swaps = [swap for swap in offered if swap.natural in within_reach]
        freed = Counter(swap.wild for swap in swaps)
        spare = tuple(
            wild for wild in freed for _ in range(min(freed[wild], LARGEST_HAND - hand.count(wild)))
        )
        table = table_after((*made, *swaps), self._table)
        return self._weigh(Holding(hand, self._rules, table, {swap.natural for swap in swaps}, spare))

    def _one_fewer(self) -> Swaps | None:
        for at in range(len(self._best)):
            fewer = self._best[:at] + self._best[at + 1 :]
            # A swap whose natural is missing would make the hand grow.
            if len(hand_after(fewer, self._hand)) == len(self._hand) and self._weight(fewer) <= self._least:
                return fewer
        return None
