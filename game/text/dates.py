"""Dates, in this computer's time zone."""

from contextlib import suppress
from datetime import date, datetime, time

from game.text.messages import Message, Value, context_msg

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
MONTHS = (
    context_msg("month", "January"),
    context_msg("month", "February"),
    context_msg("month", "March"),
    context_msg("month", "April"),
    context_msg("month", "May"),
    context_msg("month", "June"),
    context_msg("month", "July"),
    context_msg("month", "August"),
    context_msg("month", "September"),
    context_msg("month", "October"),
    context_msg("month", "November"),
    context_msg("month", "December"),
)
WEEKDAYS = (
    context_msg("weekday", "Monday"),
    context_msg("weekday", "Tuesday"),
    context_msg("weekday", "Wednesday"),
    context_msg("weekday", "Thursday"),
    context_msg("weekday", "Friday"),
    context_msg("weekday", "Saturday"),
    context_msg("weekday", "Sunday"),
)
SHORT_WEEKDAYS = (
    context_msg("short weekday", "Mon"),
    context_msg("short weekday", "Tue"),
    context_msg("short weekday", "Wed"),
    context_msg("short weekday", "Thu"),
    context_msg("short weekday", "Fri"),
    context_msg("short weekday", "Sat"),
    context_msg("short weekday", "Sun"),
)


def local(moment: datetime) -> datetime:
    """As this computer's clock showed it. Files keep their times in UTC."""
    with suppress(OSError, OverflowError, ValueError):  # a date that the system's clock cannot hold
        return moment.astimezone()
    return moment


def midday(day: date) -> datetime:
    """Here. It goes by today's offset from UTC, since Windows knows none before 1970."""
    return datetime.combine(day, time(12), datetime.now().astimezone().tzinfo)


def day_phrase(day: date) -> Message:
    """Given a moment, the day that it was here."""
    day = local(day) if isinstance(day, datetime) else day
    number: Value = context_msg("first day of a month", "1") if day.day == 1 else day.day
    return context_msg(
        "date", "{day} {month} {year}", day=number, month=SHORT_MONTHS[day.month - 1], year=day.year
    )
