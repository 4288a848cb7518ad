"""One puzzle, at the real table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.cards import write_cards
from game.core.interface import Move, View
from game.hosting.host import Host
from game.players.sitting import Player, Sitting
from game.rummy.moves import Call, LayDown
from game.seat.question import Answer
from game.seat.rummy.hand import Hand
from game.solo.puzzle import TASKS, Puzzle
from game.storage.progress import Progress
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.rummy.table import RummyTable
from scenes.table.buttons import GAP, button_width, icon_if_room
from scenes.table.table_mode import Trying
from scenes.widgets.buttons import button
from scenes.widgets.question import Question
from scenes.widgets.text_layout import Column

_STEP_SECONDS = 0.8  # seconds, for each meld of an answer


class PuzzleIntro(NamedTuple):
    """How a puzzle is presented."""

    heading: Text
    note: Text
    players: tuple[Player, ...]


class Solving(Trying):
    keeps_score = False

    def __init__(
        self,
        app: App,
        puzzle: Puzzle,
        intro: PuzzleIntro,
        person_id: str,
        skip: Do,
        answers: Callable[[], list[Answer]],
    ) -> None:
        """`answers` are the ways on from a solved puzzle."""
        super().__init__(app, puzzle.mode(), msg("Puzzles"), 104)
        self.puzzle, self.intro, self._person_id = puzzle, intro, person_id
        self._skip, self._answers = skip, answers
        self.prompt = TASKS[puzzle.kind].prompt
        self._steps: list[Do] = []  # of the answer, as it is played out
        self._due, self._is_solved = 0.0, False
        view = self.mode.start.view(seat := puzzle.seat)
        # In one row, so that no meld is made for the player.
        hand = Hand(view.round_rules).holding(view.hand, view.round_rules)
        row = write_cards(hand.in_sorted_order(by_suit=False).loose)
        self.host = Host(
            self.mode, Sitting("Pay Me", intro.players, hands=(*[()] * seat, (row,))), app.worker
        )
        self.table = RummyTable(app, self.host, self)

    def heading(self, view: View) -> Text:
        return self.intro.heading

    def update(self) -> None:
        super().update()
        if self._steps:
            self.app.refresh()
            if self.app.now >= self._due and not self.table.drag:
                self._due = self.app.now + _STEP_SECONDS * self.app.pace
                self.table.do(self._steps.pop(0))

    def draw(self, ui: Ui) -> None:
        """The note may grow down the side, unless someone is sitting there."""
        slip, title = self.table.layout.corner, (TASKS[self.puzzle.kind].title, theme.SECTION.sized(15))
        note, width = (self.intro.note, theme.CAPTION), slip.width - 8
        if self.puzzle.seats == 2:
            tall = sum(ui.paragraph_height(text, width, style) for text, style in (title, note)) + 12
            slip = slip.move_to(height=max(slip.height, tall))
        ui.slip(slip)
        with ui.on_paper():
            column = Column(ui, slip.inflate(-8, -8), "centre")
            column.centre(title, note)
            column.write(*title)
            column.write_if_room(*note)

    def draw_buttons(self, ui: Ui, ledge: FRect) -> FRect:
        label, icon = msg("Show answer"), icon_if_room(ui, "bulb")
        answer = ledge.move_to(width=button_width(ui, label, icon=icon))
        button(ui, answer, label, self._play_out, key="answer", icon=icon, keys=("h",))
        label = context_msg("puzzle", "Next") if self._is_solved else msg("Skip")
        skip = ledge.move_to(width=100).move_to(right=ledge.right)
        button(ui, skip, label, self._go_on, key="skip", icon=icon_if_room(ui, "right"), keys=("n",))
        return FRect(answer.right + GAP, ledge.top, skip.left - answer.right - 2 * GAP, ledge.height)

    def _save_progress(self, solved: bool) -> None:
        """Once it has ever been solved, nothing more can be lost."""
        key, data = (self.puzzle.key,), self.app.data
        if self.puzzle.key not in data.progress(self._person_id).solved:
            data.add_progress(
                Progress(self._person_id, solved=key) if solved else Progress(self._person_id, missed=key)
            )

    def judge(self, move: Move) -> None:
        self._steps = []
        fault = self.puzzle.fault(self.table.view, move)
        self._save_progress(solved=fault is None)
        if fault:
            self.table.refuse(fault)
            return
        self._is_solved = True
        clean = self.puzzle.key in self.app.data.progress(self._person_id).first_time
        self.app.play_sound("win" if clean else "chime")
        self.table.announcer.clear_remark()
        title = msg("Solved at the first try!") if clean else msg("That’s it")
        self.app.push(
            Question(self.app, title, self.puzzle.explanation, self._answers(), self.table.illustrate(move))
        )

    def _go_on(self) -> None:
        self._save_progress(solved=False)
        self._skip()

    def _play_out(self) -> None:
        """A meld at a time, and then the lay-offs. The last move is left for the player to make."""
        self._save_progress(solved=False)
        plan, cards = self.puzzle.answer.move, self.table.cards
        self._steps, self._due = [self.host.show_answer], self.app.now
        self.table.announcer.clear_remark()
        if cards and isinstance(plan, Call | LayDown):
            parts = range(len(plan.melds) + len(plan.lay_offs) + 1)
            laid = (
                cards.hand.laid_as(plan.melds[:n], plan.lay_offs[: max(0, n - len(plan.melds))], plan.swaps)
                for n in parts
            )
            self._steps[:0] = [partial(cards.change, hand) for hand in laid]
