"""Numbers and lists as they are written for a player."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime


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


def local(moment: datetime) -> datetime:
    """As this computer's clock showed it. Files keep their times in UTC."""
    with suppress(OSError, OverflowError, ValueError):  # a date that the system's clock cannot hold
        return moment.astimezone()
    return moment


def day_phrase(day: date) -> str:
    """Given a moment, the day that it was here."""
    day = local(day) if isinstance(day, datetime) else day
    return f"{day.day} {day:%b %Y}"
