"""How does your family play? A few questions in pictures, which end in a kept rule set."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog import GAMES, engine_for, nearest_game
from game.core.interface import Rules
from game.core.rule_schema import QuizQuestion, Reply, Setting
from game.storage.rule_sets import RuleSet
from game.text.messages import msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.house_rules import HouseRules
from scenes.options.lineup import remember_game
from scenes.options.naming import RuleSetName
from scenes.paint.canvas import around
from scenes.widgets import pictures
from scenes.widgets.buttons import button
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import page, paper
from scenes.widgets.scroll import Scroll

_WIDEST_REPLY = 330


class FamilyQuiz(Scene):
    """Closes, and calls `then`, once the rules are kept and are the ones that Play uses.

    Going back from the first question leaves without calling it.
    """

    def __init__(self, app: App, then: Callable[[RuleSet], object], rules: Rules = GAMES[0].rules) -> None:
        """Whatever is not asked about, such as the stake, stays as in `rules`."""
        super().__init__(app)
        self.then, self.rules, self.schema = then, rules, engine_for(rules).schema
        self.step = self.answered = 0
        self.name, self.scroll = RuleSetName(app), Scroll("changes")

    def back(self) -> None:
        if self.step:
            self._go_to(self.step - 1)
        else:
            self.app.pop()

    def draw(self, ui: Ui) -> None:
        room = page(ui, msg("How does your family play?"))
        stage = around(room.center, room.width, 470)
        if self.step < len(self.schema.quiz):
            self._draw_question(ui, stage, self.schema.quiz[self.step])
        else:
            self._draw_result(ui, stage)

    def _given(self, question: QuizQuestion) -> Reply | None:
        return next((reply for reply in question.replies if reply.holds(self.rules)), None)

    def _draw_question(self, ui: Ui, area: FRect, question: QuizQuestion) -> None:
        count = len(self.schema.quiz)
        progress = msg("Question {number} of {total}", number=self.step + 1, total=count)
        ui.text(progress, (area.centerx, area.top + 18), theme.NOTE, "centre")
        ui.text(question.text, (area.centerx, area.top + 54), theme.HEADING.sized(28), "centre", area.width)
        width = min(area.width, _WIDEST_REPLY * len(question.replies))
        places = columns(around((area.centerx, area.top + 242), width, 280), len(question.replies), 14)
        for number, (reply, place) in enumerate(zip(question.replies, places, strict=True)):
            key, given = f"reply {number}", reply is self._given(question)
            answered = given and self.step < self.answered
            tile(ui, key, place, partial(self._answer, reply), answered, default=given)
            centre = (place.centerx, place.top + 112 - 6 * ui.glide(key, ui.lit(key)))
            height = 140 if len(places) == 2 else 100
            pictures.fan(ui, reply.example.cards, centre, height, reply.example.wilds)
            y = place.bottom - (74 if reply.detail else 40)
            ui.text(reply.label, (place.centerx, y), theme.PROMPT, "centre", place.width - 16)
            ui.paragraph(
                reply.detail, FRect(place.left + 12, y + 16, place.width - 24, 48), theme.NOTE, "centre"
            )
        if self._given(question):
            line = msg("Not sure? Pick the first. You can fine-tune any rule at the end.")
            ui.text(line, (area.centerx, area.top + 412), theme.NOTE, "centre")
        else:
            own = around((area.centerx, area.top + 412), 260, 36)
            button(
                ui,
                own,
                msg("Keep it as we have it"),
                partial(self._go_to, self.step + 1),
                key="as it is",
                default=True,
            )
        for step in range(count):
            dot = around((area.centerx + 22 * (step - (count - 1) / 2), area.top + 448), 11, 11)
            ui.box(dot, theme.IVORY if step <= self.step else theme.CLEAR, 6, theme.IVORY)

    def _draw_result(self, ui: Ui, area: FRect) -> None:
        usual = nearest_game(self.rules)
        changed = self.schema.differences(self.rules, usual.rules)
        left, right = columns(area.inflate(0, -30), 2, 14)
        with paper(ui, left):
            ui.text(
                msg("{game}, except for", game=usual.title)
                if changed
                else msg("{game}, as usual", game=usual.title),
                (left.left + 24, left.top + 34),
                theme.HEADING,
                width=left.width - 48,
            )
            rows = FRect(left.left + 24, left.top + 58, left.width - 48, left.height - 170)
            asked = {key for question in self.schema.quiz for key in question.replies[0].settings}
            listed = changed or [setting for setting in self.schema.settings if setting.key in asked]
            self.scroll.draw(ui, rows, len(listed), 30, lambda row, at: self._draw_rule(ui, listed[row], at))
            more = FRect(left.left + 24, left.bottom - 66, left.width - 48, 46)
            ui.text(
                msg("Stakes, double rounds, a showdown and the rest:"),
                (more.left, more.top - 20),
                theme.NOTE,
                width=more.width,
            )
            button(ui, more, msg("More rules"), self._edit, key="more rules", icon="pencil")
        with paper(ui, right):
            ui.text(
                msg("What do you call these rules?"),
                (right.left + 24, right.top + 34),
                theme.HEADING,
                width=right.width - 48,
            )
            self.name.draw(ui, FRect(right.left + 24, right.top + 66, right.width - 48, 0), self._keep)
            pictures.cover(ui, self.schema, (right.centerx, right.centery + 26), 130)
            keep = FRect(right.left + 24, right.bottom - 66, right.width - 48, 46)
            button(ui, keep, msg("Keep these rules"), self._keep, "primary", key="keep these rules")

    def _draw_rule(self, ui: Ui, setting: Setting, area: FRect) -> None:
        ui.rule(area.left, area.right, area.bottom)
        value = ui.text(setting.label(self.rules), area.midright, theme.STRONG, "right")
        ui.text(setting.title, area.midleft, theme.BODY, width=value.left - area.left - 8)

    def _edit(self) -> None:
        def edited(now: RuleSet) -> None:
            self.rules = now.rules
            if now in self.app.data.rule_sets():
                self.name = RuleSetName(self.app, now.name)

        self.app.push(HouseRules(self.app, RuleSet("", self.rules), self.rules.fewest_seats, edited))

    def _answer(self, reply: Reply) -> None:
        self.rules = reply.taken(self.rules)
        self._go_to(self.step + 1)

    def _go_to(self, step: int) -> None:
        self.step, self.answered, self.focus = step, max(step, self.answered), None
        self.app.play_sound("slide")

    def _keep(self) -> None:
        if kept := self.name.keep(self.rules):
            remember_game(self.app, kept)
            self.app.pop()
            self.then(kept)
