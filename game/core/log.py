"""A round's public events, told in a line for each turn."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from game.core.interface import Doing, Events
from game.text.phrases import listed


class Line(NamedTuple):
    seat: int | None
    text: str
    is_call: bool = False


def story(events: Events, names: Sequence[str], most_deeds: int = 2) -> list[Line]:
    lines = []
    for seat, run in groupby(events, lambda event: event.actor):
        deeds = list(run)
        doings = [doing for event in deeds if (doing := event.doing(names))]
        if seat is None or len(doings) < len(deeds):
            lines += [Line(seat, event.tell(names)) for event in deeds]
        else:
            starts = range(0, len(doings), most_deeds)
            called = any(event.is_call for event in deeds)
            lines += [
                Line(seat, _sentence(names[seat], doings[at : at + most_deeds]), called) for at in starts
            ]
    return lines


def _sentence(name: str, doings: Sequence[Doing]) -> str:
    """A verb that comes twice running is said once."""
    verbs = pairwise(["", *(doing.verb for doing in doings)])
    parts = [
        f"{verb} " * (verb != before) + doing.what
        for (before, verb), doing in zip(verbs, doings, strict=True)
    ]
    return f"{name} {listed(parts)}{'!' if any(doing.mark == '!' for doing in doings) else '.'}"


def since_turn_of(seat: int, events: Events) -> Events:
    """What has happened since `seat` last did anything, less what the table itself still shows."""
    last = max((index for index, event in enumerate(events) if event.actor == seat), default=-1)
    return tuple(event for event in events[last + 1 :] if event.is_news)
