import os

from game.catalog import new_match
from game.host import choose
from game.interface import DEAL
from game.rummy.rules import RummyRules
from game.thinker import Thinker

MATCH = new_match(RummyRules(first_hand=9), 2, 1).play(DEAL)
VIEW = MATCH.view(MATCH.public.turn)


def test_the_worker_is_another_process_and_answers_as_this_one_would():
    thinker = Thinker()
    try:
        assert thinker.think(os.getpid).answer() != os.getpid()
        assert thinker.think(choose, "regular", VIEW, MATCH.chance()).answer() == choose(
            "regular", VIEW, MATCH.chance()
        )
    finally:
        thinker.close()


def test_the_game_plays_on_when_its_worker_dies():
    thinker = Thinker()
    try:
        thinker.think(os._exit, 1)
        thinker.wait()
        assert thinker.think(os.getpid).answer() == os.getpid()
    finally:
        thinker.close()
