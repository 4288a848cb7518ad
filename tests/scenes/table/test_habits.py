"""People repeat the last key, click twice and press on banners. None of it may show a hand."""

import pytest

from game.catalog import game_named
from game.core.chance import Chance
from game.rummy.rules import RummyRules
from scenes.selftest.match import play_until, sit_down
from tests.scenes.chips.sitting import one_hand
from tests.scenes.table.test_privacy import HANDS, PEOPLE, lifted, watch
from tests.scenes.tables import drag, rigged
from tests.scenes.visits import go

RHYTHMS = (0.05, 0.3, 0.7, 1.5)


def button_place(driver):
    """Where the curtain's button stands, learnt from a table of its own."""
    rigged(driver, *HANDS, levels=PEOPLE)
    return driver.target("lift").area.center


@pytest.mark.parametrize("pause", RHYTHMS)
def test_clicking_again_and_again_to_hurry_the_deal_never_lifts_the_curtain(driver, pause):
    place = button_place(driver)
    table = sit_down(driver, "Test", game_named("pay-me").rules, PEOPLE)
    watch(driver, table)
    driver.wait_until(lambda: "cards each" in driver.words())
    for _ in range(5):
        driver.click(place, deliberate=False)
        driver.wait(pause)
    assert (table.view.seat, driver.has("lift")) == (None, True)
    lifted(driver)
    assert table.view.seat is not None


@pytest.mark.parametrize(
    ("device", "key"), [("keyboard", "press"), ("keyboard", "space"), ("gamepad", "press")]
)
@pytest.mark.parametrize("game", ["pay-me", "play-or-pay", "fan-tan", "michigan"])
def test_the_key_that_presses_everything_else_never_shows_a_hand(driver, game, device, key):
    driver.app.change_settings(reduced_motion=True)
    three = ["human"] * 3
    table = (
        sit_down(driver, "Test", RummyRules(), three) if game == "pay-me" else one_hand(driver, game, three)
    )
    driver.device, chance = device, Chance("habit", game, key)
    onlooker = watch(driver, table)
    for _ in range(4):
        for _ in range(10):
            driver.stroke(key)
            driver.wait(chance.choice(RHYTHMS[:3]))
        if driver.has("lift"):
            driver.stroke(key)
            assert "to see your cards" in driver.words()
            turn = table.view.turn
            play_until(driver, lambda turn=turn: table.view.turn != turn)
    assert onlooker.private_frames


def test_enter_after_laying_down_does_not_show_the_next_hand(driver):
    three = ("5H 5C 5S", *HANDS[1:], "9D TC 6H")
    table = rigged(driver, *three, levels=["human"] * 3, moves=["draw"], stock="KS JH JD")
    driver.device = "keyboard"
    watch(driver, table)
    for keys in ("p", "dp"):
        lifted(driver)
        for name in (*keys, "press", "press", "press"):
            driver.stroke(name)
            driver.wait(0.8)
    assert (table.view.turn, table.view.seat) == (2, None)


def test_the_key_that_hides_a_hand_shows_none_and_the_key_that_shows_hides_none(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE, moves=["draw"])
    driver.device = "keyboard"
    watch(driver, table)
    lifted(driver)
    driver.stroke("v")
    assert table.view.seat == 0
    driver.stroke("b")
    assert table.view.seat is None
    lifted(driver)
    for key in ("x", "v", "b", "b"):
        driver.stroke(key)
        driver.wait(0.3)
    assert (table.view.turn, table.view.seat) == (1, None)


def test_clicking_a_dialog_away_twice_does_not_lift_the_curtain_behind_it(driver):
    place = button_place(driver)
    table = driver.app.scene
    driver.press("log")
    for _ in range(3):
        driver.click(place)
        driver.wait(0.5)
    assert (driver.app.scene, table.view.seat) == (table, None)


def test_open_hands_are_asked_about_and_wait_for_the_next_deal(driver):
    table = sit_down(driver, "Test", RummyRules(), PEOPLE)
    watch(driver, table)
    driver.wait_until(lambda: driver.has("lift"))
    lifted(driver)
    go(driver, "menu", "players", "sharing:open")
    driver.stroke("press")
    assert "until the next deal" not in driver.words()
    go(driver, "sharing:open", "open")
    assert "until the next deal" in driver.words()
    go(driver, "close", "resume")
    play_until(driver, lambda: table.view.turn is None)
    driver.after_frame = lambda: None
    play_until(driver, lambda: table.view.round == 2)
    driver.settle()
    assert len(driver.app.ui.faces) >= 2 * 4
    assert not driver.has("lift")


def test_a_stand_in_makes_a_match_assisted_once_it_has_moved(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE)
    go(driver, "menu", "players", "seat 1", "hand over", "seat 1", "seat 1", "hand over", "close", "resume")
    lifted(driver)
    driver.press("stock")
    assert table.host.sitting.assisted_by == ()
    drag(driver, "KS", "pile")
    driver.wait_until(lambda: table.view.turn == 0)
    go(driver, "menu", "players", "seat 1")
    assert table.host.sitting.assisted_by == ("stand-in",)
