"""Splits a line into runs that the game's fonts can draw, and runs that need a system font."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from assets.fonts import covers
from assets.system_fonts import DRAWN_SIGNS, SystemFont, system_font_for
from game.players.names import JOINERS

_BOX = "□"
_WITHIN_A_NAME, _CUT = " -'’.", "…"


class Run(NamedTuple):
    """Characters that are set together, from `start` in their line."""

    start: int
    text: str
    system_font: SystemFont | None = None
    right_to_left: bool = False


@lru_cache(maxsize=256)
def runs(line: str) -> tuple[Run, ...]:
    """From left to right, with a name in Arabic or Hebrew turned round in its own place.

    A character that no font has shows as a box.
    """
    written = _written(line)
    shown: list[Run] = []
    name_at = 0  # where in `shown` the latest name begins
    for index, run in enumerate(written):
        within = bool(index and written[index - 1].right_to_left)
        if run.right_to_left:
            name_at = name_at if within else len(shown)
            shown.insert(name_at, run)
        elif within and _joins(run, written[index + 1 :]):
            written[index] = run._replace(right_to_left=True)
            shown.insert(name_at, run._replace(text=run.text[::-1], right_to_left=True))
        else:
            shown.append(run)
    return tuple(shown)


def _joins(run: Run, later: list[Run]) -> bool:
    """Whether what follows a right-to-left word is part of the same name, and not the end of a sentence."""
    between_words = bool(later and later[0].right_to_left) and not run.text.strip(_WITHIN_A_NAME)
    return run.text == _CUT or (between_words and run.text != ". ")


def _written(line: str) -> list[Run]:
    written: list[Run] = []
    for index, character in enumerate(line):
        last = written[-1] if written else None
        is_combining = character in JOINERS or unicodedata.category(character).startswith("M")
        if last and last.system_font and is_combining:
            system_font = last.system_font
        elif character in DRAWN_SIGNS or covers(character):
            system_font = None
        elif (system_font := system_font_for(character)) is None:
            character = "" if character in JOINERS else _BOX
        if last and last.system_font == system_font:
            written[-1] = last._replace(text=last.text + character)
        else:
            written.append(
                Run(index, character, system_font, bool(system_font and system_font.right_to_left))
            )
    return written
