"""The coins of a stake, which cross the table to the caller as each seat is counted."""

from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.paint.easing import tossed
from scenes.widgets.pictures import draw_coin

_MOST_SHOWN, _SIZE, _ARC = 7, 24, 34


def draw_payment(ui: Ui, coins: int, start: Point, end: Point, since: float) -> None:
    """A handful stands for any more than that."""
    for number in range(min(coins, _MOST_SHOWN)):
        progress = ui.progress(since + number * theme.CHIP_STAGGER * ui.app.motion, theme.COIN_FLIGHT)
        if 0 < progress < 1:
            draw_coin(ui, tossed(start, end, progress, _ARC), _SIZE)
