"""An evening with real cards, through the screens."""

import pytest

from assets.emblems import EMBLEMS
from game.players.sitting import Player, Sitting
from game.rummy.rules import RummyRules
from game.score_pad.entries import Call, Score
from scenes import theme
from scenes.match.launch import start_match
from scenes.selftest.score_pad import keep_score
from tests.scenes.looks import faint_text, misplaced_text, out_of_reach
from tests.scenes.visits import go, screen

NAMES = ("Ada", "Bo", "Grandma Jo", "Cy", "Wolfgang", "Di", "Eve", "Maximiliana")


def open_pad(driver, seats=4, names=NAMES, **rules):
    people = tuple(Player(*each) for each in zip(names[:seats], EMBLEMS, strict=False))
    driver.app.change_settings(reduced_motion=True)
    start_match(driver.app, RummyRules(**rules), Sitting("Pay Me", people, real_cards=True))
    driver.settle()
    return driver.app.scene.host


def fill(host, rounds):
    for _ in range(rounds):
        number, seats = host.public.round, host.public.present
        for seat in seats:
            calls = seat == seats[number * 3 % len(seats)]
            host.write(
                Call(seat, number) if calls else Score(seat, number, 5 * ((number * 7 + seat * 5) % 9), 2)
            )


def enter(driver, *scores):
    for score in scores:
        driver.type(score)
        driver.stroke("press")


def test_an_evening_can_be_kept_with_any_device(hands):
    assert keep_score(hands, lambda _: None)
    assert not hands.has("review") and "wins!" in hands.words()
    assert "Totals by round" in hands.words() and "number" not in hands.words()
    assert not hands.has("place 0")


def test_a_round_for_four_is_entered_from_the_keyboard_alone(driver):
    host = open_pad(driver)
    assert "Deal 3 cards" in driver.words() and "Ada deals" in driver.words()
    driver.stroke("press")
    driver.stroke("2")
    enter(driver, "5", "10 + 15", "0")
    assert host.public.sheet == ((5, 0, 25, 0),) and "Deal 4 cards" in driver.words()


def test_a_wrong_score_is_questioned_and_what_was_typed_is_kept(driver):
    host = open_pad(driver)
    go(driver, "enter", "caller 0", "write")
    assert "Blank is not zero" in driver.words()
    enter(driver, "10+7")
    assert "No hand of 3 cards or fewer costs that" in driver.words()
    go(driver, "change", "close", "enter")
    assert "10+7" in driver.words() and host.public.scores == (0, 0, 0, 0)
    go(driver, "write", "anyway", "called")
    assert "Ada is down as the caller" in driver.words()
    go(driver, "instead")
    assert (host.public.scores[1], host.public.calls, host.public.first_blank) == (17, (0, 0, 1, 0), (1, 0))


@pytest.mark.parametrize("key", ["delete", "ctrl+a", None])
def test_a_refused_score_can_be_started_again(driver, key):
    host = open_pad(driver)
    go(driver, "enter", "caller 0")
    enter(driver, "9999")
    if key:
        driver.stroke(key)
    enter(driver, "10")
    assert host.public.scores[1] == 10


def test_a_stake_for_each_card_asks_how_many_only_if_that_is_not_plain(driver):
    host = open_pad(driver, stake="card")
    go(driver, "enter", "caller 0", "card KS", "card 2S", "write")
    enter(driver, "5", "15")
    go(driver, "cards 3")
    assert host.public.coins == (6, -2, -1, -3)


def test_a_named_adjustment_is_offered_again_and_can_be_taken_out(driver):
    host = open_pad(driver)
    go(driver, "cell 1 1", "adjust", "reason")
    enter(driver, "Peeked", "−10")
    go(driver, "person 2", "adjust", "adjustment Peeked")
    assert host.public.scores == (0, -10, -10, 0)
    go(driver, "adjust", "adjustment Peeked")
    assert host.public.scores == (0, -10, 0, 0)


@pytest.mark.parametrize(("swaps", "least"), [(False, 25), (True, 0)])
def test_a_disputed_hand_is_settled_by_the_house_rules(driver, swaps, least):
    host = open_pad(driver, first_hand=9, swap_wilds=swaps)
    go(
        driver,
        "cell 1 1",
        "settle",
        "card 6H",
        "card KC",
        "card KD",
        "group 1",
        "card 5H",
        "card JK",
        "card 7S",
    )
    assert "That is not a meld." in driver.words()
    go(driver, "erase", "card 7H")
    assert f"can leave is {least} points" in driver.words()
    go(driver, "use", "write")
    assert host.public.rows[0].cells[1].left == least


def test_a_latecomer_starts_level_with_the_last_and_continue_brings_the_pad_back(driver):
    fill(open_pad(driver, 2), 2)
    go(driver, "menu", "players", "join")
    driver.type("Cy")
    go(driver, "done", "after 0", "use this number", "close", "menu", "leave", "continue")
    host = driver.app.scene.host
    assert host.sitting.names == ["Ada", "Cy", "Bo"] and host.public.scores == (35, 35, 5)


def test_a_paper_sheet_is_filed_under_its_date_and_saved_where_the_game_says(driver):
    fill(open_pad(driver, 2, last_hand=4), 2)
    go(driver, "menu", "date")
    enter(driver, "26 Dec 2019")
    go(driver, "resume", "enter", "scores", "csv")
    (path,) = driver.app.data.folder.glob("spreadsheets/*")
    assert path.name == "pay-me-scores-2019-12-26.csv"
    assert str(path.parent) in driver.words().replace(" ", "") and path.name in driver.words()
    go(driver, "done", "back", "back", "history")
    assert "26 Dec 2019" in driver.words() and "Real cards" in driver.words()
    go(driver, "csv")
    assert screen(driver) == "Question" and len(list(path.parent.iterdir())) == 2


@pytest.mark.parametrize(
    "size",
    [min(theme.TEXT_SCALES, key=theme.TEXT_SCALES.get), max(theme.TEXT_SCALES, key=theme.TEXT_SCALES.get)],
)
@pytest.mark.parametrize("seats", [2, 8])
def test_every_screen_can_be_read_and_reached(driver, monkeypatch, seats, size):
    driver.app.change_settings(text_size=size)
    fill(
        open_pad(driver, seats, last_hand=14, and_back=True, double_from=12, stake="point", coin_worth=5), 14
    )
    for route in (
        (),
        ("enter",),
        ("caller 0",),
        ("adjust",),
        ("close", "settle"),
        ("back", "close", "menu"),
        ("players",),
    ):
        go(driver, *route)
        driver.settle()
        assert not (misplaced_text(driver.app) or faint_text(driver, monkeypatch) or out_of_reach(driver)), (
            route
        )


def test_nobody_at_a_score_pad_is_offered_help(driver):
    go(driver, "keep score", "seat 0")
    assert driver.has("name") and not driver.has("help:all")
    go(driver, "done", "start", "menu", "players", "join")
    assert driver.has("name") and not driver.has("help:all")
