"""The date of a paper sheet, as people type it."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from game.core.errors import BadInput
from game.players.sitting import EARLIEST_DAY
from game.text.dates import day_phrase
from game.text.messages import msg

_NAMED = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def read_day(typed: str, today: date) -> date:
    """Such as 2025-12-26, 20251226, 26/12/2025 or Dec 26th, 2025. Raises BadInput, and never guesses."""
    days = sorted(_readings(unicodedata.normalize("NFKC", typed[:40]).lower()))
    if not days:
        raise BadInput(msg("That is not a date. Write the year, month and day, as in 2025-12-26."))
    if days[1:]:
        one, other = map(day_phrase, days)
        raise BadInput(msg("That could be {one} or {other}. Write the year first.", one=one, other=other))
    if not EARLIEST_DAY <= days[0] <= today:
        raise BadInput(msg("Choose a day from {year} up to today.", year=str(EARLIEST_DAY.year)))
    return days[0]


def _readings(text: str) -> set[date]:
    numbers = re.findall(r"\d{1,8}", re.sub(r"^\s*(\d{4})(\d\d)(\d\d)\s*$", r"\1 \2 \3", text))
    named = [_NAMED.index(word[:3]) + 1 for word in re.findall(r"[a-z]+", text) if word[:3] in _NAMED]
    years = [int(each) for each in numbers if len(each) == 4]
    rest = [*named, *(int(each) for each in numbers if len(each) != 4)]
    days = set()
    if len(years) == 1 and len(rest) == 2:
        for month, day in [rest] if named or len(numbers[0]) == 4 else [rest, rest[::-1]]:
            with suppress(ValueError):
                days.add(date(years[0], month, day))
    return days
