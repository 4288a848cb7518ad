"""What people do at the big screen, and chance seldom would."""

from typing import Any

from game.core.interface import View
from scenes import theme
from scenes.match.lobby import Lobby
from scenes.table.curtain import LIFT_KEYS
from scenes.table.scene import TableScene
from tools.checks import Fault
from tools.monkey.hands import Act, Hands

_RHYTHMS = (0, 0, 0.1, 0.3, 0.5, 0.9)  # seconds between presses
_MOST_WAITS = 12
_IMPATIENT_KEYS = ("press", "press", "space", "d", "x", "p", "u")


class Habits:
    def __init__(self, hands: Hands) -> None:
        self.hands, self.driver, self.app, self.chance = hands, hands.driver, hands.app, hands.chance

    def acts(self) -> list[Act]:
        return [self.repeat, self.double_click, self.interrupt, *[self.follow_hints] * 4]

    def repeat(self) -> None:
        """The last key or click, again and again. Only the curtain's own key may show a hand that way."""
        hands, rhythm = self.hands, self.chance.choice(_RHYTHMS)
        hands.again()  # this one may come long enough after the last to have been meant
        for _ in range(1 + self.chance.below(5)):
            hands.pause(rhythm)
            self._press_unthinking()

    def double_click(self) -> None:
        self.hands.click(self.hands.somewhere())
        self._press_unthinking()

    def interrupt(self) -> None:
        """Wait for something to start moving, and press while it does."""
        for _ in range(_MOST_WAITS):
            if self.app.ui.moving:
                break
            self.driver.frame(0.1)
        for _ in range(1 + self.chance.below(4)):
            if self.chance.below(2):
                self.hands.click(self.hands.somewhere())
            else:
                self.hands.stroke(self.chance.choice(_IMPATIENT_KEYS))
            self.driver.frame(0.05)

    def follow_hints(self) -> None:
        """For a few moves, as someone who only wants to get on with the game."""
        for _ in range(1 + self.chance.below(4)):
            self.follow_hint()

    def follow_hint(self) -> None:
        hands, table = self.hands, self.app.scene
        if not isinstance(table, TableScene):
            at_a_table = any(isinstance(each, TableScene) for each in self.app.scenes)
            hands.stroke("back" if at_a_table and not isinstance(table, Lobby) else "press")
        elif table.count:
            self._choose("next")
        elif self.driver.has("play on"):
            self._choose("play on")
        elif self.driver.has("lift"):
            hands.pause(theme.CURTAIN_SETTLE + 0.1)
            hands.stroke(LIFT_KEYS[0])
        elif table.curtain.browsing:
            self._choose("hide")
        elif table.my_turn and not table.dealing:
            self._take_advice(table)
        else:
            table.hurry()
            self.driver.frame(0.1)

    def _take_advice(self, table: TableScene[Any]) -> None:
        hands, view = self.hands, table.view
        if not table.snapshot.advice:
            hands.stroke("h")
            self._agree(table, "hint")
        for _ in range(_MOST_WAITS):
            if table.snapshot.advice or not (self.driver.has("hint") or self.driver.has("answer")):
                break
            hands.pause(0.3)
        # A hint leaves the focus on its move. A card that is only chosen by that has still to be thrown.
        for key in ("press", "x", "press"):
            if self._waits(table, view):
                hands.pause(theme.AFTER_HURRY if table.delay.hurrying else 0)
                hands.stroke(key)
                self._agree(table, "call", "discard", "best")

    def _waits(self, table: TableScene[Any], view: View) -> bool:
        return self.app.scene is table and table.my_turn and table.view.history == view.history

    def _agree(self, table: TableScene[Any], *answers: str) -> None:
        for key in answers:
            if self.app.scene is not table:
                self._choose(key)

    def _choose(self, key: str) -> None:
        if self.driver.has(key):
            self.app.scene.focus = key
            self.app.refresh()
            self.driver.frame()
            self.hands.stroke("press")

    def _press_unthinking(self) -> None:
        table = self.app.scene
        hidden = isinstance(table, TableScene) and table.curtain.in_use and table.view.seat is None
        self.hands.again()
        shown = isinstance(table, TableScene) and table.curtain.in_use and table.view.seat is not None
        if hidden and shown and self.hands.last_key not in LIFT_KEYS:
            raise Fault(f"Repeating {self.hands.last_key or 'a click'} lifted the curtain.")
