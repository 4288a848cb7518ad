"""A daily deal, some puzzles, a marathon or a ladder match, from the title screen to a result."""

from collections.abc import Callable
from functools import partial

from game.solo.marathon import MISSES
from scenes.rummy.table import MOVE_TARGETS, RummyTable
from scenes.selftest.driver import Driver, Stuck
from scenes.selftest.match import OnScreen, play_until
from scenes.selftest.score_pad import keep_score
from scenes.solo.day_result import DayResult
from scenes.solo.puzzle_table import PuzzleMode

NAME = "Selftest"
_PUZZLES = 5  # one of each kind


def enter(driver: Driver, mode: str, at: OnScreen = lambda _: None, name: str = NAME) -> None:
    """From the title screen, giving a name if one is asked for."""
    if driver.has("alone"):
        driver.press("alone")
    driver.press(mode)
    driver.settle()
    if driver.has("name"):
        at("name")
        driver.type(name)
        driver.press("done")
    driver.wait_until(lambda: driver.has("play"))
    driver.settle()
    at(mode)


def play_daily(driver: Driver, at: OnScreen) -> bool:
    """Like each of the MODES, it returns whether the result was reached, and stored."""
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


def play_marathon(driver: Driver, at: OnScreen) -> bool:
    """It solves a few, and then gives up on three."""
    enter(driver, "puzzles", at)
    driver.press("marathon")
    for number in range(_PUZZLES + MISSES):
        driver.wait_until(lambda: driver.has("answer"))
        driver.settle()
        if number < _PUZZLES:
            solve(driver)
        else:
            driver.press("answer")
            driver.wait_until(lambda: _table(driver).snapshot.advice)
        driver.settle()
        at("marathon-solved" if number < _PUZZLES else "marathon-missed")
        driver.press("next")
    driver.settle()
    at("result")
    driver.app.data.flush()
    return driver.has("again") and driver.app.data.progress(NAME).marathon == _PUZZLES


def follow_the_answer(driver: Driver) -> None:
    """Ask for it, and press what it leaves to be pressed."""
    table = _table(driver)
    driver.press("answer")
    driver.wait_until(lambda: table.snapshot.advice)
    solve(driver)


def solve(driver: Driver) -> None:
    """With the cards laid out for it, since the driver cannot find a meld."""
    table = _table(driver)
    assert isinstance(table.mode, PuzzleMode) and table.cards
    move = table.mode.puzzle.answer.move
    table.do(partial(table.cards.lay_out, move))
    driver.app.refresh()
    driver.settle()
    driver.press(MOVE_TARGETS[type(move)])
    driver.settle()


def _table(driver: Driver) -> RummyTable:
    if not isinstance(table := driver.app.scene, RummyTable):
        raise Stuck(f"There is no puzzle. The screen says: {driver.words()}")
    return table


MODES: dict[str, Callable[[Driver, OnScreen], bool]] = {
    "daily": play_daily,
    "puzzles": play_puzzles,
    "marathon": play_marathon,
    "ladder": play_ladder,
    "score-pad": keep_score,
}
