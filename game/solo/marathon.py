"""Puzzles that get harder until the third miss."""

from typing import NamedTuple

from game.core.chance import Chance
from game.solo.tiers import TIERS
from game.storage.progress import Progress
from game.text.messages import Text

MISSES = 3
_AT_EACH_TIER = 3  # puzzles solved


class Miss(NamedTuple):
    key: str
    fault: Text


class Marathon:
    def __init__(self, seed: int, progress: Progress) -> None:
        self.to_beat, self._tried, self._seed = progress.marathon, progress.tried, seed
        self.solved = 0
        self.misses: list[Miss] = []
        self._dealt: list[str] = []

    @property
    def is_over(self) -> bool:
        return len(self.misses) >= MISSES

    def deal(self) -> str:
        self._dealt.append(self.puzzle_after(self.solved))
        return self._dealt[-1]

    def puzzle_after(self, solved: int) -> str:
        """The next, with that many solved: one that this person has never seen, while there are any."""
        offered = TIERS[min(solved // _AT_EACH_TIER, len(TIERS) - 1)].offered()
        left = [key for key in offered if key not in self._dealt] or offered
        new = [key for key in left if key not in self._tried]
        return Chance(self._seed, "marathon", len(self._dealt)).choice(new or left)
