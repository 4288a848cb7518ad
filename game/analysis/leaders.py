"""Who leads, and how each one has been placed lately."""

from collections.abc import Sequence
from typing import NamedTuple

from game.players.sitting import HUMAN, Player
from game.storage.summary import Summary


class Form(NamedTuple):
    player: Player
    places: list[int]  # newest first
    is_ranked: bool = True  # not someone who has only played computers, beside people who have met

    @property
    def wins(self) -> int:
        return self.places.count(1)


def forms(history: Sequence[Summary]) -> list[Form]:
    """Everyone's, the leader first. `history` is newest first.

    Once people have met, only those matches count, and a place is among the people. Until then it is at
    the whole table, and the computer players of the last match are listed too.
    """
    among_people: dict[str, Form] = {}
    at_table: dict[str, Form] = {}
    for match in history:
        seats = match.seats_by_person
        computers = {
            f"computer {each.name}": seat for seat, each in enumerate(match.players) if each.level != HUMAN
        }
        for key, seat in (seats | computers).items():
            if key in seats or match is history[0]:
                at_table.setdefault(key, Form(match.players[seat], []))
            if key in at_table and not match.ended_early:
                at_table[key].places.append(match.places[seat])
        if len(seats) > 1 and not match.ended_early:
            for key, seat in seats.items():
                ahead = sum(match.places[other] < match.places[seat] for other in seats.values())
                among_people.setdefault(key, Form(match.players[seat], [])).places.append(1 + ahead)
    if not among_people:
        return sorted(at_table.values(), key=_rank)
    alone = [
        each._replace(is_ranked=False)
        for key, each in at_table.items()
        if key not in among_people and each.player.level == HUMAN
    ]
    return [*sorted(among_people.values(), key=_rank), *alone]


def leaders(everyone: Sequence[Form]) -> list[Form]:
    ranked = [each for each in everyone if each.is_ranked and each.wins]
    return [each for each in ranked if each.wins == ranked[0].wins]


def _rank(form: Form) -> tuple[int, float]:
    return -form.wins, sum(form.places) / len(form.places) if form.places else float("inf")
