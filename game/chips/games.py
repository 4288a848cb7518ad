"""The engines of the chip games, and the games with their usual settings."""

from typing import Any

from game.ai.chips import fan_tan, michigan, play_or_pay
from game.ai.chips.players import Style
from game.chips import wording
from game.chips.fan_tan import FanTanState
from game.chips.michigan import MichiganState
from game.chips.moves import read_move
from game.chips.play_or_pay import PlayOrPayState
from game.chips.rules import ChipRules, FanTanRules, MichiganRules, PlayOrPayRules
from game.chips.state import ChipState
from game.interface import Engine, Game
from game.wording import Wording


def _engine(rules: type[ChipRules], state: type[ChipState[Any]], style: Style, words: Wording) -> Engine:
    return Engine(
        rules_type=rules,
        table="chips",
        start=state.start,
        read_move=read_move,
        bots=style.bots(),
        advise=style.advise,
        wording=words,
    )


PLAY_OR_PAY = Game(
    "play-or-pay",
    "Play or Pay",
    "Play the next card, or pay a chip to the pot.",
    _engine(PlayOrPayRules, PlayOrPayState, play_or_pay.STYLE, wording.PLAY_OR_PAY),
    PlayOrPayRules(),
)
FAN_TAN = Game(
    "fan-tan",
    "Fan Tan",
    "Build out from the sevens, and hold the others up.",
    _engine(FanTanRules, FanTanState, fan_tan.STYLE, wording.FAN_TAN),
    FanTanRules(),
)
MICHIGAN = Game(
    "michigan",
    "Michigan",
    "Quick sequences, a dead hand and four boodle cards.",
    _engine(MichiganRules, MichiganState, michigan.STYLE, wording.MICHIGAN),
    MichiganRules(),
)
