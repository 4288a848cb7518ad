"""The computer players of the rummies. Each works from one seat's view alone."""

from collections.abc import Mapping

from game.ai.rummy.coach import advise
from game.ai.rummy.expert import expert
from game.ai.rummy.levels import CASUAL, REGULAR
from game.ai.rummy.yardsticks import greedy, random_player
from game.interface import Bot

__all__ = ["BOTS", "advise"]

BOTS: Mapping[str, Bot] = {
    "casual": CASUAL,
    "regular": REGULAR,
    "expert": expert,
    "greedy": greedy,
    "random": random_player,
}
