"""Files in the data folder, opened on every screen that shows them. Here no error at all may come out.

A file can pass its reader and still not be what a screen expects.
"""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

import msgspec

from game.core.errors import GameError
from game.storage import document, journal
from game.storage.data_folder import DataFolder
from game.storage.record import Record
from scenes.selftest.driver import Driver
from scenes.title import Title
from tools.checks import Fault
from tools.fuzz import samples
from tools.fuzz.damage import Target

Route = tuple[str, ...]  # what is pressed from the title screen on, if it is there

_DAILY, _LADDER = ("alone", "daily", "play", "look 0"), ("alone", "ladder", "play", "stock")
_CONTINUE = ("continue", "sharing:pass", "menu", "players")
_HISTORY = (
    ("history", "match 0", "open", "costliest"),
    ("history", "head to head", "tab:1", "tab:2"),
    ("history", f"person:{samples.PERSON.person_id}", "rating", "rating", "match 0", "open", "rematch"),
)
_PUZZLES = ("alone", "puzzles", "mistakes", "answer")
_FRAMES = 4


def targets(driver: Driver, home: Path) -> dict[str, list[Target]]:
    def file(name: str, sample: bytes, *routes: Route) -> Target:
        return Target(partial(show, driver, home, name, routes), sample, stays_json=True)

    def saved(record: Record, *routes: Route) -> Target:
        folder = "history" if record.about.result.finished else "matches"
        return file(f"{folder}/a.json", record.encoded(), *routes)

    crashed = msgspec.json.encode(journal.WholeRecord(samples.family_match(5)))
    settings, progress = document.encode(samples.SETTINGS), document.encode(samples.PROGRESS)
    return {
        "daily deal on screen": [
            saved(samples.daily_deal(12), _DAILY[:3]),
            saved(samples.daily_deal(), _DAILY),
        ],
        "ladder match on screen": [
            saved(samples.ladder_match(12), _LADDER),
            saved(samples.ladder_match(), _LADDER[:2], _HISTORY[1]),
        ],
        "match on screen": [saved(samples.family_match(5), _CONTINUE, ("unfinished",))],
        "History on screen": [saved(samples.family_match(), *_HISTORY, _PUZZLES)],
        "journal on screen": [file("matches/a.journal", crashed, _CONTINUE)],
        "settings on screen": [
            file(
                "settings.json", settings, ("play",), ("alone", "game:pay-me", "deal"), ("settings",), _LADDER
            )
        ],
        "people on screen": [
            file(
                "people.json",
                document.encode(samples.PEOPLE),
                ("history", "people", "hide", "rename", "done", "merge"),
                ("alone", "game:pay-me", "seat 0", "done", "deal"),
                _LADDER,
            )
        ],
        "puzzle progress on screen": [file("puzzles/a.json", progress, ("alone", "puzzles"))],
    }


@patch("phones.listening.home_addresses", list)  # a file must not open the table to the network
def show(driver: Driver, home: Path, name: str, routes: tuple[Route, ...], data: bytes) -> list[str]:
    """Follow each route in a new data folder that has this file. Returns what could not be pressed."""
    app, usual = driver.app, driver.app.data
    with tempfile.TemporaryDirectory(dir=home) as folder:
        for each, content in {"settings.json": document.encode(samples.SETTINGS), name: data}.items():
            (path := Path(folder, each)).parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        app.data, app.today = DataFolder(Path(folder)), lambda: samples.TODAY
        try:
            return [key for route in routes for key in _follow(driver, route)]
        except GameError as error:
            raise Fault("A refusal was not shown, and would have closed the game.") from error
        finally:
            _leave(driver)
            app.data.close()
            app.data = usual


def _follow(driver: Driver, route: Route) -> Iterator[str]:
    _leave(driver)
    driver.app.push(Title(driver.app, welcomes=False))
    for key in route:
        if driver.has(key) and (press := driver.target(key).press):
            press()
            driver.app.refresh()
            for _ in range(_FRAMES):
                driver.frame(0.1)
        else:
            yield key


def _leave(driver: Driver) -> None:
    while driver.app.scenes:
        driver.app.scenes.pop().close()
