"""The frames that screens, dialogs and notes stand in."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.reuse import reused
from scenes.widgets.buttons import button, button_width

_WIDEST_PAGE = 1000
_TALLEST_PAGE = 680
_HEAD = 64
_SLIP = theme.SMALL.tinted(theme.PENCIL)
BINDING = 44  # the red strip that holds a heading, as on the score pad


@contextmanager
def paper(ui: Ui, area: FRect, heading: Text = "") -> Iterator[None]:
    """A sheet from the pad, lying on the cloth. What is drawn meanwhile is written on it."""
    ui.box(area.move(2, 4), theme.CARD_SHADOW, 5)
    ui.box(area.move(0, 2), theme.BUFF, 4)
    ui.box(area, theme.PAPER, 4, theme.BUFF)
    if heading:
        binding = FRect(area.left, area.top - 1, area.width, BINDING)
        ui.box(binding, theme.RIBBON[1], 3)
        ui.text(heading, binding.center, theme.TITLE.sized(24), "centre", area.width - 88)
    with ui.on_paper():
        yield


def printed_box(ui: Ui, area: FRect) -> None:
    """A place that is marked out on the cloth."""
    ui.box(area, theme.CLEAR, theme.RADIUS, theme.PRINT_LINE, 1.5)


def page_area(ui: Ui) -> FRect:
    """The part of the window that a full screen uses, so that it does not sprawl on a wide one."""
    width = min(_WIDEST_PAGE, ui.area.width - 2 * theme.MARGIN - 16)
    return around(ui.area.center, width, min(_TALLEST_PAGE, ui.area.height - 2 * theme.MARGIN))


def page(ui: Ui, title: Text) -> FRect:
    """A full screen's title and Back button. Returns the room below them."""
    area, ui.title = page_area(ui), title
    label = context_msg("button", "Back")
    back = FRect(area.left, area.top + 2, button_width(ui, label, "left") - 10, theme.BUTTON_HEIGHT)
    button(ui, back, label, ui.app.scene.back, "quiet", key="back", icon="left")
    ui.text(title, (area.centerx, back.centery), theme.TITLE, "centre", area.width - 2 * back.width - 16)
    return FRect(area.left, area.top + 52, area.width, area.height - 52)


def page_corner(ui: Ui, width: float) -> FRect:
    """The place for a button at the top right of a page, opposite Back."""
    area = page_area(ui)
    return FRect(area.right - width, area.top + 2, width, theme.BUTTON_HEIGHT)


def dialog(ui: Ui, title: Text, width: float, height: float, closes: bool = True) -> FRect:
    """A dialog's frame, around room of that size, which is returned. A click outside goes back."""
    frame = _frame(ui, title, width, height)
    ui.box(frame, theme.PANEL, theme.PANEL_RADIUS, theme.OUTLINE, 1.5)
    if closes:
        width -= 60
    ui.text(title, (frame.centerx, frame.top + 34), theme.TITLE.sized(26), "centre", width)
    if closes:
        _draw_close(ui, (frame.right - 31, frame.top + 31))
    return _room(frame)


@contextmanager
def sheet(ui: Ui, title: Text, width: float, height: float) -> Iterator[FRect]:
    """Like a dialog, but a page to be read."""
    with paper(ui, frame := _frame(ui, title, width, height), title):
        with ui.on_paper(False):
            _draw_close(ui, (frame.right - 25, frame.top + BINDING / 2 - 1))
        yield _room(frame)


def _frame(ui: Ui, title: Text, width: float, height: float) -> FRect:
    ui.title = title
    frame = around(ui.area.center, width + 2 * theme.MARGIN, height + _HEAD + theme.MARGIN)
    ui.add(Target("outside", ui.area, ui.app.scene.back, focusable=False))
    ui.add(Target("inside", frame, lambda: None, focusable=False))
    return frame


def _room(frame: FRect) -> FRect:
    return frame.inflate(-2 * theme.MARGIN, -_HEAD - theme.MARGIN).move_to(top=frame.top + _HEAD)


def _draw_close(ui: Ui, centre: Point) -> None:
    button(
        ui,
        around(centre, 34, 34),
        "",
        ui.app.scene.back,
        "quiet",
        key="close",
        icon="cross",
        name=msg("Close"),
    )


def note_width(ui: Ui, text: Text) -> float:
    return ui.text_width(text, _SLIP) + 14


@reused
def draw_note(ui: Ui, centre: Point, text: Text, width: float, colour: str = theme.PAPER) -> None:
    """A few words on a slip of paper."""
    area = around(centre, min(width, note_width(ui, text)), round(ui.type_size(_SLIP)) + 7)
    ui.slip(area, colour)
    ui.text(text, area.center, _SLIP, "centre", area.width - 6)
