"""The computer players of the rummies. Each works from one seat's view alone."""

from collections.abc import Mapping

from game.ai.rummy.levels import CASUAL, REGULAR
from game.ai.rummy.yardsticks import greedy, random_player
from game.chance import Chance
from game.interface import Advice, Bot
from game.rummy.view import RummyView

BOTS: Mapping[str, Bot] = {
    "casual": CASUAL,
    "regular": REGULAR,
    "expert": REGULAR,
    "greedy": greedy,
    "random": random_player,
}


def advise(view: RummyView, chance: Chance) -> Advice:
    """Expert's move, and why."""
    return Advice(BOTS["expert"](view, chance), "It leaves the fewest points.")
