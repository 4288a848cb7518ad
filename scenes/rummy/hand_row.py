"""Where the cards of the hand lie."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.hands.layout import Numbers
from scenes.table.slots import Pose
from scenes.table.spread import Spread

_LABELS = 56
_NEW_GROUP = 54


class HandRow(NamedTuple):
    area: FRect  # for the cards alone
    spread: Spread
    new_group: FRect

    @classmethod
    def fitting(cls, room: FRect, shape: Sequence[Numbers]) -> "HandRow":
        sizes, tallest = [len(group) for group in shape], room.height - _LABELS
        spread = Spread.fitting(sizes, room.width - _NEW_GROUP - 40, tallest)
        width = spread.width_of(sizes) if sizes else 0
        # The cards keep to the middle of the table for as long as the empty slot has room beside them.
        left = min(room.centerx - width / 2, room.right - _NEW_GROUP - 28 - width)
        area = FRect(left, room.top + tallest - spread.height, width, spread.height)
        return cls(area, spread, FRect(area.right + 28, area.top, _NEW_GROUP, area.height))

    def poses(self, shape: Sequence[Numbers]) -> dict[int, Pose]:
        groups = self.spread.poses([len(group) for group in shape], self.area.centerx, self.area.top)
        return {
            n: pose
            for group, poses in zip(shape, groups, strict=True)
            for n, pose in zip(group, poses, strict=True)
        }
