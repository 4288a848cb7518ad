"""Someone who does what the coach says, and knows nothing else."""

import re

from scenes.tutorial.coach import NEXT
from scenes.tutorial.lessons import TutorialMode
from scenes.widgets.question import Question
from tests.scenes.tables import counted


def begin(driver, game):
    driver.press("learn")
    driver.press(f"learn:{game}")
    return driver.app.scene


def wait_for_the_coach(driver, table):
    app = driver.app
    driver.frame()
    driver.wait_until(
        lambda: app.scene is not table or counted(driver) or (app.current_ui() and table.mode.cue)
    )
    driver.settle()


def obey(driver, table):
    """One press: the key that the card names, or else what the arrow points at."""
    scene = driver.app.scene
    if counted(driver):
        driver.press("next")
    elif isinstance(scene, Question):
        driver.press(scene.answers[-1].key)
    elif driver.has(NEXT):
        driver.press(NEXT)
    elif named := re.match(r"Press (\w+) to", str(table.mode.cue.how)):
        driver.stroke("pad " * (driver.device == "gamepad") + named[1].lower())
    else:
        driver.press(table.mode.cue.key)


def follow(driver, table, before_each_press=lambda: None):
    """To the end of the course."""
    assert isinstance(table.mode, TutorialMode)
    for _ in range(120):
        if table not in driver.app.scenes:
            return
        wait_for_the_coach(driver, table)
        if not counted(driver):
            before_each_press()
        obey(driver, table)
    raise AssertionError(f"Stranded at: {driver.words()}")
