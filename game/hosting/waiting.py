"""What a table of several people is waiting for, besides the player in turn."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.interface import Rules
from game.hosting.reactions import Reactions
from game.players.sitting import Sitting
from game.text.lists import listed
from game.text.messages import Message, Text, msg


class Proposal(Struct, frozen=True):
    """A change of house rules that one person has asked for."""

    asker: int
    rules: Rules
    changes: tuple[Text, ...]  # each in the words of the house-rules editor
    undecided: tuple[int, ...]  # the seats whose answers are still needed

    def title(self, names: Sequence[Text]) -> Message:
        return msg("{name} asks to change the rules", name=names[self.asker])


class Refusal(Struct, frozen=True):
    """Of a proposal."""

    seat: int | None  # None for whoever was at the shared screen

    def tell(self, names: Sequence[Text]) -> Message:
        if self.seat is None:
            return msg("The rules stay as they are.")
        return msg("{name} said no, so the rules stay as they are.", name=names[self.seat])


class Waiting(Struct, frozen=True):
    proposal: Proposal | None = None
    looking: int | None = None  # who is having a look at their cards on the shared screen, out of turn
    uncounted: frozenset[int] = frozenset()  # at a round's end, the seats whose points are still to be told
    ready: frozenset[int] = frozenset()  # to go on from the end of a round
    away: frozenset[int] = frozenset()  # the seats whose phones are not connected
    joining: int = 0  # phones that have opened the link, and have no seat yet
    reactions: Reactions = ()  # to be shown, and then taken down

    @property
    def holds_up_play(self) -> bool:
        return self.proposal is not None or self.looking is not None

    def not_ready(self, sitting: Sitting, round_number: int) -> tuple[int, ...]:
        """People with no phone go on by the screen's button, and do not hold up the first deal."""
        asked = (seat for seat in sitting.people if round_number or seat in sitting.on_phones)
        return tuple(seat for seat in asked if seat not in self.ready | self.away)

    def why_no_move(self, names: Sequence[Text]) -> Message | None:
        if self.proposal:
            undecided = listed([names[seat] for seat in self.proposal.undecided])
            return msg("Waiting for {names} to answer about the rules.", names=undecided)
        if self.looking is not None:
            return msg("Waiting for {name} to have a look at their cards.", name=names[self.looking])
        return None
