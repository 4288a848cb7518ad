"""The rummy engine, and the games that are presets of its house rules."""

from functools import cache

from game.core.engine import ComputerPlayers, Engine, Game
from game.rummy.luck import fair_play, luck_in_points
from game.rummy.moves import read_move
from game.rummy.rule_schema import SCHEMA
from game.rummy.rulebook import rulebook
from game.rummy.rules import FACE_VALUES, RummyRules
from game.rummy.state import RummyState
from game.rummy.tells import tells
from game.rummy.tutorial import COURSE
from game.rummy.view import RummyView
from game.text.messages import context_msg, msg


@cache
def _computer_players() -> ComputerPlayers[RummyView]:
    from game.ai.rummy import BOTS, advise
    from game.ai.rummy.review import judge

    return ComputerPlayers(BOTS, advise, judge)


ENGINE: Engine[RummyRules, RummyView] = Engine(
    rules_type=RummyRules,
    start=RummyState.start,
    read_move=read_move,
    computer_players=_computer_players,
    schema=SCHEMA,
    rulebook=rulebook,
    fair_play=fair_play,
    luck=luck_in_points,
    tells=tells,
)

PAY_ME = Game(
    "pay-me",
    "Pay Me",
    context_msg("game", "Pay Me"),
    msg("Eleven rounds, growing hands and changing wilds."),
    ENGINE,
    RummyRules(),
    COURSE,
)
QUICK_PAY_ME = Game(
    "quick-pay-me",
    "Quick Pay Me",
    context_msg("game", "Quick Pay Me"),
    msg("Five rounds, from three cards to seven."),
    ENGINE,
    RummyRules(last_hand=7),
)
FULL_CYCLE = Game(
    "full-cycle",
    "Full Cycle",
    context_msg("game", "Full Cycle"),
    msg("Up to fourteen cards and back down: 23 rounds."),
    ENGINE,
    RummyRules(last_hand=14, and_back=True),
)
FULL_CYCLE_22 = Game(
    "full-cycle-22",
    "Full Cycle 22",
    context_msg("game", "Full Cycle 22"),
    msg("Up to thirteen cards and back down: 22 rounds."),
    ENGINE,
    RummyRules(and_back=True, repeat_turning_round=True),
)
THREE_THIRTEEN = Game(
    "three-thirteen",
    "Three Thirteen",
    context_msg("game", "Three Thirteen"),
    msg("One wild rank, looser melds and no lay-offs."),
    ENGINE,
    RummyRules(
        decks="three-thirteen",
        jokers=False,
        twos_wild=False,
        big_sets=True,
        repeated_suits=True,
        wild_limit="none",
        wilds_side_by_side=True,
        frozen_pile=False,
        last_turn_shortcut=False,
        lay_offs="none",
        rank_points=FACE_VALUES,
        joker_points=20,
        wild_two_points=None,
        round_wild_points=None,
    ),
)
