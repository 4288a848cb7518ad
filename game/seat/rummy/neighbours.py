"""Cards that lie side by side and make a meld are that meld, with no further step."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, combinations, pairwise

from game.rummy.melds import SHORTEST_MELD
from game.seat.rummy.hand import Group, Grouping, Hand, Numbers


def melded(hand: Hand) -> Hand:
    """With the melds that lie among loose cards parted from them, where they are."""
    parts = (
        (group.numbers,) if group.meld or group.objection else _parted(hand, group.numbers)
        for group in hand.groups
    )
    return hand.reshaped(numbers for part in parts for numbers in part)


def put(hand: Hand, numbers: Numbers, shape: Grouping) -> Hand:
    """What it comes to when a player puts `numbers` down so that the hand has that `shape`."""
    home = next(each for each in shape if numbers[0] in each)
    if _is_meld(hand, home):
        return melded(hand.reshaped(shape))
    joined = _joined(hand, numbers, home)
    if joined and joined.meld:
        tried = hand.reshaped(shape, home)
        objection = next(group.objection for group in tried.groups if group.numbers == home)
        if objection and objection.changes:  # the family may play otherwise, so they are told
            return melded(tried)
    if better := max(_gatherings(hand, numbers, shape), key=lambda each: _worth(hand, each), default=None):
        return melded(hand.reshaped(better))
    is_try = joined and (joined.meld or joined.objection or len(joined.numbers) == SHORTEST_MELD - 1)
    return melded(hand.reshaped(shape, home if is_try and len(_parted(hand, home)) == 1 else ()))


def _joined(hand: Hand, numbers: Numbers, home: Numbers) -> Group | None:
    """The group that the cards were added to, or the failed meld that they were moved about in."""
    for group in hand.groups:
        if set(group.numbers) == set(home) - set(numbers) or (
            group.objection and {*group.numbers} == {*home}
        ):
            return group
    return None


def _gatherings(hand: Hand, numbers: Numbers, shape: Grouping) -> Iterator[Grouping]:
    """Each shape in which `numbers` meld with their neighbours, across any gap, and no meld is broken."""
    row = [number for group in shape for number in group]
    gaps = [0, *accumulate(map(len, shape))]
    inside_melds = {
        place
        for start, end in pairwise(gaps)
        if _is_meld(hand, tuple(row[start:end]))
        for place in range(start + 1, end)
    }
    just_left = [set(group.numbers) for group in hand.groups if group.meld and numbers[0] in group.numbers]
    for start, end in combinations(sorted(set(range(len(row) + 1)) - inside_melds), 2):
        cards = tuple(row[start:end])
        if set(numbers) <= set(cards) and set(cards) not in just_left and _is_meld(hand, cards):
            cuts = sorted({start, end, *(gap for gap in gaps if not start < gap < end)})
            yield tuple(tuple(row[left:right]) for left, right in pairwise(cuts))


def _worth(hand: Hand, shape: Grouping) -> tuple[int, int]:
    """The points that are melded, and then how many of the player's own gaps are left."""
    safe = [number for group in shape if _is_meld(hand, group) for number in group]
    return hand.rules.cost(hand.faces(safe)), len(shape)


def _parted(hand: Hand, row: Numbers) -> Grouping:
    @cache
    def best(start: int) -> tuple[int, Grouping]:
        """From `start` on: the most that melds can be worth, and the groups that make it so."""
        if start == len(row):
            return 0, ()
        ways = []
        for end in range(len(row), start, -1):
            part, (worth, rest) = row[start:end], best(end)
            own = hand.rules.cost(hand.faces(part)) + len(part) if _is_meld(hand, part) else 0
            ways.append((own + worth, (part, *rest)))
        return max(ways, key=lambda way: (way[0], -len(way[1])))

    return best(0)[1]


def _is_meld(hand: Hand, numbers: Numbers) -> bool:
    naturals = [card for card in hand.faces(numbers) if not hand.rules.is_wild(card)]
    alike = min(len({card.rank for card in naturals}), len({card.suit for card in naturals})) <= 1
    return alike and bool(hand.readings(Group(numbers)))
