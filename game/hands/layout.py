"""A hand as its player has laid it out. Immutable, so that undoing an arrangement is keeping the old one.

Twins are equal cards, so here each card has a number, which stays with it wherever it is moved.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.cards import SUITS, Card, Cards, read_cards, without, write_cards
from game.errors import BadInput
from game.rummy.melds import SHORTEST_MELD, LayOff, Meld, fault
from game.rummy.moves import read_lay_off, read_meld
from game.rummy.readings import Objection, objection, readings
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView

Numbers = tuple[int, ...]

_readings = lru_cache(maxsize=256)(readings)
_objection = lru_cache(maxsize=256)(objection)


class Group(NamedTuple):
    numbers: Numbers
    meld: Meld | None = None
    objection: Objection | None = None  # for three cards or more that are no meld


class Staged(NamedTuple):
    """A lay-off that is on the table but not yet confirmed. `numbers` follow the order of its cards."""

    lay_off: LayOff
    numbers: Numbers


class Hand(Struct, frozen=True):
    rules: RoundRules
    cards: dict[int, Card] = {}
    groups: tuple[Group, ...] = ()
    staged: tuple[Staged, ...] = ()
    next_number: int = 0

    @property
    def shape(self) -> tuple[Numbers, ...]:
        return tuple(group.numbers for group in self.groups)

    @property
    def melds(self) -> tuple[Meld, ...]:
        return tuple(group.meld for group in self.groups if group.meld)

    @property
    def loose_numbers(self) -> Numbers:
        return tuple(number for group in self.groups if not group.meld for number in group.numbers)

    @property
    def loose(self) -> Cards:
        return self.faces(self.loose_numbers)

    def faces(self, numbers: Iterable[int]) -> Cards:
        return tuple(self.cards[number] for number in numbers)

    def in_order(self, numbers: Collection[int]) -> Numbers:
        """Those of `numbers` that are in the groups, from left to right."""
        return tuple(number for group in self.shape for number in group if number in numbers)

    def readings(self, group: Group) -> list[Meld]:
        return _readings(self.faces(group.numbers), self.rules)

    def reshaped(self, shape: Iterable[Numbers]) -> "Hand":
        """The cards in these groups. One that melds in another order is put in that order."""
        kept = {group.numbers: group for group in self.groups}
        return replace(
            self, groups=tuple(kept.get(numbers) or self._read(numbers) for numbers in shape if numbers)
        )

    def lifted(self, numbers: Collection[int]) -> list[Numbers]:
        """The shape without `numbers`. A group that they leave empty keeps its place."""
        return [tuple(number for number in group if number not in numbers) for group in self.shape]

    def moved(self, numbers: Numbers, group: int | None) -> "Hand":
        """With `numbers` at the end of a group, or with None in a new one."""
        shape = [*self.lifted(numbers), ()]
        index = -1 if group is None else group
        shape[index] += numbers
        return self.reshaped(shape)

    def nudged(self, number: int, step: int) -> "Hand":
        """With one card a place to the left or right. Past the end of a group, it joins the next."""
        row: list[int | None] = [None]  # with None at each end of a group
        for group in self.shape:
            row += [*group, None]
        start = row.index(number)
        # A meld would put itself back in order, so a card leaves it in one step.
        in_meld = any(number in group.numbers and group.meld for group in self.groups)
        end = start + step
        while in_meld and row[end] is not None:
            end += step
        row.insert(end, row.pop(start))
        shape: list[Numbers] = [()]
        for each in row:
            if each is None:
                shape.append(())
            else:
                shape[-1] += (each,)
        return self.reshaped(shape)

    def next_reading(self, index: int) -> "Hand":
        group = self.groups[index]
        ways = sorted(self.readings(group), key=_reading)
        now = [_reading(way) for way in ways].index(_reading(group.meld)) if group.meld else 0
        changed = self._as(ways[(now + 1) % len(ways)], group.numbers)
        return replace(self, groups=(*self.groups[:index], changed, *self.groups[index + 1 :]))

    def regrouped(self, groups: Iterable[Cards]) -> "Hand":
        """The cards that are not laid off, in these groups."""
        spare = list(self.in_order(self.cards))
        return self.reshaped([self._take(group, spare) for group in groups])

    def in_sorted_order(self, by_suit: bool) -> "Hand":
        """Melds stay as they are. The rest become one sorted group, with the wilds at its end."""

        def place(number: int) -> tuple[bool, int, int]:
            card = self.cards[number]
            suit = SUITS.index(card.suit) if card.suit else -1
            return self.rules.is_wild(card), *((suit, card.rank) if by_suit else (card.rank, suit))

        loose = sorted(self.loose_numbers, key=place)
        return self.reshaped([*(group.numbers for group in self.groups if group.meld), tuple(loose)])

    def staged_on(self, onto: int) -> Numbers:
        return next((each.numbers for each in self.staged if each.lay_off.onto == onto), ())

    def laying_off(self, lay_off: LayOff, numbers: Numbers) -> "Hand":
        """With `numbers` on the table as `lay_off`, in place of whatever was staged on that meld."""
        hand = self.pulled_back(lay_off.onto)
        staged = Staged(lay_off, self._take(lay_off.cards, list(numbers)))
        return replace(hand.reshaped(hand.lifted(numbers)), staged=(*hand.staged, staged))

    def pulled_back(self, onto: int) -> "Hand":
        others = tuple(each for each in self.staged if each.lay_off.onto != onto)
        return replace(self, staged=others)._with_loose(self.staged_on(onto))

    def less(self, number: int) -> "Hand":
        cards = {other: card for other, card in self.cards.items() if other != number}
        return replace(self.reshaped(self.lifted([number])), cards=cards)

    def holding(self, cards: Cards, rules: RoundRules, leaving: int | None = None) -> "Hand":
        """Brought up to date with the engine's hand and rules, and otherwise as the player left it."""
        hand = self if rules == self.rules else self._under(rules)
        gone = without(self.cards.values(), cards)
        for each in self.staged if gone else ():
            hand = hand.pulled_back(each.lay_off.onto)
        for card in gone:
            twins = [number for number, held in hand.cards.items() if held == card]
            hand = hand.less(leaving if leaving in twins else max(twins))
        new = dict(enumerate(without(cards, self.cards.values()), self.next_number))
        hand = replace(hand, cards=hand.cards | new, next_number=self.next_number + len(new))
        return hand._with_loose(tuple(new))

    def written(self) -> tuple[str, ...]:
        """For the record: each group's cards, after any reading that was chosen, and then the lay-offs."""
        groups = [
            str(group.meld)
            if group.meld and group != self._read(group.numbers)
            else write_cards(self.faces(group.numbers))
            for group in self.groups
        ]
        return (*groups, *(str(each.lay_off) for each in self.staged))

    @classmethod
    def read(cls, written: Sequence[str], view: RummyView) -> "Hand | None":
        """The layout that `written` recorded, or None if it is not of that hand, give or take a card."""
        try:
            parts = [_read_part(text) for text in written]
        except BadInput:
            return None
        groups = [part if isinstance(part, tuple) else part.cards for part in parts]
        held = [card for group in groups for card in group]
        if not held or len(without(held, view.hand)) + len(without(view.hand, held)) > 1:
            return None
        hand = cls(view.round_rules, dict(enumerate(held)), next_number=len(held))
        spare, laid = list(hand.cards), []
        staged: list[Staged] = []
        for part, cards in zip(parts, groups, strict=True):
            numbers = hand._take(cards, spare)
            if (
                isinstance(part, LayOff)
                and _may_lay_off(part, view)
                and all(s.lay_off.onto != part.onto for s in staged)
            ):
                staged.append(Staged(part, numbers))
            elif numbers:
                laid.append(hand._read(numbers, part if isinstance(part, Meld) else None))
        return replace(hand, groups=tuple(laid), staged=tuple(staged)).holding(view.hand, view.round_rules)

    def _under(self, rules: RoundRules) -> "Hand":
        """After a change of house rule, which may make a meld of a group that was none."""
        hand = replace(self, rules=rules)
        groups = tuple(group if group.meld else hand._read(group.numbers) for group in self.groups)
        return replace(hand, groups=groups)

    def _with_loose(self, numbers: Numbers) -> "Hand":
        """New cards join the last group, unless that would spoil a meld or a pair."""
        last = self.groups[-1] if self.groups else None
        joins = last is not None and not last.meld and len(last.numbers) != SHORTEST_MELD - 1
        return self.moved(numbers, len(self.groups) - 1 if joins else None)

    def _read(self, numbers: Numbers, wanted: Meld | None = None) -> Group:
        cards = self.faces(numbers)
        if ways := _readings(cards, self.rules):
            alike = (way for way in ways if wanted and _reading(way) == _reading(wanted))
            return self._as(next(alike, ways[0]), numbers)
        return Group(numbers, None, _objection(cards, self.rules) if len(cards) >= SHORTEST_MELD else None)

    def _as(self, meld: Meld, numbers: Numbers) -> Group:
        """A run laid from high to low is as good as one laid from low to high, and stays so."""
        laid = self.faces(numbers)
        if meld.cards not in (laid, laid[::-1]):
            numbers = self._take(meld.cards, list(numbers))
        return Group(numbers, meld)

    def _take(self, cards: Cards, spare: list[int]) -> Numbers:
        """A number for each of `cards`, which is removed from `spare`."""
        taken = []
        for card in cards:
            taken.append(next(number for number in spare if self.cards[number] == card))
            spare.remove(taken[-1])
        return tuple(taken)


def _reading(meld: Meld) -> tuple[str, int, str]:
    return meld.kind, meld.rank, meld.suit


def _read_part(text: str) -> Cards | Meld | LayOff:
    if "*" in text:
        return read_lay_off(text)
    return read_meld(text) if ":" in text else read_cards(text)


def _may_lay_off(lay_off: LayOff, view: RummyView) -> bool:
    melds = view.open_melds if view.turn == view.seat else ()
    return (
        bool(lay_off.cards)
        and lay_off.onto < len(melds)
        and not fault(lay_off.added_to(melds[lay_off.onto]), view.round_rules)
    )
