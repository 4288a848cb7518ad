"""Laying text out by its measured size, so that it wraps or scrolls and never shrinks."""

from collections.abc import Sequence

from pygame import FRect

from game.text.messages import Text
from scenes.core.ui import Ui
from scenes.paint.canvas import Align
from scenes.theme import LARGEST_SCALED_TEXT, Style


def line_height(ui: Ui, *styles: Style) -> float:
    """Of one line in each of those styles."""
    return sum(ui.paragraph_height("", 1, style) for style in styles)


def first_to_fit(ui: Ui, texts: Sequence[Text], style: Style, width: float) -> Text:
    """The first of some ways to say a thing that fits on a line, or else the last."""
    return next((text for text in texts if ui.text_width(text, style) <= width), texts[-1])


def display_size(ui: Ui, text: Text, style: Style, width: float) -> Style:
    """For a word that is as large as its place allows, up to the size of `style`."""
    sizes = range(round(style.size), LARGEST_SCALED_TEXT, -1)
    fitting = (size for size in sizes if ui.fits(text, style.sized(size), width))
    return style.sized(next(fitting, min(style.size, LARGEST_SCALED_TEXT)))


class Column:
    """Hands out an area from the top down. `rest` is what is left of it."""

    def __init__(self, ui: Ui, area: FRect, align: Align = "left") -> None:
        self.ui, self.rest, self.align = ui, area.copy(), align

    def take(self, height: float, gap: float = 0) -> FRect:
        area = self.rest.move_to(height=height)
        self.rest.top += height + gap
        self.rest.height -= height + gap
        return area

    def take_last(self, height: float, gap: float = 0) -> FRect:
        area = FRect(self.rest.left, self.rest.bottom - height, self.rest.width, height)
        self.rest.height -= height + gap
        return area

    def height_of(self, text: Text, style: Style) -> float:
        return self.ui.paragraph_height(text, self.rest.width, style) if text else 0

    def write(self, text: Text, style: Style, gap: float = 0) -> None:
        if text:
            self.ui.paragraph(text, self.take(self.height_of(text, style), gap), style, self.align)

    def write_last(self, text: Text, style: Style, gap: float = 0) -> None:
        if text:
            self.ui.paragraph(text, self.take_last(self.height_of(text, style), gap), style, self.align)

    def write_if_room(self, text: Text, style: Style, gap: float = 0) -> None:
        """For what can be done without."""
        if self.height_of(text, style) <= self.rest.height:
            self.write(text, style, gap)

    def centre(self, *pieces: tuple[Text, Style], extra: float = 0) -> None:
        """Leave as much room above those pieces, and `extra` units more of something, as below them."""
        needed = extra + sum(self.height_of(text, style) for text, style in pieces)
        self.take(max(0, self.rest.height - needed) / 2)

    def write_in_middle(self, *pieces: tuple[Text, Style]) -> None:
        self.centre(*pieces)
        for text, style in pieces:
            self.write(text, style)
