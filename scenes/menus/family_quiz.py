"""The house rules on the first launch, when each question is asked in turn."""

from collections.abc import Callable

from pygame import FRect

from game.catalog import GAMES
from game.storage.rule_sets import RuleSet
from game.text.messages import msg
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.options.house_rules import HouseRules
from scenes.options.lineup import as_rule_set, remember_game
from scenes.options.naming import RuleSetName


class FamilyQuiz(HouseRules):
    """Closes, and calls `then`, once the rules are kept and are the ones that Play uses.

    Going back from the first question leaves without calling it.
    """

    title = msg("How does your family play?")

    def __init__(self, app: App, then: Callable[[RuleSet], object]) -> None:
        game = GAMES[0]
        super().__init__(app, RuleSet(game.stored_title, game.rules), game.rules.fewest_seats, then)
        self.question, self._in_turn = 0, True

    def back(self) -> None:
        if not self._in_turn:
            super().back()
        elif self.question:
            self.ask(self.question - 1)
        else:
            self.app.pop()

    def after_answer(self, number: int) -> None:
        self._in_turn = self._in_turn and number + 1 < len(self.schema.quiz)
        self.ask(number + 1 if self._in_turn else None)

    def draw_under_question(self, ui: Ui, area: FRect, number: int) -> None:
        if self._in_turn:
            line = msg(
                "Question {number} of {total}. If you are not sure, keep the ticked answer.",
                number=number + 1,
                total=len(self.schema.quiz),
            )
            ui.text(line, area.center, theme.NOTE, "centre", area.width)

    def leave(self) -> None:
        kept = self.app.data.rule_sets()
        named = as_rule_set(self.rules, kept)
        is_listed = named in kept or any(game.rules == named.rules for game in GAMES)
        if ours := named if is_listed else RuleSetName(self.app).keep(self.rules):
            remember_game(self.app, ours)
            self.app.pop()
            self.then(ours)
