"""When a rival speaks. It hears only the events that the whole table sees, and says each line once."""

from typing import NamedTuple

from game.chips.events import WentOut
from game.core.interface import Event, View
from game.players.lines import LINES, Occasion
from game.players.sitting import HUMAN, Sitting
from game.rummy.events import Called, Took
from game.text.messages import Message


class Remark(NamedTuple):
    seat: int
    line: Message


class _Said(NamedTuple):
    round: int
    ends_round: bool
    remark: Remark


class Voices:
    def __init__(self) -> None:
        self._said: list[_Said] = []

    def hear(self, view: View, sitting: Sitting, start: int = 0) -> Remark | None:
        """The last thing that is said of a round's events, from that one on."""
        before = len(self._said)
        for at, event in enumerate(view.history[start:], start):
            for occasion, seat in _speakers(event, view.round == 1 and not at, sitting):
                self._consider(view.round, occasion, seat, sitting)
        return self._said[-1].remark if len(self._said) > before else None

    def _consider(self, number: int, occasion: Occasion, seat: int, sitting: Sitting) -> None:
        """A round has one remark in play and one at its end, at most."""
        is_end = occasion in ("wins", "loses")
        if any(each.round == number and each.ends_round == is_end for each in self._said):
            return
        rival, said = sitting.players[seat].rival, [each.remark.line for each in self._said]
        lines = LINES[rival.key].get(occasion, ()) if rival else ()
        if line := next((each for each in lines if each not in said), None):
            self._said.append(_Said(number, is_end, Remark(seat, line)))


def _speakers(event: Event, is_first: bool, sitting: Sitting) -> list[tuple[Occasion, int]]:
    """Who might speak, in order. Of another's move, that is each seat from the next one on."""
    seats = len(sitting.players)
    if is_first:
        return [("greets", seat) for seat in range(seats)]
    if not isinstance(event, Took | Called | WentOut):
        return []
    if sitting.players[event.seat].level != HUMAN:
        return [("takes" if isinstance(event, Took) else "wins", event.seat)]
    occasion: Occasion = "watches" if isinstance(event, Took) else "loses"
    return [(occasion, (event.seat + step) % seats) for step in range(1, seats)]
