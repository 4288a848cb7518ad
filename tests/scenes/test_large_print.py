"""The pages beside the table, in the smallest window and the largest text."""

import pytest

from assets.emblems import EMBLEMS
from game.catalog import GAMES
from game.players.sitting import Player
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from scenes.rules.book import Rulebook
from scenes.solo.calendar import Calendar
from scenes.solo.ladder import Ladder
from scenes.solo.puzzles import Puzzles
from scenes.tutorial.tips import Tips
from scenes.tutorial.welcome import Tutorials, WelcomeDialog
from tests.scenes.looks import misplaced_text, shrunken_text
from tests.scenes.visits import go, store

NAMES = ("Nan", "Grandpa", "Jo", "Margaret", "Wil", "Priya", "Christopher", "Bea")
FAMILY = tuple(Player(name, emblem) for name, emblem in zip(NAMES, EMBLEMS, strict=False))


@pytest.fixture
def check(driver, monkeypatch):
    driver.app.change_settings(text_size="largest", reduced_motion=True)

    def check():
        driver.app.refresh()
        driver.frame()
        assert (shrunken_text(driver.app, monkeypatch), misplaced_text(driver.app)) == ([], [])

    return check


@pytest.mark.parametrize("people", [2, 8])
def test_history_and_all_that_it_leads_to(driver, check, people):
    store(driver.app, seats=people, players=FAMILY[:people], assists=("hint",))
    driver.press("history")
    check()
    face = next(each.key for each in driver.app.ui.targets if each.key.startswith("person:"))
    route = (
        "head to head",
        "tab:1",
        "tab:2",
        "back",
        face,
        "rating",
        "rating",
        "people",
        "back",
        "match 0",
        "open",
        "place 0",
    )
    for key in route:
        driver.press(key)
        check()


@pytest.mark.parametrize("people", [2, 7])
def test_the_score_pad_and_all_that_it_leads_to(driver, check, people):
    rules = RummyRules(last_hand=15, stake="round", coin_worth=5, swap_wilds=True)
    driver.app.change_settings(lineup=FAMILY[:people], game=RuleSet("Our rules", rules))
    driver.app.switch(None)
    route = (
        *("keep score", "start", "enter", "caller 0", "write", "adjust", "adjustment false call", "settle"),
        *("card 7H", "group 1", "card 4H", "card 5H", "card 9H", "back", "key 7", "write", "anyway"),
        *("key 5", "write") * (people - 2),
        *("menu", "date", "close", "players", "join", "done", "after 0", "use this number", "close", "enter"),
    )
    for key in route:
        driver.press(key)
        check()


def test_a_long_name_stays_whole_on_a_pad_for_eight(driver):
    driver.app.change_settings(lineup=FAMILY)
    driver.app.switch(None)
    go(driver, "keep score", "start")
    assert "Christopher" in driver.words().split()


@pytest.mark.parametrize("page", [Calendar, Ladder, Puzzles, Tips, Tutorials, WelcomeDialog])
def test_a_page_of_its_own(driver, check, page):
    driver.app.mark_seen("who plays alone")
    driver.app.push(page(driver.app))
    check()
    for key in [each.key for each in driver.app.ui.targets if each.key.startswith("rung ")]:
        driver.press(key)
        check()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_down_alone_brings_every_word_of_a_rulebook_into_sight(driver, check, game):
    driver.app.push(book := Rulebook(driver.app, game.rules, game.title))
    driver.stroke("up")
    go(driver, "page 0")
    driver.stroke("down")  # which only shows the focus, after the mouse
    seen = [set() for _ in book.pages]
    before = ""
    while before != driver.words():
        if not seen[book.shown]:  # at its top, since each language scrolls differently
            check()
            driver.app.refresh()
        before = driver.words()
        seen[book.shown] |= set(before.split())
        driver.stroke("down")
    for page, words in zip(book.pages, seen, strict=True):
        assert {word for each in page.paragraphs for word in str(each.text).split()} <= words
