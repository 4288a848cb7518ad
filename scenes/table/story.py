"""A round's public events, told in a line for each turn."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from game.interface import Events
from game.phrases import listed

_SAID_ONCE = ("laid down ", "laid off ")


class Line(NamedTuple):
    seat: int | None
    text: str


def story(events: Events, names: Sequence[str], most_deeds: int = 2) -> list[Line]:
    lines = []
    for seat, deeds in groupby(events, lambda event: event.actor):
        told = [event.tell(names) for event in deeds]
        if seat is None:
            lines += [Line(seat, sentence) for sentence in told]
        else:
            starts = range(0, len(told), most_deeds)
            lines += [Line(seat, _joined(told[at : at + most_deeds], names[seat])) for at in starts]
    return lines


def _joined(sentences: list[str], name: str) -> str:
    """Sentences about one player, as one where they all start with the name."""
    if not all(sentence.startswith(f"{name} ") for sentence in sentences):
        return " ".join(sentences)
    mark = "!" if any(sentence.endswith("!") for sentence in sentences) else "."
    deeds = [sentence[len(name) + 1 : -1] for sentence in sentences]
    return f"{name} {listed([_after(before, deed) for before, deed in pairwise(['', *deeds])])}{mark}"


def _after(before: str, deed: str) -> str:
    """`deed`, less the verb that it shares with the one before."""
    shared = (verb for verb in _SAID_ONCE if before.startswith(verb))
    return deed.removeprefix(next(shared, ""))


def since_turn_of(seat: int, events: Events) -> Events:
    """What has happened since `seat` last did anything, less what the table itself still shows."""
    last = max((index for index, event in enumerate(events) if event.actor == seat), default=-1)
    return tuple(event for event in events[last + 1 :] if event.is_news)
