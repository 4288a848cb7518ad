"""The list of keys or gamepad buttons that work on the screen below."""

from game.text.messages import Message, context_msg, msg
from scenes import theme
from scenes.controls.targets import Device, Shortcut
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.focus import cap_width, draw_key_cap, keys_for
from scenes.widgets.panels import dialog

_ALWAYS = (
    (("arrows", "tab", "pad d-pad", "pad stick"), msg("Move the focus")),
    (("enter", "space", "pad a"), context_msg("gamepad prompt", "Choose")),
    (("esc", "pad b"), msg("Go back")),
)
_ROW, _COLUMN, _BETWEEN_CAPS = 30, 400, 5


def keys_title(device: Device) -> Message:
    return msg("Gamepad buttons") if device == "gamepad" else context_msg("keyboard", "Keys")


class ShortcutList(Scene):
    overlay = True

    def __init__(self, app: App, shortcuts: list[Shortcut]) -> None:
        super().__init__(app)
        self.listed = [*_ALWAYS, *((each.keys, each.label) for each in shortcuts if each.label)]

    def draw(self, ui: Ui) -> None:
        on_pad = ui.device == "gamepad"
        rows = [(keys_for("gamepad" if on_pad else "keyboard", keys), label) for keys, label in self.listed]
        rows = [(keys[:2], label) for keys, label in rows if keys]
        keys_width = max(sum(cap_width(ui, key) + _BETWEEN_CAPS for key in keys) for keys, _ in rows) + 24
        columns = 2 if len(rows) > 9 else 1
        tall = -(-len(rows) // columns)
        room = dialog(ui, keys_title(ui.device), _COLUMN * columns, _ROW * tall)
        ui.shortcut(("?", "pad select"), "", self.back)
        for index, (keys, label) in enumerate(rows):
            left, y = room.left + _COLUMN * (index // tall), room.top + _ROW * (index % tall + 0.5)
            x = left + keys_width
            for key in reversed(keys):
                x = draw_key_cap(ui, key, (x - cap_width(ui, key) / 2, y)).left - _BETWEEN_CAPS
            ui.text(label, (left + keys_width + 12, y), theme.BODY, width=_COLUMN - keys_width - 16)
