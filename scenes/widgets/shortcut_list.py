"""The list of keys or gamepad buttons that work on the screen below."""

import math

from pygame import FRect

from game.text.lists import any_of
from game.text.messages import Message, context_msg, msg
from scenes import theme
from scenes.controls.key_labels import cap_text
from scenes.controls.targets import Device, Shortcut, Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.focus import cap_width, draw_key_cap, keys_for
from scenes.widgets.panels import dialog
from scenes.widgets.scroll import SCROLLS, Scroll
from scenes.widgets.text_layout import line_height

_ALWAYS = (
    (("arrows", "tab", "pad d-pad", "pad stick"), msg("Move the focus")),
    (("enter", "space", "pad a"), context_msg("gamepad prompt", "Choose")),
    (("esc", "pad b"), msg("Go back")),
)
_BETWEEN_CAPS, _MOST_IN_ONE_COLUMN = 5, 9


def keys_title(device: Device) -> Message:
    return msg("Gamepad buttons") if device == "gamepad" else context_msg("keyboard", "Keys")


class ShortcutList(Scene):
    overlay = True

    def __init__(self, app: App, shortcuts: list[Shortcut]) -> None:
        super().__init__(app)
        self.listed = [*_ALWAYS, *((each.keys, each.label) for each in shortcuts if each.label)]
        self._scroll = Scroll("keys")

    def draw(self, ui: Ui) -> None:
        on_pad = ui.device == "gamepad"
        rows = [(keys_for("gamepad" if on_pad else "keyboard", keys), label) for keys, label in self.listed]
        rows = [(keys[:2], label) for keys, label in rows if keys]
        keys_width = max(sum(cap_width(ui, key) + _BETWEEN_CAPS for key in keys) for keys, _ in rows) + 24
        width = keys_width + max(ui.text_width(label, theme.BODY) for _, label in rows) + 36
        columns = 2 if len(rows) > _MOST_IN_ONE_COLUMN and 2 * width < ui.area.width - 100 else 1
        down, tall = math.ceil(len(rows) / columns), line_height(ui, theme.BODY) + 9
        height = min(tall * down + 1, ui.area.height - 130)
        room = dialog(ui, keys_title(ui.device), max(400, width * columns), height)
        ui.shortcut(("?", "pad select"), "", self.back)
        if height < tall * down:
            ui.add(Target("list", room, steer=self._scroll.steer, default=True, ring=None, label=SCROLLS))

        def draw_row(row: int, area: FRect) -> None:
            for column, (keys, label) in enumerate(rows[row::down]):
                x = right = area.left + width * column + keys_width
                for key in reversed(keys):
                    x = draw_key_cap(ui, key, (x - cap_width(ui, key) / 2, area.centery)).left - _BETWEEN_CAPS
                ui.text(label, (right + 12, area.centery), theme.BODY)

        for keys, label in rows:
            ui.speak(
                context_msg(
                    "in the list of keys",
                    "{action}: {keys}",
                    action=label,
                    keys=any_of([cap_text(key, ui.pad) for key in keys]),
                )
            )
        with ui.unspoken():
            self._scroll.draw(ui, room, down, tall, draw_row)
