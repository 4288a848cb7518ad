"""The game's typefaces, read from the font packages."""

import io
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import pygame

Face = Literal["sans", "semibold", "bold", "italic", "serif", "serif-bold"]

FILES: dict[Face, tuple[str, str]] = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "semibold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Semibold.ttf"),
    "serif-bold": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
}
"""Each face's package, and the name of its file in that package's `files` folder."""

_NAME_FACES: tuple[Face, ...] = ("sans", "semibold", "bold")
_PLAINER: dict[Face, Face] = {"italic": "sans", "serif": "semibold", "serif-bold": "bold"}
_IN_NO_FONT = "\U0010fffd"


def font(face: Face, pixels: int) -> pygame.font.Font:
    """The face with an em of `pixels`. The font is shared: do not change its style or size."""
    if not pygame.font.get_init():
        _open.cache_clear()
        pygame.font.init()
    return _open(face, max(1, pixels))


@lru_cache(maxsize=1024)
def covers(character: str) -> bool:
    """Whether every face that names are set in has a glyph for this one character."""
    return character.isprintable() and all(has_glyph(font(face, 24), character) for face in _NAME_FACES)


def face_for(text: str, face: Face) -> Face:
    """`face`, or a plainer one if it lacks a letter. The italic has no Greek or Cyrillic."""
    lacks = face in _PLAINER and not text.isascii() and any(_lacks(face, each) for each in text)
    return _PLAINER[face] if lacks else face


@lru_cache(maxsize=1024)
def _lacks(face: Face, character: str) -> bool:
    return character.isalpha() and not has_glyph(font(face, 24), character)


def has_glyph(letters: pygame.font.Font, character: str) -> bool:
    # A font never admits to lacking a glyph: it prints a box.
    return _print(letters, character) != _print(letters, _IN_NO_FONT)


@lru_cache(maxsize=36)
def _open(face: Face, pixels: int) -> pygame.font.Font:
    # A font dies with pygame.quit(), which also forgets what was registered with it.
    if _open.cache_info().currsize == 0:
        pygame.register_quit(_open.cache_clear)
    return pygame.font.Font(io.BytesIO(font_file(face)), pixels)


@cache
def font_file(face: Face) -> bytes:
    package, filename = FILES[face]
    return (files(package) / "files" / filename).read_bytes()


def _print(letters: pygame.font.Font, character: str) -> bytes:
    # The spaces give a lone accent some width.
    return pygame.image.tobytes(letters.render(f" {character} ", True, "#ffffff"), "RGBA")
