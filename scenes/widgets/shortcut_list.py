"""The list of keys or gamepad buttons that work on the screen below."""

from scenes import theme
from scenes.app import App, Scene
from scenes.controls.targets import Shortcut
from scenes.ui import Ui
from scenes.widgets.focus import cap_width, draw_key_cap, keys_for
from scenes.widgets.panels import dialog

_ALWAYS = (
    (("arrows", "tab", "pad d-pad", "pad stick"), "Move the focus"),
    (("enter", "space", "pad a"), "Choose"),
    (("esc", "pad b"), "Go back"),
)
_ROW, _COLUMN, _KEYS_WIDTH = 30, 400, 128


class ShortcutList(Scene):
    overlay = True

    def __init__(self, app: App, shortcuts: list[Shortcut]) -> None:
        super().__init__(app)
        self.listed = [*_ALWAYS, *((each.keys, each.label) for each in shortcuts if each.label)]

    def draw(self, ui: Ui) -> None:
        on_pad = ui.device == "gamepad"
        rows = [(keys_for("gamepad" if on_pad else "keyboard", keys), label) for keys, label in self.listed]
        rows = [(keys, label) for keys, label in rows if keys]
        columns = 1 + (len(rows) > 9)
        tall = -(-len(rows) // columns)
        room = dialog(ui, "Gamepad buttons" if on_pad else "Keys", _COLUMN * columns, _ROW * tall)
        ui.shortcut(("?",), "", self.back)
        for index, (keys, label) in enumerate(rows):
            left, y = room.left + _COLUMN * (index // tall), room.top + _ROW * (index % tall + 0.5)
            x = left + _KEYS_WIDTH
            for key in reversed(keys[:2]):
                x = draw_key_cap(ui, key, (x - cap_width(ui, key) / 2, y)).left - 5
            ui.text(label, (left + _KEYS_WIDTH + 12, y), theme.BODY, width=_COLUMN - _KEYS_WIDTH - 16)
