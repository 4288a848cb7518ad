"""The coach's card, and the arrow that points at the table."""

import math
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface, transform

from assets.icons import icon
from game.text.messages import Text, context_msg
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.table.guide import Side
from scenes.table.layout import Layout
from scenes.widgets.buttons import button

NEXT, SKIP = "coach next", "skip tutorial"
_WIDTH, _HEIGHT = 244, 300
_PADDING, _HEADER, _BUTTON, _BUTTON_HEIGHT = 14, 24, 96, 32
_ARROW, _BOB, _BOBS, _BOB_TIME = 36, 7, 3, 1.8
# From the target to the arrow, and how far the arrow is turned.
_SIDES = {"above": (0, -1, 0), "below": (0, 1, 180), "left": (-1, 0, 90), "right": (1, 0, 270)}


class CoachText(NamedTuple):
    title: Text
    say: Text
    how: Text = ""
    done: float = 0  # how much of the course, from 0 to 1
    go_on: Do | None = None  # for something to read, what Next does


def coach_area(layout: Layout) -> FRect:
    """Where the left-hand seat would be, since a tutorial has none."""
    top = layout.bar.bottom + 8
    return FRect(layout.bar.left, top, _WIDTH, min(_HEIGHT, layout.prompt.top - top - 6))


def draw_coach(ui: Ui, area: FRect, text: CoachText, skip: Do | None) -> None:
    ui.add(Target("coach", area, lambda: None, focusable=False))
    ui.slip(area, theme.BLUE_PAPER, theme.BLUE_INK)
    with ui.on_paper():
        _draw_text(ui, area, text, skip)


def _draw_text(ui: Ui, area: FRect, text: CoachText, skip: Do | None) -> None:
    room = area.inflate(-2 * _PADDING, -_PADDING - 4)
    onward = FRect(room.right - _BUTTON, room.bottom - _BUTTON_HEIGHT - 2, _BUTTON, _BUTTON_HEIGHT)
    corner = FRect(room.right - 62, room.top - 2, 68, _HEADER + 2)
    _draw_heading(ui, FRect(room.topleft, (room.width, _HEADER + 8)), text)
    words = FRect(room.left, room.top + _HEADER + 14, room.width, room.height - _HEADER - 14)
    if text.go_on:
        for target in ui.targets:
            target.default = False
        button(ui, onward, context_msg("button", "Next"), text.go_on, "primary", key=NEXT, default=True)
        words.height -= 38
    if text.how:
        style = theme.STRONG.tinted(theme.SKY)
        tall = ui.paragraph_height(text.how, words.width, style)
        ui.paragraph(text.how, FRect(words.left, words.bottom - tall, words.width, tall), style)
        words.height -= tall + 2
    ui.paragraph(text.say, words, theme.BODY.sized(17))
    if skip:
        button(
            ui, corner, context_msg("button", "Skip"), skip, "quiet", key=SKIP, icon="last", style=theme.SMALL
        )


def _draw_heading(ui: Ui, area: FRect, text: CoachText) -> None:
    track = FRect(area.left, area.bottom - 4, area.width, 4)
    ui.text(text.title, (area.left, area.top + 11), theme.SECTION, width=area.width - 64)
    ui.box(track, theme.LINE, 2)
    ui.box(FRect(track.topleft, (max(4, track.width * text.done), 4)), theme.SKY, 2)


def draw_arrow(ui: Ui, at: FRect, side: Side, since: float) -> None:
    """It bobs a few times and then rests, so that a waiting table draws nothing."""
    dx, dy, degrees = _SIDES[side]
    away = _ARROW / 2 + 5 + _BOB * abs(math.sin(math.pi * _BOBS * ui.progress(since, _BOB_TIME)))
    centre = (at.centerx + dx * (at.width / 2 + away), at.centery + dy * (at.height / 2 + away))
    ui.image(_arrow(ui.px(_ARROW), degrees), centre)


@cached
def _arrow(size: int, degrees: int) -> Surface:
    """Outlined, so that it shows on the felt and on a card alike."""
    edge = max(2, size // 16)
    image, shadow = Surface((size + 2 * edge,) * 2, SRCALPHA), icon("pointer", size, theme.INK)
    image.blits([(shadow, (edge * x, edge * y)) for x in range(3) for y in range(3)])
    image.blit(icon("pointer", size, theme.SKY), (edge, edge))
    return transform.rotate(image, degrees)
