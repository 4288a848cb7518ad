"""Dates, in this computer's time zone."""

from contextlib import suppress
from datetime import date, datetime

from game.text.messages import Message, context_msg

SHORT_MONTHS = (
    context_msg("short month", "Jan"),
    context_msg("short month", "Feb"),
    context_msg("short month", "Mar"),
    context_msg("short month", "Apr"),
    context_msg("short month", "May"),
    context_msg("short month", "Jun"),
    context_msg("short month", "Jul"),
    context_msg("short month", "Aug"),
    context_msg("short month", "Sep"),
    context_msg("short month", "Oct"),
    context_msg("short month", "Nov"),
    context_msg("short month", "Dec"),
)


def local(moment: datetime) -> datetime:
    """As this computer's clock showed it. Files keep their times in UTC."""
    with suppress(OSError, OverflowError, ValueError):  # a date that the system's clock cannot hold
        return moment.astimezone()
    return moment


def day_phrase(day: date) -> Message:
    """Given a moment, the day that it was here."""
    day = local(day) if isinstance(day, datetime) else day
    return context_msg(
        "date", "{day} {month} {year}", day=day.day, month=SHORT_MONTHS[day.month - 1], year=day.year
    )
