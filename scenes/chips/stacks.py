"""Chips, at rest and on their way from one holder to another."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import SRCALPHA, FRect, Surface

from assets import chips
from game.chips.events import POT, ChipHolder, Transfer
from game.chips.view import ChipView, Stake
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.paint.canvas import Point
from scenes.paint.easing import tossed
from scenes.paint.reuse import reused

_COLOURS: tuple[chips.Colour, ...] = ("red", "blue", "white", "red", "black", "blue", "white")
_WOBBLE = (0, 0.02, -0.02, 0.01, 0.03, -0.01, -0.03)
# Where each stack of a heap stands, in chips' widths from the middle, in the order that they fill.
_HEAP = ((0, 0), (0.98, 0), (0.5, 0.5), (-0.98, 0), (-0.5, 0.5), (0.5, -0.5), (-0.5, -0.5))
_FULL_STACK = 6
_PILE_CHIP, _USUAL_PILE = 20, 20
_chip = cached(chips.chip)
_MOST_HANDFULS = 10
_WIDTH, _ARC = 28, 26


@cached
def _stack(width: int, count: int, colour: chips.Colour) -> Surface:
    chip, rise, edge = _chip(width, colour), width * chips.THICKNESS, math.ceil(width * 0.04)
    image = Surface((width + 2 * edge, chip.height + round(rise * (count - 1))), SRCALPHA)
    for level in range(count):
        x = edge + round(width * _WOBBLE[level % len(_WOBBLE)])
        image.blit(chip, (x, image.height - chip.height - round(rise * level)))
    return image


def draw_stack(ui: Ui, foot: Point, width: float, count: int = 1, colour: chips.Colour = "red") -> None:
    """`foot` is the centre of the lowest chip."""
    if count > 0:
        centre = (foot[0], foot[1] - width * chips.THICKNESS * (count - 1) / 2)
        ui.image(_stack(ui.px(width), count, colour), centre)


def _tallest(amount: int) -> int:
    return min(2 * _FULL_STACK, max(_FULL_STACK, math.ceil(amount / len(_HEAP))))


def draw_heap(ui: Ui, centre: Point, width: float, amount: int) -> None:
    """Chip for chip, in stacks that stand close together, until they are too many to show."""
    tallest = _tallest(amount)
    used = _HEAP[: max(1, math.ceil(amount / tallest))]
    left = centre[0] - width * sum(x for x, _ in used) / len(used)
    for number, (x, y) in sorted(enumerate(used), key=lambda stack: stack[1][1]):
        count = min(tallest, amount - number * tallest)
        draw_stack(ui, (left + x * width, centre[1] + y * width), width, count, _COLOURS[number])


@reused
def draw_pile(ui: Ui, area: FRect, pile: int, at_start: int) -> None:
    """A player's chips, to a scale on which the starting pile leaves room to win."""
    if pile <= 0:
        return
    shown = math.ceil(pile * min(1, _USUAL_PILE / at_start))
    # Taller stacks stand lower, clear of the name card above.
    lower = (_tallest(shown) - _FULL_STACK) * _PILE_CHIP * chips.THICKNESS
    draw_heap(ui, (area.centerx, area.top + 32 + lower), _PILE_CHIP, shown)


class _Flight(NamedTuple):
    source: ChipHolder
    target: ChipHolder
    amount: int
    leaves: float
    lands: float


class Flights:
    """The engine has already moved them. Until they land, they count for nobody."""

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
        lag: Counter[ChipHolder] = Counter()
        for flight in self._flights:
            lag[flight.source] += flight.amount if self.app.now < flight.leaves else 0
            lag[flight.target] -= flight.amount if self.app.now < flight.lands else 0
        return replace(
            view,
            piles=tuple(pile + lag[seat] for seat, pile in enumerate(view.piles)),
            pot=max(0, view.pot + lag[POT]),
            boodle=tuple(Stake(stake.card, max(0, stake.chips + lag[stake.card])) for stake in view.boodle),
        )

    def draw(self, ui: Ui, place_of: Callable[[ChipHolder], Point]) -> None:
        for flight in self._flights:
            ui.before(flight.leaves)  # its holder then shows less
        ui.animate(lambda: self._draw_chips(ui, place_of))

    def _draw_chips(self, ui: Ui, place_of: Callable[[ChipHolder], Point]) -> None:
        for flight in self._flights:
            ui.again()
            if flight.leaves <= self.app.now < flight.lands:
                progress = (self.app.now - flight.leaves) / (flight.lands - flight.leaves)
                at = tossed(place_of(flight.source), place_of(flight.target), progress, _ARC)
                draw_stack(ui, at, _WIDTH, min(flight.amount, _MOST_HANDFULS))


def _handfuls(amount: int) -> list[int]:
    count = min(amount, _MOST_HANDFULS)
    return [(amount + number) // count for number in range(count)]
