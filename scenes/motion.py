"""Easing."""

import math

LONG_AGO = -math.inf  # on the app's clock: whatever began then is over


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def mix(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress
