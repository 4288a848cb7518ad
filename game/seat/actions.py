"""What pressing each key of a description does."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.errors import IllegalMove
from game.hosting.host import MOVED_ON
from game.seat.description import Button
from game.text.messages import Text

Do = Callable[[], object]


class Action(NamedTuple):
    do: Do  # it may raise IllegalMove, or return an Ask
    moves: bool = False  # it changes the match, and so is only for the position that was being shown
    again: Text = ""  # where one stray tap would make a move, what a touch screen says before a second


class Actions:
    """Filled in as a description is made, so that a press can do only what is on offer."""

    def __init__(self) -> None:
        self._actions: dict[str, Action] = {}

    def __getitem__(self, key: str) -> Action:
        if key not in self._actions:
            raise IllegalMove(MOVED_ON)
        return self._actions[key]

    def offer(self, key: str, do: Do, *, moves: bool = False, again: Text = "") -> str:
        self._actions[key] = Action(do, moves or bool(again), again)
        return key

    def refuse(self, key: str, reason: Text, *, moves: bool = False) -> str:
        def do() -> None:
            raise IllegalMove(reason)

        return self.offer(key, do, moves=moves)

    def button(self, button: Button, do: Do | None, *, moves: bool = False, again: Text = "") -> Button:
        """With nothing to `do`, it has a refusal."""
        if button.refusal or do is None:
            self.refuse(button.key, button.refusal, moves=moves or bool(again))
        else:
            self.offer(button.key, do, moves=moves, again=again)
        return button
