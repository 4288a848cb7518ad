"""Sitting down at a chip table, with cards of the test's choosing or a real deal."""

from msgspec.structs import replace

from game.catalog import GAMES, engine_for
from game.chips.rules import ChipRules, FanTanRules, MichiganRules, PlayOrPayRules
from game.core.match import Match
from scenes.selftest.match import sit_down
from tests.game.chips.tables import after, table
from tests.scenes.tables import sit

PLAY_OR_PAY, FAN_TAN, MICHIGAN = PlayOrPayRules(), FanTanRules(), MichiganRules()
CHIP_GAMES = {game.name: game for game in GAMES if isinstance(game.rules, ChipRules)}


def rigged(driver, rules, *hands, moves="", dead="", people=1, sharing="pass"):
    """The first `people` seats are people, and seat 0 began."""
    state = after(table(rules, *hands, dead=dead), moves)
    levels = ["human"] * people + ["regular"] * (len(hands) - people)
    sit(driver, Match(rules, engine_for(rules), state, ()), levels, sharing)
    driver.wait(0.5)
    return driver.app.scene


def one_hand(driver, name, levels, sharing="pass", **rules):
    game = CHIP_GAMES[name]
    driver.app.change_settings(seen=(name,))
    return sit_down(driver, game.stored_title, replace(game.rules, hands=1, **rules), levels, sharing)


def played(table):
    return " ".join(map(str, table.host.public.played))
