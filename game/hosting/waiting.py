"""What a table of several people is waiting for, besides the player in turn."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.interface import Rules
from game.players.sitting import Sitting
from game.text.phrases import listed


class Proposal(Struct, frozen=True):
    """A change of house rules that one person has asked for."""

    asker: int
    rules: Rules
    changes: tuple[str, ...]  # each in the words of the house-rules editor
    undecided: tuple[int, ...]  # the seats whose answers are still needed

    def title(self, names: Sequence[str]) -> str:
        return f"{names[self.asker]} asks to change the rules"


class Refusal(Struct, frozen=True):
    """Of a proposal."""

    seat: int | None  # None for whoever was at the shared screen

    def tell(self, names: Sequence[str]) -> str:
        if self.seat is None:
            return "The rules stay as they are."
        return f"{names[self.seat]} said no, so the rules stay as they are."


class Waiting(Struct, frozen=True):
    proposal: Proposal | None = None
    looking: int | None = None  # who is having a look at their cards on the shared screen, out of turn
    uncounted: frozenset[int] = frozenset()  # at a round's end, the seats whose points are still to be told
    ready: frozenset[int] = frozenset()  # to go on from the end of a round
    away: frozenset[int] = frozenset()  # the seats whose phones are not connected

    @property
    def holds_up_play(self) -> bool:
        return self.proposal is not None or self.looking is not None

    def not_ready(self, sitting: Sitting, round_number: int) -> tuple[int, ...]:
        """People with no phone go on by the screen's button, and do not hold up the first deal."""
        asked = (seat for seat in sitting.people if round_number or seat in sitting.on_phones)
        return tuple(seat for seat in asked if seat not in self.ready | self.away)

    def why_no_move(self, names: Sequence[str]) -> str | None:
        if self.proposal:
            undecided = listed([names[seat] for seat in self.proposal.undecided])
            return f"Waiting for {undecided} to answer about the rules."
        if self.looking is not None:
            return f"Waiting for {names[self.looking]} to have a look at their cards."
        return None
