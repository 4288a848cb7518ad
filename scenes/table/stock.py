"""The face-down pack, at rest and being shuffled."""

import math

from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.easing import clamp, ease_out
from scenes.table.slots import Pose

_LEAVES = 8


def draw_stock(ui: Ui, top: Pose, count: int, shuffled_at: float) -> None:
    progress = ui.progress(shuffled_at, theme.SHUFFLE + theme.TRAVEL)
    riffle = (progress * (theme.SHUFFLE + theme.TRAVEL) - theme.TRAVEL) / theme.SHUFFLE
    if not 0 < riffle < 1:
        for depth in reversed(range(min(count, 2 + count // 24))):
            ui.card(None, (top.x + depth * 1.3, top.y + depth * 1.6), top.height)
        return
    # The pack parts in two, and the halves fall together a leaf at a time.
    apart = ease_out(riffle / 0.3)
    for leaf in range(_LEAVES):
        out = apart * (1 - ease_out(clamp((riffle - 0.35 - leaf * 0.06) / 0.2))) * (-1) ** leaf
        centre = (top.x + out * top.height * 0.46, top.y + (_LEAVES / 2 - leaf) * abs(out) * 1.6)
        ui.card(None, centre, top.height, angle=math.copysign(8, out) if abs(out) > 0.5 else 0)
