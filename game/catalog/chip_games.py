"""The engines of the chip games, and the games with their usual settings."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from game.ai.chips.luck import luck_in_chips
from game.chips import rule_schema, rulebook, tutorial
from game.chips.fan_tan import FanTanState
from game.chips.michigan import MichiganState
from game.chips.moves import read_move
from game.chips.play_or_pay import PlayOrPayState
from game.chips.rules import ChipRules, FanTanRules, MichiganRules, PlayOrPayRules
from game.chips.state import ChipState
from game.chips.view import ChipView
from game.core.advice import Luck
from game.core.engine import ComputerPlayers, Engine, Game
from game.core.interface import Events, State
from game.core.rule_schema import RuleSchema
from game.core.rulebook import Page
from game.text.messages import context_msg, msg


@cache
def _computer_players(rules: type[ChipRules]) -> ComputerPlayers[ChipView]:
    from game.ai.chips import fan_tan, michigan, play_or_pay

    strategies = {
        PlayOrPayRules: play_or_pay.STRATEGY,
        FanTanRules: fan_tan.STRATEGY,
        MichiganRules: michigan.STRATEGY,
    }
    strategy = strategies[rules]
    return ComputerPlayers(strategy.bots(), strategy.advise, strategy.judge)


def _luck(rules: type[ChipRules], steps: Sequence[tuple[State[ChipView], Events]]) -> list[Luck]:
    return luck_in_chips(_computer_players(rules).bots["casual"], steps)


def _engine(
    rules: type[ChipRules],
    state: type[ChipState[Any]],
    schema: RuleSchema,
    pages: Callable[[Any], list[Page]],
) -> Engine[ChipRules, ChipView]:
    return Engine(
        rules_type=rules,
        start=state.start,
        read_move=read_move,
        computer_players=partial(_computer_players, rules),
        schema=schema,
        rulebook=pages,
        luck=partial(_luck, rules),
    )


PLAY_OR_PAY = Game(
    "play-or-pay",
    "Play or Pay",
    context_msg("game", "Play or Pay"),
    msg("Play the next card, or pay a chip to the pot."),
    _engine(PlayOrPayRules, PlayOrPayState, rule_schema.PLAY_OR_PAY, rulebook.play_or_pay),
    PlayOrPayRules(),
    tutorial.PLAY_OR_PAY,
)
FAN_TAN = Game(
    "fan-tan",
    "Fan Tan",
    context_msg("game", "Fan Tan"),
    msg("Build out from the sevens, and hold the others up."),
    _engine(FanTanRules, FanTanState, rule_schema.FAN_TAN, rulebook.fan_tan),
    FanTanRules(),
)
MICHIGAN = Game(
    "michigan",
    "Michigan",
    context_msg("game", "Michigan"),
    msg("Quick sequences, a dead hand and four boodle cards."),
    _engine(MichiganRules, MichiganState, rule_schema.MICHIGAN, rulebook.michigan),
    MichiganRules(),
)
