"""Where the cards of the hand lie."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.seat.rummy.hand import Numbers
from scenes.paint.easing import clamp
from scenes.table.slots import Pose
from scenes.table.spread import Spread, curved

MARGIN = 70  # at one end for the loose points, and at the other for starting a group

_FOOT = 18  # under the cards, so that their bands hide none of them


class HandRow(NamedTuple):
    area: FRect  # for the cards alone
    spread: Spread
    new_group: FRect

    @classmethod
    def fitting(cls, room: FRect, shape: Sequence[Numbers]) -> "HandRow":
        sizes = [len(group) for group in shape]
        loosest = clamp(4.2 / max(1, sum(sizes)), 0.55, 0.76)  # a few cards are held wider
        spread = Spread.fitting(sizes, room.width - 2 * MARGIN, room.height - 14, loosest)
        area = FRect(0, 0, spread.width_of(sizes) if sizes else 0, spread.height + _FOOT).move_to(
            midbottom=room.midbottom
        )
        return cls(area, spread, FRect(area.right + 16, area.top + 14, MARGIN - 10, area.height - 14))

    def poses(self, shape: Sequence[Numbers]) -> dict[int, Pose]:
        groups = self.spread.poses([len(group) for group in shape], self.area.centerx, self.area.top)
        return {
            n: curved(pose, self.area.centerx, (self.area.width - pose.area.width) / 2)
            for group, poses in zip(shape, groups, strict=True)
            for n, pose in zip(group, poses, strict=True)
        }
