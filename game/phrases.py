"""Numbers and lists as they are written for a player."""

from collections.abc import Sequence
from datetime import date


def figure(number: float, signed: bool = False) -> str:
    """With a true minus sign, which cannot be mistaken for a dash. `signed` gives a gain its plus."""
    digits = f"{abs(number):.10g}"
    if number < 0:
        return f"−{digits}"
    return f"+{digits}" if signed and number else digits


def amount(count: float, thing: str) -> str:
    """Such as "1 chip" or "2.5 points"."""
    return f"{figure(count)} {thing}" if abs(count) == 1 else f"{figure(count)} {thing}s"


def points(count: float) -> str:
    return amount(count, "point")


def listed(things: Sequence[str], last: str = "and") -> str:
    """Such as "Ada, Bo and Cy"."""
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def day_phrase(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
