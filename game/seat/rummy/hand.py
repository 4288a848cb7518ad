"""A hand as its player has laid it out. Immutable, so that undoing an arrangement is keeping the old one.

Twins are equal cards, so here each card has a number, which stays with it wherever it is moved.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.core.cards import ACE, HIGH_ACE, KING, SUITS, Card, Cards, read_cards, without, write_cards
from game.core.errors import BadInput, IllegalMove
from game.rummy.captions import stand_in_labels
from game.rummy.find_melds import Objection, objection, possible_melds
from game.rummy.legality import check_swap
from game.rummy.melds import SHORTEST_MELD, LayOff, Meld, fault
from game.rummy.moves import read_lay_off, read_meld, read_swap
from game.rummy.rules import RoundRules
from game.rummy.swaps import Swap
from game.rummy.view import RummyView
from game.text.messages import Text

Numbers = tuple[int, ...]
Grouping = tuple[Numbers, ...]

_readings = lru_cache(maxsize=256)(possible_melds)
_objection = lru_cache(maxsize=256)(objection)


class Group(NamedTuple):
    numbers: Numbers
    meld: Meld | None = None
    objection: Objection | None = None  # only for cards that the player tried to make a meld of


class Staged(NamedTuple):
    """A lay-off that is on the table but not yet confirmed. `numbers` follow the order of its cards."""

    lay_off: LayOff
    numbers: Numbers = ()


class StagedSwap(NamedTuple):
    """A swap that is not yet confirmed, with the numbers of its two cards."""

    swap: Swap
    natural: int
    wild: int


class Hand(Struct, frozen=True):
    rules: RoundRules
    cards: dict[int, Card] = {}  # with those staged on the table, and any wilds freed from it
    groups: tuple[Group, ...] = ()
    staged: tuple[Staged, ...] = ()
    next_number: int = 0
    swapped: tuple[StagedSwap, ...] = ()

    @property
    def shape(self) -> Grouping:
        return tuple(group.numbers for group in self.groups)

    @property
    def melds(self) -> tuple[Meld, ...]:
        return tuple(group.meld for group in self.groups if group.meld)

    @property
    def swaps(self) -> tuple[Swap, ...]:
        return tuple(each.swap for each in self.swapped)

    @property
    def freed(self) -> Numbers:
        return tuple(each.wild for each in self.swapped)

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

    def stand_ins(self, group: Group) -> dict[int, Text]:
        """What each card of a meld stands for, or nothing if it is itself."""
        if not group.meld:
            return {}
        numbers = group.numbers if self.faces(group.numbers) == group.meld.cards else group.numbers[::-1]
        return dict(zip(numbers, stand_in_labels(group.meld, self.rules), strict=True))

    def reshaped(self, shape: Iterable[Numbers], tried: Numbers = ()) -> "Hand":
        """The cards in these groups. One that melds in another order is put in that order.

        The group that was `tried` as a meld says why, if it is none.
        """
        kept = {group.numbers: group for group in self.groups if group.numbers != tried}
        groups = (kept.get(each) or self._read(each, tried=each == tried) for each in shape if each)
        return replace(self, groups=tuple(groups))

    def lifted(self, numbers: Collection[int]) -> list[Numbers]:
        """The shape without `numbers`. A group that they leave empty keeps its place."""
        return [tuple(number for number in group if number not in numbers) for group in self.shape]

    def grouped(self, numbers: Numbers, group: int | None) -> "Hand":
        """With `numbers` at the end of a group, or with None in a new one, as a try at a meld."""
        shape = [*self.lifted(numbers), ()]
        index = -1 if group is None else group
        shape[index] += numbers
        return self.reshaped(shape, shape[index])

    def nudged(self, number: int, step: int) -> Grouping:
        """The shape with one card a place to the left or right, or from a group's end into the next."""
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
        return tuple(filter(None, shape))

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

    def laid_as(
        self, melds: Sequence[Meld], lay_offs: Sequence[LayOff] = (), swaps: tuple[Swap, ...] = ()
    ) -> "Hand":
        """With exactly those melds, lay-offs and swaps, and the rest in one group."""
        if swaps != self.swaps:
            hand = self.taken_back()
            for swap in swaps:
                hand = hand.swapping(swap, *hand._take((swap.natural,), list(hand.in_order(hand.cards))))
            return hand.laid_as(melds, lay_offs, swaps)
        spare = [*self.in_order(self.cards), *(number for each in self.staged for number in each.numbers)]
        groups = [Group(self._take(meld.cards, spare), meld) for meld in melds]
        staged = tuple(Staged(each, self._take(each.cards, spare)) for each in lay_offs)
        return replace(self, groups=(*groups, *([self._read(tuple(spare))] if spare else [])), staged=staged)

    def rearranged(self, groups: Sequence[Cards]) -> "Hand":
        """Like `regrouped`, but a group that is already there keeps its order, its reading and its place."""
        wanted, kept = [sorted(group) for group in groups], []
        for numbers in self.shape:
            if (cards := sorted(self.faces(numbers))) in wanted:
                wanted[wanted.index(cards)] = []
                kept.append(numbers)
        spare = [number for numbers in self.shape if numbers not in kept for number in numbers]
        new = [self._take(group, spare) for group, still in zip(groups, wanted, strict=True) if still]
        place = {number: index for index, numbers in enumerate(self.shape) for number in numbers}
        fixed = [place[numbers[0]] for numbers in kept]

        def order(numbers: Numbers) -> tuple[int, int]:
            """Loose cards go to an end of the hand, if no kept group is in their way."""
            at = min(map(place.__getitem__, numbers))
            if numbers in kept or _readings(self.faces(numbers), self.rules):
                return 0, at
            if all(each < at for each in fixed):
                return 1, at
            return (-1 if all(each > at for each in fixed) else 0), at

        return self.reshaped(sorted([*kept, *new], key=order))

    def in_sorted_order(self, by_suit: bool) -> "Hand":
        """Melds stay as they are. The rest become one sorted group, with the wilds at its end."""
        naturals = [card for card in self.loose if not self.rules.is_wild(card)]

        def rank(card: Card) -> int:
            """Where aces can be high they are, but for one that has only low cards to run with."""
            if card.rank != ACE or not self.rules.house.ace_high:
                return card.rank
            others = {each.rank for each in naturals if by_suit and each.suit == card.suit}
            return ACE if others & {ACE + 1, ACE + 2} and not others & {KING - 1, KING} else HIGH_ACE

        def place(number: int) -> tuple[bool, int, int]:
            card = self.cards[number]
            suit = SUITS.index(card.suit) if card.suit else -1
            return self.rules.is_wild(card), *((suit, rank(card)) if by_suit else (rank(card), suit))

        loose = sorted(self.loose_numbers, key=place)
        return self.reshaped([*(group.numbers for group in self.groups if group.meld), tuple(loose)])

    def staged_on(self, onto: int) -> Staged:
        return next((each for each in self.staged if each.lay_off.onto == onto), Staged(LayOff(onto)))

    def laying_off(self, lay_off: LayOff, numbers: Numbers) -> "Hand":
        """With `numbers` on the table as `lay_off`, in place of whatever was staged on that meld."""
        hand = self.pulled_back(lay_off.onto)
        staged = Staged(lay_off, self._take(lay_off.cards, list(numbers)))
        return replace(hand.reshaped(hand.lifted(numbers)), staged=(*hand.staged, staged))

    def pulled_back(self, onto: int) -> "Hand":
        others = tuple(each for each in self.staged if each.lay_off.onto != onto)
        return replace(self, staged=others)._with_loose(self.staged_on(onto).numbers)

    def swapping(self, swap: Swap, natural: int) -> "Hand":
        """With that card on the table, and the wild in its place in the hand."""
        wild = self.next_number
        swapped = (*self.swapped, StagedSwap(swap, natural, wild))
        hand = replace(self, cards=self.cards | {wild: swap.wild}, next_number=wild + 1, swapped=swapped)
        return hand._exchanged(natural, wild)

    def unswapped(self, undone: StagedSwap) -> "Hand":
        """With the wild back on the table from wherever it went, and nothing laid off on its run."""
        chained = next((each for each in self.swapped if each.natural == undone.wild), None)
        hand = self.unswapped(chained) if chained else self
        for each in hand.staged:
            if undone.wild in each.numbers or each.lay_off.onto == undone.swap.onto:
                hand = hand.pulled_back(each.lay_off.onto)
        hand = hand._exchanged(undone.wild, undone.natural).less(undone.wild)
        return replace(hand, swapped=tuple(each for each in hand.swapped if each != undone))

    def taken_back(self) -> "Hand":
        """With nothing staged on the table."""
        hand = self
        for each in self.staged:
            hand = hand.pulled_back(each.lay_off.onto)
        while hand.swapped:
            hand = hand.unswapped(hand.swapped[-1])
        return hand

    def on_table(self, onto: int, meld: Meld) -> Meld:
        """The table's meld number `onto`, with whatever is staged on it."""
        for swap in self.swaps:
            meld = swap.made_in(meld) if swap.onto == onto else meld
        return self.staged_on(onto).lay_off.added_to(meld)

    def staged_places(self, onto: int, meld: Meld) -> Iterator[tuple[int, int]]:
        """The place and the number of each card that is staged in `meld`, which is as `on_table` has it."""
        (lay_off, numbers), size = self.staged_on(onto), len(meld.cards)
        places = (*range(len(lay_off.below)), *range(size - len(lay_off.above), size))
        yield from zip(places, numbers, strict=True)
        yield from ((swap.place_in(meld), natural) for swap, natural, _ in self.swapped if swap.onto == onto)

    def less(self, number: int) -> "Hand":
        cards = {other: card for other, card in self.cards.items() if other != number}
        return replace(self.reshaped(self.lifted([number])), cards=cards)

    def holding(self, cards: Cards, rules: RoundRules, leaving: int | None = None) -> "Hand":
        """Brought up to date with the engine's hand and rules, and otherwise as the player left it."""
        hand = self if rules == self.rules else self._under(rules)
        held = without(self.cards.values(), self.faces(self.freed))
        if gone := without(held, cards):
            hand = hand.taken_back()
        for card in gone:
            twins = [number for number, held in hand.cards.items() if held == card]
            hand = hand.less(leaving if leaving in twins else max(twins))
        new = dict(enumerate(without(cards, held), self.next_number))
        hand = replace(hand, cards=hand.cards | new, next_number=self.next_number + len(new))
        return hand._with_loose(tuple(new))

    def written(self) -> tuple[str, ...]:
        """For the record: each group's cards, after any reading that was chosen, then lay-offs and swaps."""
        groups = [
            str(group.meld)
            if group.meld and group != self._read(group.numbers)
            else write_cards(self.faces(group.numbers))
            for group in self.groups
        ]
        return (*groups, *(str(each.lay_off) for each in self.staged), *map(str, self.swaps))

    @classmethod
    def read(cls, written: Sequence[str], view: RummyView) -> "Hand | None":
        """The layout that `written` recorded, or None if it is not of that hand, give or take a card."""
        try:
            swaps = [read_swap(text) for text in written if text.startswith("swap")]
            parts = [_read_part(text) for text in written if not text.startswith("swap")]
            for swap in swaps:
                check_swap(view, swap)
                view = view.after_swaps([swap])
        except (BadInput, IllegalMove):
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
        hand = replace(hand, groups=tuple(laid), staged=tuple(staged)).holding(view.hand, view.round_rules)
        return hand._after(swaps)

    def _after(self, swaps: Sequence[Swap]) -> "Hand":
        """Given a hand that already holds the wilds of those swaps, with their naturals on the table."""
        hand = self
        for swap in reversed(swaps):
            (wild,) = hand._take((swap.wild,), [number for number in hand.cards if number not in hand.freed])
            natural = hand.next_number
            swapped = (StagedSwap(swap, natural, wild), *hand.swapped)
            hand = replace(
                hand, cards=hand.cards | {natural: swap.natural}, next_number=natural + 1, swapped=swapped
            )
        return hand

    def _exchanged(self, old: int, new: int) -> "Hand":
        return self.reshaped(
            tuple(new if number == old else number for number in group) for group in self.shape
        )

    def _under(self, rules: RoundRules) -> "Hand":
        """After a change of house rule, which may make a meld of a group that was none."""
        hand = replace(self, rules=rules)
        groups = tuple(
            group if group.meld else hand._read(group.numbers, tried=bool(group.objection))
            for group in self.groups
        )
        return replace(hand, groups=groups)

    def _with_loose(self, numbers: Numbers) -> "Hand":
        """New cards join the last group, unless that would spoil a meld or a pair."""
        last = self.groups[-1] if self.groups else None
        joins = last is not None and not last.meld and len(last.numbers) != SHORTEST_MELD - 1
        shape = self.shape
        return self.reshaped((*shape[:-1], shape[-1] + numbers) if joins else (*shape, numbers))

    def _read(self, numbers: Numbers, wanted: Meld | None = None, tried: bool = False) -> Group:
        cards = self.faces(numbers)
        if ways := _readings(cards, self.rules):
            alike = (way for way in ways if wanted and _reading(way) == _reading(wanted))
            return self._as(next(alike, ways[0]), numbers)
        objected = tried and len(cards) >= SHORTEST_MELD
        return Group(numbers, None, _objection(cards, self.rules) if objected else None)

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
