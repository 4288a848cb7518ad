"""Cards that are too small or too hidden to read, shown large while they are pointed at."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card
from game.text.messages import Text
from scenes import theme
from scenes.core.ui import Ui
from scenes.table.seat_cards import Laid, face_up
from scenes.table.slots import draw_still, tagged

_TALLEST, _LEAST, _RIM = 124, 64, 12


class CloseUpCards(NamedTuple):
    caption: Text
    groups: Laid
    room: FRect
    stand_ins: Sequence[Text] = ()  # for the cards that are in melds, which come first


class CloseUp:
    def __init__(self) -> None:
        self._pointed_at: str | None = None
        self._opens_at = math.inf

    def put_off(self, key: str) -> None:
        """A target was pointed at to be used, so it stays shut until it is pointed at afresh."""
        self._pointed_at, self._opens_at = key, math.inf

    def draw(
        self, ui: Ui, close_ups: Mapping[str, CloseUpCards], is_wild: Callable[[Card], bool], said: FRect
    ) -> None:
        """`close_ups` go by the keys of their targets. They keep above what is being `said`."""
        key, now = next(filter(ui.lit, close_ups), None), ui.app.now
        if key != self._pointed_at and not (self._opens_at == math.inf and ui.lit(self._pointed_at or "")):
            self._pointed_at, self._opens_at = key, now + theme.DWELL
        if key is None or self._opens_at == math.inf:
            return
        caption, groups, room, stand_ins = close_ups[key]
        bottom, foot = min(room.bottom, said.top - 2), ui.type_size(theme.LABEL) + 10
        top = min(room.top, bottom - _LEAST - 8 - foot)
        room = FRect(room.left, top, room.width, bottom - top)
        inside = FRect(room.left + _RIM, room.top + 8, room.width - 2 * _RIM, room.height - 8 - foot)
        slots = tagged(face_up(None, groups, inside, is_wild, _TALLEST), stand_ins)
        cards = slots[0].pose.area.unionall([slot.pose.area for slot in slots])
        width = min(inside.width, max(cards.width, ui.text_width(caption, theme.LABEL)))
        tray = FRect(0, 0, width + 2 * _RIM, cards.height + 8 + foot).move_to(midtop=room.midtop)
        is_open = now >= self._opens_at
        if not is_open:
            ui.again(self._opens_at)
        with ui.faded(1 if is_open else 0):  # unseen, its cards are being drawn ahead
            ui.glow(tray.move(0, 4), theme.SHADOW, 10)
            ui.wood(tray, theme.RADIUS)
            draw_still(ui, slots)
            if is_open:
                ui.text(caption, (tray.centerx, tray.bottom - foot / 2), theme.LABEL, "centre", width + 2)
