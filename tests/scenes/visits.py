"""Getting about the menus in tests, and a home with something in it."""

from functools import cache

from msgspec.structs import replace

from assets.emblems import EMBLEMS
from game.players.sitting import Player
from game.storage.record import Losses
from tools.sample_matches import played, start

CROWD = tuple(Player(f"Wilhelmina Wolfgang{seat}", EMBLEMS[seat]) for seat in range(8))


@cache
def _match(game, seats, seed, moves):
    match, sitting = start(game, seats, seed)
    return played(match, moves), sitting


def store(app, game="quick-pay-me", seats=3, seed=1, moves=None, **sitting):
    """Save a match, finished unless it has only so many `moves`. Returns its id."""
    match, seated = _match(game, seats, seed, moves)
    save = app.data.new_save()
    save.keep(match, replace(seated, **sitting))
    save.close()
    app.scene.uncovered()
    app.refresh()
    return save.id


def go(driver, *keys):
    for key in keys:
        driver.press(key)


def label(driver, key):
    """What a control says, in English."""
    return str(driver.target(key).label)


def step(driver, key, places):
    """Move a stepper or a slider."""
    if driver.device != "mouse":
        driver.focus(key)
    for _ in range(abs(places)):
        if driver.device == "mouse":
            driver.click(driver.spot(f"{key}:{'more' if places > 0 else 'less'}"), deliberate=False)
        else:
            driver.stroke("right" if places > 0 else "left")


def scroll_to(driver, key, list_key):
    """Go down a list, by its bar or by the focus, until `key` is in sight."""
    for _ in range(40):
        if driver.has(key):
            return
        if driver.device == "mouse":
            bar = driver.target(f"{list_key}:bar").area
            driver.click((bar.centerx, bar.bottom - 2))
        else:
            driver.stroke("pad rt" if driver.device == "gamepad" else "pagedown")
    raise AssertionError(f"{key} never came into sight")


def screen(driver):
    return type(driver.app.scene).__name__


def reviewed(app, match_id, loss=0.05, kind="discard"):
    """As if everyone had made 100 choices that each cost that much."""
    save, match, _ = app.data.open(match_id)
    seats = range(match.public.seats)
    losses = tuple(Losses(seat, kind, 100, 100 * loss, 100 * loss**2) for seat in seats)
    save.note_review((), losses)
    save.close()
