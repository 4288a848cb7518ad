"""A daily deal, some puzzles or a ladder match, from the title screen to a result."""

from collections.abc import Callable

from game.rummy.moves import Call
from scenes.rummy.table import RummyTable
from scenes.selftest.driver import Driver, Stuck
from scenes.selftest.match import OnScreen, play_until
from scenes.selftest.score_pad import keep_score
from scenes.solo.day_result import DayResult

NAME = "Selftest"
_PUZZLES = 4  # one of each kind


def enter(driver: Driver, mode: str, at: OnScreen = lambda _: None) -> None:
    """From the title screen, giving a name if one is asked for."""
    if driver.has("alone"):
        driver.press("alone")
    driver.press(mode)
    driver.settle()
    if driver.has("name"):
        at("name")
        driver.type(NAME)
        driver.press("done")
    driver.wait_until(lambda: driver.has("play"))
    driver.settle()
    at(mode)


def play_daily(driver: Driver, at: OnScreen) -> bool:
    """Each returns whether the result was reached, and stored."""
    app = driver.app
    enter(driver, "daily", at)
    driver.press("play")
    play_until(driver, lambda: isinstance(app.scene, DayResult), at)
    driver.wait_until(lambda: driver.has("copy"))
    driver.settle()
    at("result")
    return [each.par is not None for each in app.data.matches().challenges] == [True]


def play_ladder(driver: Driver, at: OnScreen) -> bool:
    enter(driver, "ladder", at)
    driver.press("play")
    play_until(driver, at=at)
    return [each.counts for each in driver.app.data.matches().challenges] == [True]


def play_puzzles(driver: Driver, at: OnScreen) -> bool:
    enter(driver, "puzzles", at)
    driver.press("play")
    for number in range(1, _PUZZLES + 1):
        driver.wait_until(lambda: driver.has("answer"))
        driver.settle()
        at(f"puzzle-{number}")
        follow_the_answer(driver)
        at(f"puzzle-{number}-solved")
        driver.press("next")
    driver.app.data.flush()
    return len(driver.app.data.progress(NAME).solved) == _PUZZLES and not driver.app.data.unsaved


def follow_the_answer(driver: Driver) -> None:
    """Ask for it, and press what it leaves to be pressed."""
    table = driver.app.scene
    if not isinstance(table, RummyTable):
        raise Stuck(f"There is no puzzle. The screen says: {driver.words()}")
    driver.press("answer")
    driver.wait_until(lambda: table.snapshot.advice)
    driver.settle()
    calls = table.snapshot.advice is not None and isinstance(table.snapshot.advice.move, Call)
    driver.press("call" if calls else "discard")
    driver.settle()
    if driver.has("call") and driver.app.scene is not table:
        driver.press("call")
        driver.settle()


MODES: dict[str, Callable[[Driver, OnScreen], bool]] = {
    "daily": play_daily,
    "puzzles": play_puzzles,
    "ladder": play_ladder,
    "score-pad": keep_score,
}
