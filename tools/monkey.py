"""Clicks, drags, types, presses pad buttons, resizes and undoes at random, in every scene and game.

python -m tools.monkey --events 1000000

After every frame, no private card may be showing. From time to time the monkey stops, to check that the
table comes to rest with every card in its place, and that Esc leads out of whatever screen it is on.
"""

import argparse
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame

from game.cards import without
from game.catalog import GAMES
from game.chance import Chance
from game.sitting import HUMAN, Sharing, Sitting
from scenes.controls.keys import PAD_MEANINGS
from scenes.controls.targets import DIRECTIONS
from scenes.driver import Driver
from scenes.match.launch import start_match
from scenes.options.lineup import players_for
from scenes.paint.canvas import Point
from scenes.selftest.match import play_until
from scenes.selftest.rig import driven_game
from scenes.table.scene import TableScene
from tools.checks import Fault, any_house_rules, force, match_of, seat_counts
from tools.onlooker import Onlooker

_KEYS = (
    *DIRECTIONS,
    "press",
    "press",
    "back",
    "next",
    "shift+left",
    "shift+right",
    "backspace",
    "f1",
    "shift+/",
)
_TEXTS = ("a", "Zoë", "Ж", "漢", "7♥", " ", "../x", "\x00", "9" * 40)
_SIZES = ((960, 600), (1024, 768), (1280, 720), (1400, 600), (961, 1001))
_SHARINGS: tuple[Sharing, ...] = ("pass", "pass", "look-away", "open")
_EVENTS_A_VISIT = 1500
_DEEPEST_STACK = 12


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.driver, self.app, self.chance = driver, driver.app, Chance("monkey", seed)
        self.events = 0
        self.scenes: Counter[str] = Counter()
        self._onlooker: Onlooker | None = None
        driver.after_frame = self._check_frame

    @patch("phones.listening.home_addresses", list)  # a random press must not open the table to the network
    def visit(self, events: int) -> None:
        """Start somewhere at random, make that many events, and check the state it is left in."""
        self._start()
        goal = self.events + events
        while self.events < goal:
            self.scenes[type(self.app.scene).__name__] += 1
            self._act()
            self.app.running = True
        self.calm_down()

    def _start(self) -> None:
        chance, app = self.chance, self.app
        app.switch(None)
        app.change_settings(speed=chance.choice(("normal", "brisk", "instant")), full_screen=False)
        if chance.below(5):
            game = chance.choice(GAMES)
            seats = chance.choice(seat_counts(game.rules))
            rules = any_house_rules(type(game.rules), seats, chance) if chance.below(2) else game.rules
            levels = chance.shuffled(
                [HUMAN, *(chance.choice((HUMAN, "casual", "casual")) for _ in range(seats - 1))]
            )
            levels = levels if chance.below(2) else [HUMAN, *["casual"] * (seats - 1)]
            start_match(app, rules, Sitting(game.title, players_for(levels), chance.choice(_SHARINGS)))
        self.driver.frame()

    def _act(self) -> None:
        acts = [self._click] * 14 + [self._drag] * 8 + [self._key] * 6 + [self._shortcut] * 5
        self.chance.choice([*acts, self._pad, self._pad, self._wait, self._wait, self._mishap, self._play])()

    def _somewhere(self) -> Point:
        ui, chance = self.app.ui, self.chance
        area = chance.choice(ui.targets).area if ui.targets and chance.below(8) else ui.area.inflate(60, 60)
        return area.left + area.width * chance.random(), area.top + area.height * chance.random()

    def _mouse(self, kind: int, at: Point, held: bool = False) -> None:
        self.events += 1
        self.driver.mouse(kind, at, held)

    def _click(self) -> None:
        at = self._somewhere()
        for _ in range(1 + (self.chance.below(6) == 0)):
            self._mouse(pygame.MOUSEBUTTONDOWN, at)
            self._mouse(pygame.MOUSEBUTTONUP, at)

    def _drag(self) -> None:
        self._mouse(pygame.MOUSEBUTTONDOWN, self._somewhere())
        for _ in range(1 + self.chance.below(3)):
            self._mouse(pygame.MOUSEMOTION, at := self._somewhere(), held=True)
        if self.chance.below(5):  # otherwise the next act comes in mid-drag
            self._mouse(pygame.MOUSEBUTTONUP, at)

    def _stroke(self, name: str) -> None:
        self.events += 2
        self.driver.device = "keyboard"
        self.driver.stroke(name)

    def _key(self) -> None:
        self._stroke(self.chance.choice(_KEYS))
        if self.app.ui.typing:
            self.events += 1
            self.driver.type(self.chance.choice(_TEXTS))

    def _shortcut(self) -> None:
        name = self.chance.choice([key for each in self.app.ui.shortcuts for key in each.keys])
        with suppress(ValueError):  # a key that SDL knows by another name
            self._stroke(name)

    def _pad(self) -> None:
        button = self.chance.choice(list(PAD_MEANINGS))
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.events += 1
            self.driver.post(kind, button=button)

    def _wait(self) -> None:
        for _ in range(self.chance.below(8)):
            self.driver.frame(0.1)

    def _mishap(self) -> None:
        self.events += 1
        match self.chance.below(12):
            case 0:
                self.app.window.native.size = self.chance.choice(_SIZES)
                self.driver.frame()
            case 1 | 2:
                self.driver.frame(10)
            case 3 | 4 | 5:
                self.driver.post(pygame.MOUSEWHEEL, y=self.chance.below(7) - 3)
            case _:
                self.driver.post(self.chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))

    def _play(self) -> None:
        """Make a few sensible moves, or random ones would never reach a call or a count."""
        table = self.app.scene
        for _ in range(self.chance.below(12)):
            if (
                isinstance(table, TableScene)
                and table.host.save
                and (turn := table.host.public.turn) is not None
            ):
                match = match_of(table.host)
                force(table.host, match.engine.minds().bots["casual"](match.view(turn), match.chance()))
                self.driver.frame()

    def _check_frame(self) -> None:
        table = next(scene for scene in reversed(self.app.scenes) if not scene.overlay)
        # Rules pages and settings show cards of their own, and a tutorial names the cards it teaches.
        if table is not self.app.scene or not isinstance(table, TableScene) or not table.host.save:
            return
        viewer, sitting = table.view.seat, table.host.sitting
        if sitting.plays_open or self.app.ui.scene is not table:
            return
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
        while isinstance(table, TableScene) and table.curtain.holds_up_play:
            driver.stroke("back")
        if isinstance(table, TableScene) and table.host.save and table.host.sitting.people:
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
        if doubled := without(self.app.ui.faces, [*match_of(table.host).state.all_cards(), *boodle]):
            raise Fault(f"{doubled} drawn more than once.")
        # The match is not stuck: Esc and Resume clear any selection, and a sensible player gets a move made.
        before = match_of(table.host).moves_made
        if self.app.ui.target("lift"):  # a selection waits behind the curtain, out of Esc's reach
            self.driver.lift_curtain()
            self.driver.settle()
        self.driver.stroke("back")
        if self.app.scene is not table:
            self.driver.stroke("back")
        play_until(self.driver, lambda: match_of(table.host).moves_made > before)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first visit; each visit has its own")
    arguments = parser.parse_args()
    events, seed, scenes = 0, arguments.seed, Counter[str]()
    while events < arguments.events:
        print(f"{events} events; visit {seed}", file=sys.stderr, end="\r")
        with tempfile.TemporaryDirectory() as home, driven_game(Path(home)) as driver:
            monkey = Monkey(driver, seed)
            monkey.visit(_EVENTS_A_VISIT)
        events, seed, scenes = events + monkey.events, seed + 1, scenes + monkey.scenes
    print(f"{events} events with no fault. Acts by scene: {dict(scenes.most_common())}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
