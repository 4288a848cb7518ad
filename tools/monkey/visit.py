"""One visit to the game: a start, a run of acts, and a check of what they leave."""

from collections import Counter
from contextlib import ExitStack
from datetime import date
from unittest.mock import patch

from game.core.chance import Chance
from game.hosting.host import Host
from game.score_pad.entries import Score
from game.score_pad.view import PadView
from game.text.languages import TAGS
from scenes.score_pad.pad import ScorePad
from scenes.selftest.driver import Driver
from scenes.table.scene import TableScene
from tools.checks import force, match_of, next_move
from tools.monkey.callers import Callers
from tools.monkey.habits import Habits
from tools.monkey.hands import Hands
from tools.monkey.starts import IN_TURN, STARTS, WITH_PHONES, skip_ahead
from tools.monkey.watch import Watch
from tools.switchboard import Switchboard

_TODAY = date(2026, 3, 28)  # so that a seed makes the same visit on any day


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.driver, self.app, self.seed, self.chance = driver, driver.app, seed, Chance("monkey", seed)
        self.scenes: Counter[str] = Counter()
        self.hands, self.callers = Hands(driver, self.chance), Callers(driver, self.chance)
        self.habits, self.watch = Habits(self.hands), Watch(driver, self.callers.move_for)
        driver.after_frame = self.watch.check_frame

    @property
    def events(self) -> int:
        return self.hands.events + self.callers.events

    @patch("phones.listening.home_addresses", list)  # a random press must not open the table to the network
    def visit(self, events: int, start: str | None = None) -> None:
        """With no `start`, the seed chooses one."""
        start = start or IN_TURN[self.seed % len(IN_TURN)]
        with ExitStack() as patches:
            if start in WITH_PHONES:
                patches.enter_context(patch("phones.listening.listen", lambda *_: Switchboard()))
            self._start(start)
            goal = self.events + events
            while self.events < goal:
                self.scenes[type(self.app.scene).__name__] += 1
                acts = [*self.hands.acts(), *self.habits.acts(), *self.callers.acts(), self._play]
                self.chance.choice(acts)()
                self.app.running = True
            self.watch.calm_down()

    def _start(self, start: str) -> None:
        chance, app = self.chance, self.app
        app.today = lambda: _TODAY
        app.switch(None)
        app.use_language(TAGS[self.seed % len(TAGS)])
        app.change_settings(speed=chance.choice(("normal", "brisk", "instant")), full_screen=False)
        STARTS[start](self.driver, chance)
        self.callers.gather()
        if not chance.below(3):
            skip_ahead(self.driver, chance)

    def _play(self) -> None:
        """Make a few sensible moves, since a daily deal and a ladder match have no hints to follow."""
        table = self.app.scene
        if isinstance(table, ScorePad):
            self._score_round(table.host)
        for _ in range(self.chance.below(12)):
            if isinstance(table, TableScene) and table.host.has_save and table.host.public.turn is not None:
                force(table.host, next_move(match_of(table.host), ["casual"] * table.host.public.seats))
                self.driver.frame()

    def _score_round(self, host: Host[PadView]) -> None:
        """Random presses seldom fill a row."""
        number = host.public.round
        for row in host.public.rows[-1:]:
            for seat in row.blanks:
                host.write(Score(seat, number, 5 * self.chance.below(12), self.chance.below(4)))
        self.driver.frame()
