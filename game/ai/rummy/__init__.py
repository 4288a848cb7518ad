"""The computer players of the rummies. Each works from one seat's view alone."""

from collections.abc import Mapping

from game.ai.rummy.coach import advise
from game.ai.rummy.expert import expert
from game.ai.rummy.levels import CASUAL, REGULAR
from game.ai.rummy.master import master
from game.ai.rummy.styles import STYLES
from game.ai.rummy.yardsticks import greedy, random_player
from game.core.engine import Bot
from game.players.levels import Level
from game.rummy.view import RummyView

__all__ = ["BOTS", "advise"]

BOTS: Mapping[str, Bot[RummyView]] = {
    Level.CASUAL: CASUAL,
    Level.REGULAR: REGULAR,
    Level.EXPERT: expert,
    Level.MASTER: master,
    Level.GREEDY: greedy,
    Level.RANDOM: random_player,
    **STYLES,
}
