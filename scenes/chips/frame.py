"""All that the parts of the chip table are given, for one frame, and the card that is being dragged."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.chips.moves import Play
from game.chips.view import ChipView
from game.core.cards import Card, Cards
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN, Move
from game.hosting.snapshot import Snapshot
from game.seat.chips.turn import ChipTurn
from scenes import theme
from scenes.chips.layout import Places
from scenes.controls.pointer import Carried
from scenes.controls.targets import Do
from scenes.paint.canvas import Point
from scenes.table.layout import Layout


def card_key(card: Card) -> str:
    return f"card {card}"


class CardDrag(Carried):
    def __init__(
        self,
        card: Card,
        grip: Point,
        hand: FRect,
        middle: FRect,
        turn: Callable[[], ChipTurn | None],
        do: Callable[[Do], None],
    ) -> None:
        super().__init__(grip, do)
        self.card, self._hand, self._middle, self._turn = card, hand, middle, turn

    @property
    def over_middle(self) -> bool:
        """Anywhere there will do, since a card has only one place to go."""
        near = self._middle.inflate(2 * theme.DROP_REACH, 2 * theme.DROP_REACH)
        return self.centre[1] < self._hand.top and (
            near.collidepoint(self.centre) or near.collidepoint(self.pointer)
        )

    def land(self) -> None:
        if self.centre[1] >= self._hand.top:
            return
        if (turn := self._turn()) is None:
            raise IllegalMove(NOT_YOUR_TURN)
        if not self.over_middle:
            raise IllegalMove("Drop a card in the middle to play it.")
        turn.move(Play(self.card))


class Frame(NamedTuple):
    snapshot: Snapshot[ChipView]
    layout: Layout
    places: Places
    turn: ChipTurn | None  # of a person who may move now
    drag: CardDrag | None
    first_key: str  # the target that the turn starts on
    dealing: bool
    curtained: bool
    # What a part may do.
    press_card: Callable[[Card], None]
    press_pot: Do
    press_play: Do
    pick_up: Callable[[Card, Point, Point], CardDrag | None]  # given its centre, and where it was pressed
    hurry: Do
    switch_auto: Callable[[bool], None]

    @property
    def view(self) -> ChipView:
        return self.snapshot.view

    @property
    def playable(self) -> Cards:
        return self.turn.playable if self.turn else ()

    @property
    def forced(self) -> Move | None:
        return self.turn.forced if self.turn else None

    @property
    def selected(self) -> Card | None:
        return self.turn.selected if self.turn else None

    @property
    def chosen(self) -> Card | None:
        return self.turn.chosen if self.turn else None

    @property
    def hinted(self) -> Card | None:
        advice = self.snapshot.advice
        return advice.move.card if advice and isinstance(advice.move, Play) else None
