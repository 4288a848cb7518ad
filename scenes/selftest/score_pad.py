"""An evening on the score pad, from the title screen to the standings."""

from scenes.selftest.driver import Driver
from scenes.selftest.match import OnScreen

_KING, _FALSE_CALL = 10, 50  # points


def key_in(driver: Driver, score: str) -> None:
    """Typed, if there is a keyboard to type it on."""
    if driver.device == "keyboard":
        driver.type(score)
    else:
        for character in score:
            driver.press(f"key {character}")
    driver.press("write")


def keep_score(driver: Driver, at: OnScreen) -> bool:
    """The two take turns to call. Returns whether History has the totals that were entered."""

    def go(screen: str, *keys: str) -> None:
        for key in keys:
            driver.press(key)
            driver.settle()
        at(screen)

    go("score-pad-setup", "keep score")
    go("score-pad", "start")
    go("settle-it", "settle", "card 7H", "card 8H", "card 9H")
    driver.press("back")
    totals = [0, 0]
    for number in range(11):
        caller = number % 2
        go("who-called", "enter")
        go("score-entry", f"caller {caller}")
        if number == 0:
            go("adjustment", "adjust")
            go("score-entry", "adjustment false call", "card KS", "write")
            totals[1] += _KING + _FALSE_CALL
        else:
            key_in(driver, "10+5")
            totals[1 - caller] += 15
    go("full-pad")
    go("standings", "enter")
    return [(each.scores, each.real_cards) for each in driver.app.data.matches().finished] == [
        (tuple(totals), True)
    ]
