"""What a table is opened for. A match, a tutorial, a puzzle and a second try each hand it one."""

from typing import Any

from game.core.interface import Move, View
from game.hosting.modes import OneDecision
from game.players.sitting import Help
from game.text.messages import Text
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.widgets.buttons import Entry
from scenes.widgets.captions import round_title


class TableMode:
    own_seat: int | None = None  # the screen is this seat's alone, whoever else sits at the table
    help: Help | None = None  # in place of each person's own
    introduces = False  # a game that has never been played here
    way_out: Entry | None = None  # in place of the scores and the menu
    hint: Text | None = None  # what Hint says, in place of Expert's advice
    prompt: Text | None = None  # in place of the table's own
    allows_auto = keeps_score = True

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
        return round_title(view) if view.round else "Who deals?"

    def onward(self, view: View) -> tuple[Text, bool]:
        """The label of the button that follows a round, and whether it finishes."""
        return ("Final standings", True) if view.finished else (f"Next {view.rules.round_word}", False)

    def invites(self, move: Move) -> bool:
        """Whether the place of a legal move is lit."""
        return True

    def update(self) -> None:
        """After the table's own."""

    def draw(self, ui: Ui) -> None:
        """Over the table."""


class Trying(TableMode):
    """One decision, which is judged and not played."""

    help = "none"  # or the table would give the answer away

    def __init__(self, app: App, mode: OneDecision[Any], way_out: Text, width: float) -> None:
        self.app, self.mode, self.own_seat = app, mode, mode.start.public.turn
        self.way_out = Entry("leave", way_out, app.pop, "left", ("pad start",), width)

    def judge(self, move: Move) -> None:
        raise NotImplementedError

    def open_menu(self) -> None:
        self.app.pop()

    def update(self) -> None:
        move, self.mode.tried = self.mode.tried, None
        if move:
            self.judge(move)
