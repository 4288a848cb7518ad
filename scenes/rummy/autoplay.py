"""Takes a person's turn at the rummy table through its real controls, choosing as Casual would."""

from game.cards import Card
from game.chance import Chance
from game.rummy.moves import DRAW, TAKE, Call, Discard
from game.thinker import choose
from scenes.rummy.table import Table
from scenes.selftest.driver import Driver


def take_turn(driver: Driver, table: Table) -> None:
    """One move of the turn."""
    view = table.view
    move = choose("casual", view, Chance("selftest", view.round, view.turns))
    if move in (DRAW, TAKE):
        _draw(driver, table, "stock" if move == DRAW else "pile")
    elif isinstance(move, Discard):
        _discard(driver, table, move.card)
    elif isinstance(move, Call):
        driver.press("Pay Me!")
        driver.settle()
        driver.press("Pay Me!")
    else:
        driver.press("Lay down my best")


def _draw(driver: Driver, table: Table, pile: str) -> None:
    driver.wait_until(lambda: not table.pacer.hurrying)
    if driver.device == "mouse" and table.view.turns % 3 == 0:
        driver.drag(driver.spot(pile), table.layout.hand.center)
    else:
        driver.press(pile)
    driver.settle()
    driver.press("Arrange")


def _discard(driver: Driver, table: Table, card: Card) -> None:
    assert table.cards
    key = f"card {table.cards.number_of(card)}"
    if driver.device == "mouse" and table.view.round % 2:
        driver.drag(driver.spot(key), driver.spot("pile"))
    else:
        driver.press(key)
        driver.press("Discard")
    if driver.has("Just discard"):
        driver.press("Just discard")
