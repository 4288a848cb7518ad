"""The computer's own fonts, for names in scripts that the game's lack."""

import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from assets.fonts import covers, has_glyph
from assets.pad_signs import OUTLINES

DRAWN_SIGNS = "".join((*"♠♥♣♦", *OUTLINES))  # as paths, with no font

# As pygame names them: on Windows, then macOS, then Linux.
_HAN = (
    *("microsoftyahei", "microsoftjhenghei", "yugothicmedium", "yugothicregular", "msgothic", "simsun"),
    *("pingfang", "hiraginosansgb", "stheitimedium"),
    *("notosanscjkjp", "notosanscjksc", "sourcehansans", "wenquanyimicrohei", "wenquanyizenhei"),
    *("droidsansfallback", "ipapgothic", "takaopgothic", "vlpgothic"),
)
_PREFERRED = {
    "CJK": _HAN,
    "HIRAGANA": _HAN,
    "KATAKANA": _HAN,
    "HANGUL": ("malgungothic", "applesdgothicneo", "notosanscjkkr", "notosanscjkjp", "nanumgothic"),
    "ARABIC": ("segoeui", "geezapro"),
    "HEBREW": ("segoeui", "arialhb"),
}
_WIDE_RANGING = (
    "segoeui",
    "nirmalaui",
    "leelawadeeui",
    "arial",
    "arialunicode",
    "dejavusans",
    *_HAN,
    "freesans",
)
# A script's code for shaping is the start of its name, except for these.
_CODES = {
    "CJK": "Hani", "KATAKANA": "Kana", "TAMIL": "Taml", "GUJARATI": "Gujr", "GURMUKHI": "Guru",
    "KANNADA": "Knda", "MALAYALAM": "Mlym", "KHMER": "Khmr", "MYANMAR": "Mymr", "ORIYA": "Orya",
}  # fmt: skip


class SystemFont(NamedTuple):
    """A font on this computer, and how to set a script in it."""

    family: str
    script: str
    right_to_left: bool


def can_show(character: str) -> bool:
    return character in DRAWN_SIGNS or covers(character) or system_font_for(character) is not None


@lru_cache(maxsize=1024)
def system_font_for(character: str) -> SystemFont | None:
    """The first call can take a tenth of a second, to list the fonts."""
    if not character.isprintable():
        return None
    script = unicodedata.name(character, "NONE").replace("-", " ").split()[0]
    right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
    for family in _families_for(script):
        try:
            system_font = SystemFont(family, _CODES.get(script, script[:4].title().ljust(4)), right_to_left)
            if all(has_glyph(open_system_font(system_font, bold, 24), character) for bold in (False, True)):
                return system_font
        except (pygame.error, OSError, ValueError):
            continue  # a damaged font, or one of a kind that SDL cannot draw
    return None


def open_system_font(system_font: SystemFont, bold: bool, pixels: int) -> pygame.font.Font:
    """Shared, and set for this script only until the next call."""
    if not pygame.font.get_init():
        _open.cache_clear()
        pygame.font.init()
    font = _open(system_font.family, bold, max(1, pixels))
    font.set_script(system_font.script)
    font.set_direction(pygame.DIRECTION_RTL if system_font.right_to_left else pygame.DIRECTION_LTR)
    return font


def _families_for(script: str) -> Iterator[str]:
    named = sorted(
        (each for each in installed() if script.lower() in each),
        key=lambda each: ("sans" not in each, len(each)),
    )
    for family in dict.fromkeys((*_PREFERRED.get(script, ()), *named, *_WIDE_RANGING)):
        if family in installed():
            yield family


@cache
def installed() -> frozenset[str]:
    with warnings.catch_warnings(action="ignore"):  # that there is no fontconfig
        return frozenset(pygame.font.get_fonts())


@lru_cache(maxsize=16)
def _open(family: str, bold: bool, pixels: int) -> pygame.font.Font:
    if _open.cache_info().currsize == 0:
        pygame.register_quit(_open.cache_clear)
    font = pygame.font.Font(pygame.font.match_font(family, bold), pixels)
    font.render(" ", True, "#ffffff")  # raises for a damaged file, where any other call would crash
    return font
