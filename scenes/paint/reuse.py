"""Most of a frame is as it was in the last, and need not be worked out again."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from pygame import FRect

from scenes.paint.canvas import Canvas

P = ParamSpec("P")
C = TypeVar("C", bound=Canvas)


def reused(draw: Callable[Concatenate[C, P], None]) -> Callable[Concatenate[C, P], None]:
    """Repeats what the last frame drew for the same arguments.

    So `draw` may only draw, and from nothing but its arguments: it adds no target and reads no clock.
    """

    @wraps(draw)
    def repeat(canvas: C, /, *args: P.args, **kwargs: P.kwargs) -> None:
        key = (draw, *[(*each,) if type(each) is FRect else each for each in args], *kwargs.items())
        part = canvas.last_parts.get(key)
        if not (part and canvas.repeat(part)):
            part = canvas.record(lambda: draw(canvas, *args, **kwargs))
        canvas.parts[key] = part

    return repeat
