"""The computer players. Every game has one of each."""

from enum import StrEnum


class Level(StrEnum):
    CASUAL = "casual"
    REGULAR = "regular"
    EXPERT = "expert"
    GREEDY = "greedy"
    RANDOM = "random"


YARDSTICKS = (Level.GREEDY, Level.RANDOM)  # fixed from release to release, and only for the arena
LEVELS = tuple(level for level in Level if level not in YARDSTICKS)  # from the weakest
