"""A question for a player, as data, so that any screen can put it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.interface import Move
from game.text.messages import Text


class Answer(NamedTuple):
    key: str
    label: Text
    then: Callable[[], object] | None = None


class Ask(NamedTuple):
    """The last answer is the main one. An answer may raise IllegalMove, or return another Ask."""

    title: Text
    text: Text
    answers: Sequence[Answer]
    shows: Move | None = None
    outlasts_moves: bool = False  # it is not about the position, and so stays up when that changes
