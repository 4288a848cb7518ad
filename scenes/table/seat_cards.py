"""The cards in front of a seat: a fan of backs, or a hand that everyone may read."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import FRect

from assets.deck import ASPECT
from game.core.cards import Card
from scenes.table.slots import SMALL_CARD, Pose, Slot

Laid = Sequence[tuple[Card | None, ...]]  # in groups, with None for a card that lies face down
_Area = tuple[float, float, float, float]  # a rectangle that can be a key

_FAN_DEGREES, _TALLEST_BACK = 34, 80
_SIZE_STEP = 4
_STRIP, _LOOSEST, _GAP = 0.34, 0.5, 0.2  # in cards' widths
# Least height; step between rows, in heights; strips between groups; whether groups stay whole.
_TIDINESS = ((52, 1.15, 2, True), (52, 0.55, 2, True), (44, 0.5, 1, True), (28, 0.5, 1, False))


def fan_of_backs(seat: int, count: int, area: FRect, order: float) -> tuple[Slot, ...]:
    """`order`, from 0 to 1, is this seat's place in each circuit of the deal."""
    return _fan(seat, count, (area.centerx, area.top, area.width, area.height), order)


@lru_cache(maxsize=32)
def _fan(seat: int, count: int, area: _Area, order: float) -> tuple[Slot, ...]:
    x, top, width, room = area
    height = round(min(room - 8, width * 0.54, _TALLEST_BACK))
    step = min(height * max(0.24, 1.4 / max(3, count)), (width - height * (ASPECT + 0.3)) / max(1, count - 1))
    turn = min(6, _FAN_DEGREES / max(1, count - 1))
    slots = []
    for number in range(count):
        aside = number - (count - 1) / 2
        droop = min(7, abs(aside * step * aside * turn) * 0.0087)
        pose = Pose(x + aside * step, top + height / 2 + 1 + droop, height, round(aside * turn))
        slots.append(Slot(("back", seat, number), None, pose, seat, number + order))
    return tuple(slots)


def face_up(
    seat: int | None,
    groups: Laid,
    area: FRect,
    is_wild: Callable[[Card], bool],
    tallest: float,
    from_left: bool = False,
) -> tuple[Slot, ...]:
    """As large as they can be, in rows, with each group in one piece if it can be."""
    wilds = frozenset(card for group in groups for card in group if card and is_wild(card))
    return _face_up(
        seat, tuple(filter(None, groups)), (area.x, area.y, area.w, area.h), wilds, tallest, from_left
    )


@lru_cache(maxsize=32)
def _face_up(
    seat: int | None, groups: Laid, room: _Area, wilds: frozenset[Card], tallest: float, from_left: bool
) -> tuple[Slot, ...]:
    area = FRect(room)
    height, rows = _fitted([len(group) for group in groups], area, tallest)
    cards, width = [card for group in groups for card in group], height * ASPECT
    down = min(height + 21, (area.height - height) / max(1, len(rows) - 1))
    slots: list[Slot] = []
    for row, sizes in enumerate(rows):
        overlapped = sum(sizes) - len(sizes)
        spare = area.width - width * (1 + _STRIP * (sum(sizes) - 1))
        # Groups come right apart if there is room, and only then do their cards loosen.
        gap = min(width * (1 - _STRIP + _GAP), spare / (len(sizes) - 1)) if sizes[1:] else 0
        spare -= gap * (len(sizes) - 1)
        step = width * _STRIP + min(width * (_LOOSEST - _STRIP), spare / max(1, overlapped))
        between = width * _STRIP + gap
        x = area.centerx - (step * overlapped + between * (len(sizes) - 1)) / 2
        x = area.left + width / 2 if from_left else x
        for size in sizes:
            for place in range(size):
                number, card = len(slots), cards[len(slots)]
                pose = Pose(x + step * place, area.top + height / 2 + down * row, height)
                key = ("shown", seat, cards[:number].count(card) if card else number)
                slots.append(
                    Slot(key, card, pose, seat, number, card in wilds, large_index=height < SMALL_CARD)
                )
            x += step * (size - 1) + between
    return tuple(slots)


def _fitted(sizes: list[int], area: FRect, tallest: float) -> tuple[int, list[list[int]]]:
    """The cards' height, and the sizes of the groups in each row. Tidiness gives way before legibility."""
    top = int(min(tallest, area.height))
    tries = [
        (height, row, gap, whole)
        for least, row, gap, whole in _TIDINESS
        for height in range(top, min(top, least) - 1, -_SIZE_STEP)
    ]
    for height, row, gap, whole in tries:
        rows, fit = _rows(sizes, area, height, row, gap, whole)
        if fit:
            break
    return height, rows


def _rows(
    sizes: list[int], area: FRect, height: int, row: float, gap: int, whole: bool
) -> tuple[list[list[int]], bool]:
    """The groups in each row, and whether the rows fit."""
    places = 1 + (area.width / (height * ASPECT) - 1) / _STRIP
    rows = _wrapped(sizes, max(1, int(places)), gap, whole)
    return rows, len(rows) <= 1 + (area.height - height) / (height * row)


def _wrapped(sizes: list[int], places: int, gap: int, whole: bool) -> list[list[int]]:
    rows: list[list[int]] = [[]]
    for size in sizes:
        while size:
            free = places - sum(rows[-1]) - gap * len(rows[-1])
            if rows[-1] and free < (size if whole else 1):
                rows.append([])
            else:
                rows[-1].append(min(size, free))
                size -= rows[-1][-1]
    return rows
