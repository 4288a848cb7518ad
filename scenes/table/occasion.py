"""What a table is opened for. A match, a tutorial, a puzzle and a second try each hand it one."""

from game.interface import Move, View
from game.sitting import Help
from scenes.table.bar import Entry
from scenes.ui import Ui
from scenes.words import round_title


class Occasion:
    own_seat: int | None = None  # the screen is this seat's alone, whoever else sits at the table
    help: Help | None = None  # in place of each person's own
    introduces = False  # a game that has never been played here
    way_out: Entry | None = None  # in place of the scores and the menu
    hint: str | None = None  # what Hint says, in place of Expert's advice
    prompt: str | None = None  # in place of the table's own
    allows_auto = keeps_score = True
    away: frozenset[int] = frozenset()  # the seats whose phones are not connected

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

    def heading(self, view: View) -> str:
        return round_title(view) if view.round else "Who deals?"

    def onward(self, view: View) -> tuple[str, bool]:
        """The label of the button that follows a round, and whether it finishes."""
        return ("Final standings", True) if view.finished else (f"Next {view.rules.round_word}", False)

    def invites(self, move: Move) -> bool:
        """Whether the place of a legal move is lit."""
        return True

    def update(self) -> None:
        """After the table's own."""

    def draw(self, ui: Ui) -> None:
        """Over the table."""
