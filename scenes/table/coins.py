"""The coins of a stake, which cross the table to the caller as each seat is counted."""

import math

from scenes import theme
from scenes.motion import ease_out, mix
from scenes.paint.canvas import Point, around
from scenes.ui import Ui

_MOST_SHOWN, _SIZE, _ARC = 7, 24, 34


def draw_coin(ui: Ui, centre: Point, size: float) -> None:
    face, rim, shine = theme.COPPER
    ui.box(around(centre, size, size), face, size / 2, rim, size / 12)
    ui.box(around(centre, size * 0.58, size * 0.58), theme.CLEAR, size * 0.29, shine, size / 14)


def draw_payment(ui: Ui, coins: int, start: Point, end: Point, since: float) -> None:
    """A handful stands for any more than that."""
    for number in range(min(coins, _MOST_SHOWN)):
        progress = ui.progress(since + number * theme.CHIP_STAGGER * ui.app.motion, theme.COIN_FLIGHT)
        if 0 < progress < 1:
            gone = mix(progress, ease_out(progress), 0.5)
            y = mix(start[1], end[1], gone) - _ARC * math.sin(math.pi * gone)
            draw_coin(ui, (mix(start[0], end[0], gone), y), _SIZE)
