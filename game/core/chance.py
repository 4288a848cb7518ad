"""Seeded chance that gives the same results in every version of Python."""

import hashlib
import random
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.core.errors import BadInput
from game.text.messages import msg

T = TypeVar("T")

LARGEST_SEED = 999_999_999


class Chance:
    """One stream of chance, named by a seed and a purpose: `Chance(seed, "deal", 3)`.

    Streams with different names are independent. Only `random()` is used from the standard library,
    because that alone is promised to stay the same.
    """

    def __init__(self, *name: object) -> None:
        digest = hashlib.sha256("/".join(map(str, name)).encode()).digest()
        self.random = random.Random(int.from_bytes(digest, "big")).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = int(self.random() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]
        return pile


def fresh_seed() -> int:
    """A deal number that nobody could have known."""
    return random.SystemRandom().randint(1, LARGEST_SEED)


def read_seed(text: str) -> int:
    """A deal number as people type it: 1234567, #1 234 567, 1,234,567 or 1.234.567."""
    typed = unicodedata.normalize("NFKC", text).strip().removeprefix("#").strip()
    if len(typed) <= 40 and re.fullmatch(r"\d+(?:[\s,_'’]+\d+)*|\d{1,3}(?:[.-]\d{3})+", typed):
        seed = int(re.sub(r"\D", "", typed))
        if seed <= LARGEST_SEED:
            return seed
    raise BadInput(
        msg(
            "{text} is not a deal number; that is a whole number from 0 to 999,999,999.", text=repr(text[:20])
        )
    )
