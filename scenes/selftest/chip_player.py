"""Takes a person's turn at the chip table through its real controls, choosing as Casual would."""

from game.chips.moves import Play
from game.core.chance import Chance
from game.hosting.host import choose
from game.players.levels import Level
from game.seat.chips.seat import card_key
from scenes.chips.table import ChipTable
from scenes.selftest.driver import Driver


def take_turn(driver: Driver, table: ChipTable) -> None:
    """By turns, each of the ways there are to make a move."""
    before = table.snapshot
    driver.wait_until(lambda: table.ready)
    turn = table.turn
    if table.snapshot.position != before.position or turn is None:
        return  # Auto has made it
    move = choose(Level.CASUAL, turn, Chance("selftest", before.moves_made))
    way = before.moves_made % 3 if driver.device == "mouse" else None
    if not isinstance(move, Play):
        driver.press("pay" if way == 0 else table.first_key)
    elif way == 0:
        driver.drag(driver.spot(card_key(move.card)), table.places.place(move.card).centre)
    else:
        driver.press(card_key(move.card))
        if not turn.forced:
            driver.press("row" if way == 1 else card_key(move.card))
