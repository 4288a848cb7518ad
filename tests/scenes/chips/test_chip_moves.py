import pytest

from game.core.cards import read_card
from scenes.match.standings import Standings
from scenes.selftest.match import play_until
from tests.scenes.chips.sitting import CHIP_GAMES, FAN_TAN, MICHIGAN, PLAY_OR_PAY, one_hand, played, rigged
from tests.scenes.tables import marked, take_hint

CHOICE = (FAN_TAN, "7S 7H 2C", "7D 9C", "7C KD")


def holding_the_five(driver):
    return rigged(driver, PLAY_OR_PAY, "3H 5H 9S", "4H 2C KC", moves="3H 4H")


def lacking_the_five(driver):
    return rigged(driver, PLAY_OR_PAY, "3H 8H 9S", "4H 5H KC", moves="3H 4H")


@pytest.mark.parametrize("name", CHIP_GAMES)
def test_a_match_is_played_to_the_standings(hands, name):
    hands.app.change_settings(speed="instant")
    table = one_hand(hands, name, ["human", "regular", "casual", "casual"])
    play_until(hands)
    assert isinstance(hands.app.scene, Standings)
    assert table.host.public.finished


def test_a_forced_card_takes_one_press(hands):
    table = holding_the_five(hands)
    assert "Your turn. Play the 5♥" in hands.words()
    hands.press("card 5H") if hands.device == "mouse" else hands.stroke("press")
    assert played(table) == "3H 4H 5H"


def test_paying_takes_one_press(hands):
    table = lacking_the_five(hands)
    hands.press("pot") if hands.device == "mouse" else hands.stroke("press")
    assert (table.view.piles[0], table.view.pot) == (18, 3)


def test_a_choice_takes_two_presses_and_can_be_put_back(hands):
    table = rigged(hands, *CHOICE)
    hands.press("card 7S")
    hands.stroke("back")
    hands.press("card 7H")
    assert (played(table), hands.app.scene) == ("", table)
    hands.press("card 7H")
    assert played(table).startswith("7H")


def test_paying_while_holding_the_card_says_why_not(hands):
    table = holding_the_five(hands)
    hands.press("pot")
    assert "You hold the 5♥, so you must play it." in hands.words()
    assert table.view.pot == 2


@pytest.mark.parametrize("aside", [(0, 0), (80, -60), (-200, 20)])
def test_a_card_dropped_on_or_near_its_place_is_played(driver, aside):
    table = holding_the_five(driver)
    x, y = table.places.place(read_card("5H")).centre
    driver.drag(driver.spot("card 5H"), (x + aside[0], y + aside[1]))
    assert played(table) == "3H 4H 5H"


def test_a_refused_card_flies_back_with_the_reason(driver):
    table = holding_the_five(driver)
    driver.drag(driver.spot("card 9S"), table.places.area.center)
    assert driver.app.ui.moving
    driver.settle()
    assert "The 5♥ comes next, and you hold it." in driver.words()
    assert played(table) == "3H 4H"


def test_a_card_let_go_in_the_hand_or_on_the_pad_is_not_played(driver):
    table = holding_the_five(driver)
    x, y = driver.spot("card 5H")
    driver.drag((x, y), (x + 90, y - 10))
    driver.drag((x, y), table.layout.corner.center)
    assert played(table) == "3H 4H"
    assert "Drop a card in the middle" in driver.words()


def test_stray_clicks_in_the_middle_make_no_move(driver):
    table = holding_the_five(driver)
    for pose in table.places.cards.values():
        driver.click(pose.centre)
    assert played(table) == "3H 4H"


def test_a_double_click_pays_once(driver):
    table = rigged(driver, PLAY_OR_PAY, "3H 8H 9S", "2C KC", moves="3H pay", people=2)
    spot = driver.spot("pot")
    driver.click(spot, deliberate=False)
    driver.wait(0.25)
    driver.click(spot)
    assert table.view.piles == (18, 18)


@pytest.mark.parametrize("every", [0.1, 0.4])
def test_clicks_that_hurry_the_others_never_pay(driver, every):
    table = rigged(driver, PLAY_OR_PAY, "3H 9S", "4H KC", "5H 2C", moves="3H")
    for _ in range(10):
        driver.click(table.places.pot.center, deliberate=False)
        driver.wait(every)
    assert (played(table), table.view.turn, table.view.piles[0]) == ("3H 4H 5H", 0, 19)


def test_auto_makes_forced_moves_and_leaves_choices(hands):
    table = rigged(hands, MICHIGAN, "3H 5H 9S 9C", "4H KC", "2C 2D", moves="3H 4H", dead="6H")
    hands.press("auto")
    hands.wait(6)
    assert (played(table), table.view.turn) == ("3H 4H 5H", 0)
    assert hands.app.settings.auto_forced


def test_auto_does_not_repeat_a_move_that_was_taken_back(driver):
    table = rigged(driver, MICHIGAN, "3H 5H 9S 9C", "4H KC", "2C 2D", moves="3H 4H")
    driver.press("auto")
    driver.wait(3)
    driver.press("undo")
    driver.wait(5)
    assert played(table) == "3H 4H"


def test_a_hint_marks_its_card(driver):
    table = holding_the_five(driver)
    take_hint(driver)
    assert "It is the only card you may play" in driver.words()
    assert marked(table, "hinted") == "5H"


@pytest.mark.parametrize("press", ["card", "play"])
def test_one_press_after_a_hint_plays_its_card(hands, press):
    table = rigged(hands, MICHIGAN, "3H 5H 9S 9C", "4H KC", "2C 2D")
    take_hint(hands)
    card = marked(table, "hinted")
    hands.press(f"card {card}" if press == "card" else press)
    assert played(table).split()[0] == card


@pytest.mark.parametrize(("device", "play", "auto"), [("keyboard", "p", "a"), ("gamepad", "pad x", "pad y")])
def test_the_shortcuts_work_and_are_listed(driver, device, play, auto):
    driver.device = device
    table = rigged(driver, *CHOICE)
    driver.focus("card 7H")
    driver.stroke(play)
    driver.stroke(auto)
    assert (played(table), driver.app.settings.auto_forced) == ("7H", True)
    driver.stroke("pad select" if device == "gamepad" else "shift+/")
    assert "Play the card, or pay" in driver.words()
    assert "Auto: make forced moves for me" in driver.words()


def test_steady_presses_make_no_choice_and_are_told_why(driver):
    table = rigged(driver, FAN_TAN, "7H 7S 9C", "4H 2C", "7D 6D")
    driver.device = "keyboard"
    table.hurry()
    for _ in range(3):
        driver.stroke("press")
        driver.wait(0.3)
    assert played(table) == "" and "You have a choice to make" in driver.words()
