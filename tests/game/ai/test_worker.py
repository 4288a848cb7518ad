import os

from game.ai.worker import Worker
from game.catalog import new_match
from game.core.interface import DEAL
from game.hosting.host import choose
from game.rummy.rules import RummyRules

MATCH = new_match(RummyRules(first_hand=9), 2, 1).play(DEAL)
VIEW = MATCH.view(MATCH.public.turn)


def test_the_worker_is_another_process_and_answers_as_this_one_would():
    worker = Worker()
    try:
        assert worker.think(os.getpid).answer() != os.getpid()
        assert worker.think(choose, "regular", VIEW, MATCH.chance()).answer() == choose(
            "regular", VIEW, MATCH.chance()
        )
    finally:
        worker.close()


def test_the_game_plays_on_when_its_worker_dies():
    worker = Worker()
    try:
        worker.think(os._exit, 1)
        worker.wait()
        assert worker.think(os.getpid).answer() == os.getpid()
    finally:
        worker.close()
