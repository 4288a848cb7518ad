"""One game's rules in pictures, a page at a time."""

from functools import partial

from pygame import FRect

from game.catalog import nearest_game
from game.core.interface import Rules
from game.core.rulebook import Paragraph
from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.rules.illustrations import draw_diagrams
from scenes.widgets.buttons import button
from scenes.widgets.choices import clicking
from scenes.widgets.panels import page, page_area, paper

_CONTENTS, _ENTRY = 164, 46
_LEAST_FOR_DIAGRAMS, _LEAST_FOR_WORDS = 190, 0.46  # in units, and as a share of the page
_TEXT_SIZES = range(17, 12, -1)
_PADDING, _MARK, _BETWEEN, _KEY = 18, 28, 9, 24
_HOUSE = "house rule"
# Each kind of paragraph's icon, its size and colour, and what the key calls it.
_MARKS: dict[str, tuple[str, int, str, Text]] = {
    "rule": ("sparkle", 11, theme.MUTED, ""),
    "tip": ("bulb", 18, theme.SKY, ""),
    "ruling": ("question", 18, theme.SKY, msg("Our ruling, where tables differ")),
    _HOUSE: ("star", 18, theme.IVORY, msg("Your house rule")),
}


class Rulebook(Scene):
    """Paragraphs that differ from the nearest preset are starred."""

    def __init__(self, app: App, rules: Rules, title: Text) -> None:
        super().__init__(app)
        usual = nearest_game(rules)
        self.title, self.pages, self.shown = title, usual.engine.rulebook(rules), 0
        self._changed = {setting.field for setting in usual.engine.schema.differences(rules, usual.rules)}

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
        with paper(ui, area):
            for number, each in enumerate(self.pages):
                key, shown = f"page {number}", number == self.shown
                place = FRect(area.left + 7, area.top + 8 + tall * number, area.width - 14, tall - 4)
                press = clicking(ui, partial(self._turn_to, number))
                ui.add(Target(key, place, press, steer=self._steer, focusable=shown, default=shown))
                finish = theme.CHOSEN if shown else theme.QUIET_LIT if ui.lit(key) else theme.QUIET
                ui.button_face(place, finish)
                style = theme.STRONG.tinted(finish.ink)
                ui.text(each.title, (place.left + 10, place.centery), style, width=place.width - 16)

    def _draw_turning(self, ui: Ui) -> None:
        area = page_area(ui)
        for x, step, key, name, icon, keys in (
            (area.right - 92, -1, "previous page", msg("Previous page"), "left", ("pageup", "pad lb")),
            (area.right - 42, 1, "next page", msg("Next page"), "right", ("pagedown", "pad rb")),
        ):
            place = FRect(x, area.top + 2, 42, theme.BUTTON_HEIGHT)
            turn = partial(self._turn_to, self.shown + step)
            button(ui, place, "", turn, key=key, icon=icon, repeats=True)
            ui.shortcut(keys, name, turn)
        ui.shortcut(("f1",), msg("Close the rules"), self.back)

    def _kind(self, paragraph: Paragraph) -> str:
        return _HOUSE if self._changed.intersection(paragraph.fields) else paragraph.kind

    def _draw_page(self, ui: Ui, area: FRect) -> None:
        """The text stays at the foot of the page. The longer it is, the smaller the diagrams are."""
        shown, width = self.pages[self.shown], area.width - 2 * _PADDING - _MARK
        keyed = [kind for kind in _MARKS if _MARKS[kind][-1] and kind in map(self._kind, shown.paragraphs)]
        frame = 2 * _PADDING + _BETWEEN * (len(shown.paragraphs) - 1) + (_KEY if keyed or shown.note else 0)
        for size in _TEXT_SIZES:
            style = theme.BODY.sized(size)
            heights = [ui.paragraph_height(paragraph.text, width, style) for paragraph in shown.paragraphs]
            if (needed := sum(heights) + frame) <= area.height - _LEAST_FOR_DIAGRAMS:
                break
        tall = max(needed, area.height * _LEAST_FOR_WORDS)
        draw_diagrams(ui, shown.diagrams, FRect(area.topleft, (area.width, area.height - tall - theme.GAP)))
        panel = FRect(area.left, area.bottom - tall, area.width, tall)
        with paper(ui, panel):
            spare = (tall - needed) / (len(heights) + 1)
            top = panel.top + _PADDING + spare
            for paragraph, height in zip(shown.paragraphs, heights, strict=True):
                self._draw_paragraph(
                    ui, paragraph, FRect(panel.left + _PADDING + _MARK, top, width, height), style
                )
                top += height + _BETWEEN + spare
            _draw_key(ui, keyed, shown.note, panel)

    def _draw_paragraph(self, ui: Ui, paragraph: Paragraph, area: FRect, style: theme.Style) -> None:
        icon, size, colour, _ = _MARKS[self._kind(paragraph)]
        first_line = ui.paragraph_height("", area.width, style)
        ui.icon(icon, (area.left - _MARK + 9, area.top + first_line / 2), size, colour)
        ui.paragraph(paragraph.text, area, style)


def _draw_key(ui: Ui, kinds: list[str], note: Text, panel: FRect) -> None:
    right = panel.right - _PADDING
    for kind in kinds:
        icon, _, colour, meaning = _MARKS[kind]
        words = ui.text(meaning, (right, panel.bottom - 20), theme.CAPTION, "right")
        ui.icon(icon, (words.left - 12, words.centery), 14, colour)
        right = words.left - 38
    if note:
        left = panel.left + _PADDING
        ui.text(note, (left, panel.bottom - 20), theme.CAPTION, width=right - left)
