"""The card under the pointer, and what happens when it is let go."""

from collections.abc import Callable

from pygame import FRect

from game.core.cards import Card
from game.core.errors import IllegalMove
from game.text.messages import msg
from scenes import theme
from scenes.controls.pointer import Carried
from scenes.controls.targets import Do
from scenes.paint.canvas import Point


class ChipCardDrag(Carried):
    def __init__(
        self, card: Card, grip: Point, hand: FRect, middle: FRect, play: Do, do: Callable[[Do], None]
    ) -> None:
        super().__init__(grip, do)
        self.card, self._hand, self._middle, self._play = card, hand, middle, play

    @property
    def over_middle(self) -> bool:
        """Anywhere there will do, since a card has only one place to go."""
        near = self._middle.inflate(2 * theme.DROP_REACH, 2 * theme.DROP_REACH)
        return self.centre[1] < self._hand.top and (
            near.collidepoint(self.centre) or near.collidepoint(self.pointer)
        )

    def land(self) -> object:
        if self.centre[1] >= self._hand.top:
            return None
        if not self.over_middle:
            raise IllegalMove(msg("Drop a card in the middle to play it."))
        return self._play()
