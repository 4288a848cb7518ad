"""A family at one table: help for each, a look out of turn, a latecomer, new rules and a stake."""

import pytest

from game.core.cards import read_cards
from game.players.sitting import Player
from game.rummy.rules import RummyRules
from scenes.match.launch import resume_match
from scenes.selftest.match import play_until, sit_down
from tests.scenes.chips import sitting as chips
from tests.scenes.tables import counted, drag, group, groups, key, marked, moves, rigged, take_hint
from tests.scenes.visits import go, screen, step

PEOPLE, THEIRS = ["human", "human"], "4D 8S QC"
CALL = ["draw", "discard KS", "take", "call run 5S: 5S 6S 7S; discard KS"]


def helped(driver, level):
    driver.app.data.change_person(Player("Player 1", "fox"), help=level)


def shows(driver, cards):
    driver.settle()
    return set(read_cards(cards)) <= set(driver.app.ui.faces)


@pytest.mark.parametrize(("level", "made"), [("some", ["draw", "discard KS"]), ("all", ["draw"])])
def test_enter_throws_the_hinted_card_unless_hints_come_unasked(driver, level, made):
    helped(driver, level)
    driver.device = "keyboard"
    table = rigged(driver, "KS 5H 5C", THEIRS, stock="6H", moves=["draw"])
    take_hint(driver)
    driver.stroke("press")
    assert moves(table)[:2] == made


def test_help_is_changed_in_two_presses_and_remembered_with_the_name(hands):
    table = rigged(hands, "5H KS 5C 9D 5D", "4D 8S QC 7D 9H")
    go(hands, "help", "help 0:all")
    assert hands.app.scene is table
    assert set(groups(table)[0].split()) == {"5C", "5D", "5H"}
    assert [hands.app.data.people.called(name).help for name in ("player  1", "Jo")] == ["all", "some"]


@pytest.mark.parametrize(("level", "first"), [("some", "5H 5C 9C KS 5D"), ("all", "5D 5H 5C")])
def test_a_draw_leaves_a_players_order_alone_unless_they_have_all_the_help(driver, level, first):
    helped(driver, level)
    table = rigged(driver, "KS 5H 9C 5C", "4D 8S QC 7D", levels=PEOPLE, stock="5D")
    driver.lift_curtain()
    driver.press("stock")
    assert groups(table)[0] == first


def test_with_no_help_a_call_is_the_melds_as_they_lie(driver):
    helped(driver, "none")
    table = rigged(driver, "5H 9C 9D 5C 9S KS", "4D 8S QC 7D 9H AS", stock="5D", moves=["draw"])
    assert not driver.has("arrange") and not driver.has("hint")
    assert "call Pay Me" not in driver.words()
    driver.press("call")
    assert "every card must be in a meld" in driver.words()
    group(driver, "5H 5C 5D")
    go(driver, "call", "call")
    assert table.view.caller == 0


def test_with_no_help_a_last_turn_is_not_improved_on(driver):
    helped(driver, "none")
    table = rigged(driver, "8S 9C QD", "5S 6S 7S", stock="KS KC", moves=[*CALL, "draw"])
    assert "Fits your" not in driver.words() and not driver.app.ui.target("best")
    drag(driver, "KC", "pile")
    assert table.view.sheet == ((30, 0),)


def test_with_all_the_help_a_last_turn_is_laid_out_and_waits_for_the_discard(driver):
    helped(driver, "all")
    table = rigged(driver, "8S 4C 6D", "5S 6S 7S", stock="KS KC", moves=CALL)
    driver.press("stock")
    assert (marked(table, "laid-off"), marked(table, "selected")) == ("8S", "KC")
    driver.press("discard")
    assert table.view.sheet == ((10, 0),)


def test_a_hint_says_once_that_it_makes_the_match_assisted_and_then_comes_unasked_with_all_the_help(driver):
    helped(driver, "all")
    table = rigged(driver, "5H 5C KS", THEIRS, stock="6H")
    driver.press("hint")
    assert "History will note that a hint was used" in driver.words()
    driver.press("stay")
    assert not table.host.sitting.assists
    take_hint(driver)
    driver.press("stock")
    assert (screen(driver), marked(table, "hinted")) == ("RummyTable", "KS")


def test_anyone_can_look_and_arrange_out_of_turn_behind_the_curtain(hands):
    table = rigged(hands, "5H 9C KS", THEIRS, "AC AD 7S", levels=["casual", *PEOPLE])
    go(hands, "look 2")
    made = len(moves(table))
    assert not shows(hands, "AC")
    hands.lift_curtain()
    assert shows(hands, "AC AD 7S") and not shows(hands, "QC")
    hands.press("sort")
    hands.wait(5)
    assert (len(moves(table)), table.host.snapshot(2).layout != ()) == (made, True)
    hands.press("hide")
    assert not shows(hands, "AC")
    hands.wait_until(lambda: table.curtain.waiting_for == 1)


