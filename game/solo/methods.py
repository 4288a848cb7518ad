"""The ordinary ways of arranging a hand. Puzzles are graded by them.

Each has the benefit of the doubt: it works if any way of breaking its ties does, and once it has made its
melds, the solver places whatever is over.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from game.core.cards import Card, Cards, without
from game.rummy.find_melds import possible_melds, ways_to_lay_off
from game.rummy.melds import SHORTEST_MELD, Meld
from game.rummy.rules import RoundRules
from game.rummy.solver import solve

Method = Literal["by suit", "by rank", "longest first", "lay-offs first"]


class Layout(NamedTuple):
    """A hand as a method has left it."""

    melds: tuple[Meld, ...]
    table: tuple[Meld, ...]  # with what was laid off first
    rest: Cards


class Methods:
    def __init__(self, hand: Cards, rules: RoundRules, table: tuple[Meld, ...] = ()) -> None:
        self._rules, self._start = rules, Layout((), table, hand)

    @cached_property
    def layouts(self) -> dict[Method, set[Layout]]:
        """All but the last meld before they lay off."""
        start = self._start
        found: dict[Method, set[Layout]] = {
            "by suit": self._sorted(start, "run"),
            "by rank": self._sorted(start, "set"),
            "longest first": self._greedily(start, self._melds, lambda meld: len(meld.cards)),
        }
        if start.table:
            laid = self._laid_off(start)
            found["lay-offs first"] = self._sorted(laid, "run") | self._sorted(laid, "set")
        return found

    def second_looks(self) -> set[Layout]:
        """What any method has made, with any one of its melds broken up again."""
        return {
            Layout(melds[:at] + melds[at + 1 :], table, rest + broken.cards)
            for layouts in self.layouts.values()
            for melds, table, rest in layouts
            for at, broken in enumerate(melds)
        }

    def loose(self, layout: Layout) -> Cards:
        return solve(layout.rest, self._rules, layout.table + layout.melds).left

    def _sorted(self, start: Layout, first: str) -> set[Layout]:
        """Sorting one way and then the other groups the neighbours, and leaves the wilds to be dragged in."""
        natural = [meld for meld in self._melds if not any(map(self._rules.is_wild, meld.cards))]
        return self._greedily(start, natural, lambda meld: (meld.kind == first, len(meld.cards)))

    def _greedily(
        self, start: Layout, melds: list[Meld], merit: Callable[[Meld], int | tuple[bool, int]]
    ) -> set[Layout]:
        left = [meld for meld in melds if Counter(meld.cards) <= Counter(start.rest)]
        if not left:
            return {Layout(tuple(sorted(start.melds, key=str)), start.table, start.rest)}
        best = merit(max(left, key=merit))
        return {
            layout
            for meld in left
            if merit(meld) == best
            for layout in self._greedily(
                Layout((*start.melds, meld), start.table, without(start.rest, meld.cards)), left, merit
            )
        }

    def _laid_off(self, start: Layout) -> Layout:
        """Every plain card that goes on the table."""
        for card in (each for each in start.rest if not self._rules.is_wild(each)):
            for onto, meld in enumerate(start.table):
                for way in ways_to_lay_off((card,), onto, meld, self._rules):
                    table = (*start.table[:onto], way.added_to(meld), *start.table[onto + 1 :])
                    return self._laid_off(Layout(start.melds, table, without(start.rest, [card])))
        return start

    @cached_property
    def _melds(self) -> list[Meld]:
        """One for each choice of cards that makes any."""
        wilds = sorted(filter(self._rules.is_wild, self._start.rest))
        fillings = dict.fromkeys(_subsets(wilds))
        return [
            meld
            for plain in _alike(without(self._start.rest, wilds))
            for filling in fillings
            if len(cards := plain + filling) >= max(SHORTEST_MELD, plain[-1].rank - plain[0].rank + 1)
            for meld in possible_melds(cards, self._rules)[:1]
        ]


def _alike(plain: Cards) -> list[Cards]:
    """Every choice of cards that share a rank or a suit, from low to high."""
    cards = sorted(set(plain), key=lambda card: (card.rank, card.suit))
    families = [[each for each in cards if each.rank == card.rank] for card in cards]
    families += [[each for each in cards if each.suit == card.suit] for card in cards]
    return list(dict.fromkeys(some for family in families for some in _subsets(family) if some))


def _subsets(cards: list[Card]) -> Iterator[Cards]:
    return (some for size in range(len(cards) + 1) for some in combinations(cards, size))
