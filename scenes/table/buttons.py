"""The buttons that every table has: the bar along the top, Undo and Hint, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.seat.description import Button, Description
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.ui import Ui
from scenes.widgets.buttons import Entry, button

Press = Callable[[str], None]  # given a key from the seat's description

GAP = 5
HURRY = context_msg("spoken: a button that cuts a pause short", "Hurry")
# Each with its icon, its shortcuts, and the longest labels that it can have, so that it keeps its size.
_TOOLS: dict[str, tuple[str, tuple[str, ...], tuple[Text, ...]]] = {
    "arrange": ("", ("a", "pad rt"), ()),
    "sort": ("", ("s",), (msg("Sort by rank"), msg("Sort by suit"))),
    "undo": ("undo", ("u", "ctrl+z"), ()),
    "hint": ("bulb", ("h",), (msg("Hint"), msg("More"))),
}


def icon_if_room(ui: Ui, icon: str) -> str:
    """Larger text takes the icons' room."""
    return icon if ui.pen.text_scale == 1 else ""


def button_width(ui: Ui, *labels: Text, icon: str = "", style: theme.Style = theme.STRONG) -> float:
    return round(max(ui.text_width(label, style) for label in labels)) + (40 if icon else 18)


def draw_described(
    ui: Ui,
    area: FRect,
    shown: Button,
    press: Press,
    keys: tuple[str, ...] = (),
    icon: str = "",
    style: theme.Style = theme.STRONG,
) -> None:
    if shown.hinted:
        ui.box(area.inflate(8, 8), theme.CLEAR, theme.RADIUS + 4, theme.SKY, 3)
    button(
        ui,
        area,
        shown.label,
        partial(press, shown.key),
        "primary" if shown.main else "plain",
        key=shown.key,
        icon=icon,
        keys=keys,
        refusal=shown.refusal or None,
        style=style,
        detail=shown.detail,
    )


def draw_tools(ui: Ui, row: FRect, description: Description, press: Press, keys: Sequence[str]) -> float:
    """Those that the seat has, from the left. Returns where the next button can start."""
    left = row.left
    for key in keys:
        if shown := description.button(key):
            icon, shortcuts, labels = _TOOLS[key]
            icon = icon_if_room(ui, icon)
            area = FRect(left, row.top, button_width(ui, shown.label, *labels, icon=icon), row.height)
            draw_described(ui, area, shown, press, shortcuts, icon)
            left = area.right + GAP
    return left


def draw_bar(ui: Ui, bar: FRect, title: Text, *entries: Entry) -> FRect:
    """The title at the left, and a button for each entry at the right. Returns the room between them."""
    ui.title = title
    left = ui.text(title, (bar.left + 4, bar.centery), theme.HEADING, width=bar.width / 3).right
    margin = 14 * (ui.pen.text_scale - 1)  # for a key's badge
    widths = [button_width(ui, entry.label, icon=icon_if_room(ui, entry.icon)) + margin for entry in entries]
    x = right = bar.right - sum(widths)
    for entry, width in zip(entries, widths, strict=True):
        entry._replace(icon=icon_if_room(ui, entry.icon)).draw(
            ui, FRect(x, bar.top, width, bar.height), "quiet"
        )
        x += width
    return FRect(left + 20, bar.top, right - left - 28, bar.height)


def draw_onward(ui: Ui, row: FRect, label: Text, go_on: Do, review: Do) -> float:
    """At the end of a round. Returns where they begin."""
    icon = icon_if_room(ui, "eye")
    main = FRect(0, row.top, max(170, button_width(ui, label, msg("Skip the count"))), row.height).move_to(
        right=row.right
    )
    other = FRect(0, row.top, button_width(ui, msg("Review"), icon=icon), row.height).move_to(
        right=main.left - GAP
    )
    button(ui, other, msg("Review"), review, key="review", icon=icon, keys=("r", "pad y"))
    button(ui, main, label, go_on, "primary", key="next", default=True, repeats=True)
    return other.left
