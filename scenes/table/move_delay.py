"""How long each move is left to be seen before the next is made, and the hurrying of that."""

from typing import Any

from game.hosting.snapshot import Snapshot
from scenes import theme
from scenes.core.app import App
from scenes.paint.easing import LONG_AGO


class MoveDelay:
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

    def pause(self, seconds: float, before: Snapshot[Any], after: Snapshot[Any]) -> None:
        """For at least that long after a move, unless it was part of a turn that was hurried."""
        turn = after.view.turn
        if turn is not None and turn == self._hurried_seat:
            return
        if turn is None:
            seconds = max(seconds, theme.ROUND_END_PAUSE)
        self._hurried_seat, self.wait = None, max(seconds * self.app.pace, _time_to_undo(before, after))


def _time_to_undo(before: Snapshot[Any], after: Snapshot[Any]) -> float:
    """For a move that could be a slip, and will stand once the table goes on."""
    undo, turn = after.undo, after.view.turn
    if not (undo and undo.is_free) or turn == before.view.turn or undo.was_forced:
        return 0
    if after.turn_is_held_back or undo.seat in after.sitting.on_phones:
        return theme.TIME_TO_UNDO
    can_take_back_turns = after.allows_changes and not after.sitting.has_several_people
    return 0 if can_take_back_turns else theme.TIME_TO_UNDO_AT_SCREEN
