"""The turning points of a match, from its scores alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.interface import View
from game.text.messages import Message, Text, msg


class TurningPoint(NamedTuple):
    round: int  # from 1
    seat: int
    text: Message


def running_totals(view: View) -> list[tuple[int, ...]]:
    """Every seat's, before the first round and after each."""
    totals = [view.scores]
    for row in reversed(view.sheet):
        totals.append(tuple(total - points for total, points in zip(totals[-1], row, strict=True)))
    return totals[::-1]


def turning_points(view: View, names: Sequence[Text]) -> list[TurningPoint]:
    """Three at most, the most telling first."""
    if not view.sheet:
        return []
    lead = list(_the_lead(view, names)) if len(view.winners) == 1 and len(view.sheet) > 1 else []
    return [*lead[:1], *_biggest_round(view, names), *lead[1:]]


def _the_lead(view: View, names: Sequence[Text]) -> Iterator[TurningPoint]:
    [seat], totals = view.winners, running_totals(view)
    name, rounds = names[seat], [number for number in range(1, len(totals)) if seat in view.seats_in(number)]
    sign = 1 if view.rules.lowest_wins else -1
    behind = {
        number: max(sign * (totals[number][seat] - totals[number][other]) for other in others)
        for number in rounds
        if (others := set(view.seats_in(number)) - {seat})
    }
    if not behind:
        return
    since = 1 + max((number for number, gap in behind.items() if gap >= 0), default=rounds[0] - 1)
    if since > rounds[-1]:  # whoever led has left
        return
    if since == rounds[-1]:
        yield TurningPoint(since, seat, msg("{name} takes the lead at the very end.", name=name))
    else:
        yield TurningPoint(since, seat, msg("{name} takes the lead, and keeps it.", name=name))
    worst = max(behind, key=behind.__getitem__)
    if behind[worst] > 0:
        gap = view.rules.amount(behind[worst])
        yield TurningPoint(worst, seat, msg("{name} is {amount} behind.", name=name, amount=gap))


def _biggest_round(view: View, names: Sequence[Text]) -> Iterator[TurningPoint]:
    """Not a latecomer's first, which has their points for the rounds that they missed."""
    most, number, seat = max(
        (row[seat], number, seat)
        for number, row in enumerate(view.sheet, 1)
        for seat in view.seats_in(max(1, number - 1))
    )
    if most > 0:
        name, amount = names[seat], view.rules.amount(most)
        if view.rules.lowest_wins:
            yield TurningPoint(number, seat, msg("{name} is hit for {amount}.", name=name, amount=amount))
        else:
            yield TurningPoint(number, seat, msg("{name} rakes in {amount}.", name=name, amount=amount))
