from msgspec.structs import replace

from game.core.interface import DEAL
from scenes.match.launch import MatchMode
from tests.scenes.tables import hosted
from tests.scenes.visits import CROWD, go, screen
from tools.checks import match_of
from tools.sample_matches import onward, start


def pause(driver, until=lambda view: view.round == 1, game="quick-pay-me"):
    match, sitting = start(game)
    match = next(each for each in (match, *onward(match)) if until(each.public))
    seated = replace(sitting, players=(*CROWD[:2], sitting.players[2]))
    host = hosted(driver.app, match, seated, driver.app.data.new_save())
    MatchMode(driver.app, host).open_menu()
    return host


def test_a_computer_player_minds_a_seat_and_hands_it_back(hands):
    host = pause(hands)
    go(hands, "players", "seat 1", "opponent:master", "hand over")
    assert (host.sitting.players[1].bot, host.sitting.people) == ("master", (0,))
    assert not hands.has("seat 2")
    hands.press("seat 1")
    assert host.sitting.players[1] == CROWD[1]


def test_the_menu_offers_what_the_moment_calls_for(driver):
    def offered():
        return {target.key for target in driver.app.current_ui().targets if target.focusable} - {"close"}

    always = {"resume", "leave", "rules", "settings"}
    pause(driver)
    assert offered() == always | {"players", "finish"}
    pause(driver, lambda view: view.round == 1 and view.turn is None)
    assert offered() == always | {"players", "finish", "change rules"}
    pause(driver, lambda view: view.finished)
    assert offered() == always


def test_finishing_after_this_round_can_be_taken_back(hands):
    host = pause(hands)
    hands.press("finish")
    assert host.public.rounds == 1
    assert "This round is the last" in hands.words()
    hands.press("finish")
    assert host.public.rounds == 5


def test_finishing_between_hands_is_confirmed_first(hands):
    host = pause(hands, lambda view: view.round == 1 and view.turn is None, "fan-tan")
    go(hands, "finish", "play")
    assert match_of(host).legal_moves() == [DEAL]
    go(hands, "finish", "finish")
    assert host.public.finished
    assert screen(hands) == "Standings"


def test_the_standings_do_not_take_a_person_for_the_computer_that_minded_their_seat(driver):
    pause(driver, lambda view: view.round == 1 and view.turn is None)
    go(driver, "players", "seat 1", "opponent:expert", "hand over", "close", "finish", "finish")
    assert CROWD[1].name in driver.words()
    assert "Expert" not in driver.words()


def test_michigans_standings_account_for_every_chip(driver):
    host = pause(driver, lambda view: view.round == 1 and view.turn is None, "michigan")
    go(driver, "finish", "finish")
    missing = host.public.rules.chips * host.public.seats - sum(host.public.scores)
    assert f"{missing} chips are left on the boodle cards" in driver.words()


def test_review_counts_the_rounds_of_a_match_that_was_finished_early(driver):
    pause(driver, lambda view: view.round == 2 and view.turn is None)
    go(driver, "finish", "finish", "review")
    assert "Round 1 of 2" in driver.words()


def test_finishing_early_is_not_offered_when_it_means_nothing(driver):
    for moment in (lambda view: view.round == 0, lambda view: view.round == 5, lambda view: view.finished):
        pause(driver, moment)
        assert driver.has("resume")
        assert not driver.has("finish")


def test_leaving_says_that_the_match_is_saved_and_it_is(hands):
    pause(hands)
    hands.app.data.flush()
    hands.frame()
    assert "The match is saved" in hands.words()
    hands.press("leave")
    assert screen(hands) == "Title"
    assert hands.has("continue")


def test_the_rules_in_force_put_a_change_made_at_the_table_first(hands):
    host = pause(hands)
    host.propose(0, replace(host.public.rules, ace_high=True))
    host.answer(1, True)
    hands.press("in force")
    words = hands.words()
    assert "Quick Pay Me, with 1 starred house rule" in words
    assert words.index("Low or high Usually: Low only") < words.index("First hand")
    go(hands, "close", "settings", "close", "resume")
    assert screen(hands) == "Title"


def test_the_table_plays_on_for_someone_who_has_left_and_continue_returns_to_it(driver):
    driver.app.change_settings(speed="instant")
    driver.press("play")
    host = driver.app.scene.host
    driver.wait_until(lambda: host.public.turn == 0)
    waiting_at = match_of(host).moves_made
    driver.stroke("back")
    go(driver, "players", "seat 0", "opponent:casual", "hand over", "close", "resume")
    driver.wait_until(lambda: match_of(host).moves_made > waiting_at)
    driver.stroke("back")
    go(driver, "leave", "continue")
    assert driver.app.scene.host.sitting.players[0].stand_in == "casual"
