"""One decision again, at the real table, and then that move beside the one made and Expert's."""

from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.analysis.review import Judged, judge_all
from game.core.advice import Verdict
from game.core.interface import Move, View
from game.hosting.host import Host
from game.hosting.modes import OneDecision
from game.text.messages import Message, Text, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.review.grades import cost_phrase, draw_grade
from scenes.table.board import Board
from scenes.table.table_mode import OneDecisionMode
from scenes.widgets.buttons import Entry, foot
from scenes.widgets.choices import columns
from scenes.widgets.panels import dialog
from scenes.widgets.text_layout import Column, line_height

_WIDTH, _CARD = 860, 140


class Comparison(Scene):
    """Stands over the table on which `move` was tried. Going back is another try."""

    overlay = True

    def __init__(self, app: App, board: Board[Any], judged: Judged[Any], move: Move) -> None:
        super().__init__(app)
        self.board, self.judged, self.move = board, judged, move
        self.verdict: Verdict | None = None
        self._job = app.worker.think(judge_all, [judged.decision._replace(move=move).question])

    def update(self, seconds: float) -> None:
        if self.verdict is None and self._job.ready:
            self.verdict = self._job.answer()[0]
            self.app.refresh()

    def draw(self, ui: Ui) -> None:
        decision, then = self.judged
        reason = ui.paragraph_height(then.reason, _WIDTH, theme.BODY) + 24
        words = line_height(ui, theme.SECTION, theme.STRONG, theme.STRONG, theme.LABEL) + 28
        tall = min(words + _CARD, ui.area.height - 150 - reason)
        room = dialog(ui, self._title(), _WIDTH, tall + reason + theme.BUTTON_HEIGHT, closes=False)
        first, second, third = columns(room.move_to(height=tall), 3)
        self._draw_move(ui, first, msg("In the match"), decision.move, then)
        ui.box(second, theme.CHOSEN_WASH, edge=theme.IVORY, width=2)
        self._draw_move(ui, second, msg("This time"), self.move, self.verdict)
        self._draw_move(
            ui, third, msg("Expert’s move"), then.better, Verdict(then.better, 0, then.reason, "best")
        )
        ui.paragraph(
            then.reason, FRect(first.bottomleft, (room.width, reason)), theme.BODY, "centre", middle=True
        )
        again = Entry("try another", msg("Try another"), self.back, "undo", width=200)
        foot(ui, room, again, Entry("back to review", msg("Done"), self._leave, width=200))

    def _title(self) -> Message:
        now, then = self.verdict, self.judged.verdict
        if now is None:
            return msg("Weighing it up")
        if self.move == then.better:
            return msg("That’s the move!")
        if not now.is_clearly_worse:
            return msg("Nearly as good as Expert’s") if now.cost else msg("As good as Expert’s")
        if self.move == self.judged.decision.move:
            return msg("The same as before")
        return msg("Better, but not the best") if now.cost < then.cost else msg("Not this time")

    def _draw_move(self, ui: Ui, area: FRect, title: Text, move: Move, verdict: Verdict | None) -> None:
        summary = self.board.move_summary(self.judged.decision.view, move)
        ui.box(area, theme.STRIPE)
        column = Column(ui, area.inflate(-16, -16), "centre")
        column.write(title, theme.SECTION, 6)
        cost = column.take_last(line_height(ui, theme.LABEL))
        words = column.take_last(line_height(ui, theme.STRONG, theme.STRONG), 4)
        ui.paragraph(summary.words, words, theme.STRONG, "centre", middle=True)
        ui.card(summary.card, column.rest.center, column.rest.height, summary.wild)
        if verdict:
            phrase = cost_phrase(verdict, self.judged.decision.view.rules)
            said = ui.text(phrase, (cost.centerx + 10, cost.centery), theme.LABEL, "centre")
            draw_grade(ui, (said.left - 14, said.centery), verdict.grade, 18)

    def _leave(self) -> None:
        self.app.pop()
        self.app.pop()


class _SecondTryMode(OneDecisionMode):
    def __init__(self, app: App, board: Board[Any], judged: Judged[Any], answered: Do) -> None:
        super().__init__(app, OneDecision(judged.decision.before), msg("Go back"))
        self.board, self.judged, self._answered = board, judged, answered

    def heading(self, view: View) -> Message:
        if view.rules.round_word == "hand":
            return msg("Hand {number} again", number=view.round)
        return msg("Round {number} again", number=view.round)

    def judge(self, move: Move) -> None:
        self._answered()
        self.app.push(Comparison(self.app, self.board, self.judged, move))


def second_try(app: App, board: Board[Any], judged: Judged[Any], answered: Do) -> Scene:
    mode, decision = _SecondTryMode(app, board, judged, answered), judged.decision
    hands = (*[()] * decision.seat, board.hand_layout(decision.view, decision.move))
    sitting = replace(board.sitting.afresh(), sharing="pass", phones=None, hands=hands)
    return screens_for(judged.decision.view).table(app, Host(mode.mode, sitting, app.worker), mode)
