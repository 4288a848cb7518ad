"""The row of buttons under the hand. They keep their places, whatever can be done."""

from msgspec.structs import replace
from pygame import FRect

from scenes import theme
from scenes.core.ui import Ui
from scenes.rummy.frame import Frame
from scenes.table.buttons import GAP, button_width, draw_described

_LEAST = {"call": 132, "discard": 90, "best": 148}  # widths, from the right


def draw_buttons(ui: Ui, frame: Frame, row: FRect, left: float) -> float:
    """Those at the right, in the room that begins at `left`. Returns where they begin."""
    shown = {key: button for key in _LEAST if (button := frame.description.button(key))}
    styles = {key: theme.HEADING if key == "call" else theme.STRONG for key in shown}
    widths = {key: max(_LEAST[key], button_width(ui, shown[key].label, style=styles[key])) for key in shown}
    share = min(1, (row.right - left - GAP * len(shown)) / max(1, sum(widths.values())))
    right, keys, places = row.right, _shortcuts(frame), {}
    for key, width in widths.items():
        places[key] = FRect(right - width * share, row.top, width * share, row.height)
        right = places[key].left - GAP
    for key, button in reversed(shown.items()):
        if key == "call" and button.main:
            ui.glow(places[key], theme.GOLD, 14)
        brief = button if ui.pen.text_scale == 1 else replace(button, detail="")
        draw_described(ui, places[key], brief, frame.press, keys.get(key, ()), style=styles[key])
    return right


def _shortcuts(frame: Frame) -> dict[str, tuple[str, ...]]:
    """A gamepad's X and Y draw and take, for as long as those can be done."""
    view = frame.view
    if not frame.my_turn:
        return {}
    discard = ("x", "delete") if view.can_draw else ("x", "delete", "pad x")
    if view.is_last_turn:
        return {"discard": discard, "best": ("p",) if view.can_take else ("p", "pad y")}
    return {"discard": discard, "call": ("p", "pad y") if view.has_drawn else ("p",)}
