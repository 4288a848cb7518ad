"""The rating on a person's page, and History's figures on their own thread."""

import threading

import pytest

from scenes.menus import history, player_statistics
from tests.scenes.looks import misplaced_text
from tests.scenes.visits import go, reviewed, screen, store


def test_the_rating_says_how_it_moved_and_whom_it_is_like_only_when_asked(hands):
    hands.app.change_settings(text_size="largest")
    reviewed(hands.app, store(hands.app), 0.1, "draw")
    reviewed(hands.app, store(hands.app), 0.032)
    reviewed(hands.app, store(hands.app, assists=("hint",)), 0)
    go(hands, "history", "person:ada")
    assert "costs you most" not in hands.words()
    hands.press("rating")
    words = hands.words()
    assert "You play like Page Pip." in words and "from your last 200 choices. Up 189" in words
    assert "Choosing a pile costs you most: 76%" in words and not misplaced_text(hands.app)
    hands.press("practise")
    hands.wait_until(lambda: screen(hands) == "RummyTable")
    assert hands.app.scene.mode.puzzle.kind == "draw"


def test_matches_that_were_never_analysed_are_caught_up_with(driver):
    for seed in (1, 2, 3):
        store(driver.app, seed=seed)
    go(driver, "history", "person:ada", "rating")
    driver.wait_until(lambda: "You play like" in driver.words())
    assert all(each.losses for each in driver.app.data.matches().finished)


def test_too_few_choices_earn_no_rating(driver):
    store(driver.app, assists=("hint",))
    go(driver, "history", "person:ada", "rating")
    assert "A rating takes 40 choices." in driver.words()


@pytest.mark.parametrize(("module", "work"), [(history, "forms"), (player_statistics, "tallies")])
def test_figures_are_not_worked_out_on_the_windows_thread(driver, monkeypatch, module, work):
    threads, real = set(), getattr(module, work)
    monkeypatch.setattr(module, work, lambda each: threads.add(threading.current_thread()) or real(each))
    store(driver.app)
    go(driver, "history", "person:ada")
    assert threads and threading.current_thread() not in threads
