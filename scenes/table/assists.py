"""Undo and Hint, as every table offers them."""

from typing import TYPE_CHECKING

from game.interface import Advice
from game.match import Match
from game.thinker import Thought, advise
from game.undo import last_mover, undo_freely, undo_turn
from scenes.widgets.question import Answer, Question

if TYPE_CHECKING:
    from scenes.table.scene import TableScene


class Assists:
    def __init__(self, table: "TableScene") -> None:
        self.table, self.play = table, table.play
        self.advice: Advice | None = None
        self._asked: Thought[Advice] | None = None

    def forget(self) -> None:
        """The position, or who may see it, has changed."""
        if self.advice:
            self.table.announcer.clear_remark()
        self.advice = self._asked = None

    def update(self) -> None:
        if self._asked and self._asked.ready:
            self.advice, self._asked = self._asked.answer(), None
            self.table.announcer.advise(self.advice.reason)
            self.table.point_at(self.advice.move)
            self.table.app.refresh()

    def hint(self) -> None:
        self.play.mark("hint")
        self._asked = self.table.app.thinker.think(advise, self.table.view, self.play.match.chance())

    @property
    def can_undo(self) -> bool:
        return bool(self._free_undo() or self._take_back())

    def undo(self) -> None:
        if earlier := self._free_undo():
            self.table.go_to(earlier)
        elif "take-back" in self.play.sitting.assists:
            self._take_turn_back()
        else:
            text = "You have seen cards since that turn began, so History will count this match as assisted."
            answers = [Answer("Play on"), Answer("Take it back", self._take_turn_back)]
            self.table.app.push(Question(self.table.app, "Take back your turn?", text, answers))

    def _take_turn_back(self) -> None:
        if earlier := self._take_back():
            self.play.mark("take-back")
            self.table.go_to(earlier)

    def _free_undo(self) -> Match | None:
        match = self.play.match
        if (
            last_mover(match) in self.play.sitting.people
            and match.moves_made > self.table.privacy.settled_moves
        ):
            return undo_freely(match)
        return None

    def _take_back(self) -> Match | None:
        people = self.play.sitting.people
        return undo_turn(self.play.match, people[0]) if people and not self.table.privacy.hot_seat else None
