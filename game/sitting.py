"""Who sits where, and all else about a match that is not its rules, seed or moves."""

from typing import Literal

from msgspec import Struct

HUMAN = "human"
LEVELS = ("casual", "regular", "expert")
LONGEST_NAME = 20

Sharing = Literal["pass", "look-away", "open"]
Assist = Literal["take-back", "hint", "deal-number"]


class Player(Struct, frozen=True):
    name: str
    emblem: str
    level: str = HUMAN
    stand_in: str | None = None  # the level of the computer player minding a person's seat

    @property
    def bot(self) -> str | None:
        """The computer player that moves for this seat now, or None if a person does."""
        return self.stand_in if self.level == HUMAN else self.level


class Sitting(Struct, frozen=True):
    title: str  # the game's, or the name of the family's rule set
    players: tuple[Player, ...]
    sharing: Sharing = "pass"
    hands: tuple[tuple[str, ...], ...] = ()  # each seat's groups, in the player's order, as written cards
    assists: tuple[Assist, ...] = ()

    @property
    def hot_seat(self) -> bool:
        """Whether several seats belong to people, even if a computer player is minding some."""
        return sum(player.level == HUMAN for player in self.players) > 1

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people are playing now."""
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)
