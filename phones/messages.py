"""All that passes between a phone and the table. `page/messages.d.ts` has the same for the page."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.seat.description import Description
from game.seat.standings import StandingsDescription
from game.text.messages import Text

Word = Annotated[str, Meta(max_length=80)]
Number = Annotated[int, Meta(ge=0, le=2**31)]

# The HTTP statuses that say why a line is closed.
REFUSED, WRONG_KEY, NO_LINE, OPENED_ELSEWHERE, SEAT_GONE = 400, 403, 404, 409, 410


class Said(Struct, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    """From a phone. None names a seat: the line's key decides that."""


class Hello(Said, frozen=True):
    table: Word = ""
    seat: Word = ""


class Sit(Said, frozen=True):
    name: Word


class Act(Said, frozen=True):
    """Numbered, so that one which is sent again is not done again."""

    number: Number
    position: Number
    key: Word


class Press(Act, frozen=True):
    pass


class Drop(Act, frozen=True):
    """`key` went onto a place or the "cloth", beside a card, to "new", or flicked at the "table"."""

    onto: Word
    right: bool = False  # of the middle of what it was dropped on


Message = Hello | Sit | Press | Drop


def read_message(data: bytes | str) -> Message:
    """Raises BadInput."""
    try:
        message: Message = msgspec.json.decode(data, type=Message)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadInput("That is not a message that the table knows.") from None
    return message


class NameChoice(Struct, frozen=True):
    """A seat at the table, or someone whom the game knows."""

    name: str  # to send back
    label: Text
    emblem: str
    note: Text = ""


class Welcome(Struct, frozen=True, tag="welcome"):
    """For a phone that has no seat."""

    title: Text
    choices: list[NameChoice]
    said: Text
    seat_key: str = ""
    language: str = ""


class Closed(Struct, frozen=True, tag="closed"):
    """The table has been left."""


class Picture(Description, frozen=True, kw_only=True, tag="table"):
    """All that a seated phone shows. Each replaces the last."""

    seat_key: str
    opening: str  # differs each time that the table is opened, when its positions start again
    done: int  # the number of the last act that was taken
    armed: str  # the key that has had the first of its two taps
    again: Text  # what the second will do
    refusal: Text  # of the last act
    log: list[Text]  # the end of all that a screen reader has been told
    logged: int  # the length of all of it
    language: str = ""


class Standings(StandingsDescription, frozen=True, kw_only=True, tag="standings"):
    seat_key: str
    opening: str
    done: int
    refusal: Text
    language: str = ""
