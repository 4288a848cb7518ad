"""What a table is opened for. A match, a tutorial, a puzzle and a second try each hand it one."""

from typing import Any

from pygame import FRect

from game.core.interface import Move, View
from game.hosting.modes import OneDecision
from game.seat.mode import SeatMode
from game.seat.together import round_title
from game.text.messages import Text, msg
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.table.layout import Layout
from scenes.widgets.buttons import Entry


class TableMode(SeatMode):
    introduces = False  # whether a game that has never been played here is first explained
    way_out: Entry | None = None  # in place of the menu
    keeps_score = True

    def open_menu(self) -> None:
        raise NotImplementedError

    def open_review(self, number: int) -> None:
        """Of a round, counted from 0."""

    def open_phones(self) -> None:
        """Only at a table that has them."""

    def close(self) -> None:
        """The table has been left."""

    def finish(self) -> None:
        """The last round has been counted."""

    def heading(self, view: View) -> Text:
        return round_title(view) if view.round else msg("Who deals?")

    def onward(self, view: View) -> tuple[Text, bool]:
        """The label of the button that follows a round, and whether it finishes."""
        if view.finished:
            return msg("Final standings"), True
        return msg("Next hand") if view.rules.round_word == "hand" else msg("Next round"), False

    def free_cloth(self, layout: Layout) -> FRect:
        """What it leaves uncovered, for the end of a round."""
        return layout.cloth

    def update(self) -> None:
        """After the table's own."""

    def draw_buttons(self, ui: Ui, ledge: FRect) -> FRect:
        """In the room that a rummy's own buttons leave. Returns what is left of that."""
        return ledge

    def draw(self, ui: Ui) -> None:
        """Over the table."""


class OneDecisionMode(TableMode):
    """One decision, which is judged and not played."""

    help = "none"  # or the table would give the answer away
    confirms = False

    def __init__(self, app: App, mode: OneDecision[Any], way_out: Text) -> None:
        self.app, self.mode, self.own_seat = app, mode, mode.start.public.turn
        self.way_out = Entry("leave", way_out, app.pop, "left", ("pad start",))

    def judge(self, move: Move) -> None:
        raise NotImplementedError

    def open_menu(self) -> None:
        self.app.pop()

    def update(self) -> None:
        move, self.mode.tried = self.mode.tried, None
        if move:
            self.judge(move)
