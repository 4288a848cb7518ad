"""What must hold of the big screen: in every frame, and once the monkey has let go."""

from collections.abc import Callable
from typing import Any

import pygame
from msgspec.structs import replace

from game.core.cards import without
from game.hosting.host import AnyHost
from game.players.people import People
from game.storage import record
from scenes.score_pad.pad import ScorePad
from scenes.selftest.driver import Driver
from scenes.selftest.match import play_until
from scenes.table.scene import TableScene
from tools.checks import Fault, match_of
from tools.onlooker import Onlooker

_DEEPEST_STACK = 12


class Watch:
    def __init__(self, driver: Driver, move_by_phone: Callable[[int], None]) -> None:
        self.driver, self.app, self._move_by_phone = driver, driver.app, move_by_phone
        self._onlooker: Onlooker | None = None

    def check_frame(self) -> None:
        table = next(scene for scene in reversed(self.app.scenes) if not scene.overlay)
        # Rules pages and settings show cards of their own, and a tutorial names the cards it teaches.
        if table is not self.app.scene or not isinstance(table, TableScene) or not table.host.has_save:
            return
        viewer, sitting = table.view.seat, table.host.sitting
        if sitting.plays_open or self.app.ui.scene is not table:
            return
        if viewer in sitting.on_phones:
            raise Fault(f"Seat {viewer} is on a phone, and its hand is on the big screen.")
        if (
            len(sitting.people) > 1
            and viewer not in (None, table.host.public.turn)
            and not table.curtain.browsing
        ):
            raise Fault(f"Seat {viewer} is looking out of turn, without having asked.")
        if self._onlooker is None or self._onlooker.table is not table:
            self._onlooker = Onlooker(self.app, table)
        self._onlooker.check(viewer)

    def calm_down(self) -> None:
        """Leave any dialogs, and check that the table is whole and can be played on."""
        driver, app = self.driver, self.app
        driver.post(pygame.WINDOWFOCUSLOST)
        driver.mouse(pygame.MOUSEMOTION, (0, 0))  # off anything that would be shown a second time, close up
        driver.device = "keyboard"
        for _ in range(_DEEPEST_STACK):
            if app.scene.overlay:
                driver.stroke("back")
        if app.scene.overlay:
            raise Fault(f"Esc does not close {type(app.scene).__name__}.")
        table = app.scene
        if isinstance(table, ScorePad):
            _check_saved(table.host)
        while isinstance(table, TableScene) and table.curtain.holds_up_play:
            driver.stroke("back")
        if isinstance(table, TableScene) and table.host.has_save and table.host.sitting.people:
            driver.wait_until(
                lambda: (
                    table.count
                    or table.snapshot.waits_for_person
                    or table.curtain.queue
                    or app.scene is not table
                )
            )
            driver.wait(0.5)
            driver.settle()
            if app.scene is table and not table.count:
                self._check_at_rest(table)

    def _check_at_rest(self, table: TableScene[Any]) -> None:
        if missing := without(table.view.hand, self.app.ui.faces):
            raise Fault(f"{missing} in the hand but not on the screen.")
        boodle = [stake.card for stake in getattr(table.view, "boodle", ())]
        move = table.last_move() if table.layout.last_move else None
        again = [*boodle, *(action.card for action in (move.actions if move else ()) if action.card)]
        if doubled := without(self.app.ui.faces, [*match_of(table.host).state.all_cards(), *again]):
            raise Fault(f"{doubled} drawn more than once.")
        # The match is not stuck: Esc and Resume clear any selection, and a sensible player gets a move made.
        before = match_of(table.host).moves_made
        # That player lays down with the table's help.
        self.app.data.change_people(
            lambda people: People(replace(each, help="some") for each in people.entries)
        )
        table.follow()  # as when the Help dialog closes
        if (turn := table.view.turn) is not None and turn in table.host.sitting.on_phones:
            self._move_by_phone(turn)
            return
        if self.app.ui.target("lift"):  # a selection waits behind the curtain, out of Esc's reach
            self.driver.lift_curtain()
            self.driver.settle()
        self.driver.stroke("back")
        if self.app.scene is not table:
            self.driver.stroke("back")
        play_until(self.driver, lambda: match_of(table.host).moves_made > before)


def _check_saved(host: AnyHost) -> None:
    match = match_of(host)
    replayed, _ = record.read(record.encode(match, host.sitting))
    if replayed.state != match.state:
        raise Fault("The pad's record replays to a different pad.")
