"""The bar along the top of a table, and the buttons on its ledge that every game has."""

from typing import NamedTuple

from pygame import FRect

from scenes import theme
from scenes.controls.targets import Do
from scenes.ui import Ui
from scenes.widgets.buttons import button

ENTRY_WIDTH = 86
SMALL_BUTTON, GAP = 76, 5


class Entry(NamedTuple):
    key: str
    label: str
    icon: str
    keys: tuple[str, ...]
    press: Do
    width: float = ENTRY_WIDTH


def draw_bar(ui: Ui, bar: FRect, title: str, *entries: Entry) -> None:
    """The title at the left, and a button for each entry at the right."""
    ui.text(title, (bar.left + 4, bar.centery), theme.HEADING, width=190)
    left = bar.right - sum(entry.width for entry in entries)
    for entry in entries:
        area = FRect(left, bar.top, entry.width - 2, bar.height)
        left += entry.width
        button(ui, area, entry.label, entry.press, "quiet", key=entry.key, icon=entry.icon, keys=entry.keys)


def draw_onward(ui: Ui, ledge: FRect, label: str, go_on: Do, review: Do) -> None:
    """At the end of a round."""
    main = FRect(ledge.right - 190, ledge.top, 190, ledge.height)
    other = FRect(main.left - GAP - 110, ledge.top, 110, ledge.height)
    button(ui, other, "Review", review, key="review", icon="eye", keys=("r", "pad y"))
    button(ui, main, label, go_on, "primary", key="next", default=True, repeats=True)
