"""The big moments: a burst of suits for a call, and a shower of them for the winner."""

import math
from functools import cache

from pygame import FRect

from assets.suits import pip
from game.core.cards import SUITS
from game.core.chance import Chance
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.paint.canvas import Point
from scenes.paint.easing import ease_out

_SHOWER, _BURST = 46, 26  # pieces
_COLOURS = (theme.IVORY, theme.RIBBON[0], theme.RED_SUIT, theme.SKY)
_pip = cached(pip)


def draw_confetti(ui: Ui, since: float) -> None:
    progress = ui.progress(since, theme.CONFETTI)
    for piece, (across, late, sway) in enumerate(_scatter(_SHOWER) if progress < 1 else ()):
        x, start = across * ui.area.width, late * 0.45
        fallen = (progress - start) / 0.55
        if 0 < fallen < 1:
            at = (x + math.sin(fallen * 7 + sway * 6) * 22, (ui.area.height + 40) * fallen**1.3 - 20)
            _draw_piece(ui, piece, at)


def draw_burst(ui: Ui, behind: FRect, since: float) -> None:
    """From the two ends of a ribbon, since there are cards above and below it."""
    progress = ui.progress(since, theme.BURST)
    for piece, (speed, rise, lasts) in enumerate(_scatter(_BURST)):
        if 0 < progress < 0.55 + 0.45 * lasts:
            reach = ease_out(progress)
            x = (behind.width * 0.42 + reach * (40 + 90 * speed)) * (1 if piece % 8 < 4 else -1)
            y = reach * behind.height * (rise - 0.6) * 1.3 + 30 * progress**2
            _draw_piece(ui, piece, (behind.centerx + x, behind.centery + y))


@cache
def _scatter(pieces: int) -> list[tuple[float, float, float]]:
    chance = Chance("confetti")
    return [(chance.random(), chance.random(), chance.random()) for _ in range(pieces)]


def _draw_piece(ui: Ui, piece: int, at: Point) -> None:
    """There are twelve different ones, since each has to be drawn in the first frame."""
    ui.image(_pip(SUITS[piece % 4], ui.px(14 + 5 * (piece % 3)), _COLOURS[piece % 12 // 3]), at)
