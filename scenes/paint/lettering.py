"""Lines of text in pixels. The fonts have no suits, so those are drawn in."""

import math
import re
from functools import lru_cache

import pygame
from pygame import Color, Surface

from assets.fonts import Face, covers, font
from assets.suits import pip
from game.cards import SUIT_SIGNS
from scenes import theme
from scenes.paint.cache import cached

_SUIT_OF = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_PIECES = re.compile(f"([{''.join(_SUIT_OF)}])")
_WORDS = re.compile(f"([ {''.join(_SUIT_OF)}])")
_SMALL_TYPE = 24
_PIP_SIZE = 0.74
_SPACE = 0.24  # wider than the font's own, which all but closes at small sizes


def _pieces(text: str, pixels: int) -> list[str]:
    """Runs of letters, suit signs and, in small type, spaces.

    A character that the font lacks shows as a box.
    """
    if not (text.isascii() and text.isprintable()):
        text = "".join(each if each in _SUIT_OF or covers(each) else "□" for each in text)
    return [piece for piece in (_WORDS if pixels < _SMALL_TYPE else _PIECES).split(text) if piece]


def _piece_width(piece: str, face: Face, pixels: int) -> int:
    if piece == " " and pixels < _SMALL_TYPE:
        return math.ceil(pixels * _SPACE)
    return round(pixels * _PIP_SIZE) if piece in _SUIT_OF else font(face, pixels).size(piece)[0]


@lru_cache(maxsize=2048)
def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(_piece_width(piece, face, pixels) for piece in _pieces(text, pixels))


@cached
def line(text: str, face: Face, pixels: int, colour: str) -> Surface:
    letters, ink = font(face, pixels), Color(colour)
    image = Surface((max(1, width_of(text, face, pixels)), letters.get_height()), pygame.SRCALPHA)
    x = 0
    for piece in _pieces(text, pixels):
        width = _piece_width(piece, face, pixels)
        if suit := _SUIT_OF.get(piece):
            red = theme.RED_SUIT if ink.grayscale().r > 127 else theme.RED_INK
            top = letters.get_ascent() - round(pixels * 0.69)
            image.blit(pip(suit, width, red if suit in "HD" else colour), (x, top))
        elif width and piece != " ":
            image.blit(letters.render(piece, True, ink), (x, 0))
        x += width
    return image


@lru_cache(maxsize=1024)
def fitted(text: str, face: Face, pixels: int, width: int, usual: int) -> tuple[str, int]:
    """The text and size that fit `width`. Enlarged text may give up its extra; none goes below `usual`."""
    while pixels > usual and width_of(text, face, pixels) > width:
        pixels -= 1
    if width_of(text, face, pixels) > width:
        while text and width_of(text + "…", face, pixels) > width:
            text = text[:-1].rstrip()
        text += "…"
    return text, pixels


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    return tuple(line for paragraph in text.split("\n") for line in _broken(paragraph, face, pixels, width))


def _broken(paragraph: str, face: Face, pixels: int, width: int) -> list[str]:
    lines = [""]
    for word in paragraph.split(" "):
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and width_of(longer, face, pixels) > width:
            lines.append(word)
        else:
            lines[-1] = longer
        while lines[-1][1:] and width_of(whole := lines[-1], face, pixels) > width:  # one long word
            fits = (end for end in range(len(whole), 0, -1) if width_of(whole[:end], face, pixels) <= width)
            end = next(fits, 1)
            lines[-1:] = whole[:end], whole[end:]
    # A last word that would stand alone takes its neighbour down with it.
    if lines[1:] and " " not in lines[-1] and lines[-2].count(" ") > 1:
        kept, _, neighbour = lines[-2].rpartition(" ")
        if width_of(last := f"{neighbour} {lines[-1]}", face, pixels) <= width:
            lines[-2:] = kept, last
    return lines


@lru_cache(maxsize=128)
def evened(lines: tuple[str, ...], face: Face, pixels: int) -> tuple[str, ...]:
    """Two lines broken where they are nearest in length, so that no word is left alone in the middle."""
    words = " ".join(lines).split(" ")
    breaks = [(" ".join(words[:count]), " ".join(words[count:])) for count in range(1, len(words))]
    return min(breaks, key=lambda pair: max(width_of(each, face, pixels) for each in pair))


@lru_cache(maxsize=512)
def fitted_lines(
    text: str, face: Face, pixels: int, size: tuple[int, int], usual: int
) -> tuple[tuple[str, ...], int]:
    """The lines and size that fit a box, in the way that `fitted` fits one line."""
    while True:
        lines = wrapped(text, face, pixels, size[0])
        room = max(1, int(size[1] / (pixels * theme.LINE_SPACING) + 0.05))
        if len(lines) <= room:
            return lines, pixels
        if pixels <= usual:
            return (*lines[: room - 1], " ".join(lines[room - 1 :])), pixels
        pixels -= 1
