"""The end of a round, played out seat by seat: cards left over turn up, and the points go on the pad."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.interface import View
from scenes import theme
from scenes.core.app import App
from scenes.paint.easing import LONG_AGO


class _Beat(NamedTuple):
    """A moment of the count, and how things stand from then on."""

    at: float
    seat: int
    turned: int
    written: bool


class Count:
    def __init__(self, app: App, left_over: dict[int, int], paid: Sequence[int], begins: float) -> None:
        """`left_over` is each seat's number of cards, in the order that they are counted."""
        self._payers = {seat for seat, coins in enumerate(paid) if coins}
        self.app, self._beats, at = app, list[_Beat](), begins
        for seat, cards in left_over.items():
            self._beats.append(_Beat(at, seat, 0, False))
            at += theme.BEFORE_COUNT * app.pace * bool(cards)
            for turned in range(1, cards + 1):
                self._beats.append(_Beat(at, seat, turned, False))
                at += min(theme.COUNT_CARD, theme.LONGEST_COUNT / cards) * app.pace
            self._beats.append(_Beat(at + theme.QUICK * app.pace, seat, cards, True))
            at += theme.WRITING * app.pace
        self._reached: dict[int, _Beat] = {}
        self.begins, self._passed = begins, 0
        if begins == LONG_AGO:
            self.hurry()

    @property
    def begun(self) -> bool:
        return self._passed > 0

    @property
    def done(self) -> bool:
        return self._passed == len(self._beats)

    @property
    def seat(self) -> int | None:
        """Whose cards are being counted."""
        return self._beats[self._passed - 1].seat if self.begun and not self.done else None

    def turned(self, seat: int) -> int:
        return self._reached[seat].turned if seat in self._reached else 0

    def written(self, seat: int) -> bool:
        return seat in self._reached and self._reached[seat].written

    def written_at(self, seat: int) -> float:
        return next(beat.at for beat in self._beats if beat.seat == seat and beat.written)

    def shown_at(self, seat: int) -> float:
        """When there is first a figure to show for the seat."""
        return next(beat.at for beat in self._beats if beat.seat == seat and (beat.turned or beat.written))

    def so_far(self, view: View) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The totals and the coins, without what is still to be written."""
        waiting = [not self.written(seat) for seat in range(view.seats)]
        owed = [paid * waiting[seat] for seat, paid in enumerate(view.paid)] or [0] * view.seats
        caller = self._beats[0].seat
        return (
            tuple(total - view.sheet[-1][seat] * waiting[seat] for seat, total in enumerate(view.scores)),
            tuple(coins + owed[seat] - sum(owed) * (seat == caller) for seat, coins in enumerate(view.coins)),
        )

    def update(self) -> None:
        while not self.done and (beat := self._beats[self._passed]).at <= self.app.now:
            self._reached[beat.seat], self._passed = beat, self._passed + 1
            if beat.written and beat.seat in self._payers:
                self.app.play_sound("chips")
            elif beat.turned or beat.written:
                self.app.play_sound("tick" if beat.written else "flip")
            self.app.refresh()

    def hurry(self) -> None:
        self.begins, self._beats = LONG_AGO, [beat._replace(at=LONG_AGO) for beat in self._beats]
        self._reached, self._passed = {beat.seat: beat for beat in self._beats}, len(self._beats)
