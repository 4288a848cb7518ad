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
_FULL_STACK = 8
_PILE_CHIP = 22


@cached
def _stack(width: int, count: int, colour: chips.Colour) -> Surface:
    chip, rise, edge = chips.chip(width, colour), width * chips.THICKNESS, math.ceil(width * 0.04)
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


def draw_heap(ui: Ui, centre: Point, width: float, amount: int) -> None:
    """Chip for chip, in stacks that stand close together, until they are too many to show."""
    tallest = min(2 * _FULL_STACK, max(_FULL_STACK, math.ceil(amount / len(_HEAP))))
    used = _HEAP[: max(1, math.ceil(amount / tallest))]
    left = centre[0] - width * sum(x for x, _ in used) / len(used)
    for number, (x, y) in sorted(enumerate(used), key=lambda stack: stack[1][1]):
        count = min(tallest, amount - number * tallest)
        draw_stack(ui, (left + x * width, centre[1] + y * width), width, count, _COLOURS[number])


@reused
def draw_pile(ui: Ui, area: FRect, amount: int, at_start: int) -> None:
    """A player's chips, to a scale on which the starting pile leaves room to win. Debt is a paper slip."""
    if amount < 0:
        slip = around(area.center, min(area.width, 40), 22)
        ui.box(slip, theme.CREAM, 3, theme.RED_INK, 1.5)
        ui.text("IOU", slip.center, theme.Style("bold", 12, theme.RED_INK), "centre", slip.width - 4)
        return
    stacks = max(1, min(3, int(area.width / 16)))
    shown = math.ceil(amount * min(1, 0.65 * stacks * _FULL_STACK / at_start))
    step = min(_PILE_CHIP, (area.width - _PILE_CHIP) / max(1, stacks - 1))
    for number in sorted(range(stacks), key=lambda number: number % 2):
        foot = (area.centerx + step * (number - (stacks - 1) / 2), area.bottom - 12 + 5 * (number % 2))
        draw_stack(ui, foot, _PILE_CHIP, min(_FULL_STACK, shown - number * _FULL_STACK), _COLOURS[number])
