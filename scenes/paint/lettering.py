"""Lines of text in pixels. The fonts have no suits or gamepad shapes, so those are drawn in."""

import math
import re
from functools import lru_cache

import pygame
from pygame import Color, Surface

from assets.fonts import Face, face_for, font
from assets.pad_signs import OUTLINES, pad_sign
from assets.suits import pip
from assets.system_fonts import DRAWN_SIGNS, open_system_font
from game.core.cards import SUIT_SIGNS
from scenes import theme
from scenes.paint.cache import cached
from scenes.paint.fallback_fonts import Run, runs

_SUIT_OF = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_PIECES = re.compile(f"([{DRAWN_SIGNS}])")
_WORDS = re.compile(f"([ {DRAWN_SIGNS}])")
_SMALL_TYPE = 24
_PIP_SIZE = 0.74
_SPACE = 0.24  # wider than the font's own, which all but closes at small sizes
_OVERHANG = 0.3  # the room above and below a line for scripts that are taller than Latin
_pip = cached(pip)


def _runs(text: str) -> tuple[Run, ...]:
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # the line has been broken by now
    return (Run(0, text),) if text.isascii() and text.isprintable() else runs(text)


def _pieces(run: Run, pixels: int) -> list[str]:
    """Letters, drawn signs and, in small type, spaces."""
    return [piece for piece in (_WORDS if pixels < _SMALL_TYPE else _PIECES).split(run.text) if piece]


def _font(run: Run, face: Face, pixels: int) -> pygame.font.Font:
    if run.system_font:
        return open_system_font(run.system_font, face not in ("sans", "italic"), pixels)
    return font(face_for(run.text, face), pixels)


def _piece_width(piece: str, letters: pygame.font.Font, pixels: int) -> int:
    if piece == " " and pixels < _SMALL_TYPE:
        return math.ceil(pixels * _SPACE)
    return round(pixels * _PIP_SIZE) if piece in _SUIT_OF or piece in OUTLINES else letters.size(piece)[0]


def _run_width(run: Run, face: Face, pixels: int) -> int:
    letters = _font(run, face, pixels)
    return sum(_piece_width(piece, letters, pixels) for piece in _pieces(run, pixels))


@lru_cache(maxsize=2048)
def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(_run_width(run, face, pixels) for run in _runs(text))


def caret_at(text: str, place: int, face: Face, pixels: int) -> int:
    """How far from the left of the line a caret stands, with `place` characters written before it."""
    shown = _runs(text)
    here = max((run for run in shown if run.start < max(1, place)), default=None)
    if here is None:
        return 0
    left = sum(_run_width(run, face, pixels) for run in shown[: shown.index(here)])
    before = _run_width(here._replace(text=here.text[: place - here.start]), face, pixels)
    return left + (_run_width(here, face, pixels) - before if here.right_to_left else before)


@cached
def line(text: str, face: Face, pixels: int, colour: str) -> Surface:
    own, ink, shown = font(face, pixels), Color(colour), _runs(text)
    overhang = round(pixels * _OVERHANG) if any(run.system_font for run in shown) else 0
    image = Surface((max(1, width_of(text, face, pixels)), own.get_height() + 2 * overhang), pygame.SRCALPHA)
    x, baseline = 0, overhang + own.get_ascent()
    for run in shown:
        letters = _font(run, face, pixels)
        for piece in _pieces(run, pixels):
            width = _piece_width(piece, letters, pixels)
            if suit := _SUIT_OF.get(piece):
                red = theme.RED_SUIT if ink.grayscale().r > 127 else theme.RED_INK
                image.blit(
                    _pip(suit, width, red if suit in "HD" else colour), (x, baseline - round(pixels * 0.69))
                )
            elif piece in OUTLINES:
                image.blit(pad_sign(piece, width, colour), (x, baseline - round(pixels * 0.69)))
            elif width and piece != " ":
                image.blit(letters.render(piece, True, ink), (x, baseline - letters.get_ascent()))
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
    widest = max(width_of(line, face, pixels) for line in lines)

    def badness(pair: tuple[str, str]) -> tuple[bool, bool, int]:
        width = max(width_of(each, face, pixels) for each in pair)
        return width > widest, pair[1][:1].isdecimal(), width  # "Player 1" stays whole

    return min(breaks, key=badness)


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
