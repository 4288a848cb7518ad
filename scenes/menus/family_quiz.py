"""How does your family play? A few questions in pictures, which end in a kept rule set."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog import GAMES, engine_for
from game.interface import Rules
from game.storage.rule_sets import RuleSet
from game.wording import QuizQuestion, Reply
from scenes import theme
from scenes.app import App, Scene
from scenes.menus.naming import RuleSetName
from scenes.options.lineup import remember_game
from scenes.paint.canvas import around
from scenes.ui import Ui
from scenes.widgets import pictures
from scenes.widgets.buttons import button
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import page, paper, printed_box

_WIDEST_REPLY = 330


class FamilyQuiz(Scene):
    """Closes, and calls `then`, once the rules are kept and are the ones that Play uses.

    Going back from the first question leaves without calling it.
    """

    def __init__(self, app: App, then: Callable[[RuleSet], object], rules: Rules = GAMES[0].rules) -> None:
        """Whatever is not asked about, such as the length of the match, stays as in `rules`."""
        super().__init__(app)
        self.then, self.rules, self.wording = then, rules, engine_for(rules).wording
        self.step = self.answered = 0
        self.name = RuleSetName(app)

    def back(self) -> None:
        if self.step:
            self._go_to(self.step - 1)
        else:
            self.app.pop()

    def draw(self, ui: Ui) -> None:
        room = page(ui, "How does your family play?")
        stage = around(room.center, room.width, 470)
        if self.step < len(self.wording.quiz):
            self._draw_question(ui, stage, self.wording.quiz[self.step])
        else:
            self._draw_result(ui, stage)

    def _given(self, question: QuizQuestion) -> Reply:
        value = self.wording.setting(question.field).value(self.rules)
        return next(reply for reply in question.replies if reply.value == value)

    def _draw_question(self, ui: Ui, area: FRect, question: QuizQuestion) -> None:
        count = len(self.wording.quiz)
        ui.text(f"Question {self.step + 1} of {count}", (area.centerx, area.top + 18), theme.NOTE, "centre")
        ui.text(question.text, (area.centerx, area.top + 54), theme.HEADING.sized(28), "centre", area.width)
        width = min(area.width, _WIDEST_REPLY * len(question.replies))
        places = columns(around((area.centerx, area.top + 242), width, 280), len(question.replies), 14)
        for number, (reply, place) in enumerate(zip(question.replies, places, strict=True)):
            key, given = f"reply {number}", reply is self._given(question)
            answered = given and self.step < self.answered
            tile(ui, key, place, partial(self._answer, question, reply), answered, default=given)
            centre = (place.centerx, place.top + 112 - 6 * ui.glide(key, ui.lit(key)))
            height = 140 if len(places) == 2 else 100
            pictures.fan(ui, reply.example.cards, centre, height, reply.example.wilds)
            ui.text(reply.label, (place.centerx, place.bottom - 40), theme.PROMPT, "centre", place.width - 16)
        line = "Not sure? Pick the first. Any rule can be changed later."
        ui.text(line, (area.centerx, area.top + 412), theme.NOTE, "centre")
        for step in range(count):
            dot = around((area.centerx + 22 * (step - (count - 1) / 2), area.top + 448), 11, 11)
            ui.box(dot, theme.IVORY if step <= self.step else theme.CLEAR, 6, theme.IVORY)

    def _draw_result(self, ui: Ui, area: FRect) -> None:
        quiz = self.wording.quiz
        for question, place in zip(
            quiz, columns(FRect(area.topleft, (area.width, 214)), len(quiz)), strict=True
        ):
            printed_box(ui, place)
            reply, title = self._given(question), self.wording.setting(question.field).title
            pictures.fan(ui, reply.example.cards, (place.centerx, place.top + 64), 70, reply.example.wilds)
            words = FRect(place.left + 8, place.top + 124, place.width - 16, 44)
            ui.paragraph(title, words, theme.NOTE, "centre", middle=True)
            label = self.wording.setting(question.field).label(self.rules)
            ui.text(label, (place.centerx, place.bottom - 30), theme.STRONG, "centre", words.width)
        plate = around((area.centerx, area.top + 348), 600, 226)
        with paper(ui, plate):
            ui.text("What do you call these rules?", (plate.centerx, plate.top + 34), theme.HEADING, "centre")
            self.name.draw(ui, FRect(plate.left + 24, plate.top + 66, plate.width - 48, 0), self._keep)
            button(
                ui,
                around((plate.centerx, plate.bottom - 48), 240, 46),
                "Keep these rules",
                self._keep,
                "primary",
                key="keep these rules",
            )

    def _answer(self, question: QuizQuestion, reply: Reply) -> None:
        self.rules = self.wording.setting(question.field).set_to(self.rules, reply.value)
        self._go_to(self.step + 1)

    def _go_to(self, step: int) -> None:
        self.step, self.answered, self.focus = step, max(step, self.answered), None
        self.app.play_sound("slide")

    def _keep(self) -> None:
        if kept := self.name.keep(self.rules):
            remember_game(self.app, kept)
            self.app.pop()
            self.then(kept)
