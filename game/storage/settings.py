"""The player's preferences. A field missing from the file takes its default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.typed_json import Identifier
from game.players.sitting import Help, Player, Sharing
from game.storage.rule_sets import RuleSet, name_key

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
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    call_glow: bool = True
    confirm_call: bool = True
    sort_by_suit: tuple[str, ...] = ()  # the names of those who last sorted so, and not by rank
    help: tuple[tuple[str, Help], ...] = ()  # by name
    auto_forced: bool = False
    window: tuple[Pixels, Pixels] | None = None
    window_corner: tuple[Offset, Offset] | None = None
    maximised: bool = False
    full_screen: bool = False
    lineup: tuple[Player, ...] = ()  # the last seats
    other_lineup: tuple[Player, ...] = ()  # the family's if those were one person's, and the other way round
    known_people: tuple[Player, ...] = ()
    sharing: Sharing = "pass"
    phones: bool = False  # in place of that
    phone_address: str = ""  # the last of this computer's addresses that a phone reached
    game: RuleSet | None = None  # the last played
    other_games: tuple[RuleSet, ...] = ()  # the last played on each other engine
    seen: tuple[str, ...] = ()  # introductions that are shown once

    @property
    def players(self) -> tuple[Player, ...]:
        return self.lineup + self.other_lineup + self.known_people

    def help_for(self, name: str) -> Help:
        return dict(self.help).get(name_key(name), "some")

    def help_with(self, name: str, level: Help) -> tuple[tuple[str, Help], ...]:
        return tuple((dict(self.help) | {name_key(name): level}).items())

    def sorting_with(self, name: str, by_suit: bool) -> tuple[str, ...]:
        others = tuple(each for each in self.sort_by_suit if each != name)
        return (*others, name) if by_suit else others
