"""A whole match, from the title screen to the final standings."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.interface import Rules
from game.players.sitting import Sharing
from game.storage.rule_sets import RuleSet
from scenes.chips.table import ChipTable
from scenes.match.standings import Standings
from scenes.options.lineup import players_for
from scenes.rummy.table import RummyTable
from scenes.selftest import chip_player, rummy_player
from scenes.selftest.driver import Driver, Stuck
from scenes.table.scene import TableScene

OnScreen = Callable[[str], object]
_PLAYERS: dict[type[TableScene[Any]], Callable[[Driver, Any], None]] = {
    RummyTable: rummy_player.take_turn,
    ChipTable: chip_player.take_turn,
}


def sit_down(
    driver: Driver, title: str, rules: Rules, levels: Sequence[str], sharing: Sharing = "pass"
) -> TableScene[Any]:
    """Press Play on the title screen, as someone who played this game last time."""
    app = driver.app
    app.change_settings(game=RuleSet(title, rules), lineup=players_for(levels), sharing=sharing)
    app.switch(None)
    driver.settle()
    if driver.has("play"):
        driver.press("play")
    else:  # another match is waiting
        driver.stroke("pad y" if driver.device == "gamepad" else "n")
    table = app.scenes[1] if app.scenes[1:] else None
    if not isinstance(table, TableScene):
        raise Stuck(f"Play did not deal. The screen says: {driver.words()}")
    return table


def play_until(
    driver: Driver, done: Callable[[], object] = lambda: False, at: OnScreen = lambda _: None
) -> None:
    """Play on until `done()` or the final standings. `at` is told the name of each screen as it settles."""
    app = driver.app
    while not done():
        driver.wait_until(lambda: done() or _needs_a_person(driver))
        driver.settle()
        scene = app.scene
        if isinstance(scene, Standings):
            at("standings")
            return
        if done():
            return
        if isinstance(scene, TableScene) and scene.count:
            at(f"round-{scene.view.round:02}-summary")
            driver.press("next")
        elif driver.has("play on"):
            driver.lift_curtain()
            if driver.has("hide") and scene.focus == "hide":
                driver.press("hide")
        elif isinstance(scene, TableScene) and _needs_a_person(driver):
            _take_turn(driver, scene, at)
        elif scene.overlay and driver.has("deal"):
            at("introduction")
            driver.press("deal")
        elif not isinstance(scene, TableScene):
            raise Stuck(f"An unexpected screen says: {driver.words()}")


def _needs_a_person(driver: Driver) -> bool:
    scene = driver.app.scene
    if not isinstance(scene, TableScene):
        return True
    if scene.count or scene.dealing:
        return bool(scene.count and scene.count.done)
    return scene.curtain.holds_up_play or scene.snapshot.waits_for_person


def _take_turn(driver: Driver, table: TableScene[Any], at: OnScreen) -> None:
    name, before = f"round-{table.view.round:02}", table.snapshot.position
    if driver.app.current_ui().target("lift"):
        driver.wait_until(lambda: driver.has("lift"))
        at(f"{name}-curtain")
        driver.lift_curtain()
        driver.settle()
    at(f"{name}-table")
    _PLAYERS[type(table)](driver, table)
    if table.snapshot.position == before:
        raise Stuck(f"The move was not taken. The screen says: {driver.words()}")
