import shutil
import threading

from msgspec.structs import replace

from game.storage.listing import Listing
from tests.game.storage.files import FORMAT_1, FORMAT_2
from tests.scenes.looks import misplaced_text
from tests.scenes.visits import CROWD, go, reviewed, screen, store
from tools.checks import match_of
from tools.fuzz import samples


def test_an_empty_history_says_so(driver):
    driver.press("history")
    assert "No match has been finished yet" in driver.words()


def test_a_match_shows_its_scores_its_deal_number_and_its_assists(hands):
    store(hands.app, seed=1234567, assists=("hint",))
    store(hands.app, "fan-tan")
    go(hands, "history", "match 1")
    words, match = hands.words(), hands.app.data.matches().finished[1]
    assert "Deal 1 234 567" in words
    assert "Assisted by a hint" in words
    assert all(
        f"{player.name} {score}" in words for player, score in zip(match.players, match.scores, strict=True)
    )


def test_the_same_cards_can_be_played_again_as_an_assisted_match(hands, dealt):
    store(hands.app, seed=1234567)
    go(hands, "history", "play these cards again")
    host = dealt[0]
    assert (match_of(host).seed, match_of(host).moves_made, host.sitting.names) == (
        1234567,
        0,
        ["Ada", "Bo", "Zoë"],
    )
    assert host.sitting.assists == ("deal-number",)


def test_opening_a_match_shows_its_standings(hands):
    match_id = store(hands.app)
    go(hands, "history", "open")
    assert (screen(hands), hands.app.scene.host._save.id) == ("Standings", match_id)


def test_a_record_that_has_gone_is_explained_and_leaves_the_list(driver):
    match_id = store(driver.app)
    driver.press("history")
    (driver.app.data.folder / match_id).unlink()
    driver.press("open")
    assert "no longer there" in driver.words()
    assert not driver.has("match 0")


def test_figures_count_assisted_matches_apart_and_chart_the_reviewed(hands):
    first = store(hands.app)
    store(hands.app)
    store(hands.app, assists=("hint",))
    go(hands, "history", "tab:1")
    assert "Against Regular 2 " in hands.words()
    assert "Against Regular, assisted 1 " in hands.words()
    assert "given away" not in hands.words()
    reviewed(hands.app, first, (2.4, None, None))
    go(hands, "back", "history", "tab:1")
    assert "Points given away at a decision" in hands.words()
    assert "2.4" in hands.words()


def test_tied_winners_are_counted_only_where_their_names_would_not_fit(driver):
    store(driver.app, seats=8, seed=6)
    store(driver.app, seats=8, seed=26, players=CROWD)
    driver.press("history")
    assert "Ada and Hal tied" in driver.words()
    assert "4 players tied" in driver.words()


def stored(driver, name):
    (driver.app.data.folder / "history").mkdir(parents=True)
    shutil.copy(FORMAT_1 / name, driver.app.data.folder / "history")
    driver.press("history")


def test_a_stand_ins_win_is_assisted_and_a_rematch_gives_the_seat_back(driver, dealt):
    stored(driver, "stand-in-win.json")
    driver.press("tab:1")
    assert "Against Casual, assisted" in driver.words()
    go(driver, "tab:0", "open")
    assert "Assisted by a stand-in" in driver.words()
    driver.press("rematch")
    assert (dealt[0].sitting.people, dealt[0].sitting.assisted_by) == ((0,), ())


def test_a_match_that_ended_early_is_listed_but_nobody_won_it(driver):
    stored(driver, "one-round-win.json")
    assert "Ended early, after round 1" in driver.words()
    driver.press("tab:1")
    assert "Against Expert" not in driver.words()
    go(driver, "tab:0", "open")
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
    driver.wait_until(lambda: driver.has("open"))
    assert f"{about.sitting.names[places.index(1)]} won" in driver.words()


def test_a_stored_match_that_a_rule_cut_short_is_nobodys_win_anywhere(driver):
    (driver.app.data.folder / "history").mkdir(parents=True)
    shutil.copy(FORMAT_2 / "history/last-hand-lowered.json", driver.app.data.folder / "history")
    driver.press("history")
    assert "Ended early, after round 2" in driver.words()
    driver.press("tab:1")
    assert "No match played to its end yet" in driver.words()
    go(driver, "tab:0", "open")
    assert "Ada is ahead" in driver.words()


def test_rows_with_one_title_say_what_keeps_their_scores_apart(driver):
    store(driver.app, title="Ours")
    store(driver.app, "pay-me", title="Ours")
    go(driver, "history", "tab:1")
    assert "Last hand: 13 cards" in driver.words() and "Last hand: 7 cards" in driver.words()
    assert not misplaced_text(driver.app)
