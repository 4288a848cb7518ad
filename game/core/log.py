"""A round's public events, told in a line for each turn."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.core.interface import Event, Events
from game.text.messages import Message, Text, sentences


class LogLine(NamedTuple):
    seat: int | None
    text: Text
    is_call: bool = False


def story(events: Events, names: Sequence[Text], sentences_per_line: int = 1) -> list[LogLine]:
    lines = []
    for seat, run in groupby(events, lambda event: event.actor):
        turn = list(run)
        told, called = list(_tell(turn, names)), any(event.is_call for event in turn)
        step = 1 if seat is None else sentences_per_line
        lines += [LogLine(seat, sentences(*told[at : at + step]), called) for at in range(0, len(told), step)]
    return lines


def _tell(turn: Sequence[Event], names: Sequence[Text]) -> Iterator[Message]:
    """A sentence for each event, or for two that are a usual pair."""
    at = 0
    while at < len(turn):
        both = turn[at].tell_with(turn[at + 1], names) if at + 1 < len(turn) else None
        yield both or turn[at].tell(names)
        at += 2 if both else 1


def since_turn_of(seat: int, events: Events) -> Events:
    """What has happened since `seat` last did anything, less what the table itself still shows."""
    last = max((index for index, event in enumerate(events) if event.actor == seat), default=-1)
    return tuple(event for event in events[last + 1 :] if event.is_news)
