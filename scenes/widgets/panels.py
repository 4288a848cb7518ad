"""The frames that screens and dialogs stand in."""

from pygame import FRect

from scenes import theme
from scenes.controls.targets import Target
from scenes.paint.canvas import around
from scenes.ui import Ui
from scenes.widgets.buttons import button

_WIDEST_PAGE = 1000
_TALLEST_PAGE = 680


def panel(ui: Ui, area: FRect) -> None:
    """A dark plate on the felt, for reading against."""
    ui.box(area, theme.PLATE, theme.PANEL_RADIUS, theme.LINE)


def page_area(ui: Ui) -> FRect:
    """The part of the window that a full screen uses, so that it does not sprawl on a wide one."""
    width = min(_WIDEST_PAGE, ui.area.width - 2 * theme.MARGIN - 16)
    return around(ui.area.center, width, min(_TALLEST_PAGE, ui.area.height - 2 * theme.MARGIN))


def page(ui: Ui, title: str) -> FRect:
    """A full screen's title and Back button. Returns the room below them."""
    area = page_area(ui)
    back = FRect(area.left, area.top + 2, 96, theme.BUTTON_HEIGHT)
    button(ui, back, "Back", ui.app.scene.back, "quiet", key="back", icon="left")
    ui.text(title, (area.centerx, back.centery), theme.TITLE, "centre", area.width - 2 * back.width - 40)
    return FRect(area.left, area.top + 52, area.width, area.height - 52)


def dialog(ui: Ui, title: str, width: float, height: float, closes: bool = True) -> FRect:
    """A dialog's frame, around room of that size, which is returned. A click outside goes back."""
    frame = around(ui.area.center, width + 2 * theme.MARGIN, height + 64 + theme.MARGIN)
    ui.add(Target("outside", ui.area, ui.app.scene.back, focusable=False))
    ui.add(Target("inside", frame, lambda: None, focusable=False))
    ui.box(frame, theme.PANEL, theme.PANEL_RADIUS, theme.GOLD_LINE, 1.5)
    ui.text(title, (frame.centerx, frame.top + 34), theme.TITLE.sized(26), "centre", width - 60)
    if closes:
        corner = FRect(frame.right - 48, frame.top + 14, 34, 34)
        button(ui, corner, "", ui.app.scene.back, "quiet", key="close", icon="cross")
    return FRect(frame.left + theme.MARGIN, frame.top + 64, width, height)
