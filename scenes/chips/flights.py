"""Chips on their way from one purse to another.

The engine has already moved them. Until they land, the table shows each purse as it would be without them.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.chips.events import POT, Purse, Transfer
from game.chips.view import ChipView, Stake
from scenes import theme
from scenes.app import App
from scenes.chips.stacks import draw_stack
from scenes.motion import ease_out, mix
from scenes.paint.canvas import Point
from scenes.ui import Ui

_MOST_HANDFULS = 10
_WIDTH, _ARC = 28, 26


class _Flight(NamedTuple):
    source: Purse
    target: Purse
    amount: int
    leaves: float
    lands: float


class Flights:
    def __init__(self, app: App) -> None:
        self.app = app
        self._flights: list[_Flight] = []

    def send(self, transfers: Sequence[Transfer], at: float) -> None:
        """In a stream that starts `at` that time on the app's clock."""
        handfuls = [(each, amount) for each in transfers for amount in _handfuls(each.amount)]
        motion = self.app.motion
        for number, (each, amount) in enumerate(handfuls):
            leaves = at + number * min(theme.CHIP_STAGGER, theme.LONGEST_CHIP_STREAM / len(handfuls)) * motion
            self._flights.append(
                _Flight(each.source, each.target, amount, leaves, leaves + theme.CHIP_FLIGHT * motion)
            )

    def clear(self) -> None:
        self._flights = []

    def update(self) -> None:
        landed = [flight for flight in self._flights if flight.lands <= self.app.now]
        if landed:
            self._flights = [flight for flight in self._flights if flight.lands > self.app.now]
            self.app.play_sound("chips" if sum(flight.amount for flight in landed) > 2 else "chip")
            self.app.refresh()

    def shown(self, view: ChipView) -> ChipView:
        """`view` with each chip where it can be seen to be, and those in the air nowhere."""
        if not self._flights:
            return view
        lag: Counter[Purse] = Counter()
        for flight in self._flights:
            lag[flight.source] += flight.amount * (self.app.now < flight.leaves)
            lag[flight.target] -= flight.amount * (self.app.now < flight.lands)
        return replace(
            view,
            piles=tuple(pile + lag[seat] for seat, pile in enumerate(view.piles)),
            pot=max(0, view.pot + lag[POT]),
            boodle=tuple(Stake(stake.card, max(0, stake.chips + lag[stake.card])) for stake in view.boodle),
        )

    def draw(self, ui: Ui, place_of: Callable[[Purse], Point]) -> None:
        for flight in self._flights:
            ui.before(flight.leaves)  # its purse then shows less
        ui.animate(lambda: self._draw_chips(ui, place_of))

    def _draw_chips(self, ui: Ui, place_of: Callable[[Purse], Point]) -> None:
        for flight in self._flights:
            ui.again()
            if flight.leaves <= self.app.now < flight.lands:
                progress = (self.app.now - flight.leaves) / (flight.lands - flight.leaves)
                eased = mix(progress, ease_out(progress), 0.5)
                start, end = place_of(flight.source), place_of(flight.target)
                y = mix(start[1], end[1], eased) - _ARC * math.sin(math.pi * eased)
                draw_stack(ui, (mix(start[0], end[0], eased), y), _WIDTH, min(flight.amount, _MOST_HANDFULS))


def _handfuls(amount: int) -> list[int]:
    count = min(amount, _MOST_HANDFULS)
    return [(amount + number) // count for number in range(count)]
