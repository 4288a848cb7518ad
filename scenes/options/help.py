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

OPTIONS = list(HELP_TITLES.items())
_ROW, _LINE = 44, 24


class HelpDialog(Scene):
    overlay = True

    def __init__(self, app: App, people: Sequence[Player], meanings: Mapping[Help, Text]) -> None:
        super().__init__(app)
        self.people, self.meanings = people, meanings
        self.focus = f"help 0:{app.data.people.of(people[0]).help}"

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, msg("How much help?"), 600, _ROW * len(self.people) + _LINE * len(HELP_TITLES) + 10)
        for number, person in enumerate(self.people):
            place = FRect(room.right - 300, room.top + _ROW * number, 300, _ROW - 6)
            ui.emblem(person.emblem, (room.left + 18, place.centery), 36)
            ui.text(person.shown_name, (room.left + 46, place.centery), theme.PROMPT, width=244)
            chosen = self.app.data.people.of(person).help
            segmented(ui, f"help {number}", place, OPTIONS, chosen, partial(self._choose, person))
        indent = max(ui.text_width(title, theme.LABEL) for title in HELP_TITLES.values()) + 14
        for number, (level, meaning) in enumerate(self.meanings.items()):
            y = room.top + _ROW * len(self.people) + 22 + _LINE * number
            ui.text(HELP_TITLES[level], (room.left, y), theme.LABEL)
            ui.text(meaning, (room.left + indent, y), theme.NOTE, width=room.width - indent)

    def _choose(self, person: Player, level: Help) -> None:
        self.app.data.change_person(person, help=level)
        if len(self.people) == 1:
            self.app.pop()
