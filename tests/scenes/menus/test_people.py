"""Putting a name right, through the screens."""

import pytest

from game.players.sitting import Player
from scenes.selftest.rig import driven_game
from tests.scenes.looks import misplaced_text
from tests.scenes.visits import go, screen, store

NNA, JO, BOT = Player("Nna", "fox"), Player("Jo", "bee"), Player("Bo", "owl", "regular")


def played(driver, *players, seed=1):
    driver.app.change_settings(lineup=players, reduced_motion=True)
    store(driver.app, seats=len(players), seed=seed, players=players)


def first_seats(driver):
    return [match.players[0].name for match in driver.app.data.matches().finished]


def test_a_person_is_renamed_from_history_and_play_seats_them_so(hands, dealt):
    played(hands, NNA, BOT)
    go(hands, "history", "people", "rename")
    hands.type("Nan")
    hands.press("done")
    assert "Has also played as Nna." in hands.words()
    hands.press("back")
    assert "Nan" in hands.words() and "Nna" not in hands.words()
    go(hands, "back", "play")
    assert dealt[0].sitting.players[0] == Player("Nan", "fox", person="nna")


def test_two_people_are_merged_separated_and_hidden(hands):
    played(hands, NNA, BOT)
    played(hands, JO, BOT, seed=2)
    go(hands, "history", "people", "person:nna", "merge", "other:jo", "keep:jo")
    assert "2 matches" in hands.words() and "Nna counts as Jo." in hands.words()
    assert not misplaced_text(hands.app)
    hands.press("part:nna")
    assert first_seats(hands) == ["Jo", "Nna"]
    go(hands, "person:jo", "hide", "back")
    assert hands.has("person:nna") and not hands.has("person:jo")
    hands.press("back")
    assert "Jo" not in hands.words()


def test_renaming_to_a_name_that_is_taken_offers_a_merge(driver):
    played(driver, NNA, JO)
    go(driver, "history", "people", "person:nna", "rename")
    driver.type("jo")
    driver.press("done")
    assert "played in the same match" in driver.words()
    driver.press("keep:jo")
    assert screen(driver) == "PeopleScreen" and not driver.has("person:nna")


@pytest.mark.parametrize("before", ["Nna", "Player 1"])
@pytest.mark.parametrize("answer", ["same person", "someone else"])
def test_typing_over_a_seats_name_asks_who_it_is(driver, dealt, before, answer):
    played(driver, Player(before, "fox"), BOT)
    go(driver, "alone", "game:pay-me", "seat 0")
    driver.type("Nan")
    go(driver, "done", answer, "deal")
    seated, first = dealt[0].sitting.players[0], driver.app.data.matches().finished[0].players[0]
    assert seated.name == "Nan"
    assert (first.person_id == seated.person_id) == (first.name == "Nan") == (answer == "same person")


@pytest.mark.parametrize(
    ("before", "after", "recorded"),
    [("Nna", "Nan", "Nan"), ("Player 1", "Nan", "Nan"), ("Dan", "Jan", "Dan")],
)
def test_enter_alone_corrects_only_a_jumbled_name_or_a_placeholder(driver, before, after, recorded):
    played(driver, Player(before, "fox"), BOT)
    driver.app.mark_seen("who plays alone")
    go(driver, "alone", "ladder", "person")
    driver.type(after)
    for _ in range(2):
        driver.stroke("press")
        driver.wait(1)
    assert (driver.app.scene.person.name, first_seats(driver)) == (after, [recorded])


def test_going_back_from_that_question_changes_nothing(driver):
    played(driver, NNA, BOT)
    go(driver, "alone", "game:pay-me", "seat 0")
    driver.type("Nan")
    for _ in range(3):
        driver.stroke("back")
    assert screen(driver) == "Setup" and driver.app.scene.players[0] == NNA


def test_a_rename_while_adding_a_person_reaches_the_seats_behind(driver, dealt):
    played(driver, NNA, BOT)
    go(driver, "alone", "game:pay-me", "add person", "people", "rename")
    driver.type("Nan")
    go(driver, "done", "back", "cancel", "deal")
    assert dealt[0].sitting.players == (Player("Nan", "fox", person="nna"), BOT)


def test_a_solo_page_follows_a_rename_even_if_its_dialog_is_cancelled(driver):
    played(driver, NNA, BOT)
    go(driver, "alone", "ladder", "person", "people", "rename")
    driver.type("Nan")
    go(driver, "done", "back", "cancel")
    assert driver.app.scene.person == Player("Nan", "fox", person="nna")


def test_a_person_may_have_a_seated_rivals_name(driver, dealt):
    go(driver, "alone", "game:pay-me", "seat 0")
    driver.type("Sir Robin")
    go(driver, "done", "deal")
    assert dealt[0].sitting.names == ["Sir Robin", "Dame Hazel", "Sir Robin 2"]


def test_a_name_is_entered_with_a_gamepad_alone(tmp_path, dealt):
    with driven_game(tmp_path, device="gamepad") as pad:
        go(pad, "alone", "game:pay-me", "seat 0", "name", "key 2 5", "key 1 4", "key 1 4")
        for button in ("pad x", "pad rb"):
            pad.stroke(button)
        go(pad, "key 1 3", "space", "accents", "shift", "key 0 1")
        for _ in range(3):
            pad.stroke("pad start")
        assert dealt[0].sitting.names[0] == "Zoë b"
