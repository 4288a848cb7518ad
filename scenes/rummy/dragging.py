"""Cards under the pointer: where they would land, and what happens when they are let go."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from pygame import FRect

from game.interface import NOT_YOUR_TURN
from game.rummy.moves import Draw, Take
from scenes import theme
from scenes.paint.canvas import Point
from scenes.rummy.arranging import Arranging
from scenes.rummy.hand import Hand, Numbers
from scenes.rummy.hand_row import HandRow
from scenes.table.carrying import Carried

if TYPE_CHECKING:
    from scenes.rummy.table import Table

Shape = tuple[Numbers, ...]
# How far above the hand a card can be, and still drop into it.
_HAND_REACH, _HAND_REACH_DRAWING, _HAND_REACH_BY_A_TARGET = 70, 36, 8


class Aim(NamedTuple):
    """Where the cards would go: "hand" and "new" come with a shape, and "meld" with the meld's number."""

    place: Literal["hand", "new", "pile", "meld"]
    shape: Shape = ()
    onto: int = 0


class CardDrag(Carried):
    """Cards from `hand`, or with `drawing` the top card of a pile, which has the hand's next number."""

    def __init__(
        self,
        table: "Table",
        cards: Arranging,
        hand: Hand,
        numbers: Numbers,
        grip: Point,
        whole_group: bool = False,
        drawing: Draw | Take | None = None,
    ) -> None:
        super().__init__(table, grip)
        self.table, self.cards, self.hand, self.numbers, self.drawing = table, cards, hand, numbers, drawing
        self.aim: Aim | None = None
        shapes = list(_between_groups(hand, numbers) if whole_group else _among_cards(hand, numbers))
        # One size for the whole drag, so that the hand parts for the cards and does not jump.
        self.row = HandRow.fitting(table.layout.hand, max(shapes, key=len) if drawing else hand.shape)
        self._landings = [(self.row.poses(shape)[numbers[0]].x, shape) for shape in shapes]
        table.drag = self

    @property
    def shape(self) -> Shape:
        """The hand's groups as they are to be shown, with room left where the cards would land."""
        return self.aim.shape if self.aim and self.aim.place == "hand" else self.hand.shape

    def move(self, to: Point) -> None:
        super().move(to)
        self.aim = self._aim()

    def cancel(self) -> None:
        self.table.drag = None

    def drop(self) -> None:
        self.cancel()
        aim, table = self.aim, self.table
        if aim is None:
            self._explain()
        elif aim.shape and not self.drawing:
            self.cards.change(self.hand.reshaped(aim.shape))
        elif table.turn is None:
            table.refuse(NOT_YOUR_TURN)
        elif self.drawing:
            table.turn.draw(self.drawing, aim.shape)
        else:
            if self.hand is not self.cards.hand:
                self.cards.change(self.hand)  # the card came off a meld on the table
            if aim.place == "pile":
                table.turn.discard(self.numbers)
            else:
                low_end = self.centre[0] < table.middle.melds.areas[aim.onto].centerx
                table.turn.lay_off(aim.onto, self.numbers, low_end)

    def _explain(self) -> None:
        if not self.drawing:
            wanted = "the discard pile" + (", a meld," if self.table.view.open_melds else "")
            self.table.refuse(f"Drop a card on {wanted} or in your hand.")

    def _aim(self) -> Aim | None:
        if self.drawing:
            return self._aim_in_hand() if self._over_hand(_HAND_REACH_DRAWING) else None
        near = self._targets_in_reach()
        if self._over_hand(_HAND_REACH_BY_A_TARGET if near else _HAND_REACH):
            return self._aim_in_hand()
        # A legal drop wins over a nearer one that would be refused.
        return min(near, key=lambda aim: (not self.fits(aim), near[aim]), default=None)

    def _over_hand(self, reach: float) -> bool:
        return self.centre[1] > self.row.area.top - reach

    def _aim_in_hand(self) -> Aim:
        if self.row.new_group.inflate(12, 120).collidepoint(self.pointer):
            return Aim("new", (*filter(None, self.hand.lifted(self.numbers)), self.numbers))
        _, shape = min(self._landings, key=lambda landing: abs(landing[0] - self.centre[0]))
        return Aim("hand", shape)

    def _targets_in_reach(self) -> dict[Aim, float]:
        """How far off the pile and each meld are, of those that are close enough for a drop."""
        middle = self.table.middle
        distances = {Aim("pile"): self._distance(middle.pile.area)}
        for onto, area in middle.melds.areas.items():
            distances[Aim("meld", onto=onto)] = self._distance(area)
        return {aim: distance for aim, distance in distances.items() if distance < theme.DROP_REACH}

    def fits(self, aim: Aim) -> bool:
        """Whether a drop on the pile or on a meld would be a legal one."""
        view = self.table.view
        if self.table.turn is None or self.drawing:
            return False
        if aim.place == "pile":
            return len(self.numbers) == 1 and view.may_discard(self.hand.cards[self.numbers[0]])
        return aim.onto < len(view.open_melds) and bool(self.cards.ways_onto(aim.onto, self.numbers))

    def _distance(self, area: FRect) -> float:
        def to(point: Point) -> float:
            x, y = point
            return math.hypot(max(area.left - x, 0, x - area.right), max(area.top - y, 0, y - area.bottom))

        return min(to(self.centre), to(self.pointer))


def _among_cards(hand: Hand, numbers: Numbers) -> Iterator[Shape]:
    rest = hand.lifted(numbers) or [()]
    for index, group in enumerate(rest):
        for place in range(len(group) + 1):
            joined = group[:place] + numbers + group[place:]
            yield tuple(filter(None, (*rest[:index], joined, *rest[index + 1 :])))


def _between_groups(hand: Hand, numbers: Numbers) -> Iterator[Shape]:
    rest = [group for group in hand.shape if group != numbers]
    for index in range(len(rest) + 1):
        yield (*rest[:index], numbers, *rest[index:])
