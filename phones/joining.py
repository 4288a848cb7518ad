"""How a phone gets a seat, and gives it back."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from assets.emblems import EMBLEMS
from assets.system_fonts import can_show
from game.catalog.titles import match_title
from game.core.errors import BadSetup, GameError, IllegalMove
from game.hosting.host import AnyHost
from game.players.names import cleaned, name_key, new_name
from game.players.seating import NAME_TAKEN, seat_person, spare_emblem
from game.players.sitting import Player
from game.storage.data_folder import DataFolder
from game.text.messages import Text, msg
from phones.line import Line
from phones.messages import NameChoice, Welcome

_MOST_REFUSALS, _MOST_KNOWN = 3, 12
_SHORTEST_KEY = 20


@dataclass(eq=False)
class Visitor:
    """A line that has shown a key."""

    line: Line
    key: str  # the phone's own, which is the same at every table, so that it keeps a seat in each
    has_table_key: bool
    name: str | None = None  # of its seat
    joins_as: str | None = None  # at the first chance, having come after the deal
    said: Text = ""
    refusals: int = 0
    sent: bytes = b""
    stale: bool = True


class Request(NamedTuple):
    """A phone wants a seat that only the shared screen can give it, since it would see that seat's cards."""

    visitor: Visitor
    name: str


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def phone_key(shown: str) -> str:
    """The one that a phone has shown, or else a new one."""
    return shown if len(shown) >= _SHORTEST_KEY else secrets.token_urlsafe(16)


