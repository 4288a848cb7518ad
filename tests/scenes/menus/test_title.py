import pytest

from game.catalog import game_named
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from scenes.options.lineup import players_for
from tests.scenes.visits import CROWD, go, screen, store
from tools.checks import match_of


def test_play_deals_pay_me_against_two_rivals_as_it_says(hands, dealt):
    assert "Pay Me: Player 1 against Dame Hazel and Sir Robin" in hands.words()
    hands.press("play")
    assert match_of(dealt[0]).rules == RummyRules()
    assert [player.bot for player in dealt[0].sitting.players] == [None, "hazel", "robin"]


def test_play_fills_the_seats_that_the_last_game_needs(driver, dealt):
    game = RuleSet("Michigan", game_named("michigan").rules)
    driver.app.change_settings(game=game, lineup=players_for(["human", "expert"]))
    assert "Michigan: Player 1 against Duke Hugo and Old Silas" in driver.words()
    driver.press("play")
    assert (dealt[0].sitting.title, len(dealt[0].sitting.players)) == ("Michigan", 3)


def test_play_opens_setup_with_the_reason_when_the_last_game_cannot_be_dealt(driver, dealt):
    driver.app.change_settings(game=RuleSet("One deck", RummyRules(decks=1)), lineup=CROWD)
    driver.press("play")
    assert not dealt
    assert "Add a deck" in driver.words()


@pytest.mark.parametrize(("door", "people"), [("together", 2), ("alone", 1)])
def test_every_kind_of_game_is_right_behind_either_door(hands, dealt, door, people):
    hands.press(door)
    for name in ("pay-me", "play-or-pay", "fan-tan", "michigan"):
        go(hands, f"game:{name}", "deal", "back")
        assert match_of(dealt[-1]).rules == game_named(name).rules
        assert len(dealt[-1].sitting.owners) == people


def test_the_title_screen_has_eight_choices(driver):
    keys = [target.key for target in driver.app.current_ui().targets]
    assert keys == ["play", "together", "alone", "keep score", "learn", "history", "settings", "quit"]


def test_continue_is_offered_only_for_an_unfinished_match_and_returns_to_it(hands, dealt):
    store(hands.app)
    assert not hands.has("continue")
    waiting = store(hands.app, moves=5)
    hands.press("continue")
    assert (dealt[0]._save.id, match_of(dealt[0]).moves_made) == (waiting, 5)


def test_several_waiting_matches_are_listed_by_players_and_round(hands, dealt):
    older = store(hands.app, "fan-tan", 4, moves=3)
    store(hands.app, moves=5)
    hands.press("continue")
    assert "Hand 1 of 4" in hands.words()
    assert "Ada, Bo, Zoë and Dev" in hands.words()
    hands.press("match 1")
    assert dealt[0]._save.id == older


def test_a_match_is_given_up_only_once_that_is_confirmed(hands):
    store(hands.app, moves=5)
    go(hands, "unfinished", "give up 0", "keep")
    assert hands.app.data.unfinished()
    go(hands, "give up 0", "give up")
    assert screen(hands) == "Title"
    assert not hands.has("continue")


def test_a_match_whose_file_has_gone_is_refused_with_the_reason(driver):
    store(driver.app, moves=5)
    gone = store(driver.app, moves=3)
    driver.press("continue")
    (driver.app.data.folder / gone).unlink()
    driver.press("match 0")
    assert "no longer there" in driver.words()
    assert not driver.has("match 1")


def test_about_names_the_version_the_licences_and_the_folder(hands):
    go(hands, "settings", "about")
    words = hands.words()
    assert all(part in words for part in ("Version 1.", "Open Font License", "never uses the internet"))
    assert str(hands.app.data.folder).replace(" ", "") in words.replace(" ", "")


def test_quit_ends_the_game_and_escape_does_not(hands):
    hands.stroke("back")
    assert hands.app.running
    hands.press("quit")
    assert not hands.app.running
