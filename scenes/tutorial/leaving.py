"""The ways out of a lesson: the menu, the scores, and the end of the course."""

from pygame import FRect

from game.course import Course
from game.interface import Game
from game.sitting import HUMAN
from scenes.app import App
from scenes.controls.targets import Do
from scenes.launch import players_for, start_match
from scenes.menus.settings import SettingsDialog
from scenes.paint.canvas import around
from scenes.rules.book import Rulebook
from scenes.scene import Scene
from scenes.table.summary import RoundSummary
from scenes.tutorial.coach import Speech, draw_card
from scenes.ui import Ui
from scenes.widgets import pictures
from scenes.widgets.question import Answer, Illustration, Question

_FIRST_MATCH = (HUMAN, "casual", "casual")
_ABOVE_THE_MIDDLE, _CARD = 231, (700, 94)


def tutorial_menu(app: App, game: Game) -> Scene:
    """In place of the pause menu, whose changes of seat and length would spoil the set deals."""
    answers = [
        Answer("Skip the tutorial", lambda: app.switch(None)),
        Answer("Rules", lambda: app.push(Rulebook(app, game.rules, game.title))),
        Answer("Settings", lambda: app.push(SettingsDialog(app))),
        Answer("Keep learning"),
    ]
    return Question(
        app, "Paused", "The tutorial is always on the title screen, if you want to leave it.", answers
    )


class Debrief(RoundSummary):
    """The usual scores, under a word from the coach."""

    def __init__(self, usual: RoundSummary, speech: Speech, label: str, then: Do) -> None:
        super().__init__(usual.table, usual.headline, usual.star, usual.draw_hand)
        self._speech, self._onward = speech, (label, then)

    def onward(self) -> tuple[str, Do]:
        return self._onward

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        area = around((ui.area.centerx, ui.area.centery - _ABOVE_THE_MIDDLE), *_CARD)
        draw_card(ui, area, self._speech, lambda: self.app.switch(None))


def graduate(app: App, game: Game, course: Course) -> None:
    app.mark_seen(game.name)

    def draw_cover(ui: Ui, area: FRect) -> None:
        pictures.cover(ui, game.engine.wording, area.center, 104)

    answers = [
        Answer("Title screen"),
        Answer("Play a match", lambda: start_match(app, game.title, game.rules, players_for(_FIRST_MATCH))),
    ]
    picture = Illustration(0, 130, draw_cover)
    app.switch(Question(app, f"Now you know {game.title}", course.farewell, answers, picture))
    app.play_sound("win")
