"""The one screen after a match."""

from game.core.advice import Luck
from scenes.match.launch import standings
from tests.game.careless import careless, close_call
from tests.scenes.looks import faint_text, misplaced_text, out_of_reach
from tests.scenes.tables import hosted
from tests.scenes.visits import go, screen, store


def ended(driver, match, sitting):
    driver.app.switch(scene := standings(driver.app, hosted(driver.app, match, sitting)))
    return scene


def analysed(driver):
    driver.wait_until(lambda: driver.app.scene.study.report.done)
    driver.settle()
    return driver.words()


def test_it_opens_on_the_story_the_grade_and_the_luck(driver):
    scene = ended(driver, *close_call())
    words = analysed(driver)
    assert "takes the lead" in words and str(scene.study.report.grade(0).title) in words
    assert "Inaccuracy: 2" in words and "Mistake: 0" in words and "You gave away 4.9 points." in words
    assert "The cards ran below average" in words and "Draws: 28 points worse than average" in words


def test_a_computer_player_shows_its_luck_and_no_grade(driver):
    scene = ended(driver, *close_call())
    driver.press("place 1")
    words = analysed(driver)
    assert str(scene.ending.luck[1]) in words and "Mistake" not in words


def test_a_round_shows_its_scores_when_pointed_at_and_plays_back_when_pressed(driver):
    scene = ended(driver, *careless(rounds=5))
    driver.device = "keyboard"
    driver.focus("round 3")
    assert f"+{max(scene.view.sheet[3])}" in driver.words()
    driver.stroke("press")
    assert "Round 4 of 5" in driver.words()


def test_among_people_nobodys_play_is_shown_until_they_choose_their_name(hands, monkeypatch):
    hands.app.change_settings(text_size="largest")
    scene = ended(hands, *careless(seats=3, rounds=5, people=2))
    hands.wait_until(lambda: scene.study.analysis.done)
    labels = " ".join(str(each.label) for each in hands.app.current_ui().targets)
    assert "Mistake" not in hands.words() + labels and not hands.has("costliest")
    hands.press("place 1")
    assert "Mistake" in analysed(hands)
    assert (misplaced_text(hands.app), faint_text(hands, monkeypatch)) == ([], [])
    assert hands.device != "gamepad" or not out_of_reach(hands)
    go(hands, "costliest", "try it again")
    assert hands.app.scene.view == scene.study.report.costliest(1)[0].decision.view
    go(hands, "leave", "back", "place 1")
    assert screen(hands) == "Standings" and "Mistake" not in hands.words()


def test_the_longest_headline_on_luck_is_not_cut_short(driver):
    driver.app.change_settings(text_size="largest")
    scene = ended(driver, *close_call())
    analysed(driver)
    scene.study.report.luck[0] = Luck(-28, 30, 2000)
    driver.app.refresh()
    assert "Good draws offset poor deals" in analysed(driver) and not misplaced_text(driver.app)


def test_a_match_that_is_opened_again_while_it_is_analysed_stays_one_file(driver):
    store(driver.app)
    driver.press("history")
    for key in ("match 0", "open", "back", "match 0", "open", "back"):
        driver.target(key).press()
    driver.wait_until(lambda: not driver.app.chores)
    assert driver.app.data.matches().finished[0].losses
    assert len(list((driver.app.data.folder / "history").iterdir())) == 1 and not driver.app.data.notices()
