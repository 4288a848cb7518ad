"""What the screens say while the disk refuses."""

import errno

import pygame
import pytest

from tests.scenes.visits import go, screen


@pytest.fixture
def cure(driver, break_disk):
    """A match has been dealt on a full disk."""
    cure = break_disk(errno.ENOSPC)
    driver.press("play")
    driver.wait_until(lambda: driver.has("discard") or driver.has("hint"))
    driver.app.data.flush()
    driver.wait(10)
    return cure


def test_a_sign_stands_and_the_menu_tells_the_truth_until_the_match_is_saved(driver, cure):
    assert "Not saved. The disk is full" in driver.words()
    driver.press("menu")
    assert "The match is not saved. The disk is full." in driver.words()
    cure()
    driver.app.data.flush()
    driver.frame()
    assert "Not saved" not in driver.words()
    assert "The match is saved." in driver.words()


def test_leaving_loses_nothing_and_quitting_asks_first(driver, cure):
    go(driver, "menu", "leave")
    assert driver.has("continue")
    driver.press("quit")
    driver.post(pygame.WINDOWCLOSE)
    driver.stroke("press")
    assert (driver.app.running, screen(driver)) == (True, "Title")
    go(driver, "quit", "quit")
    assert not driver.app.running


def test_quitting_tries_once_more_and_then_need_not_ask(driver, cure):
    cure()
    driver.post(pygame.QUIT)
    assert not driver.app.running
    assert list(driver.app.data.folder.glob("matches/*.json"))
