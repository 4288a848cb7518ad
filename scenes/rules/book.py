"""One game's rules in pictures, a page at a time."""

from functools import partial

from pygame import FRect

from game.catalog import nearest_game
from game.interface import Rules
from game.rulebook import Point
from scenes import theme
from scenes.app import App
from scenes.controls.targets import Target
from scenes.rules.figure import draw_figures
from scenes.scene import Scene
from scenes.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.choices import clicking
from scenes.widgets.panels import page, page_area, panel

_CONTENTS, _ENTRY = 164, 43
_FIGURES = (142, 220)  # the least and the most room for them
_PADDING, _MARK, _BETWEEN, _KEY = 18, 28, 9, 24
_HOUSE = "house rule"
# Each kind of point's icon, its size and colour, and what the key calls it.
_MARKS = {
    "rule": ("sparkle", 11, theme.MUTED, ""),
    "tip": ("bulb", 18, theme.SKY, ""),
    "ruling": ("question", 18, theme.SKY, "Our ruling, where tables differ"),
    _HOUSE: ("star", 18, theme.GOLD, "Your house rule"),
}


class Rulebook(Scene):
    """Points that differ from the nearest preset are starred."""

    def __init__(self, app: App, rules: Rules, title: str) -> None:
        super().__init__(app)
        usual = nearest_game(rules)
        self.title, self.pages, self.shown = title, usual.engine.rulebook(rules), 0
        self._changed = {setting.field for setting in usual.engine.wording.differences(rules, usual.rules)}

    def draw(self, ui: Ui) -> None:
        room = page(ui, self.title)
        self._draw_contents(ui, FRect(room.topleft, (_CONTENTS, room.height)))
        self._draw_turning(ui)
        self._draw_page(
            ui, FRect(room.left + _CONTENTS + 14, room.top, room.width - _CONTENTS - 14, room.height)
        )

    def _turn_to(self, number: int) -> None:
        self.shown = number % len(self.pages)
        if self.focus not in ("previous page", "next page"):
            self.focus = f"page {self.shown}"

    def _steer(self, direction: str) -> bool:
        """The page follows the focus, so that one press turns it."""
        number = self.shown + (1 if direction in ("down", "right") else -1)
        if 0 <= number < len(self.pages):
            self._turn_to(number)
        return number >= 0

    def _draw_contents(self, ui: Ui, area: FRect) -> None:
        tall = min(_ENTRY, (area.height - 12) / len(self.pages))
        panel(ui, FRect(area.topleft, (area.width, tall * len(self.pages) + 12)))
        for number, each in enumerate(self.pages):
            key, shown = f"page {number}", number == self.shown
            place = FRect(area.left + 7, area.top + 8 + tall * number, area.width - 14, tall - 4)
            press = clicking(ui, partial(self._turn_to, number))
            ui.add(Target(key, place, press, steer=self._steer, focusable=shown, default=shown))
            finish = theme.PRIMARY if shown else theme.QUIET_LIT if ui.lit(key) else theme.QUIET
            ui.button_face(place, finish)
            style = theme.STRONG.tinted(finish.ink)
            ui.text(each.title, (place.left + 10, place.centery), style, width=place.width - 16)

    def _draw_turning(self, ui: Ui) -> None:
        area = page_area(ui)
        for x, step, name, icon, keys in (
            (area.right - 92, -1, "previous page", "left", ("pageup", "pad lb")),
            (area.right - 42, 1, "next page", "right", ("pagedown", "pad rb")),
        ):
            place = FRect(x, area.top + 2, 42, theme.BUTTON_HEIGHT)
            turn = partial(self._turn_to, self.shown + step)
            button(ui, place, "", turn, key=name, icon=icon, repeats=True)
            ui.shortcut(keys, name.capitalize(), turn)
        ui.shortcut(("f1",), "Close the rules", self.back)

    def _kind(self, point: Point) -> str:
        return _HOUSE if self._changed.intersection(point.fields) else point.kind

    def _draw_page(self, ui: Ui, area: FRect) -> None:
        shown, width = self.pages[self.shown], area.width - 2 * _PADDING - _MARK
        keyed = [kind for kind in _MARKS if _MARKS[kind][-1] and kind in map(self._kind, shown.points)]
        frame = 2 * _PADDING + _BETWEEN * (len(shown.points) - 1) + _KEY * bool(keyed)
        for size in range(18, 11, -1):
            style = theme.BODY.sized(size)
            heights = [ui.paragraph_height(point.text, width, style) for point in shown.points]
            if sum(heights) + frame <= area.height - _FIGURES[size > theme.BODY.size]:
                break
        above = min(_FIGURES[1], area.height - sum(heights) - frame)
        draw_figures(ui, shown.figures, FRect(area.topleft, (area.width, above)))
        plate = FRect(area.left, area.top + above, area.width, sum(heights) + frame)
        panel(ui, plate)
        left, top = plate.left + _PADDING, plate.top + _PADDING
        for point, height in zip(shown.points, heights, strict=True):
            icon, mark, colour, _ = _MARKS[self._kind(point)]
            ui.icon(icon, (left + 9, top + ui.paragraph_height("", width, style) / 2), mark, colour)
            ui.paragraph(point.text, FRect(left + _MARK, top, width, height), style)
            top += height + _BETWEEN
        right = plate.right - _PADDING
        for kind in keyed:
            icon, _, colour, meaning = _MARKS[kind]
            words = ui.text(meaning, (right, plate.bottom - 20), theme.CAPTION, "right")
            ui.icon(icon, (words.left - 12, words.centery), 14, colour)
            right = words.left - 38
