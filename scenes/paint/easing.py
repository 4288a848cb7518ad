"""Easing."""

import math

from scenes.paint.canvas import Point

LONG_AGO = -math.inf  # on the app's clock: whatever began then is over


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def mix(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def tossed(start: Point, end: Point, progress: float, arc: float) -> Point:
    """Where a coin or a chip is on its way."""
    gone = mix(progress, ease_out(progress), 0.5)
    return mix(start[0], end[0], gone), mix(start[1], end[1], gone) - arc * math.sin(math.pi * gone)
