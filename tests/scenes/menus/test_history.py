import shutil
import threading

from msgspec.structs import replace

from game.players.sitting import Player
from game.storage.listing import Listing
from tests.game.storage.files import FORMAT_1, FORMAT_2
from tests.scenes.looks import misplaced_text
from tests.scenes.visits import CROWD, go, screen, store
from tools.checks import match_of
from tools.fuzz import samples

NAN, JO = Player("Nan", "fox"), Player("Jo", "owl")


def test_an_empty_history_says_so(driver):
    driver.press("history")
    assert "No match is here yet" in driver.words()


def test_the_first_evening_shows_who_leads_and_each_ones_form(hands):
    store(hands.app, seats=2, players=(NAN, JO))
    hands.press("history")
    assert "Jo leads" in hands.words() and "Jo Won 1 of 1 1 Nan Won 0 of 1 2" in hands.words()
    assert "Jo won" in hands.words()
    hands.press("person:nan")
    assert "Quick Pay Me · Among people" in hands.words() and hands.has("match 0")


def test_a_persons_page_follows_a_new_name_and_closes_once_they_are_hidden(driver):
    store(driver.app, seats=2, players=(NAN, JO))
    go(driver, "history", "person:jo", "people", "rename")
    driver.type("Joan")
    go(driver, "done", "back")
    assert "Joan won" in driver.words()
    go(driver, "people", "hide", "back")
    driver.settle()
    assert screen(driver) == "History" and not driver.has("person:jo")


def test_the_arrows_reach_faces_that_do_not_fit(hands):
    store(hands.app, seats=8, players=CROWD)
    hands.press("history")
    seen = set()
    while True:
        seen |= {each.key for each in hands.app.current_ui().targets if each.key.startswith("person:")}
        if not hands.has("faces right"):
            break
        assert hands.target("faces right").label
        hands.press("faces right")
    assert seen == {f"person:{each.person_id}" for each in CROWD}


def test_matches_with_help_can_be_left_out_of_the_head_to_head(hands):
    store(hands.app, seats=2, players=(NAN, JO))
    store(hands.app, seats=2, players=(NAN, JO), assists=("hint",))
    go(hands, "history", "head to head", "tab:1")
    assert "2 – 0" in hands.words()
    hands.press("with help")
    assert "1 – 0" in hands.words()


def test_a_familys_standings_say_nothing_of_hints(driver):
    store(driver.app, seats=2, players=(NAN, JO), assists=("hint",))
    go(driver, "history", "match 0", "open")
    assert "Jo wins!" in driver.words() and "hint" not in driver.words()


def test_a_match_shows_its_scores_its_deal_number_and_its_assists(hands):
    store(hands.app, seed=1234567, assists=("hint",))
    store(hands.app, "fan-tan")
    go(hands, "history", "match 1")
    words, match = hands.words(), hands.app.data.matches().finished[1]
    assert "deal number 1 234 567" in words
    assert "A hint was used." in words
    assert all(
        f"{score} {player.name}" in words for player, score in zip(match.players, match.scores, strict=True)
    )


def test_the_same_cards_can_be_played_again_as_an_assisted_match(hands, dealt):
    store(hands.app, seed=1234567)
    go(hands, "history", "match 0", "play these cards again")
    host = dealt[0]
    assert (match_of(host).seed, match_of(host).moves_made, host.sitting.names) == (
        1234567,
        0,
        ["Ada", "Bo", "Zoë"],
    )
    assert host.sitting.assists == ("deal-number",)


def test_opening_a_match_shows_its_standings(hands):
    match_id = store(hands.app)
    go(hands, "history", "match 0", "open")
    assert (screen(hands), hands.app.scene.host._save.id) == ("Standings", match_id)


def test_a_record_that_has_gone_is_explained_and_leaves_the_list(driver):
    match_id = store(driver.app)
    go(driver, "history", "match 0")
    (driver.app.data.folder / match_id).unlink()
    driver.press("open")
    assert "no longer there" in driver.words()
    assert not driver.has("match 0")


