import pytest

from game.core.cards import read_card
from scenes.selftest.match import play_until
from tests.scenes.chips.sitting import CHIP_GAMES, FAN_TAN, MICHIGAN, PLAY_OR_PAY, one_hand, played, rigged
from tests.scenes.table.test_privacy import watch
from tools.checks import match_of


@pytest.mark.parametrize("name", CHIP_GAMES)
def test_no_frame_shows_a_private_card_to_the_wrong_person(driver, name):
    driver.app.change_settings(speed="brisk")
    table = one_hand(driver, name, ["human", "human", "regular", "human"])
    onlooker = watch(driver, table)
    play_until(driver, lambda: len(table.view.played) >= (15 if name == "play-or-pay" else 9))
    assert onlooker.private_frames


@pytest.mark.parametrize("rules", [PLAY_OR_PAY, MICHIGAN])
def test_a_forced_card_is_offered_alone_with_no_curtain(driver, rules):
    table = rigged(driver, rules, "3H 9S", "4H 2C KD", "5D 6D", moves="3H", people=3)
    assert not driver.has("lift")
    assert set(driver.app.ui.faces) & set(match_of(table.host).view(1).hand) == {read_card("4H")}
    driver.press("card 4H")
    assert played(table) == "3H 4H"


def test_a_michigan_leader_with_one_suit_is_behind_the_curtain_like_any_other(driver):
    table = rigged(driver, MICHIGAN, "3H 9H", "4H 2C KD", "5D 6D", people=3)
    assert driver.has("lift") and read_card("3H") not in driver.app.ui.faces
    driver.lift_curtain()
    driver.press("card 3H")
    assert played(table) == "3H" and not driver.has("undo")


@pytest.mark.parametrize("next_hand", ["4H 2C", "8H 2C"])
def test_while_a_play_can_be_undone_the_screen_does_not_tell_whether_the_next_person_can_follow(
    driver, next_hand
):
    rigged(driver, FAN_TAN, "7H 7S", next_hand, "7D 6D", people=3)
    driver.lift_curtain()
    for _ in range(2):
        driver.press("card 7H")
    assert driver.has("undo") and not (driver.has("lift") or driver.has("chip"))
    driver.wait_until(lambda: driver.has("lift") or driver.has("chip"))
    assert not driver.has("undo")


def test_whoever_has_a_forced_card_can_still_ask_to_see_their_hand(driver):
    rigged(driver, MICHIGAN, "3H 9S", "4H 2C KD", "5D 6D", moves="3H", people=3)
    driver.press("look 1")
    driver.lift_curtain()
    driver.settle()
    assert read_card("2C") in driver.app.ui.faces


def test_a_forced_payment_offers_only_a_chip(driver):
    table = rigged(driver, FAN_TAN, "7H 9S", "4H 2C", "7D 6D", moves="7H", people=3)
    assert driver.app.ui.faces == [read_card("7H")]
    driver.press("chip")
    assert table.view.turn == 2


def test_in_fan_tan_even_a_single_play_waits_behind_the_curtain_with_auto_on(driver):
    driver.app.change_settings(auto_forced=True)
    table = rigged(driver, FAN_TAN, "7H 9S", "4H 2C", "7D 6D", people=3)
    driver.wait(5)
    for key in ("play", "pay", "pot"):
        driver.press(key)
        assert "Look at your cards first." in driver.words()
    driver.stroke("p")
    assert (driver.has("lift"), played(table), driver.app.ui.faces) == (True, "", [])


def test_open_hands_show_every_card_with_no_curtain(driver):
    rigged(driver, FAN_TAN, "7H 9S", "4H 2C", "7D 6D", people=3, sharing="open")
    assert not driver.has("lift")
    assert len(set(driver.app.ui.faces)) == 6
