"""The buttons that every table has: the bar along the top, Undo and Hint, and the way on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.seat.description import Button, Description
from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.ui import Ui
from scenes.widgets.buttons import Entry, button

Press = Callable[[str], None]  # given a key from the seat's description

_SMALL_BUTTON, GAP = 76, 5
_ASSISTS = {"undo": ("undo", ("u", "ctrl+z")), "hint": ("bulb", ("h",))}  # each with its icon and shortcuts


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


def draw_undo_and_hint(ui: Ui, left: float, top: float, description: Description, press: Press) -> FRect:
    """Returns the place of the next button."""
    area = FRect(left, top, _SMALL_BUTTON, theme.BUTTON_HEIGHT)
    for key, (icon, keys) in _ASSISTS.items():
        if shown := description.button(key):
            draw_described(ui, area, shown, press, keys, icon)
            area = area.move(area.width + GAP, 0)
    return area


def draw_bar(ui: Ui, bar: FRect, title: Text, *entries: Entry) -> None:
    """The title at the left, and a button for each entry at the right."""
    ui.text(title, (bar.left + 4, bar.centery), theme.HEADING, width=190)
    left = bar.right - sum(entry.width for entry in entries)
    for entry in entries:
        area = FRect(left, bar.top, entry.width - 2, bar.height)
        left += entry.width
        entry.draw(ui, area, "quiet")


def draw_onward(ui: Ui, row: FRect, label: Text, go_on: Do, review: Do) -> None:
    """At the end of a round."""
    main = FRect(row.right - 190, row.top, 190, row.height)
    other = FRect(main.left - GAP - 110, row.top, 110, row.height)
    button(ui, other, msg("Review"), review, key="review", icon="eye", keys=("r", "pad y"))
    button(ui, main, label, go_on, "primary", key="next", default=True, repeats=True)
