"""Groups of cards side by side: how large they can be, and where each card goes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from assets.deck import ASPECT
from scenes.table.slots import Pose

STRIP = 0.31  # the share of a card's width that must show for it to be read

_SIZE_STEP = 6  # cards change size in steps, since each size is drawn afresh
_GAP = 0.17
_CURVE, _MOST_DROP = 5600, 7  # the radius of the arc that a hand is held in, and how far its ends may dip


class Spread(NamedTuple):
    height: float
    step: float
    gap: float

    @classmethod
    def fitting(cls, sizes: Sequence[int], width: float, tallest: float, loosest: float = 0.55) -> "Spread":
        """The largest cards that fit `width` with every index showing."""
        groups, overlapped = max(1, len(sizes)), sum(sizes) - len(sizes)
        height = round(tallest)
        while height > 4 * _SIZE_STEP and height * ASPECT * cls.least_widths(sizes) > width:
            height -= _SIZE_STEP
        card = height * ASPECT
        step = min(card * loosest, (width - card * (groups + _GAP * (groups - 1))) / max(1, overlapped))
        gap = (width - card * groups - step * overlapped) / max(1, groups - 1)
        return cls(height, step, min(card * 0.32, gap))

    @staticmethod
    def least_widths(sizes: Sequence[int]) -> float:
        """The room that the groups need, in cards' widths."""
        return len(sizes) + _GAP * (len(sizes) - 1) + STRIP * (sum(sizes) - len(sizes))

    def width_of(self, sizes: Sequence[int]) -> float:
        return sum(self.height * ASPECT + self.step * (size - 1) + self.gap for size in sizes) - self.gap

    def poses(self, sizes: Sequence[int], centre: float, top: float) -> list[list[Pose]]:
        x = centre - self.width_of(sizes) / 2 + self.height * ASPECT / 2
        groups = []
        for size in sizes:
            groups.append(
                [Pose(x + self.step * place, top + self.height / 2, self.height) for place in range(size)]
            )
            x += self.width_of([size]) + self.gap
        return groups


def area_of(poses: Sequence[Pose]) -> FRect:
    return poses[0].area.union(poses[-1].area)


def curved(pose: Pose, middle: float, reach: float = 0) -> Pose:
    """On the gentle arc of a hand whose highest card is at `middle`. A longer `reach` flattens it."""
    aside, radius = pose.x - middle, max(_CURVE, reach**2 / (2 * _MOST_DROP))
    return pose._replace(y=pose.y + aside**2 / (2 * radius), angle=round(math.degrees(aside / radius)))
