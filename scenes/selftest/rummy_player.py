"""Takes a person's turn at the rummy table through its real controls, choosing as Casual would."""

from game.core.cards import Card
from game.core.chance import Chance
from game.hosting.host import choose
from game.players.levels import Level
from game.rummy.moves import DRAW, STAND, TAKE, Call, Discard
from scenes.rummy.table import RummyTable
from scenes.selftest.driver import Driver


def take_turn(driver: Driver, table: RummyTable) -> None:
    """One move of the turn."""
    view = table.view
    move = choose(Level.CASUAL, view, Chance("selftest", view.round, view.turns))
    if move in (DRAW, TAKE):
        _draw(driver, table, "stock" if move == DRAW else "pile")
    elif isinstance(move, Discard):
        _discard(driver, table, move.card)
    elif move == STAND:
        driver.press("arrange")
        driver.press("discard")
    else:
        key = "call" if isinstance(move, Call) else "best"
        driver.press(key)
        if driver.app.scene is not table:
            driver.settle()
            driver.press(key)


def _draw(driver: Driver, table: RummyTable, pile: str) -> None:
    driver.wait_until(lambda: not table.delay.hurrying)
    if driver.device == "mouse" and table.view.turns % 3 == 0:
        driver.drag(driver.spot(pile), table.layout.hand.center)
    else:
        driver.press(pile)
    driver.settle()
    driver.press("arrange")


def _discard(driver: Driver, table: RummyTable, card: Card) -> None:
    assert table.cards
    key = f"card {table.cards.number_of(card)}"
    if driver.device == "mouse" and table.view.round % 3 == 0:
        driver.click(at := driver.spot(key), deliberate=False)
        driver.click(at)
    elif driver.device == "mouse" and table.view.round % 3 == 1:
        driver.drag(driver.spot(key), driver.spot("pile"))
    else:
        driver.press(key)
        driver.press("discard")
    if driver.app.scene.overlay and driver.has("discard"):  # it has asked whether that is meant
        driver.press("discard")
