"""The big moments: a burst of suits for a call, and a shower of them for the winner."""

import math

from pygame import FRect

from assets.suits import pip
from game.cards import SUITS
from game.chance import Chance
from scenes import theme
from scenes.motion import clamp, ease_out
from scenes.paint.cache import cached
from scenes.paint.canvas import Point
from scenes.ui import Ui

_PIECES = 46
_COLOURS = (theme.GOLD, theme.CREAM, theme.RED_SUIT, theme.PALE_GOLD)
_pip = cached(pip)


def draw_confetti(ui: Ui, since: float) -> None:
    progress = ui.progress(since, theme.CONFETTI)
    chance = Chance("confetti")
    for piece in range(_PIECES if progress < 1 else 0):
        x, start, sway = chance.random() * ui.area.width, chance.random() * 0.45, chance.random()
        fallen = (progress - start) / 0.55
        if 0 < fallen < 1:
            at = (x + math.sin(fallen * 7 + sway * 6) * 22, (ui.area.height + 40) * fallen**1.3 - 20)
            _draw_piece(ui, piece, at)


def draw_burst(ui: Ui, behind: FRect, since: float) -> None:
    progress = ui.progress(since, theme.BURST)
    chance = Chance("burst")
    with ui.faded(clamp(3 * (1 - progress))):
        for piece in range(_PIECES if progress < 1 else 0):
            angle = piece / _PIECES * math.tau
            reach = 0.4 + ease_out(progress) * (0.2 + chance.random() * 0.25)
            x, y = math.cos(angle) * behind.width * reach, math.sin(angle) * behind.height * (reach * 3 - 0.9)
            _draw_piece(ui, piece, (behind.centerx + x, behind.centery + y + 30 * progress**2))


def _draw_piece(ui: Ui, piece: int, at: Point) -> None:
    ui.image(_pip(SUITS[piece % 4], ui.px(14 + 5 * (piece % 3)), _COLOURS[piece // 4 % 4]), at)
