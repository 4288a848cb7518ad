"""A question for a player, as data, so that any screen can put it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.interface import Move


class Answer(NamedTuple):
    key: str
    label: str
    then: Callable[[], object] | None = None


class Ask(NamedTuple):
    """The last answer is the main one. An answer may raise IllegalMove, or return another Ask."""

    title: str
    text: str
    answers: Sequence[Answer]
    shows: Move | None = None
