"""What keyboard and gamepad players see: the focus ring, and the keys that work."""

from pygame import FRect

from game.text.messages import context_msg, msg
from scenes import theme
from scenes.controls.key_labels import cap_text
from scenes.controls.targets import Device
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around

_CAP = theme.Style("bold", 11, theme.INK)
_CAP_HEIGHT = 16
_PAD_PROMPTS = (
    ("pad a", context_msg("gamepad prompt", "Choose")),
    ("pad b", context_msg("gamepad prompt", "Back")),
    ("pad select", msg("All buttons")),
)


def keys_for(device: Device, keys: tuple[str, ...]) -> list[str]:
    """Those of `keys` that are on the device in hand."""
    return [] if device == "mouse" else [k for k in keys if k.startswith("pad ") == (device == "gamepad")]


def cap_width(ui: Ui, key: str) -> float:
    return max(_CAP_HEIGHT, ui.text_width(cap_text(key, ui.pad), _CAP) + 8)


def key_cap_area(ui: Ui, key: str, centre: Point) -> FRect:
    return around(centre, cap_width(ui, key), ui.type_size(_CAP) + 5)


def draw_key_cap(ui: Ui, key: str, centre: Point) -> FRect:
    area = key_cap_area(ui, key, centre)
    ui.box(area, theme.CREAM, area.height / 2 if key.startswith("pad ") else 4, theme.INK)
    ui.text(cap_text(key, ui.pad), area.center, _CAP, "centre")
    return area


def draw_ring(ui: Ui, area: FRect, radius: float) -> None:
    ui.box(area.inflate(5, 5), theme.CLEAR, radius + 2.5, theme.FOCUS, 3)
    ui.box(area, theme.CLEAR, radius, theme.CARD_FOCUS, 2.5)


def draw_focus(ui: Ui) -> None:
    target = ui.focused_target()
    if ui.device != "mouse" and target and target.ring is not None:
        draw_ring(ui, target.area.inflate(3, 3), target.ring + 1.5)
    for key, centre in ui.key_caps:
        draw_key_cap(ui, key, centre)
    if ui.device == "gamepad":
        _draw_pad_prompts(ui)


def _draw_pad_prompts(ui: Ui) -> None:
    widths = [cap_width(ui, key) + ui.text_width(label, theme.SMALL) + 18 for key, label in _PAD_PROMPTS]
    strip = around((ui.area.centerx, 8), sum(widths) + 6, 17)
    ui.box(strip, theme.PANEL, 9, theme.LINE)
    x = strip.left + 6
    for (key, label), width in zip(_PAD_PROMPTS, widths, strict=True):
        cap = draw_key_cap(ui, key, (x + cap_width(ui, key) / 2, strip.centery))
        ui.text(label, (cap.right + 5, strip.centery), theme.SMALL)
        x += width
