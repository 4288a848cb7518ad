"""All that passes between a phone and the table. `page/messages.d.ts` has the same for the page."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.text.messages import Text

Word = Annotated[str, Meta(max_length=80)]
Number = Annotated[int, Meta(ge=0, le=2**31)]

Mark = Literal["", "selected", "hinted", "meant", "new", "playable", "laid-off"]
Look = Literal["", "meld", "objection", "inviting", "hinted", "armed", "main", "off"]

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
    """`key` was dragged onto a place, beside a card, to "new" in the hand, or flicked at the "table"."""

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


class Face(Struct, frozen=True, omit_defaults=True):
    card: str  # in notation, or "back"
    key: str = ""  # if it can be pressed
    wild: bool = False
    tag: str = ""  # what it stands for
    mark: Mark = ""


class Pile(Struct, frozen=True, omit_defaults=True):
    """A place on the table, or a group in the hand."""

    label: Text
    cards: list[Face]
    key: str = ""
    look: Look = ""
    draggable: bool = False


class Button(Struct, frozen=True, omit_defaults=True):
    key: str
    label: Text
    look: Look = ""


class Person(Struct, frozen=True):
    name: str
    emblem: str
    score: str = ""
    note: str = ""
    lit: bool = False


class Question(Struct, frozen=True):
    title: Text
    text: Text
    answers: list[Button]
    shows: list[Pile]


class Welcome(Struct, frozen=True, tag="welcome"):
    """For a phone that has no seat."""

    title: Text
    seats: list[Person]
    takes_names: bool
    waiting: bool  # for someone to agree at the shared screen
    said: str


class Picture(Struct, frozen=True, kw_only=True, tag="table"):
    """All that a seated phone shows. Each replaces the last."""

    seat_key: str = ""
    opening: str = ""  # differs each time that the table is opened, when its positions start again
    done: int = 0  # the number of the last act that was taken
    position: int
    seat: int
    your_turn: bool
    finished: bool
    title: Text
    wilds: str
    help: str
    people: list[Person]
    places: list[Pile]
    prompt: str
    advice: str
    refusal: str
    hand: list[Pile]
    tools: list[Button]
    buttons: list[Button]
    question: Question | None
