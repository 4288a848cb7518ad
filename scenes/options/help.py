"""The choice of how much help each person gets."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from game.players.sitting import HELP_TITLES, Help, Player
from game.text.messages import Text, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.choices import segmented
from scenes.widgets.panels import dialog
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column

OPTIONS = list(HELP_TITLES.items())
_ROW, _BETWEEN, _TALLEST = 44, 6, 470


class HelpDialog(Scene):
    overlay = True

    def __init__(self, app: App, people: Sequence[Player], meanings: Mapping[Help, Text]) -> None:
        super().__init__(app)
        self.people, self.meanings, self._scroll = people, meanings, Scroll("people")
        self.focus = f"help 0:{app.data.people.of(people[0]).help}"

    def draw(self, ui: Ui) -> None:
        width = min(860, 600 * ui.pen.text_scale)
        indent = max(ui.text_width(title, theme.LABEL) for title in HELP_TITLES.values()) + 14
        heights = [ui.paragraph_height(each, width - indent, theme.NOTE) for each in self.meanings.values()]
        meanings = sum(heights) + _BETWEEN * len(heights)
        rows = min(len(self.people), int((_TALLEST - meanings) / _ROW))
        column = Column(ui, dialog(ui, msg("How much help?"), width, _ROW * rows + meanings + 10))
        self._scroll.draw(
            ui, column.take(_ROW * rows, 10), len(self.people), _ROW, partial(self._draw_person, ui)
        )
        for (level, meaning), height in zip(self.meanings.items(), heights, strict=True):
            line = column.take(height, _BETWEEN)
            ui.paragraph(HELP_TITLES[level], line, theme.LABEL)
            ui.paragraph(meaning, FRect(line.left + indent, line.top, width - indent, height), theme.NOTE)

    def _draw_person(self, ui: Ui, number: int, area: FRect) -> None:
        person, place = self.people[number], FRect(area.right - 300, area.top, 300, _ROW - 6)
        ui.emblem(person.emblem, (area.left + 18, place.centery), 36)
        ui.text(person.shown_name, (area.left + 46, place.centery), theme.PROMPT, width=area.width - 356)
        chosen = self.app.data.people.of(person).help
        segmented(
            ui,
            f"help {number}",
            place,
            OPTIONS,
            chosen,
            partial(self._choose, person),
            about=person.shown_name,
        )

    def _choose(self, person: Player, level: Help) -> None:
        self.app.data.change_person(person, help=level)
        if len(self.people) == 1:
            self.app.pop()
