"""When computer players move: soon enough not to bore, slowly enough to follow."""

from typing import TYPE_CHECKING

from game.interface import Move
from game.match import Match
from game.thinker import Thought, choose
from scenes import theme
from scenes.motion import LONG_AGO

if TYPE_CHECKING:
    from scenes.app import App


class Pacer:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._wait = 0.0
        self._thinking: tuple[Match, str, Thought[Move]] | None = None
        self._hurried_seat: int | None = None
        self._hurried_at = LONG_AGO

    @property
    def due(self) -> bool:
        return self._wait <= 0

    @property
    def hurrying(self) -> bool:
        """Whether the player was hurrying a moment ago, and so a click may not be meant as a move."""
        return self.app.now - self._hurried_at < theme.AFTER_HURRY

    def pause(self, seconds: float, turn: int | None) -> None:
        """Wait before the next move, unless it is the rest of a turn that was hurried."""
        if turn is None or turn != self._hurried_seat:
            self._hurried_seat = None
            self._wait = seconds * self.app.pace

    def hurry(self, turn: int | None) -> None:
        self._wait, self._hurried_seat, self._hurried_at = 0, turn, self.app.now

    def update(self, seconds: float) -> None:
        self._wait -= seconds

    def computer_move(self, match: Match, level: str) -> Move | None:
        """The move of the seat in turn, once it is thought out and due. Any earlier thought is dropped."""
        if self._thinking is None or self._thinking[:2] != (match, level):
            view = match.view(match.public.turn)
            self._thinking = match, level, self.app.thinker.think(choose, level, view, match.chance())
        thought = self._thinking[2]
        return thought.answer() if self.due and thought.ready else None
