"""What a scene offers to be pressed, dragged or typed at, and how the focus moves among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from game.text.messages import Text
from scenes import theme
from scenes.paint.canvas import Point
from scenes.platform.screen_reader import Role

Device = Literal["mouse", "keyboard", "gamepad"]
Do = Callable[[], object]

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Drag:
    """Something that the pointer is holding. It ends in exactly one of `drop` and `cancel`."""

    def move(self, to: Point) -> None:
        raise NotImplementedError

    def drop(self) -> None: ...
    def cancel(self) -> None: ...


@dataclass(slots=True)
class Target:
    """A place that takes input in this frame. Its key is the same from frame to frame."""

    key: str
    area: FRect
    press: Do | None = None
    drag: Callable[[Point], Drag | None] | None = None  # given where the pointer went down
    steer: Callable[[str], bool] | None = None  # offered a direction before the focus moves; True if used
    scroll: Callable[[int], object] | None = None  # the wheel; positive is down
    focusable: bool = True
    default: bool = False  # has the focus when nothing else does
    repeats: bool = False  # takes both halves of a double click
    enabled: bool = True  # a disabled target's `press` only explains why
    ring: float | None = theme.RADIUS  # the focus ring's corner radius; None if it shows focus itself
    double: Do | None = None  # the second half of a double click, in place of `press`
    # For a screen reader. Nothing may depend on the words.
    label: Text = ""  # with none, it goes by whatever is written on it
    about: Text = ""  # whom or what its row is for, which is said first
    role: Role = "button"  # one with no `press` is only text
    value: Text = ""
    on: bool | None = None  # of a switch or a choice


@dataclass(frozen=True, slots=True)
class Shortcut:
    """Keys such as "d", "ctrl+z" or "pad x" that act wherever the focus is. Listed on `?` by `label`."""

    keys: tuple[str, ...]
    label: Text
    press: Do
    release: Do | None = None
    key: str = ""  # of the target that it stands for


def neighbour(start: Target, direction: str, targets: Sequence[Target]) -> Target | None:
    """Where the focus goes from `start`: left and right along its row, up and down to the next row."""
    dx, dy = DIRECTIONS[direction]
    here = start.area

    def distance(target: Target) -> float | None:
        there = target.area
        across, down = there.centerx - here.centerx, there.centery - here.centery
        apart = max(there.top - here.bottom, here.top - there.bottom)
        in_row = apart < -min(here.height, there.height) / 3
        if dx:
            return None if across * dx < 1 else abs(across) + abs(down) * 2 + (0 if in_row else 10_000)
        aside = max(0.0, there.left - here.right, here.left - there.right)
        return None if in_row or down * dy < 1 else apart * 6 + aside + abs(across) / 10

    scored = [
        (far, index) for index, t in enumerate(targets) if t.focusable and (far := distance(t)) is not None
    ]
    return targets[min(scored)[1]] if scored else None