def test_one_key_offers_a_look_to_all_who_are_not_in_turn(driver):
    table = rigged(driver, "5H 9C KS", THEIRS, "AC AD 7S", levels=["human"] * 3)
    assert [driver.has(f"look {seat}") for seat in range(3)] == [True, True, True]
    driver.stroke("o")
    assert table.curtain.queue == [1, 2]
    assert not driver.app.current_ui().faces[1:]  # only the discard


def test_a_glance_at_the_scores_in_a_look_gives_the_same_person_their_cards_back(driver):
    rigged(driver, "5H 9C KS", "AC AD 7S", levels=PEOPLE)
    go(driver, "look 1")
    driver.lift_curtain()
    go(driver, "scores", "close")
    driver.lift_curtain()
    assert shows(driver, "AC AD 7S") and not shows(driver, "9C")


def test_everyone_is_offered_a_look_after_a_chip_games_deal(driver):
    table, seen = chips.one_hand(driver, "play-or-pay", ["human", "regular", "human", "human"]), []
    while len(seen) < 3:
        driver.lift_curtain()
        seen.append(table.view.seat)
        assert shows(driver, " ".join(map(str, table.view.hand))) and not table.view.played
        driver.press("hide")
    assert sorted(seen) == [0, 2, 3]
    assert not table.curtain.holds_up_play


def test_a_lead_can_be_taken_back_until_the_next_person_shows_whether_they_can_follow(driver):
    table = chips.rigged(driver, chips.PLAY_OR_PAY, "5H 9C", "6H KD", people=2)
    for waits in (False, True):
        driver.lift_curtain()
        go(driver, "card 5H", "card 5H")
        assert table.snapshot.offer is None and driver.has("undo")
        if waits:
            driver.wait_until(lambda: table.snapshot.offer)
        driver.press("undo")
        assert chips.played(table) == "5H" * waits
    assert not table.host.sitting.assists


def test_a_michigan_lead_stands_since_it_shows_who_holds_the_next_card(driver):
    chips.rigged(driver, chips.MICHIGAN, "3H 9S", "4H KC", "2C 2D", people=3)
    driver.lift_curtain()
    go(driver, "card 3H", "card 3H")
    assert not driver.has("undo")


def test_a_showdown_is_played_at_the_table(hands):
    table = rigged(hands, "8S 9C QD", "5S 6S 7S", stock="KS KC", moves=CALL, showdown=True)
    assert not shows(hands, "5S") and "Face down" in hands.words()
    hands.press("stock")
    go(hands, key(table, "KC"), "discard")
    assert shows(hands, "5S 6S 7S")
    go(hands, key(table, "8S"), "meld 0", "discard")
    assert table.view.sheet == ((20, 0),)


def test_an_evening_with_a_latecomer_new_rules_a_quit_and_a_stake(driver):
    app = driver.app
    app.change_settings(speed="instant")
    table = sit_down(driver, "Ours", RummyRules(last_hand=4, stake="point"), ["human", "regular", "regular"])
    driver.wait_until(lambda: table.view.round)
    go(driver, "menu", "players")
    assert not driver.has("latecomer 1")
    go(driver, "close", "resume")
    play_until(driver, lambda: counted(driver))
    scores = table.view.scores
    go(driver, "menu", "players", "latecomer 1")
    driver.type("Jo")
    go(driver, "done", "close", "change rules", "more rules", "tab:6")
    step(driver, "double_from", 1)
    assert not driver.has("done") and "counts double" in driver.words()
    step(driver, "double_from", 1)
    go(driver, "done", "asker 0")
    driver.wait(1)
    go(driver, f"agree {driver.app.scenes[1].host.sitting.people[1]}", "menu", "leave")
    resume_match(app, app.data.unfinished()[0].id)
    table = app.scene
    assert (table.host.sitting.players[1], table.view.scores) == (Player("Jo", "anchor"), scores)
    assert table.view.rules.double_from == 2 and not table.host.sitting.made_by_person(1, 3)
    play_until(driver)
    names, coins = table.host.sitting.names, table.view.coins
    assert f"{names[coins.index(min(coins))]} pays " in driver.words()
    go(driver, "back", "history", "head to head", "tab:2")
    driver.wait(0.2)
    assert "Jo and Player 1" in driver.words() and "Worst round" in driver.words()
