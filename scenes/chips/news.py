"""The running commentary beside the rows, which is how a quick game can be followed."""

from pygame import FRect

from scenes import theme
from scenes.paint.reuse import reused
from scenes.ui import Ui

_GAP = 7


@reused
def draw_news(ui: Ui, area: FRect, lines: tuple[str, ...]) -> None:
    """As many of the latest lines as fit, with the newest brightest and lowest."""
    if not lines:
        return
    ui.box(area, theme.WELL, 6)
    room = area.inflate(-16, -14)
    fitting: list[tuple[str, float]] = []
    free = room.height + _GAP
    for line in reversed(lines):
        height = min(room.height, ui.paragraph_height(line, room.width, theme.CAPTION))
        free -= height + _GAP
        if free < 0:
            break
        fitting.insert(0, (line, height))
    top = room.top
    for number, (line, height) in enumerate(fitting, 1):
        style = theme.CAPTION.tinted(theme.PALE_GOLD if number == len(fitting) else theme.MUTED)
        ui.paragraph(line, FRect(room.left, top, room.width, height), style)
        top += height + _GAP
