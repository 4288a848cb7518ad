"""The player's preferences. A field missing from the file takes its default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.typed_json import Identifier
from game.players.sitting import Player, Sharing
from game.storage.rule_sets import RuleSet

Pixels = Annotated[int, Meta(ge=0, le=32_000)]
Offset = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

WELCOMED = "welcome"  # in `seen`


class Settings(Struct, frozen=True, kw_only=True):
    speed: Literal["relaxed", "normal", "brisk", "instant"] = "normal"
    reduced_motion: bool = False
    deck: Identifier = "classic"
    back: Identifier = ""
    felt: Identifier = ""
    text_size: Literal["normal", "large", "largest"] = "normal"
    language: str = ""  # a tag such as "fr", or else the system's
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    call_glow: bool = True
    confirm_call: bool = True
    auto_forced: bool = False
    rivals_speak: bool = True
    window: tuple[Pixels, Pixels] | None = None
    window_corner: tuple[Offset, Offset] | None = None
    maximised: bool = False
    full_screen: bool = False
    lineup: tuple[Player, ...] = ()  # the last seats
    other_lineup: tuple[Player, ...] = ()  # the family's if those were one person's, and the other way round
    sharing: Sharing = "pass"
    phones: bool = False  # in place of that
    phone_secret: str = ""  # from which each table's code is made, so that a shared record lets nobody in
    phone_address: str = ""  # the last of this computer's addresses that a phone reached
    game: RuleSet | None = None  # the last played
    other_games: tuple[RuleSet, ...] = ()  # the last played on each other engine
    seen: tuple[str, ...] = ()  # introductions that are shown once

    @property
    def players(self) -> tuple[Player, ...]:
        return self.lineup + self.other_lineup
