"""What holds for every menu, at its most crowded, in the smallest window and the largest text."""

import pytest

from game.players.sitting import Player
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from scenes.match.launch import MatchMode
from scenes.selftest.rig import driven_game
from tests.scenes.looks import faint_text, misplaced_text, out_of_reach, shrunken_text
from tests.scenes.tables import hosted
from tests.scenes.visits import CROWD, reviewed, store

PAUSE = "the pause menu"
FIRST_FACE = "the first face in History"
EDITOR = ("together", "game:pay-me", "house rules")
ROUTES = [
    (),
    *[(key,) for key in ("settings", "history", "continue", "together", "alone")],
    ("settings", "about"),
    *[(door, game) for door in ("together", "alone") for game in ("game:pay-me", "game:play-or-pay")],
    ("history", "match 0"),
    ("history", "match 0", "open"),
    ("history", "match 0", "open", "place 0"),
    ("history", FIRST_FACE),
    ("history", FIRST_FACE, "rating"),
    *[("history", "head to head", f"tab:{tab}") for tab in range(3)],
    *[("history", "people", *keys) for keys in ((), ("rename",), ("rename", "name"), ("merge",))],
    ("together", "game:pay-me", "seat 7"),
    ("together", "game:pay-me", "deal number"),
    ("together", "game:michigan", "house rules"),
    ("together", "game:pay-me", "rule sets"),
    ("alone", "game:pay-me", "seat 1"),
    ("settings", "tab:1"),
    EDITOR,
    *[(*EDITOR, f"question {number}") for number in (0, 1, 2, 8)],
    *[(*EDITOR, "more rules", f"tab:{tab}") for tab in range(7)],
    (*EDITOR, "rename"),
    (PAUSE,),
    (PAUSE, "players"),
    (PAUSE, "players", "seat 0"),
]


def crowd(app):
    ours = RuleSet("The way they have always played it at the house by the lake", RummyRules(jokers=False))
    app.data.keep_rule_set(ours)
    known = tuple(Player(person.name.lower()[::-1], person.emblem) for person in CROWD)
    app.change_settings(text_size="largest", reduced_motion=True, game=ours, lineup=CROWD)
    app.data.change_people(lambda people: people.seated(known))
    sitting = {"players": CROWD, "title": ours.name, "assists": ("hint", "take-back", "deal-number")}
    for moves in (None, None, 3, 3):
        match_id = store(app, "fan-tan", 8, moves=moves, **sitting)
        if moves is None:
            reviewed(app, match_id)


def visit(driver, route):
    app = driver.app
    app.switch(None)
    for key in route:
        if key == PAUSE:
            save, match, sitting = app.data.open(app.data.unfinished()[0].id)
            MatchMode(app, hosted(app, match, sitting, save)).open_menu()
        elif key == FIRST_FACE:
            next(each for each in app.current_ui().targets if each.key.startswith("person:")).press()
            driver.frame(0)
        else:
            driver.target(key).press()
            driver.frame(0)
    driver.settle()


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    with driven_game(tmp_path_factory.mktemp("home"), device="gamepad") as driver:
        crowd(driver.app)
        yield driver


@pytest.fixture(params=ROUTES, ids=" > ".join)
def driver(request, crowded):
    visit(crowded, request.param)
    return crowded


def test_no_text_leaves_the_window_or_runs_into_other_text(driver):
    assert misplaced_text(driver.app) == []


@pytest.mark.parametrize("route", [route for route in ROUTES if "history" not in route], ids=" > ".join)
def test_no_text_shrinks_to_fit(crowded, route, monkeypatch):
    visit(crowded, route)
    assert shrunken_text(crowded.app, monkeypatch) == []


def test_text_has_a_contrast_of_four_and_a_half_to_one(driver, monkeypatch):
    assert faint_text(driver, monkeypatch) == []


def test_the_d_pad_reaches_everything_that_takes_the_focus(driver):
    assert out_of_reach(driver) == set()


def test_nothing_is_drawn_while_nothing_moves(driver):
    driver.app.change_settings(reduced_motion=False)
    driver.wait(1)
    assert not driver.app.ui.moving
    assert not driver.app.step(1 / 60, [])
    driver.app.change_settings(reduced_motion=True)


def test_going_back_always_leads_to_the_title_screen(driver):
    for _ in range(10):
        driver.stroke("back")
    assert len(driver.app.scenes) == 1
