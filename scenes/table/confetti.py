"""The winner's moment: a shower of suits."""

import math

from assets.suits import pip
from game.cards import SUITS
from game.chance import Chance
from scenes import theme
from scenes.paint.cache import cached
from scenes.ui import Ui

_SECONDS = 3.2
_PIECES = 46
_COLOURS = (theme.GOLD, theme.CREAM, theme.RED_SUIT, theme.PALE_GOLD)
_pip = cached(pip)


def draw_confetti(ui: Ui, since: float) -> None:
    progress = ui.progress(since, _SECONDS)
    chance = Chance("confetti")
    for piece in range(_PIECES if progress < 1 else 0):
        x, start, sway = chance.random() * ui.area.width, chance.random() * 0.45, chance.random()
        fallen = (progress - start) / 0.55
        if 0 < fallen < 1:
            at = (x + math.sin(fallen * 7 + sway * 6) * 22, (ui.area.height + 40) * fallen**1.3 - 20)
            ui.image(_pip(SUITS[piece % 4], ui.px(14 + 5 * (piece % 3)), _COLOURS[piece // 4 % 4]), at)
