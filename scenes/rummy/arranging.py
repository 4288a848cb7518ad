"""What one person does with their own cards between moves: selecting, grouping and laying off."""

from collections.abc import Callable
from itertools import combinations

from game.ai.rummy.arrange import arrange
from game.cards import Card, Cards, without
from game.rummy.melds import LayOff
from game.rummy.readings import ways_to_lay_off
from game.rummy.view import RummyView
from scenes.rummy.hand import Hand, Numbers

_MOST_UNDOS = 50


class Arranging:
    """For one seat in one round. `changed` is told the hand before and after each change."""

    def __init__(self, view: RummyView, hand: Hand, changed: Callable[[Hand, Hand], None]) -> None:
        self.view, self.hand = view, hand
        self.selected: set[int] = set()
        self.leaving: int | None = None  # the card being discarded, which only this can tell from its twin
        self._changed = changed
        self._fitting: tuple[Hand, dict[int, Cards]] = (hand, {})
        self._earlier: list[Hand] = []
        self._by_suit = False

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def chosen(self) -> Numbers:
        return self.hand.in_order(self.selected)

    @property
    def newest(self) -> int | None:
        """The card drawn in this turn."""
        view = self.view
        return max(self._twins(view.hand[-1])) if view.turn == view.seat and view.has_drawn else None

    def number_of(self, card: Card) -> int:
        """Of twins, one that is in no meld, and then the later to come."""
        return max(self._twins(card), key=lambda number: (number in self.hand.loose_numbers, number))

    def _twins(self, card: Card) -> list[int]:
        return [number for number, held in self.hand.cards.items() if held == card]

    def follow(self, view: RummyView, hand: Hand | None = None) -> None:
        """Catch up with the engine, starting from `hand` if one is given."""
        before, self.view = self.hand, view
        self.hand = (hand or before).holding(view.hand, view.round_rules, self.leaving)
        if hand or self.hand.cards != before.cards or self.hand.rules != before.rules:
            self.selected.clear()
            self._earlier.clear()
            self._changed(self.hand, self.hand)

    def change(self, hand: Hand, undoable: bool = True) -> None:
        before, self.hand = self.hand, hand
        self.selected.clear()
        if hand != before:
            if undoable:
                self._earlier = [*self._earlier[-_MOST_UNDOS:], before]
            self._changed(before, hand)

    def undo(self) -> None:
        self.change(self._earlier.pop(), undoable=False)

    def toggle(self, number: int) -> None:
        self.selected ^= {number}

    def arranged(self) -> Hand:
        return self.hand.regrouped(
            arrange(self.hand.faces(self.hand.in_order(self.hand.cards)), self.hand.rules)
        )

    def arrange(self) -> None:
        self.change(self.arranged())

    def single_out(self, card: Card) -> int:
        """Select `card` alone. If it lies in a meld, first show the melds that do without it."""
        if card not in self.hand.loose:
            rest = without(self.hand.faces(self.hand.in_order(self.hand.cards)), [card])
            self.change(self.hand.regrouped([*arrange(rest, self.hand.rules), (card,)]))
        number = self.number_of(card)
        self.selected = {number}
        return number

    def sort(self) -> None:
        """By suit and by rank, in turn."""
        self._by_suit = not self._by_suit
        self.change(self.hand.in_sorted_order(self._by_suit))

    @property
    def next_sort(self) -> str:
        return "rank" if self._by_suit else "suit"

    def ways_onto(self, onto: int, numbers: Numbers) -> list[LayOff]:
        """The ways to add `numbers` to a meld on the table, with whatever is already staged there."""
        together = dict.fromkeys(self.hand.staged_on(onto) + numbers)
        return ways_to_lay_off(self.hand.faces(together), onto, self.view.open_melds[onto], self.hand.rules)

    def fitting(self, onto: int) -> Cards:
        """The loose cards that could each be laid off on a meld."""
        if self._fitting[0] is not self.hand:
            self._fitting = self.hand, {}
        known = self._fitting[1]
        if onto not in known:
            numbers = (number for number in self.hand.loose_numbers if self.ways_onto(onto, (number,)))
            known[onto] = tuple(dict.fromkeys(self.hand.faces(numbers)))
        return known[onto]

    def lay_off(self, onto: int, numbers: Numbers, low_end: bool = False) -> bool:
        """Stage `numbers` on a meld. A card that fits only with one more from the hand takes that along."""
        loose = [(number,) for number in self.hand.loose_numbers]
        partners = [each for each in loose if each[0] not in numbers and not self.ways_onto(onto, each)]
        for extra in ((), *partners):
            if ways := self.ways_onto(onto, numbers + extra):
                way = (max if low_end else min)(ways, key=lambda way: len(way.below))
                self.change(self.hand.laying_off(way, self.hand.staged_on(onto) + numbers + extra))
                return True
        return False

    def without_lay_off(self, number: int) -> Hand:
        """The hand with a staged card back in it, and with it any other that cannot stay without it."""
        onto = next(each.lay_off.onto for each in self.hand.staged if number in each.numbers)
        rest = [other for other in self.hand.staged_on(onto) if other != number]
        hand, meld = self.hand.pulled_back(onto), self.view.open_melds[onto]
        for count in range(len(rest), 0, -1):
            for staying in combinations(rest, count):
                if ways := ways_to_lay_off(hand.faces(staying), onto, meld, hand.rules):
                    return hand.laying_off(ways[0], staying)
        return hand