def test_figures_count_assisted_matches_apart(hands):
    store(hands.app)
    store(hands.app)
    store(hands.app, assists=("hint",))
    go(hands, "history", "person:ada")
    assert "Against Regular 2 " in hands.words()
    assert "Against Regular, with help 1 " in hands.words()


def test_tied_winners_are_counted_only_where_their_names_would_not_fit(driver):
    store(driver.app, seats=8, seed=6)
    store(driver.app, seats=8, seed=26, players=CROWD)
    driver.press("history")
    assert "Ada and Hal tied" in driver.words()
    assert "4 players tied" in driver.words()


def open_the_first_person(driver):
    driver.press(next(each.key for each in driver.app.current_ui().targets if each.key.startswith("person:")))


def stored(driver, name):
    (driver.app.data.folder / "history").mkdir(parents=True)
    shutil.copy(FORMAT_1 / name, driver.app.data.folder / "history")
    driver.press("history")


def test_a_stand_ins_win_is_assisted_and_a_rematch_gives_the_seat_back(driver, dealt):
    stored(driver, "stand-in-win.json")
    open_the_first_person(driver)
    assert "Against Casual, with help" in driver.words()
    go(driver, "match 0", "open")
    assert "A computer player minded a seat." in driver.words()
    driver.press("rematch")
    assert (dealt[0].sitting.people, dealt[0].sitting.assisted_by) == ((0,), ())


def test_a_match_that_ended_early_is_listed_but_nobody_won_it(driver):
    stored(driver, "one-round-win.json")
    assert "Ended early, after round 1" in driver.words()
    open_the_first_person(driver)
    assert "Against Expert" not in driver.words()
    go(driver, "match 0", "open")
    assert "Player 1 is ahead" in driver.words()


def test_the_window_answers_while_history_is_being_read(driver, monkeypatch):
    store(driver.app)
    go_on, everything = threading.Event(), Listing.everything
    monkeypatch.setattr(Listing, "everything", lambda self: go_on.wait(20) and everything(self))
    monkeypatch.setattr(driver, "_wait_for_listing", lambda: None)
    driver.press("history")
    assert "Reading your matches" in driver.words()
    go(driver, "back", "history")
    go_on.set()
    driver.app.data.matches()
    driver.frame()
    assert driver.has("match 0")


def test_a_record_that_names_no_winner_is_listed_with_the_one_that_its_moves_give(driver):
    record = samples.family_match()
    about, places = record.about, record.about.result.places
    wrong = replace(record, about=replace(about, result=replace(about.result, places=(2, 2, 2))))
    (folder := driver.app.data.folder / "history").mkdir(parents=True)
    (folder / "a.json").write_bytes(wrong.encoded())
    driver.press("history")
    driver.wait_until(lambda: driver.has("match 0"))
    assert f"{about.sitting.names[places.index(1)]} won" in driver.words()


def test_a_stored_match_that_a_rule_cut_short_is_nobodys_win_anywhere(driver):
    (driver.app.data.folder / "history").mkdir(parents=True)
    shutil.copy(FORMAT_2 / "history/last-hand-lowered.json", driver.app.data.folder / "history")
    driver.press("history")
    assert "Ended early, after round 2" in driver.words()
    open_the_first_person(driver)
    assert "No match played to its end yet" in driver.words()
    go(driver, "match 0", "open")
    assert "Ada is ahead" in driver.words()


def test_rows_with_one_title_say_what_keeps_their_scores_apart(driver):
    store(driver.app, title="Ours")
    store(driver.app, "pay-me", title="Ours")
    go(driver, "history", "person:ada")
    assert "Last hand: 13 cards" in driver.words() and "Last hand: 7 cards" in driver.words()
    assert not misplaced_text(driver.app)