class Joining:
    def __init__(self, host: AnyHost, data: DataFolder) -> None:
        self.host, self.data = host, data
        self.requests: list[Request] = []
        self._replaced: dict[str, Player | None] = {}  # by each name that a phone brought to the table

    def holder_of(self, key: str) -> str | None:
        sitting, wanted = self.host.sitting, digest(key)
        seated = {sitting.names[seat] for seat in sitting.on_phones}
        return next((p.name for p in sitting.phones or () if p.digest == wanted and p.name in seated), None)

    def withdraw(self, visitor: Visitor) -> None:
        self.requests = [each for each in self.requests if each.visitor is not visitor]
        visitor.joins_as = None

    def sit(self, visitor: Visitor, typed: str) -> None:
        """Raises GameError."""
        sitting, is_dealt = self.host.sitting, bool(self.host.public.round)
        visitor.said = ""
        self.withdraw(visitor)
        if (seat := self._seat_called(typed)) is None:
            visitor.joins_as = new_name(typed, can_show)
            self.admit(visitor)
        elif not is_dealt and seat not in sitting.on_phones:
            self._seat(visitor, sitting.names[seat])
        elif visitor.refusals >= _MOST_REFUSALS:
            raise IllegalMove(msg("The table has said no. Scan the code again to ask once more."))
        else:
            self.requests.append(Request(visitor, sitting.names[seat]))

    def admit(self, visitor: Visitor) -> None:
        """Someone new sits down before the first deal, or between rounds in a computer player's place."""
        if (name := visitor.joins_as) is None:
            return
        public, computer = self.host.public, self._computers_seat()
        is_break = public.turn is None and not (public.finished or self.host.snapshot(None).waiting.uncounted)
        try:
            if self._seat_called(name) is not None:
                raise IllegalMove(NAME_TAKEN)
            if not public.round:
                name = self._make_room(name)
            elif is_break and computer is not None:
                name = self._take_over(computer, name)
            else:
                return
        except GameError as refusal:
            visitor.joins_as, visitor.said = None, refusal.message
        else:
            self._seat(visitor, name)

    def answer(self, request: Request, agreed: bool) -> None:
        visitor = request.visitor
        if request not in self.requests:
            return
        self.requests.remove(request)
        if agreed and request.name in self.host.sitting.names:
            self._seat(visitor, request.name)
        else:
            visitor.said, visitor.refusals = msg("The table said no."), visitor.refusals + 1
        visitor.stale = True

    def stand_up(self, visitor: Visitor) -> None:
        """Before the deal, and as if that phone had never sat down."""
        name, players = visitor.name, list(self.host.sitting.players)
        if name is None or self.host.public.round:
            return
        seat = self.host.sitting.names.index(name)
        self.host.give_phone(seat, None)
        visitor.name, visitor.has_table_key = None, True
        if name in self._replaced:
            before = self._replaced.pop(name)
            is_free = before and all(name_key(each.name) != name_key(before.name) for each in players)
            players[seat : seat + 1] = [before] if before and is_free else []
            with suppress(BadSetup):  # the others have been removed since, and the game needs this seat
                self.host.reseat(players)

    def welcome(self, visitor: Visitor) -> Welcome:
        sitting, away = self.host.sitting, self.host.snapshot(None).waiting.away
        choices = []
        for seat in sitting.owners:
            note = msg("Away") if seat in away else msg("On a phone") if seat in sitting.on_phones else ""
            player = sitting.players[seat]
            choices.append(NameChoice(player.name, player.shown_name, player.emblem, note))
        known = [each for each in self.data.people.known if self._seat_called(each.name) is None]
        choices += [NameChoice(each.name, each.name, each.emblem) for each in known[:_MOST_KNOWN]]
        return Welcome(match_title(sitting), choices, self._status(visitor) or visitor.said)

    def _status(self, visitor: Visitor) -> Text:
        if any(each.visitor is visitor for each in self.requests):
            return msg("Now someone must agree on the big screen.")
        if (name := visitor.joins_as) is None:
            return ""
        public, computer = self.host.public, self._computers_seat()
        if computer is None or public.finished or public.round == public.rounds:
            return msg("{name}, you will be dealt in at the next match.", name=name)
        player = self.host.sitting.players[computer].shown_name
        return msg(
            "{name}, you will take over {player}’s seat and score at the next deal.", name=name, player=player
        )

    def _computers_seat(self) -> int | None:
        """Of several, the one that is doing worst, so that nobody comes in to a lead that is not theirs."""
        sitting, places = self.host.sitting, self.host.public.places
        seats = (seat for seat in range(len(places)) if seat not in sitting.owners)
        return max(seats, key=places.__getitem__, default=None)

    def _seat_called(self, typed: str) -> int | None:
        """A seat can be picked by its name as it stands, even one that could not be typed here."""
        names, wanted = self.host.sitting.names, name_key(cleaned(typed))
        alike = [at for at in self.host.sitting.owners if name_key(cleaned(names[at])) == wanted]
        return min(alike, key=lambda at: names[at] != typed, default=None)

    def _take_over(self, seat: int, name: str) -> str:
        """Returns the name as that person spells it."""
        players, people = self.host.sitting.players, self.data.people
        player, others = people.called(name).player, [*players[:seat], *players[seat + 1 :]]
        if player.emblem not in EMBLEMS or any(each.emblem == player.emblem for each in others):
            player = replace(player, emblem=spare_emblem(others, people, EMBLEMS))
        self.host.seat_latecomer(seat, player)
        return player.name

    def _make_room(self, name: str) -> str:
        """Returns the name as that person spells it."""
        sitting, most = self.host.sitting, self.host.public.seats
        with suppress(BadSetup):
            self.host.public.rules.check(most + 1)
            most += 1
        players, seat = seat_person(sitting.players, name, self.data.people, EMBLEMS, most, sitting.on_phones)
        self.host.reseat(players)
        self._replaced[players[seat].name] = sitting.players[seat] if seat < len(sitting.players) else None
        return players[seat].name

    def _seat(self, visitor: Visitor, name: str) -> None:
        visitor.name, visitor.joins_as, visitor.said, visitor.stale = name, None, "", True
        self.host.give_phone(self.host.sitting.names.index(name), digest(visitor.key))
