"""Who sits where, and all else about a match that is not its rules, seed or moves."""

import secrets
import sys
from datetime import date
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.typed_json import Identifier
from game.players.levels import Level
from game.players.names import name_key
from game.players.rivals import OPPONENTS, RIVALS, Rival
from game.text.messages import Message, Text, context_msg, msg

HUMAN = "human"
EARLIEST_DAY = date(1900, 1, 1)  # of a paper sheet
LADDER_PRACTICE = "Ladder practice"  # a stored title; never reworded

Sharing = Literal["pass", "look-away", "open"]  # the first two are both the curtain: formats 1 and 2 had two
Help = Literal["all", "some", "none"]
HELP_TITLES: dict[Help, Message] = {
    "all": context_msg("help", "All"),
    "some": context_msg("help", "Some"),
    "none": context_msg("help", "None"),
}
Assist = Literal["take-back", "hint", "deal-number"]
Aid = Assist | Literal["stand-in", "second-ending"]  # the last two are worked out, and never stored


def placeholder_name(number: int) -> str:
    """What is stored for a person who has given no name. It is a fixed key: `Player.shown_name` words it."""
    return f"Player {number}"


_PLACEHOLDERS = {placeholder_name(number): msg("Player {number}", number=number) for number in range(10)}
# The daily deal's two house players, by the names that are stored for them.
_HOUSE_NAMES = {"West": context_msg("seat", "West"), "East": context_msg("seat", "East")}


def person_name(stored: str) -> Text:
    """What to show for a person's stored name."""
    return _PLACEHOLDERS.get(stored, stored)


def is_placeholder(name: str) -> bool:
    return name_key(name).capitalize() in _PLACEHOLDERS


class Player(Struct, frozen=True, gc=False):
    name: str
    emblem: Identifier
    level: Identifier = HUMAN
    stand_in: Identifier | None = None  # the level of the computer player minding a person's seat
    person: str = ""  # their id in the list of people, unless that is the key of this name

    @property
    def person_id(self) -> str:
        return name_key(self.person or self.name)

    def played_by(self, person_id: str) -> Self:
        return replace(self, person="" if person_id == name_key(self.name) else person_id)

    @property
    def has_placeholder_name(self) -> bool:
        return is_placeholder(self.name)

    @property
    def shown_name(self) -> Text:
        return (
            _HOUSE_NAMES.get(self.name, self.name) if self.level == Level.GREEDY else person_name(self.name)
        )

    @property
    def rival(self) -> Rival | None:
        """A rival is known by its portrait."""
        return None if self.level == HUMAN else RIVALS.get(self.emblem)

    @property
    def has_portrait(self) -> bool:
        """Whether its face can show a mood, as an emblem cannot."""
        return any(each.portrait == self.emblem for each in OPPONENTS.values())

    @property
    def bot(self) -> str | None:
        """The computer player that moves for this seat now, or None if a person does."""
        if self.level == HUMAN:
            return self.stand_in
        return self.emblem if self.rival else self.level


def rival_player(key: str) -> Player:
    return Player(RIVALS[key].name, key, RIVALS[key].level)


class Absence(Struct, frozen=True):
    """A stand-in made that seat's moves, from number `since` up to `until`. Moves count from 0."""

    seat: int
    since: int
    until: int


class Arrival(Struct, frozen=True):
    """A latecomer took over a computer player's seat, from that move on."""

    seat: int
    move: int


def new_table_id() -> str:
    return secrets.token_hex(8)


class PhoneSeat(Struct, frozen=True):
    name: str
    digest: str  # of the key that the phone holds, so that a shared record lets nobody in


