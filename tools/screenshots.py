"""Takes the pictures in the README and the manual, from the real screens.

python -m tools.screenshots [DIR]
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.catalog import game_named, new_match
from game.core.interface import DEAL
from game.core.match import AnyMatch
from game.hosting.host import Host
from game.hosting.modes import Mode
from game.players.sitting import Sitting
from game.rummy.view import RummyView
from game.score_pad.entries import Call, Score
from scenes.match.launch import open_table
from scenes.options.lineup import players_for
from scenes.selftest.driver import Driver
from scenes.selftest.rig import driven_game
from scenes.selftest.solo import enter
from tools.checks import next_move

_SIZE = (1440, 810)
_SOLO = ("human", "regular", "expert", "casual")


def _sit(
    driver: Driver, name: str, levels: tuple[str, ...], seed: int, ready: Callable[[AnyMatch], bool]
) -> None:
    """Sit down at the first moment of a seeded match that is `ready`."""
    game = game_named(name)
    match = new_match(game.rules, len(levels), seed)
    while not ready(match):
        match = match.play(next_move(match, ["greedy"] * len(levels)))
    first, second, *others = players_for(levels)
    players = (
        replace(first, name="Nan"),
        replace(second, name="Jo") if second.bot is None else second,
        *others,
    )
    open_table(driver.app, Host(Mode(match), Sitting(game.stored_title, players), driver.app.worker))
    driver.settle()


def _mid_round(match: AnyMatch) -> bool:
    view = match.public
    assert isinstance(view, RummyView)
    return view.round >= 8 and view.turn == 0 and view.turns > 5 and not view.is_last_turn


def _keep_score(driver: Driver) -> None:
    game, names = game_named("pay-me"), ("Nan", "Jo", "Grandpa", "Priya")
    people = (replace(each, name=name) for each, name in zip(players_for(["human"] * 4), names, strict=True))
    match = new_match(game.rules, len(names), 1, real_cards=True).play(DEAL)
    rows = ((0, 15, 5, 20), (10, 0, 25, 5), (5, 20, 0, 10), (0, 10, 15, 30), (25, 5, 10, 0))
    for number, row in enumerate(rows, 1):
        for seat, points in enumerate(row):
            match = match.play(Score(seat, number, points) if points else Call(seat, number))
    sitting = Sitting(game.stored_title, tuple(people), real_cards=True)
    open_table(driver.app, Host(Mode(match), sitting, driver.app.worker))


def main() -> None:
    folder = Path(sys.argv[1] if sys.argv[1:] else "docs/pictures")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, driven_game(Path(home), _SIZE) as driver:

        def take(name: str) -> None:
            driver.app.pointer.at = None
            driver.app.refresh()
            driver.settle()
            driver.screenshot(folder / f"{name}.jpg")

        take("title")
        enter(driver, "ladder", name="Nan")
        take("ladder")
        _sit(driver, "pay-me", _SOLO, 3, _mid_round)
        driver.press("stock")
        driver.press("arrange")
        take("table")
        _sit(driver, "pay-me", ("human", "human", "regular", "expert"), 3, _mid_round)
        take("curtain")
        _sit(driver, "play-or-pay", _SOLO, 3, lambda match: match.moves_made > 60 and match.public.turn == 0)
        take("play-or-pay")
        _keep_score(driver)
        take("score-pad")


if __name__ == "__main__":
    main()
