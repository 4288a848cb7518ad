"""The end of a round, played out seat by seat: cards left over turn up, and the points go on the pad."""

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
    def __init__(self, app: App, left_over: dict[int, int], paid: Sequence[int], begins: float) -> None:
        """`left_over` is each seat's number of cards, in the order that they are counted."""
        self._payers = {seat for seat, coins in enumerate(paid) if coins}
        self.app, self._steps, at = app, list[_Step](), begins
        for seat, cards in left_over.items():
            self._steps.append(_Step(at, seat, 0, False))
            at += theme.BEFORE_COUNT * app.pace if cards else 0
            for turned in range(1, cards + 1):
                self._steps.append(_Step(at, seat, turned, False))
                at += min(theme.COUNT_CARD, theme.LONGEST_COUNT / cards) * app.pace
            self._steps.append(_Step(at + theme.QUICK * app.pace, seat, cards, True))
            at += theme.WRITING * app.pace
        self._reached: dict[int, _Step] = {}
        self.begins, self._passed = begins, 0
        if begins == LONG_AGO:
            self.hurry()

    @property
    def begun(self) -> bool:
        return self._passed > 0

    @property
    def done(self) -> bool:
        return self._passed == len(self._steps)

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

    def shown_at(self, seat: int) -> float:
        """When there is first a figure to show for the seat."""
        return next(step.at for step in self._steps if step.seat == seat and (step.turned or step.written))

    def so_far(self, view: View) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The totals and the coins, without what is still to be written."""
        totals, coins, caller = list(view.scores), list(view.coins), self._steps[0].seat
        for seat in (seat for seat in range(view.seats) if not self.written(seat)):
            totals[seat] -= view.sheet[-1][seat]
            if view.paid:
                coins[seat] += view.paid[seat]
                coins[caller] -= view.paid[seat]
        return tuple(totals), tuple(coins)

    def update(self) -> None:
        while not self.done and (step := self._steps[self._passed]).at <= self.app.now:
            self._reached[step.seat], self._passed = step, self._passed + 1
            if step.written and step.seat in self._payers:
                self.app.play_sound("chips")
            elif step.turned or step.written:
                self.app.play_sound("tick" if step.written else "flip")
            self.app.refresh()

    def hurry(self) -> None:
        self.begins, self._steps = LONG_AGO, [step._replace(at=LONG_AGO) for step in self._steps]
        self._reached, self._passed = {step.seat: step for step in self._steps}, len(self._steps)
