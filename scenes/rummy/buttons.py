"""The row of buttons under the hand. They keep their places, whatever can be done."""

from pygame import FRect

from scenes import theme
from scenes.core.ui import Ui
from scenes.rummy.frame import Frame
from scenes.table.buttons import GAP, draw_described

_MAIN, _DISCARD, _BEST = 132, 90, 148
_ARRANGING = {"arrange": (86, ("a", "pad rt")), "sort": (112, ("s",))}  # each with its width and shortcuts


def draw_arranging(ui: Ui, frame: Frame, area: FRect) -> float:
    """Those at the left. Returns where the next button can start."""
    left = area.left
    for key, (width, keys) in _ARRANGING.items():
        if shown := frame.description.button(key):
            draw_described(ui, FRect(left, area.top, width, area.height), shown, frame.press, keys)
            left += width + GAP
    return left


def draw_buttons(ui: Ui, frame: Frame, area: FRect) -> None:
    """Those at the right."""
    call = FRect(area.right - _MAIN, area.top, _MAIN, area.height)
    discard = FRect(call.left - GAP - _DISCARD, area.top, _DISCARD, area.height)
    best = FRect(discard.left - GAP - _BEST, area.top, _BEST, area.height)
    keys = _shortcuts(frame)
    for key, place in (("best", best), ("discard", discard), ("call", call)):
        if shown := frame.description.button(key):
            if key == "call" and shown.main:
                ui.glow(place, theme.GOLD, 14)
            style = theme.HEADING if key == "call" else theme.STRONG
            draw_described(ui, place, shown, frame.press, keys.get(key, ()), style=style)


def _shortcuts(frame: Frame) -> dict[str, tuple[str, ...]]:
    """A gamepad's X and Y draw and take, for as long as those can be done."""
    view = frame.view
    if not frame.my_turn:
        return {}
    discard = ("x", "delete") if view.can_draw else ("x", "delete", "pad x")
    if view.is_last_turn:
        return {"discard": discard, "best": ("p",) if view.can_take else ("p", "pad y")}
    return {"discard": discard, "call": ("p", "pad y") if view.has_drawn else ("p",)}
