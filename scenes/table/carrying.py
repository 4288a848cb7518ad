"""What dragging a card is at any table."""

from collections.abc import Callable

from scenes.controls.targets import Do
from scenes.paint.canvas import Point


class Carried:
    """Cards that follow the pointer. `grip` leads from the pointer to the centre of the first of them."""

    def __init__(self, grip: Point, do: Callable[[Do], None]) -> None:
        self.grip, self._do = grip, do
        self.pointer: Point = (0, 0)
        self.is_held = True

    @property
    def centre(self) -> Point:
        return self.pointer[0] + self.grip[0], self.pointer[1] + self.grip[1]

    def move(self, to: Point) -> None:
        self.pointer = to

    def cancel(self) -> None:
        self.is_held = False

    def drop(self) -> None:
        self.cancel()
        self._do(self.land)

    def land(self) -> object:
        """What letting go here comes to. Raises IllegalMove."""
        raise NotImplementedError
