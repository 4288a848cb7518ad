"""How long each move is left to be seen before the next is made, and the hurrying of that."""

from typing import Any

from game.host import Snapshot
from scenes import theme
from scenes.app import App
from scenes.motion import LONG_AGO


class Pace:
    def __init__(self, app: App, first_pause: float) -> None:
        self.app = app
        self.wait = first_pause * app.pace  # the seconds that are left
        self._hurried_at = LONG_AGO
        self._hurried_seat: int | None = None

    @property
    def due(self) -> bool:
        return self.wait <= 0

    @property
    def hurrying(self) -> bool:
        """Whether the player was hurrying a moment ago, and so a click may not be meant as a move."""
        return self.app.now - self._hurried_at < theme.AFTER_HURRY

    def hurry(self, seat: int | None) -> None:
        """To the end of that seat's turn."""
        self.wait, self._hurried_seat, self._hurried_at = 0, seat, self.app.now

    def pause(self, seconds: float, before: Snapshot[Any], after: Snapshot[Any], shared: bool) -> None:
        """For at least that long after a move, unless it was part of a turn that was hurried."""
        turn = after.view.turn
        if turn is not None and turn == self._hurried_seat:
            return
        if after.offer_is_coming:
            seconds = max(seconds, theme.TIME_TO_UNDO)
        could_be_a_slip = shared and turn != before.view.turn and after.undo
        if could_be_a_slip or turn is None:
            seconds = max(seconds, theme.ROUND_END_PAUSE)
        self._hurried_seat, self.wait = None, seconds * self.app.pace
