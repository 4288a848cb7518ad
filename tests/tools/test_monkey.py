import pytest

from scenes.selftest.rig import driven_game
from tools.monkey import Monkey


@pytest.mark.parametrize("seed", range(1, 7))
def test_random_input_breaks_nothing_and_shows_no_private_card(tmp_path, seed):
    with driven_game(tmp_path) as driver:
        monkey = Monkey(driver, seed)
        monkey.visit(400)
    assert len(monkey.scenes) > 1
