"""One game's rules in pictures, a page at a time."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.catalog import nearest_game
from game.core.interface import Rules
from game.core.rulebook import Paragraph
from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.rules.illustrations import draw_diagrams, least_height
from scenes.widgets.buttons import button
from scenes.widgets.choices import clicking, option_finish
from scenes.widgets.panels import page, page_area, paper
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, line_height

_CONTENTS, _ENTRY = 164, 46
_LEAST_FOR_WORDS = 0.46  # of the page
_PADDING, _MARK, _BETWEEN, _SCROLL_BAR = 14, 28, 8, 20
_TEXT, _ENTRY_STYLE = theme.BODY.sized(17), theme.STRONG.sized(15)
_HOUSE = "house rule"
# Each kind of paragraph's icon, its size and colour, and what the key calls it.
_MARKS: dict[str, tuple[str, int, str, Text]] = {
    "rule": ("sparkle", 11, theme.MUTED, ""),
    "tip": ("bulb", 18, theme.SKY, ""),
    "ruling": ("question", 18, theme.SKY, msg("This mark is on our ruling, where tables differ.")),
    _HOUSE: ("star", 18, theme.IVORY, msg("This mark is on a house rule of yours.")),
}


class Rulebook(Scene):
    """Paragraphs that differ from the nearest preset are starred."""

    def __init__(self, app: App, rules: Rules, title: Text) -> None:
        super().__init__(app)
        usual = nearest_game(rules)
        self.title, self.pages, self.shown = title, usual.engine.rulebook(rules), 0
        self._scroll = Scroll("lines", pages=False)
        self._changed = {setting.field for setting in usual.engine.schema.differences(rules, usual.rules)}

    def draw(self, ui: Ui) -> None:
        room = page(ui, self.title)
        width = max(_CONTENTS, *(ui.text_width(each.title, _ENTRY_STYLE) + 32 for each in self.pages))
        self._draw_contents(ui, room.move_to(width=width))
        self._draw_turning(ui)
        self._draw_page(ui, FRect(room.left + width + 14, room.top, room.width - width - 14, room.height))

    def _turn_to(self, number: int) -> None:
        self.shown, self._scroll.first = number % len(self.pages), 0
        if self.focus not in ("previous page", "next page"):
            self.focus = f"page {self.shown}"

    def _steer(self, direction: str) -> bool:
        """The page follows the focus, so that one press turns it. Up and down first scroll a long one."""
        if self._scroll.steer(direction):
            return True
        number = self.shown + (1 if direction in ("down", "right") else -1)
        if 0 <= number < len(self.pages):
            self._turn_to(number)
        return number >= 0

    def _draw_contents(self, ui: Ui, area: FRect) -> None:
        tall = min(_ENTRY, (area.height - 12) / len(self.pages))
        with paper(ui, area), ui.unspoken():
            for number, each in enumerate(self.pages):
                key, shown = f"page {number}", number == self.shown
                place = FRect(area.left + 7, area.top + 8 + tall * number, area.width - 14, tall - 4)
                press = clicking(ui, partial(self._turn_to, number))
                ui.add(Target(key, place, press, steer=self._steer, focusable=shown, default=shown))
                finish = option_finish(ui, key, shown)
                ui.button_face(place, finish)
                style = _ENTRY_STYLE.tinted(finish.ink)
                ui.text(each.title, (place.left + 10, place.centery), style)

    def _draw_turning(self, ui: Ui) -> None:
        area = page_area(ui)
        for x, step, key, name, icon, keys in (
            (area.right - 92, -1, "previous page", msg("Previous page"), "left", ("pageup", "pad lb")),
            (area.right - 42, 1, "next page", msg("Next page"), "right", ("pagedown", "pad rb")),
        ):
            place = FRect(x, area.top + 2, 42, theme.BUTTON_HEIGHT)
            turn = partial(self._turn_to, self.shown + step)
            button(ui, place, "", turn, key=key, icon=icon, repeats=True, name=name)
            ui.shortcut(keys, name, turn)
        ui.shortcut(("f1",), msg("Close the rules"), self.back)

    def _kind(self, paragraph: Paragraph) -> str:
        return _HOUSE if self._changed.intersection(paragraph.fields) else paragraph.kind

    def _draw_page(self, ui: Ui, area: FRect) -> None:
        """The text stays at the foot of the page. Once the diagrams are as small as they go, it scrolls."""
        shown, width = self.pages[self.shown], area.width - 2 * _PADDING - _MARK - _SCROLL_BAR
        kinds = [self._kind(paragraph) for paragraph in shown.paragraphs]
        pieces = [(kind, each.text, _TEXT) for kind, each in zip(kinds, shown.paragraphs, strict=True)]
        pieces += [(kind, key, theme.CAPTION) for kind, (*_, key) in _MARKS.items() if key and kind in kinds]
        pieces += [("", shown.note, theme.CAPTION)] if shown.note else []
        lines = [
            _Line("" if number else kind, words, style)
            for kind, text, style in pieces
            for number, words in enumerate(ui.wrap(text, width, style))
        ]
        step = line_height(ui, _TEXT)
        needed = step * len(lines) + _BETWEEN * len(pieces) + 2 * _PADDING
        most = area.height - least_height(ui, shown.diagrams, area.width) - theme.GAP
        column = Column(ui, area)
        panel = column.take_last(min(most, max(needed, area.height * _LEAST_FOR_WORDS)), theme.GAP)
        ui.speak(shown.title, *(each.text for each in shown.paragraphs), shown.note)
        with ui.unspoken():
            draw_diagrams(ui, shown.diagrams, column.rest)
        with paper(ui, panel), ui.unspoken():
            inside = panel.inflate(-2 * _PADDING, -2 * _PADDING + 8)
            gap = max(0, inside.height - step * len(lines)) / (len(pieces) + 1)

            def draw_line(row: int, place: FRect) -> None:
                above = gap * sum(bool(each.mark) for each in lines[: row + 1])
                y = inside.top + above + step * (row + 0.5) if gap else place.centery
                lines[row].draw(ui, (place.left, y))

            self._scroll.draw(ui, inside, len(lines), step, draw_line)


class _Line(NamedTuple):
    mark: str  # the kind of paragraph that it begins, if any
    words: str
    style: theme.Style

    def draw(self, ui: Ui, at: Point) -> None:
        if self.mark:
            icon, size, colour, _ = _MARKS[self.mark]
            ui.icon(icon, (at[0] + 9, at[1]), size, colour)
        ui.text(self.words, (at[0] + _MARK, at[1]), self.style)
