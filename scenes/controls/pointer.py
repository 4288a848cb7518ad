"""The mouse: hovering, clicking and dragging."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from scenes import theme
from scenes.controls.targets import Do, Drag, Target
from scenes.paint.canvas import Point
from scenes.paint.easing import LONG_AGO

_SAME_SPOT, _NEARBY = 6, 20


def target_at(point: Point | None, targets: Sequence[Target]) -> Target | None:
    """The topmost target under `point` that can be clicked or dragged."""
    if point is None:
        return None
    return next((t for t in reversed(targets) if (t.press or t.drag) and t.area.collidepoint(point)), None)


class Pointer:
    def __init__(self) -> None:
        self.at: Point | None = None
        self.held: str | None = None  # the key of the target that the button went down on
        self.drag: Drag | None = None
        self._down_at: Point = (math.inf, math.inf)
        self._down_time = LONG_AGO
        self._last_pressed: str | None = None
        self._second_click = False
        self.repeating = False  # whether the latest click fell soon after another, and where that did

    def down(self, at: Point, now: float, targets: Sequence[Target]) -> None:
        self.cancel()
        self._second_click = (
            now - self._down_time < theme.DOUBLE_CLICK and math.dist(at, self._down_at) < _SAME_SPOT
        )
        self.repeating = now - self._down_time < theme.HABIT and math.dist(at, self._down_at) < _NEARBY
        self.at, self._down_at, self._down_time = at, at, now
        target = target_at(at, targets)
        self.held = target.key if target else None

    def move(self, to: Point, targets: Sequence[Target]) -> None:
        self.at = to
        if self.held and not self.drag and math.dist(to, self._down_at) >= theme.DRAG_THRESHOLD:
            target = next((target for target in targets if target.key == self.held), None)
            self.drag = target.drag(self._down_at) if target and target.drag else None
            if self.drag:
                self.drag.move(self._down_at)  # or a quick flick would lose its first stretch
        if self.drag:
            self.drag.move(to)

    def up(self, at: Point, targets: Sequence[Target]) -> Target | None:
        """Finish a drag, or return the target that was clicked."""
        held, drag = self.held, self.drag
        self.at, self.held, self.drag = at, None, None
        if drag:
            drag.move(at)
            # A very short drag counts as a click.
            if math.dist(at, self._down_at) >= _SAME_SPOT:
                drag.drop()
                return None
            drag.cancel()
        target = target_at(at, targets)
        if target is None or target.key != held:
            return None
        if self._second_click and target.double and target.key == self._last_pressed:
            self._last_pressed = None
            return replace(target, press=target.double)
        if self._second_click and not (target.repeats and target.key == self._last_pressed):
            return None
        self._last_pressed = target.key
        return target

    def cancel(self) -> bool:
        """Let go without acting. Returns whether something was being dragged."""
        drag, self.held, self.drag = self.drag, None, None
        if drag:
            drag.cancel()
        return drag is not None


class Carried(Drag):
    """Cards that follow the pointer. `grip` leads from the pointer to the centre of the first of them."""

    def __init__(self, grip: Point, do: Callable[[Do], None]) -> None:
        self.grip, self._do = grip, do
        self.pointer: Point = (0, 0)

    @property
    def centre(self) -> Point:
        return self.pointer[0] + self.grip[0], self.pointer[1] + self.grip[1]

    def move(self, to: Point) -> None:
        self.pointer = to

    def drop(self) -> None:
        self._do(self.land)

    def land(self) -> object:
        """What letting go here comes to. Raises IllegalMove."""
        raise NotImplementedError
