"""The coach's card, and the arrow that points at the table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface, transform

from assets.icons import icon
from game.text.messages import Text, context_msg
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.paint.canvas import Point, around
from scenes.table.guide import Side
from scenes.table.layout import Layout
from scenes.widgets.buttons import button, button_width
from scenes.widgets.text_layout import Column, first_to_fit, line_height

NEXT, SKIP = "coach next", "skip tutorial"
_WIDTH, _HEIGHT, _GROWTH = 244, 300, 260  # it grows by the last as the text doubles
_PADDING, _BUTTON_HEIGHT, _SKIP_ICON = 12, 34, 24
_ARROW, _BOB, _BOBS, _BOB_TIME = 36, 7, 3, 1.8
# From the target to the arrow, and how far the arrow is turned.
_SIDES: dict[Side, tuple[int, int, int]] = {
    "above": (0, -1, 0),
    "below": (0, 1, 180),
    "left": (-1, 0, 90),
    "right": (1, 0, 270),
}
_SIDEWAYS: tuple[Side, ...] = ("left", "right")


class CoachText(NamedTuple):
    title: Text
    say: Text
    how: Text = ""
    done: float = 0  # how much of the course, from 0 to 1
    go_on: Do | None = None  # for something to read, what Next does


def coach_area(layout: Layout, text_scale: float) -> FRect:
    """Where the left-hand seat would be, since a tutorial has none."""
    top, more = layout.bar.bottom + 8, _GROWTH * (text_scale - 1)
    return FRect(layout.bar.left, top, _WIDTH + more, min(_HEIGHT + more, layout.prompt.top - top - 6))


def draw_coach(ui: Ui, area: FRect, text: CoachText, skip: Do | None) -> None:
    ui.add(Target("coach", area, lambda: None, focusable=False))
    ui.slip(area, theme.BLUE_PAPER, theme.BLUE_INK)
    with ui.on_paper():
        _draw_text(ui, area, text, skip)


def _draw_text(ui: Ui, area: FRect, text: CoachText, skip: Do | None) -> None:
    column = Column(ui, area.inflate(-2 * _PADDING, -_PADDING - 2))
    header, track = column.take(line_height(ui, theme.SECTION) + 2), column.take(4, 6)
    title = ui.text(text.title, header.midleft, theme.SECTION, width=header.width - _SKIP_ICON)
    ui.box(track, theme.LINE, 2)
    ui.box(track.move_to(width=max(4, track.width * text.done)), theme.SKY, 2)
    if text.go_on:
        for target in ui.targets:
            target.default = False
        label: Text = context_msg("button", "Next")
        line = column.take_last(_BUTTON_HEIGHT)
        onward = line.move_to(width=button_width(ui, label) + 30).move_to(right=line.right).move(0, -2)
        button(ui, onward, label, text.go_on, "primary", key=NEXT, default=True)
    size = 18 if ui.pen.text_scale == 1 else 16  # with the usual text, the card has room to spare
    column.write_last(text.how, theme.STRONG.sized(size - 1).tinted(theme.SKY))
    column.write(text.say, theme.BODY.sized(size))
    if skip:
        name = context_msg("button", "Skip")
        label = first_to_fit(ui, (name, ""), theme.SMALL, header.right - title.right - 32)
        width = ui.text_width(label, theme.SMALL) + 38 if label else _SKIP_ICON + 6
        corner = header.move_to(width=width).move_to(right=header.right + 6)
        button(ui, corner, label, skip, "quiet", key=SKIP, icon="last", style=theme.SMALL, name=name)


def arrow_room(at: FRect, side: Side) -> FRect:
    """All that the arrow passes over as it bobs."""
    first, last = (around(_arrow_centre(at, side, bob), _ARROW, _ARROW) for bob in (0, _BOB))
    return first.union(last)


def clear_aim(at: FRect, side: Side, window: FRect, to_read: Sequence[FRect]) -> tuple[FRect, Side] | None:
    """That side, or else the first place round `at` or on it that covers nothing which must be read."""

    def is_clear(aim: tuple[FRect, Side]) -> bool:
        room = arrow_room(*aim)
        return window.contains(room) and room.collidelist(to_read) < 0

    across = [FRect(x, at.top, 0, at.height) for x in range(int(at.left) + 8, int(at.right) - 8, 8)]
    down = [FRect(at.left, y, at.width, 0) for y in range(int(at.top), int(at.bottom) - _ARROW, 6)]
    aims: list[tuple[FRect, Side]] = [(at, each) for each in (side, *_SIDES)]
    aims += [(spot, "above") for spot in across]
    aims += [(spot, "below") for spot in (*across, *down)]
    aims += [(spot, each) for spot in down for each in _SIDEWAYS]
    return next(filter(is_clear, aims), None)


def draw_arrow(ui: Ui, at: FRect, side: Side, since: float) -> None:
    """It bobs a few times and then rests, so that a waiting table draws nothing."""
    bob = _BOB * abs(math.sin(math.pi * _BOBS * ui.progress(since, _BOB_TIME)))
    ui.image(_arrow(ui.px(_ARROW), _SIDES[side][2]), _arrow_centre(at, side, bob))


def _arrow_centre(at: FRect, side: Side, bob: float) -> Point:
    (dx, dy, _), away = _SIDES[side], _ARROW / 2 + 5 + bob
    return at.centerx + dx * (at.width / 2 + away), at.centery + dy * (at.height / 2 + away)


@cached
def _arrow(size: int, degrees: int) -> Surface:
    """Outlined, so that it shows on the felt and on a card alike."""
    edge = max(2, size // 16)
    image, shadow = Surface((size + 2 * edge,) * 2, SRCALPHA), icon("pointer", size, theme.INK)
    image.blits([(shadow, (edge * x, edge * y)) for x in range(3) for y in range(3)])
    image.blit(icon("pointer", size, theme.SKY), (edge, edge))
    return transform.rotate(image, degrees)
