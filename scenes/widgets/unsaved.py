"""What is shown for as long as the disk refuses something."""

from game.phrases import listed
from game.storage.data_folder import Unsaved
from scenes import theme
from scenes.paint.canvas import around
from scenes.ui import Ui

_STYLE = theme.Style("bold", 12.5, theme.CREAM)


def trouble(unsaved: Unsaved) -> str:
    return f"Pay Me cannot save {listed(unsaved.things)}: {unsaved.cause}."


def draw_unsaved(ui: Ui, unsaved: Unsaved) -> None:
    """On the rail, where it covers nothing on any screen."""
    text = f"Not saved: {unsaved.cause}. Trying again."
    strip = around((ui.area.centerx, ui.area.bottom - 9), ui.text_width(text, _STYLE) + 44, 18)
    ui.box(strip, theme.RED_INK, 9, theme.BAD)
    ui.icon("warning", (strip.left + 17, strip.centery), 13)
    ui.text(text, (strip.left + 30, strip.centery), _STYLE)
