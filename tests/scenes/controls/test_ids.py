"""Nothing depends on what a control is called."""

import pytest

from game.rummy.rules import RummyRules
from scenes.match.standings import Standings
from scenes.selftest.match import play_until, sit_down
from tests.scenes.chips.sitting import one_hand
from tests.scenes.tutorial.learner import begin, follow


@pytest.mark.parametrize("game", ["pay-me", "play-or-pay"])
def test_the_selftest_and_the_tutorials_find_every_control_by_its_id(hands, game):
    hands.app.change_settings(speed="instant")
    follow(hands, begin(hands, game))
    if game == "pay-me":
        sit_down(hands, "Test", RummyRules(last_hand=4), ["human", "human"])
    else:
        one_hand(hands, game, ["human", "casual"])
    play_until(hands)
    assert isinstance(hands.app.scene, Standings)
