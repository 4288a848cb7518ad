"""What Hint and Review show of a turn that could go better."""

from tests.scenes.review.test_review import review
from tests.scenes.tables import groups, key, rigged
from tests.scenes.visits import go
from tools.checks import match_of


def last_turn(driver, hand, run):
    moves = ("draw", "discard QC", "draw", f"call run 8S: {run}; discard KH", "draw")
    return rigged(driver, hand, run, moves=moves, stock="QC KH 5H")


def wasteful(driver):
    """The 2♦ is laid off, and would be better spent on the kings."""
    table = last_turn(driver, "KC KS 2D", "8S 9S TS")
    go(driver, key(table, "2D"), "meld 0")
    return table


def test_a_hint_takes_back_a_wasteful_lay_off_and_one_press_then_costs_what_it_said(driver):
    table = wasteful(driver)
    go(driver, "hint", "hint")
    driver.settle()
    assert "Throw the 5♥. Laid like this, nothing is left." in driver.words()
    driver.press("discard")
    assert table.view.shown[0].points == 0


def test_a_hint_is_withdrawn_when_the_cards_no_longer_lie_as_it_says(driver):
    wasteful(driver)
    go(driver, "hint", "hint")
    driver.settle()
    driver.press("undo")
    assert "nothing is left" not in driver.words()


def test_the_better_way_is_the_one_that_is_pictured(driver):
    table = wasteful(driver)
    go(driver, key(table, "5H"), "discard")
    assert "Set of kings" in driver.words()


def test_review_shows_the_missed_meld_and_the_second_try_starts_as_the_player_had_it(driver):
    table = wasteful(driver)
    go(driver, key(table, "5H"), "discard", "as laid")
    last = len(review(driver, match_of(table.host), table.host.sitting).choices.marked)
    go(driver, f"pin {last}", "show the answer")
    assert "2♦ make a set" in driver.words() and "Missed" in driver.words()
    driver.press("try it again")
    assert groups(driver.app.scene) == ["KC KS 5H"] and not driver.has("best")


def test_a_wild_on_the_table_cannot_be_replaced_and_a_refusal_counts_what_is_laid_off(driver):
    table = last_turn(driver, "9S JS 4D", "8S JK TS")
    go(driver, key(table, "JS"), "meld 0", key(table, "4D"), "meld 0")
    assert "goes on with the 7♠ or the Q♠" in driver.words()
    go(driver, key(table, "4D"), key(table, "9S"), "meld 0")
    assert "A wild on the table cannot be replaced." in driver.words()


def test_a_hint_keeps_the_cards_that_would_help_and_the_other_choices_under_more(driver):
    rigged(driver, "5H 6H KS", "4C 6D JS", moves=["draw"], stock="QC")
    go(driver, "hint", "hint")
    driver.settle()
    assert "Throw the" in driver.words() and "unseen" not in driver.words().lower()
    driver.press("hint")
    assert {"4H", "7H"} <= set(map(str, driver.app.current_ui().faces))
    assert "Next best, with the points given away: Throw the" in driver.words()
