"""Setting up the score pad: who is at the table, and under which rules."""

from functools import partial

from pygame import FRect

from game.catalog.rummies import PAY_ME
from game.players.sitting import HUMAN, Sitting
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.launch import start_match
from scenes.menus.rules_choice import RulesChoice
from scenes.menus.seating_plan import SeatingPlan
from scenes.options.lineup import (
    last_like,
    lineup_together,
    refusal,
    remember_game,
    remember_lineup,
    with_phones,
)
from scenes.widgets.buttons import button
from scenes.widgets.choices import toggle
from scenes.widgets.panels import page
from scenes.widgets.text_layout import Column

_FOOT, _START = 76, 200


class PadSetup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choice = RulesChoice(app, last_like(app.settings, PAY_ME))
        people = [each for each in lineup_together(app) if each.level == HUMAN]
        self.plan, self.phones = SeatingPlan(app, people, real_cards=True), False
        self._seated_before = list(people)

    def back(self) -> None:
        if self.plan.players != self._seated_before:
            remember_lineup(self.app, self.plan.players)
        self.app.pop()

    def draw(self, ui: Ui) -> None:
        rules, seats = self.choice.game.rules, len(self.plan.players)
        column = Column(ui, page(ui, msg("Keep score for real cards")), "centre")
        problem = refusal(rules, seats)
        foot = column.take_last(_FOOT, 8)
        self.choice.draw(ui, foot.move_to(width=foot.width - _START - 24), seats)
        place = foot.move_to(width=_START).move_to(right=foot.right)
        button(
            ui,
            place,
            context_msg("button", "Start"),
            self._start,
            "primary",
            key="start",
            icon="pencil",
            keys=("pad start",),
            refusal=problem,
            default=True,
            style=theme.HEADING.sized(30),
        )
        column.write_last(problem or "", theme.LABEL.tinted(theme.BAD), 6)
        label, line = msg("People enter their own scores on phones"), column.take_last(44, 10)
        line = FRect(line).inflate(min(0, ui.text_width(label, theme.STRONG) + 90 - line.width), 0)
        toggle(ui, "phones", line, label, self.phones, partial(setattr, self, "phones"))
        first = self.plan.players[0].shown_name
        column.write(msg("Seat everyone as they sit. {name} deals first.", name=first), theme.NOTE, 8)
        self.plan.draw(ui, column.rest, rules.fewest_seats)

    def _start(self) -> None:
        app, game, players = self.app, self.choice.game, self.plan.players
        remember_lineup(app, players)
        remember_game(app, game)
        start_match(
            app, game.rules, with_phones(Sitting(game.name, tuple(players), real_cards=True), self.phones)
        )
