from itertools import combinations

import pytest
from msgspec.structs import replace

from game.catalog import GAMES, game_named
from game.players.sitting import Sitting
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from scenes.match.launch import start_match
from scenes.options.lineup import players_for
from scenes.rules.book import Rulebook
from tests.game.core.test_rulebooks import FAMILIES, any_rules
from tests.scenes.visits import go, screen

OURS = RummyRules(ace_high=True)


def sit_down(driver, rules, *levels):
    driver.app.change_settings(speed="instant", seen=tuple(game.name for game in GAMES))
    start_match(driver.app, rules, Sitting("Our game", players_for(levels)))
    table = driver.app.scene
    driver.wait_until(lambda: table.view.turn in table.host.sitting.people)
    return table


def turn_to(driver, title):
    book = driver.app.scene
    while str(book.pages[book.shown].title) != title:
        driver.press("next page")


def test_every_page_of_a_game_is_reached_from_the_title_screen(hands):
    go(hands, "learn", "rules", "book:michigan")
    book = hands.app.scene
    for number, page in enumerate(book.pages):
        if hands.device == "mouse":
            hands.press(f"page {number}")
        elif number:
            hands.stroke("down")
        assert all(str(paragraph.text) in hands.words() for paragraph in page.paragraphs)
    for _ in range(2):
        hands.stroke("back")
    assert screen(hands) == "Tutorials"


def test_the_shoulder_buttons_turn_the_pages_both_ways(driver):
    go(driver, "learn", "rules", "book:pay-me")
    driver.stroke("pad rb")
    assert "A set is three or four cards" in driver.words()
    for _ in range(2):
        driver.stroke("pad lb")
    assert "Watch what the next player takes" in driver.words()


def test_the_familys_own_rules_are_on_the_shelf_with_their_differences_marked(hands):
    hands.app.change_settings(game=RuleSet("Lake rules", OURS))
    go(hands, "learn", "rules", "our book")
    assert "a house rule of yours" not in hands.words()
    turn_to(hands, "Runs")
    assert "An ace can be high" in hands.words()
    assert "a house rule of yours" in hands.words()


@pytest.mark.parametrize("game", FAMILIES, ids=lambda game: game.name)
def test_f1_opens_the_rules_at_every_table_and_closes_them(driver, game):
    table = sit_down(driver, game.rules, "human", "casual", "casual")
    driver.stroke("f1")
    assert driver.app.scene.pages == game.engine.rulebook(game.rules)
    driver.stroke("f1")
    assert driver.app.scene is table


def test_the_pause_menu_shows_a_rule_that_was_changed_in_mid_match(hands):
    table = sit_down(hands, RummyRules(), "human", "casual")
    table.host.propose(0, replace(table.view.rules, ace_high=True))
    go(hands, "menu", "rules")
    turn_to(hands, "Runs")
    assert "An ace can be high" in hands.words()


def test_opening_the_rules_at_a_shared_screen_puts_the_hand_down(driver):
    table = sit_down(driver, game_named("pay-me").rules, "human", "human")
    driver.lift_curtain()
    assert table.view.hand
    driver.stroke("f1")
    driver.stroke("back")
    assert not table.view.hand


@pytest.mark.parametrize("game", FAMILIES, ids=lambda game: game.name)
def test_every_page_fits_the_smallest_window_in_the_largest_text(driver, game):
    app = driver.app
    app.change_settings(text_size="largest", reduced_motion=True)
    for rules in (game.rules, *(any_rules(game, seed) for seed in range(4))):
        app.switch(book := Rulebook(app, rules, game.title))
        for page in book.pages:
            said, words = driver.words(), app.ui.words
            assert [each.caption for each in page.diagrams if str(each.caption) not in said] == []
            assert all(app.ui.area.inflate(-20, -20).contains(area) for _, area in words)
            assert not [(a, b) for (a, here), (b, there) in combinations(words, 2) if here.colliderect(there)]
            while str(page.paragraphs[-1].text) not in driver.words() and (bar := app.ui.target("lines")):
                bar.scroll(1)
                app.refresh()
                assert not said.endswith(driver.words())
                said += driver.words()
            assert [each.text for each in page.paragraphs if str(each.text) not in said] == []
            driver.stroke("pagedown")
    app.change_settings(reduced_motion=False)
    driver.settle()
    assert not app.step(1 / 60, [])
