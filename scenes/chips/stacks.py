"""Chips at rest."""

import math

from pygame import SRCALPHA, FRect, Surface

from assets import chips
from scenes import theme
from scenes.paint.cache import cached
from scenes.paint.canvas import Point, around
from scenes.paint.reuse import reused
from scenes.ui import Ui

_COLOURS: tuple[chips.Colour, ...] = ("red", "blue", "white", "red", "black", "blue", "white")
_WOBBLE = (0, 0.02, -0.02, 0.01, 0.03, -0.01, -0.03)
# Where each stack of a heap stands, in chips' widths from the middle, in the order that they fill.
_HEAP = ((0, 0), (0.98, 0), (0.5, 0.5), (-0.98, 0), (-0.5, 0.5), (0.5, -0.5), (-0.5, -0.5))
_FULL_STACK = 6
_PILE_CHIP, _USUAL_PILE = 20, 20
_chip = cached(chips.chip)


@cached
def _stack(width: int, count: int, colour: chips.Colour) -> Surface:
    chip, rise, edge = _chip(width, colour), width * chips.THICKNESS, math.ceil(width * 0.04)
    image = Surface((width + 2 * edge, chip.height + round(rise * (count - 1))), SRCALPHA)
    for level in range(count):
        x = edge + round(width * _WOBBLE[level % len(_WOBBLE)])
        image.blit(chip, (x, image.height - chip.height - round(rise * level)))
    return image


def draw_stack(ui: Ui, foot: Point, width: float, count: int = 1, colour: chips.Colour = "red") -> None:
    """`foot` is the centre of the lowest chip."""
    if count > 0:
        centre = (foot[0], foot[1] - width * chips.THICKNESS * (count - 1) / 2)
        ui.image(_stack(ui.px(width), count, colour), centre)


def _tallest(amount: int) -> int:
    return min(2 * _FULL_STACK, max(_FULL_STACK, math.ceil(amount / len(_HEAP))))


def draw_heap(ui: Ui, centre: Point, width: float, amount: int) -> None:
    """Chip for chip, in stacks that stand close together, until they are too many to show."""
    tallest = _tallest(amount)
    used = _HEAP[: max(1, math.ceil(amount / tallest))]
    left = centre[0] - width * sum(x for x, _ in used) / len(used)
    for number, (x, y) in sorted(enumerate(used), key=lambda stack: stack[1][1]):
        count = min(tallest, amount - number * tallest)
        draw_stack(ui, (left + x * width, centre[1] + y * width), width, count, _COLOURS[number])


@reused
def draw_pile(ui: Ui, area: FRect, pile: int, at_start: int) -> None:
    """A player's chips, to a scale on which the starting pile leaves room to win, or their marker."""
    if pile < 0:
        marker = around(area.center, area.width - 8, 38)
        ui.slip(marker, theme.PAPER, theme.RED_INK)
        for words, size, down in (("IOU", 12, -9), (str(-pile), 17, 7)):
            ui.text(words, marker.move(0, down).center, theme.Style("bold", size, theme.RED_INK), "centre")
        return
    shown = math.ceil(pile * min(1, _USUAL_PILE / at_start))
    # Taller stacks stand lower, clear of the name card above.
    lower = (_tallest(shown) - _FULL_STACK) * _PILE_CHIP * chips.THICKNESS
    draw_heap(ui, (area.centerx, area.top + 32 + lower), _PILE_CHIP, shown)
