"""Cards under the pointer: where they would land, and what happens when they are let go."""

import math
from collections import deque
from collections.abc import Callable

from pygame import FRect

from game.seat.rummy.drag import DraggedCards, DropTarget
from game.seat.rummy.hand import Grouping, Hand
from scenes import theme
from scenes.controls.pointer import Carried
from scenes.controls.targets import Do, Drag
from scenes.core.app import App
from scenes.paint.canvas import Point
from scenes.rummy.hand_row import HandRow

# How far above the hand a card can be, and still drop into it.
_HAND_REACH, _HAND_REACH_DRAWING, _HAND_REACH_BY_A_TARGET = 50, 26, 8


class RefusedDrag(Drag):
    """Nothing follows the pointer, and letting go says why."""

    def __init__(self, refuse: Do) -> None:
        self._refuse = refuse

    def move(self, to: Point) -> None: ...

    def drop(self) -> None:
        self._refuse()


class CardDrag(Carried):
    """`room` is the hand's, and `places` are those of the pile and the melds."""

    def __init__(
        self,
        dragged: DraggedCards,
        grip: Point,
        room: FRect,
        places: dict[DropTarget, FRect],
        do: Callable[[Do], None],
        app: App,
    ) -> None:
        super().__init__(grip, do)
        self.dragged, self._places, self.fits = dragged, places, dragged.fits
        self.hand, self.numbers, self.drawing = dragged.hand, dragged.numbers, dragged.drawing
        self.target: DropTarget | None = None
        self._app, self._trail = app, deque[tuple[float, Point]]()
        shapes = list(dragged.shapes())
        # One size for the whole drag, so that the hand parts for the cards and does not jump.
        self.row = HandRow.fitting(room, max(shapes, key=len) if self.drawing else self.hand.shape)
        self._landings = [(self.row.poses(shape)[self.numbers[0]].x, shape) for shape in shapes]

    @property
    def shape(self) -> Grouping:
        """The hand's groups as they are to be shown, with room left where the cards would land."""
        return self.target.shape if self.target and self.target.place == "hand" else self.hand.shape

    @property
    def preview(self) -> Hand:
        """The hand in that shape, less a card that has yet to be drawn."""
        return self.hand.reshaped(tuple(n for n in numbers if n in self.hand.cards) for numbers in self.shape)

    def move(self, to: Point) -> None:
        super().move(to)
        self.target = self._target()
        self._trail.append((self._app.now, to))
        while len(self._trail) > 2 and self._trail[1][0] < self._app.now - theme.FLICK_TIME:
            self._trail.popleft()

    def land(self) -> object:
        if self._flicked():
            return self.dragged.drop(DropTarget("pile"), may_be_a_slip=True)
        low_end = (
            self.target and self.target.place == "meld" and self.centre[0] < self._places[self.target].centerx
        )
        missed = (
            self.target is not None
            and self.target.place == "pile"
            and self._distance(self._places[self.target]) > 0
        )
        return self.dragged.drop(self.target, bool(low_end), may_be_a_slip=missed)

    def _flicked(self) -> bool:
        """Whether one card was thrown up out of the hand, at nothing else, when a discard is due."""
        (then, start), (x, y) = self._trail[0], self.pointer
        rise, quick = start[1] - y, self._app.now - then <= 2 * theme.FLICK_TIME
        clear = self.centre[1] < self.row.area.centery - theme.FLICK_RISE
        due = len(self.numbers) == 1 and not self.drawing and self.dragged.may_be_thrown
        aimed = self.target is not None and self.target.place == "meld"
        return due and clear and quick and not aimed and rise >= max(theme.FLICK_RISE, abs(x - start[0]))

    def _target(self) -> DropTarget | None:
        if self.drawing:
            return self._target_in_hand() if self._over_hand(_HAND_REACH_DRAWING) else None
        near = self._targets_in_reach()
        if self._over_hand(_HAND_REACH_BY_A_TARGET if near else _HAND_REACH):
            return self._target_in_hand()
        # A legal drop wins over a nearer one that would be refused.
        return min(near, key=lambda target: (not self.fits(target), near[target]), default=None)

    def _over_hand(self, reach: float) -> bool:
        return self.centre[1] > self.row.area.top - reach

    def _target_in_hand(self) -> DropTarget:
        if self.row.new_group.inflate(12, 120).collidepoint(self.pointer):
            return DropTarget("new", (*filter(None, self.hand.lifted(self.numbers)), self.numbers))
        _, shape = min(self._landings, key=lambda landing: abs(landing[0] - self.centre[0]))
        return DropTarget("hand", shape)

    def _targets_in_reach(self) -> dict[DropTarget, float]:
        """How far off the pile and each meld are, of those that are close enough for a drop."""
        distances = {target: self._distance(area) for target, area in self._places.items()}
        return {target: distance for target, distance in distances.items() if distance < theme.DROP_REACH}

    def _distance(self, area: FRect) -> float:
        def to(point: Point) -> float:
            x, y = point
            return math.hypot(max(area.left - x, 0, x - area.right), max(area.top - y, 0, y - area.bottom))

        return min(to(self.centre), to(self.pointer))
