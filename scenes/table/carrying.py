"""What dragging a card is at any table."""

from scenes.paint.canvas import Point
from scenes.table.scene import TableScene


class Carried:
    """Cards that follow the pointer. `grip` leads from the pointer to the centre of the first of them."""

    def __init__(self, table: TableScene, grip: Point) -> None:
        self.grip = grip
        self.pointer: Point = (0, 0)
        table.announcer.clear_banner()
        table.app.play_sound("pick")

    @property
    def centre(self) -> Point:
        return self.pointer[0] + self.grip[0], self.pointer[1] + self.grip[1]

    def move(self, to: Point) -> None:
        self.pointer = to
