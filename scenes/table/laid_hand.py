"""A hand that lies face up in its groups, each with a label at its foot, as large as its room allows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from pygame import FRect

from assets.deck import ASPECT
from game.core.cards import Cards
from game.text.messages import Text
from scenes.table.slots import Pose
from scenes.table.spread import Spread

_MOST_ROWS, _BETWEEN_ROWS, _LOOSEST = 3, 5, 0.6


class LaidMeld(NamedTuple):
    cards: Cards
    label: Text
    brief: Text  # for where the label does not fit
    stand_ins: Sequence[Text]  # for each card
    laid_off: Sequence[tuple[int, int]] = ()  # a card's place, and the seat that laid it off


def card_height(sizes: Sequence[int], room: FRect, tallest: float, foot: float) -> float:
    """For groups of those sizes, with `foot` left under each row."""
    return _rows(tuple(sizes), room.width, room.height, tallest, foot)[0]


def group_poses(sizes: Sequence[int], room: FRect, tallest: float, foot: float) -> list[list[Pose]]:
    """In the middle of `room`."""
    height, rows = _rows(tuple(sizes), room.width, room.height, tallest, foot)
    down = height + foot + _BETWEEN_ROWS
    top = room.centery - (down * len(rows) - _BETWEEN_ROWS) / 2
    return [
        poses
        for number, row in enumerate(rows)
        for poses in Spread.fitting(row, room.width, height, _LOOSEST).poses(
            row, room.centerx, top + down * number
        )
    ]


@lru_cache(maxsize=128)
def _rows(
    sizes: tuple[int, ...], width: float, height: float, tallest: float, foot: float
) -> tuple[float, list[tuple[int, ...]]]:
    """The largest cards, and the fewest rows that allow them."""

    def largest(rows: list[tuple[int, ...]]) -> float:
        down = (height + _BETWEEN_ROWS) / len(rows) - _BETWEEN_ROWS - foot
        across = min(width / (ASPECT * Spread.least_widths(row)) for row in rows)
        return max(1, int(min(tallest, down, across)))

    ways = (
        [sizes[start:end] for start, end in pairwise((0, *breaks, len(sizes)))]
        for count in range(_MOST_ROWS)
        for breaks in combinations(range(1, len(sizes)), count)
    )
    rows = max(ways, key=largest)
    return largest(rows), rows
