import pytest

from game.catalog import GAMES
from game.sitting import HUMAN
from scenes.selftest.match import play_until, sit_down
from scenes.selftest.rig import driven_game
from tools.monkey import Monkey


@pytest.mark.parametrize("seed", range(1, 7))
def test_random_input_breaks_nothing_and_shows_no_private_card(tmp_path, seed):
    with driven_game(tmp_path) as driver:
        monkey = Monkey(driver, seed)
        monkey.visit(400)
    assert len(monkey.scenes) > 1


def test_cards_chosen_before_hiding_the_hand_are_not_taken_for_a_stuck_table(tmp_path):
    with driven_game(tmp_path) as driver:
        driver.device = "keyboard"
        table = sit_down(driver, GAMES[0].title, GAMES[0].rules, [HUMAN, HUMAN], "look-away")
        play_until(driver, lambda: table.turn and table.view.has_drawn)
        for number in list(table.cards.hand.cards):
            driver.press(f"card {number}")
        driver.press("hide")
        before = table.snapshot.moves_made
        Monkey(driver, 1).calm_down()
        assert table.snapshot.moves_made > before
