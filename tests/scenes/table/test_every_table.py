"""What holds for every table at its most crowded, in the smallest window and the largest text."""

from functools import cache

import pytest
from msgspec.structs import replace

from assets.felt import FELTS
from game.catalog import game_named, new_match
from game.players.sitting import Sitting
from game.rummy.rules import RummyRules
from scenes.match.launch import open_table, standings
from scenes.selftest.rig import driven_game
from tests.scenes.looks import faint_text, misplaced_text, out_of_reach
from tests.scenes.tables import hosted
from tests.scenes.visits import CROWD
from tools.checks import next_move

BIGGEST = RummyRules(first_hand=14, last_hand=14, lay_offs="any")
STAKED = replace(BIGGEST, stake="point", double_from=1, showdown=True)
CHIPS = [replace(game_named(name).rules, hands=1) for name in ("play-or-pay", "fan-tan", "michigan")]
MOMENTS = {
    "drawn": lambda view: view.turn == 0 and view.has_drawn,
    "last turn": lambda view: view.turn == 0 and view.is_last_turn and view.has_drawn,
    "in play": lambda view: view.turn == 0 and len(view.played) > 3,
    "over": lambda view: view.finished,
}
SCREENS = [
    (BIGGEST, "drawn", 1, ("arrange",)),
    (BIGGEST, "drawn", 8, ()),
    (BIGGEST, "drawn", 1, ("log",)),
    (BIGGEST, "last turn", 1, ("arrange",)),
    (BIGGEST, "over", 1, ()),
    (BIGGEST, "over", 1, ("scores",)),
    (BIGGEST, "over", 8, ()),
    (BIGGEST, "over", 1, ("next",)),
    (BIGGEST, "over", 1, ("next", "place 1")),
    (BIGGEST, "drawn", 1, ("hint", "hint")),
    (BIGGEST, "drawn", 1, ("hint", "hint", "hint")),
    (BIGGEST, "drawn", 8, ("help",)),
    (BIGGEST, "drawn", 8, ("look 3",)),
    (STAKED, "last turn", 1, ()),
    *[(STAKED, "over", 1, route) for route in ((), ("scores",), ("next",))],
    *[
        (rules, moment, people, ())
        for rules in CHIPS
        for moment, people in (("in play", 1), ("in play", 8), ("over", 1))
    ],
]


@cache
def reached(rules, moment):
    match = new_match(rules, 8, 5 if rules in (BIGGEST, STAKED) else 2)
    while not MOMENTS[moment](match.public):
        match = match.play(next_move(match, ["greedy"] * 8))
    return match


@pytest.mark.parametrize(("rules", "moment", "people", "route"), SCREENS)
def test_text_fits_and_stands_out_and_the_d_pad_reaches_everything(
    tmp_path, monkeypatch, rules, moment, people, route
):
    players = tuple(
        player if seat < people else replace(player, level="regular") for seat, player in enumerate(CROWD)
    )
    with driven_game(tmp_path, device="gamepad") as driver:
        driver.app.change_settings(text_size="largest", speed="instant")
        open_table(driver.app, hosted(driver.app, reached(rules, moment), Sitting("Test", players)))
        driver.wait(0.1)
        for key in route:
            driver.press(key)
        driver.settle()
        assert misplaced_text(driver.app) == []
        assert out_of_reach(driver) == set()
        for felt in FELTS:
            driver.app.change_settings(felt=felt)
            assert faint_text(driver, monkeypatch) == []


def test_winners_whose_names_would_not_fit_are_counted(driver):
    match = reached(BIGGEST, "over")
    driver.app.push(standings(driver.app, hosted(driver.app, match, Sitting("Test", CROWD))))
    assert f"{len(match.public.winners)} players share the win!" in driver.words()
