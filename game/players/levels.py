"""The computer players. Every game has one of each, though in the chip games Master is Expert."""

from enum import StrEnum


class Level(StrEnum):
    CASUAL = "casual"
    REGULAR = "regular"
    EXPERT = "expert"
    MASTER = "master"
    GREEDY = "greedy"
    RANDOM = "random"


YARDSTICKS = (Level.GREEDY, Level.RANDOM)  # fixed from release to release, and only for the arena
LEVELS = tuple(level for level in Level if level not in YARDSTICKS)  # from the weakest
