"""The end of a round, played out seat by seat: cards left over turn up, and the points are added."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.interface import View
from scenes import theme
from scenes.core.app import App
from scenes.paint.easing import LONG_AGO


class _Step(NamedTuple):
    """A moment of the count, and how things stand from then on."""

    at: float
    seat: int
    turned: int
    written: bool


class Count:
    def __init__(
        self, app: App, left_over: dict[int, int], paid: Sequence[int], begins: float, pace: float
    ) -> None:
        """`left_over` is each seat's number of cards, in the order that they are counted."""
        self._payers = {seat for seat, coins in enumerate(paid) if coins}
        self.app, self._steps, at = app, list[_Step](), begins
        for seat, cards in left_over.items():
            self._steps.append(_Step(at, seat, 0, False))
            at += theme.BEFORE_COUNT * pace
            for turned in range(1, cards + 1):
                self._steps.append(_Step(at, seat, turned, False))
                at += min(theme.COUNT_CARD, theme.LONGEST_COUNT / cards) * pace
            self._steps.append(_Step(at + theme.QUICK * pace, seat, cards, True))
            at += (theme.QUICK + theme.WRITING) * pace
        self._ends, self.done = at, False
        self._reached: dict[int, _Step] = {}
        self._passed = 0
        if begins == LONG_AGO:
            self.hurry()

    @property
    def begun(self) -> bool:
        return self._passed > 0

    @property
    def seat(self) -> int | None:
        """Whose cards are being counted."""
        return self._steps[self._passed - 1].seat if self.begun and not self.done else None

    def turned(self, seat: int) -> int:
        return self._reached[seat].turned if seat in self._reached else 0

    def written(self, seat: int) -> bool:
        return seat in self._reached and self._reached[seat].written

    def written_at(self, seat: int) -> float:
        return next(step.at for step in self._steps if step.seat == seat and step.written)

    def so_far(self, view: View) -> tuple[int, ...]:
        """The totals, without what is still to be written."""
        return tuple(
            total if self.written(seat) else total - view.sheet[-1][seat]
            for seat, total in enumerate(view.scores)
        )

    def update(self) -> None:
        while self._passed < len(self._steps) and (step := self._steps[self._passed]).at <= self.app.now:
            self._reached[step.seat], self._passed = step, self._passed + 1
            if step.written and step.seat in self._payers:
                self.app.play_sound("chips")
            elif step.turned or step.written:
                self.app.play_sound("tick" if step.written else "flip")
            self.app.refresh()
        if not self.done and self._ends <= self.app.now:
            self.done = True
            self.app.refresh()

    def hurry(self) -> None:
        self.done, self._steps = True, [step._replace(at=LONG_AGO) for step in self._steps]
        self._reached, self._passed = {step.seat: step for step in self._steps}, len(self._steps)
