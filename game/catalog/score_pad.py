"""The engine that keeps score for any rummy. It has no computer player, and deals nothing."""

from typing import NoReturn

from game.core.engine import ComputerPlayers, Engine
from game.core.errors import IllegalMove
from game.rummy.rule_schema import SCHEMA
from game.rummy.rulebook import rulebook
from game.rummy.rules import RummyRules
from game.score_pad.entries import read_entry
from game.score_pad.state import PadState
from game.score_pad.view import PadView
from game.text.messages import msg


def _no_hint(*_: object) -> NoReturn:
    raise IllegalMove(msg("The game cannot see real cards."))


ENGINE: Engine[RummyRules, PadView] = Engine(
    rules_type=RummyRules,
    start=PadState.start,
    read_move=read_entry,
    moves_hold_text=True,
    computer_players=lambda: ComputerPlayers({}, _no_hint),
    schema=SCHEMA,
    rulebook=rulebook,
)
