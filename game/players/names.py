"""The one rule for a name that is typed, at the window or on a phone."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import count

from game.core.errors import BadInput
from game.text.messages import Message, msg

LONGEST_NAME = 20
JOINERS = "\u200c\u200d"  # unseen, but part of the spelling in Persian and in India's scripts
# A joiner with nothing to join, and the marks with which a keyboard asks for a sign in colour.
_IDLE = re.compile(f"(?<![^\\s!-~])[{JOINERS}]+|[\ufe00-\ufe0f]")


def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing or how their accents were typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def numbered(name: str, taken: Iterable[str]) -> str:
    """That name if it is free, or else such as "West 2"."""
    keys = set(map(name_key, taken))
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending if ending else name for ending in endings)
    return next(each for each in names if name_key(each) not in keys)


def cleaned(typed: str) -> str:
    """With accents composed, any blank as a space, and nothing unseen but the joiners that spell."""
    spaced = re.sub(r"\s", " ", typed)
    seen = "".join(each for each in spaced if each.isprintable() or each in JOINERS or _is_newer(each))
    return unicodedata.normalize("NFC", _IDLE.sub("", seen))


def why_undrawable(name: str, can_show: Callable[[str], bool]) -> Message | None:
    missing = next((each for each in name if each not in JOINERS and not can_show(each)), None)
    return (
        None
        if missing is None
        else msg("The computer has no font for “{character}”. Please leave it out.", character=missing)
    )


def new_name(typed: str, can_show: Callable[[str], bool]) -> str:
    """Raises BadInput."""
    name = " ".join(cleaned(typed).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(msg("A name has 1 to {most} characters.", most=LONGEST_NAME))
    if reason := why_undrawable(name, can_show):
        raise BadInput(reason)
    return name


def is_too_long(stored: str) -> bool:
    """Composing shortens most accents, but lengthens a few letters of India's scripts."""
    return min(len(stored), len(unicodedata.normalize("NFC", stored))) > LONGEST_NAME


def _is_newer(character: str) -> bool:
    """Than this Python, as the latest emoji are."""
    return unicodedata.category(character) == "Cn"
