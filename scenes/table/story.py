"""A round's public events, told in a line for each turn."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.interface import Event, Events


class Line(NamedTuple):
    seat: int | None
    text: str


def seat_of(event: Event) -> int | None:
    seat: int | None = getattr(event, "seat", None)
    return seat


def story(events: Events, names: Sequence[str], most_deeds: int = 2) -> list[Line]:
    lines = []
    for seat, deeds in groupby(events, seat_of):
        told = [event.tell(names) for event in deeds]
        step = 1 if seat is None else most_deeds
        for first, *rest in (told[start : start + step] for start in range(0, len(told), step)):
            for sentence in rest if seat is not None else ():
                deed = sentence.removeprefix(f"{names[seat or 0]} ")
                first = (
                    f"{first[:-1]} and {deed}"
                    if deed != sentence and first.endswith(".")
                    else f"{first} {sentence}"
                )
            lines.append(Line(seat, first))
    return lines


def since_turn_of(seat: int, events: Events) -> Events:
    """What has happened since `seat` last did anything."""
    last = max((index for index, event in enumerate(events) if seat_of(event) == seat), default=-1)
    return events[last + 1 :]