class Sitting(Struct, frozen=True):
    title: str  # as stored; game/catalog/titles.py gives the one to show
    players: tuple[Player, ...]
    sharing: Sharing = "pass"
    hands: tuple[tuple[str, ...], ...] = ()  # each seat's groups, in the player's order, as written cards
    assists: tuple[Assist, ...] = ()
    absences: tuple[Absence, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    opens_at_next_deal: bool = False  # the table has agreed to play with open hands
    phones: tuple[PhoneSeat, ...] | None = None  # None unless the table has chosen phones
    table_id: str = ""  # lasts through rematches, so that the code for phones stays the same
    daily: date | None = None  # the day whose deal this is
    ladder: bool = False
    real_cards: bool = False  # the game only keeps the score
    played_on: date | None = None  # of a paper sheet that was copied in later

    @property
    def is_challenge(self) -> bool:
        return self.ladder or self.daily is not None

    @property
    def has_several_people(self) -> bool:
        """Whether several seats belong to people, even if a computer player is minding some."""
        return len(self.owners) > 1

    @property
    def plays_open(self) -> bool:
        return self.has_several_people and self.sharing == "open" and self.phones is None

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def shown_names(self) -> list[Text]:
        return [player.shown_name for player in self.players]

    @property
    def owners(self) -> tuple[int, ...]:
        """The seats that belong to people."""
        return tuple(seat for seat, player in enumerate(self.players) if player.level == HUMAN)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people are playing now."""
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)

    @property
    def is_shared(self) -> bool:
        """Whether the screen is more than one person's."""
        return self.has_several_people or self.phones is not None

    @property
    def on_phones(self) -> tuple[int, ...]:
        holders = {each.name for each in self.phones or ()}
        return tuple(seat for seat in self.owners if self.players[seat].name in holders)

    @property
    def at_screen(self) -> tuple[int, ...]:
        """The people who have no phone."""
        on_phones = self.on_phones
        return tuple(seat for seat in self.people if seat not in on_phones)

    @property
    def assisted_by(self) -> tuple[Aid, ...]:
        stood_in = any(each.until > each.since for each in self._every_absence)
        return (*self.assists, "stand-in") if stood_in else self.assists

    def made_by_person(self, seat: int, move: int) -> bool:
        away = any(each.seat == seat and each.since <= move < each.until for each in self._every_absence)
        early = any(each.seat == seat and move < each.move for each in self.arrivals)
        return self.players[seat].level == HUMAN and not (away or early)

    def joined_by(self, person: Player, seat: int, moves_made: int) -> Self:
        """Hands are open only if those who were already sharing the screen chose so."""
        return replace(
            self,
            players=(*self.players[:seat], person, *self.players[seat + 1 :]),
            arrivals=(*self.arrivals, Arrival(seat, moves_made)),
            sharing="pass" if self.sharing == "open" and not self.has_several_people else self.sharing,
        )

    def handed_over(self, seat: int, level: str | None, moves_made: int) -> Self:
        """With a stand-in minding a person's seat, or with None, the person back in it."""
        players = (
            *self.players[:seat],
            replace(self.players[seat], stand_in=level),
            *self.players[seat + 1 :],
        )
        begun = () if level is None else (Absence(seat, moves_made, moves_made),)
        return replace(self, players=players, absences=self.as_of(moves_made).absences + begun)

    def minded_until(self, seat: int, moves_made: int) -> Self:
        """After a move by that seat's stand-in."""
        absences = list(self._every_absence)
        latest = max(index for index, each in enumerate(absences) if each.seat == seat)
        absences[latest] = replace(absences[latest], until=moves_made)
        return replace(self, absences=tuple(absences))

    def as_of(self, moves_made: int) -> Self:
        """Without any stand-in's moves from that number on, which have been taken back."""
        cut = (
            Absence(a.seat, min(a.since, moves_made), min(a.until, moves_made)) for a in self._every_absence
        )
        return replace(self, absences=tuple(cut))

    def afresh(self) -> "Sitting":
        """The same people round the same table, for another match."""
        players = tuple(replace(each, stand_in=None) for each in self.players)
        return Sitting(
            self.title,
            players,
            self.sharing,
            phones=self.phones,
            table_id=self.table_id,
            ladder=self.ladder,
            real_cards=self.real_cards,
        )

    def for_practice(self) -> Self:
        """With cards that are known. On the ladder, that makes it an ordinary match."""
        title = LADDER_PRACTICE if self.ladder else self.title
        return replace(self, title=title, assists=("deal-number",), ladder=False)

    @property
    def _every_absence(self) -> tuple[Absence, ...]:
        """A record may name a stand-in and not its moves. Then any of that seat's could be the stand-in's."""
        told = {each.seat for each in self.absences}
        untold = (seat for seat in self.owners if self.players[seat].stand_in and seat not in told)
        return (*self.absences, *(Absence(seat, 0, sys.maxsize) for seat in untold))
