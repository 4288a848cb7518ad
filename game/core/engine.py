"""An engine plays one kind of rules. A game is an engine with a preset of those rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from game.core.advice import Advice, Luck, Tell, Verdict
from game.core.chance import Chance
from game.core.interface import Events, Move, R, Rules, State, V
from game.core.rule_schema import RuleSchema
from game.core.rulebook import Page
from game.core.tutorial import Tutorial
from game.text.messages import Message, Text

Bot = Callable[[V, Chance], Move]
"""A computer player: given the view of the seat whose turn it is, returns a legal move."""


class ComputerPlayers(NamedTuple, Generic[V]):
    """A game's computer players."""

    bots: Mapping[str, Bot[V]]  # by Level, and by the key of each rival
    advise: Callable[[V, Chance], Advice]
    # Given a view and the move made from it, a Verdict, or None if there was no choice.
    judge: Callable[[V, Move, Chance], Verdict | None] | None = None


class Engine(Struct, Generic[R, V], frozen=True, kw_only=True):
    """What the shared parts need to know about one kind of rules."""

    rules_type: type[R]
    start: Callable[[R, int, int], State[V]]  # rules, seats, seed
    read_move: Callable[[str], Move]
    moves_hold_text: bool = False  # that a player typed, so `read_move` is given their capitals too
    # Imported when first wanted, since the title screen has no use for them.
    computer_players: Callable[[], ComputerPlayers[V]]
    schema: RuleSchema
    rulebook: Callable[[R], Sequence[Page]]  # given the rules in force
    # Given each state of a finished match and the events that led to it, a line a seat on how the cards fell.
    fair_play: Callable[[Sequence[tuple[State[V], Events]]], Sequence[Text]] = lambda _: ()
    # Given the same for one round, from the state before its deal, each seat's luck.
    luck: Callable[[Sequence[tuple[State[V], Events]]], list[Luck]] | None = None
    tells: Callable[[V], Iterable[Tell]] = lambda _: ()  # given the table at the end of a round


class Game(Struct, frozen=True):
    """A game that can be chosen by name: an engine with a preset of its rules."""

    name: str
    stored_title: str  # what files and the command line's JSON hold for it; never reworded
    title: Message
    blurb: Message
    engine: Engine[Any, Any]
    rules: Rules
    course: Tutorial | None = None  # its tutorial
