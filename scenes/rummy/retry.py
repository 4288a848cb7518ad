"""A second try at one decision, from Review."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.errors import IllegalMove
from game.interface import Move
from game.match import Match
from game.review import Decision
from game.sitting import HUMAN, Sitting
from scenes import theme
from scenes.app import App
from scenes.controls.targets import Do
from scenes.rummy.table import Table
from scenes.table.bar import ENTRY_WIDTH, draw_bar, draw_undo
from scenes.table.play import Play
from scenes.ui import Ui
from scenes.widgets.buttons import button

_STILL = ""  # a level that is neither a person's nor any computer player's


class Retry(Table):
    """The real table, stopped at one decision. It has no slot, and no move ever leaves this position."""

    may_change_rules = False

    def __init__(
        self, app: App, sitting: Sitting, decision: Decision, chosen: Callable[[Move], object]
    ) -> None:
        self._chosen = chosen
        players = tuple(
            replace(player, level=_STILL) if player.level == HUMAN and seat != decision.seat else player
            for seat, player in enumerate(sitting.players)
        )
        super().__init__(app, Play(decision.before, Sitting(sitting.title, players).afresh(), None))

    @property
    def arranges_itself(self) -> bool:
        return True

    def attempt(self, move: Move) -> bool:
        try:
            self.play.match.play(move)
        except IllegalMove as refusal:
            self.refuse(str(refusal))
        else:
            self._chosen(move)
        return False

    def go_to(self, match: Match) -> None:
        self.refuse("A second try is played by the rules that the match had.")

    def back(self) -> None:
        if self.cards and self.cards.selected:
            super().back()
        else:
            self.app.pop()

    def draw_assists(self, ui: Ui, left: float, top: float, undo_first: Do | None = None) -> None:
        """No Hint, and Undo only for arranging."""
        draw_undo(ui, left, top, undo_first)

    def draw_top(self, ui: Ui, bar: FRect) -> None:
        leave = FRect(bar.right - 164, bar.top, 164, bar.height)
        draw_bar(
            ui, FRect(bar.topleft, (bar.width - leave.width, bar.height)), self.heading(), self.log_entry()
        )
        ui.text("A second try", (leave.left - ENTRY_WIDTH - 16, bar.centery), theme.SECTION, "right")
        button(ui, leave, "Back to Review", self.app.pop, "quiet", icon="left", keys=("pad start",))
