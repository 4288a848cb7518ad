"""The phones at a table, from one match to the next. It runs on the game's own thread."""

import secrets

import msgspec
from msgspec.structs import asdict, replace

from game.core.errors import GameError
from game.core.interface import MOST_SEATS
from game.hosting.host import AnyHost
from game.hosting.next_match import NextMatch
from game.seat.description import Button, Description
from game.seat.games import seat_type
from game.seat.mode import PhoneMode
from game.seat.standings import StandingsSeat
from game.storage.data_folder import DataFolder
from game.text.languages import TAGS, language
from game.text.messages import msg
from phones.joining import Joining, Visitor, digest, phone_key
from phones.line import Line
from phones.messages import (
    OPENED_ELSEWHERE,
    SEAT_GONE,
    WRONG_KEY,
    Closed,
    Drop,
    Hello,
    Message,
    Picture,
    Press,
    Sit,
    Standings,
    Welcome,
)
from phones.phone import Phone
from phones.server import Server

_PICTURES_A_FRAME = MOST_SEATS  # each takes under a millisecond
_NOT_YOU, _INVITE = "not you", "invite"


class Room:
    def __init__(self, host: AnyHost, server: Server, data: DataFolder) -> None:
        self.server, self.data = server, data
        self._visitors: dict[Line, Visitor] = {}
        self._done: dict[str, int] = {}  # the last act taken, by phone's key
        self._asleep: dict[str, str] = {}  # the names of latecomers whose phones have dropped off, by key
        self._latest: Visitor | None = None  # to act
        self._paused = False
        self.move_to(host)

    def move_to(self, host: AnyHost) -> None:
        """The next match. Everyone keeps their seat, and whoever was waiting to join sits down."""
        self.host, self.joining = host, Joining(host, self.data)
        self.next_match: NextMatch | None = None  # while the standings are up
        self.opening = secrets.token_hex(4)
        self._phones: dict[str, Phone] = {}  # by key, so that a selection or Auto outlasts a dropped line
        self._standings: dict[Visitor, StandingsSeat] = {}
        self._invited_after: int | None = None  # the round after which someone asked for the code
        self._shown: object = None
        self._shown_changes = -1
        self._follow()

    @property
    def away(self) -> frozenset[int]:
        """The seats whose phones are not connected."""
        sitting, here = self.host.sitting, {visitor.name for visitor in self._visitors.values()}
        return frozenset(seat for seat in sitting.on_phones if sitting.names[seat] not in here)

    @property
    def shows_code(self) -> bool:
        """Whether someone has asked from their phone for the code, for a latecomer to scan."""
        return self.host.public.turn is None and self._invited_after == self.host.public.round

    @property
    def is_up_to_date(self) -> bool:
        return not any(visitor.stale for visitor in self._visitors.values())

    def update(self, paused: bool = False, due: bool = False) -> bool:
        """Never waits. Returns whether anything has changed."""
        self._paused, heard = paused, False
        while not self.server.heard.empty():
            self._hear(*self.server.heard.get())
            heard = True
        if due and not paused:
            self._move_unasked()
        changed = self._follow()
        stale = [visitor for visitor in self._visitors.values() if visitor.stale]
        # The frame in which a move is made is the table's busiest, so then only its maker is answered.
        for visitor in sorted(stale, key=self._can_wait)[: 1 if changed else _PICTURES_A_FRAME]:
            self._show(visitor)
        return changed or heard

    def close(self) -> None:
        for line in self._visitors:
            line.send(msgspec.json.encode(Closed()))
        self.server.close()

    def _hear(self, line: Line, message: Message | None) -> None:
        visitor = self._visitors.get(line)
        if isinstance(message, Hello):
            self._greet(line, message)
        elif visitor and message is None:
            self._forget(visitor)
        elif visitor and isinstance(message, Sit) and visitor.name is None:
            visitor.stale = True
            try:
                self.joining.sit(visitor, message.name)
            except GameError as refusal:
                visitor.said = refusal.message
        elif visitor and isinstance(message, Press | Drop):
            self._act(visitor, message)

    def _greet(self, line: Line, hello: Hello) -> None:
        name = self.joining.holder_of(hello.seat)
        has_table_key = secrets.compare_digest(digest(hello.table), digest(self.server.table_key))
        if name is None and not has_table_key:
            line.close(WRONG_KEY)
            return
        visitor = Visitor(line, phone_key(hello.seat), has_table_key, name)
        for other in [each for each in self._visitors.values() if each.key == visitor.key]:
            self._forget(other, OPENED_ELSEWHERE)
        visitor.joins_as = self._asleep.pop(visitor.key, None)
        self._visitors[line] = visitor

    def _forget(self, visitor: Visitor, code: int | None = None) -> None:
        del self._visitors[visitor.line]
        self._standings.pop(visitor, None)
        if visitor.joins_as:
            self._asleep[visitor.key] = visitor.joins_as
        self.joining.withdraw(visitor)
        if code:
            visitor.line.close(code)

    def _act(self, visitor: Visitor, act: Press | Drop) -> None:
        self._follow()
        if visitor.name is None or visitor.line not in self._visitors:
            return
        visitor.stale = True
        if act.number <= self._done.get(visitor.key, 0):
            return
        self._done[visitor.key], self._latest, visitor.said = act.number, visitor, ""
        if act.key == _NOT_YOU:
            self.joining.stand_up(visitor)
        elif act.key == _INVITE:
            self._invited_after = None if self.shows_code else self.host.public.round
        elif self.next_match is None:
            self._phone(visitor).take(act)
        else:
            try:
                self._standings_of(visitor, self.next_match).press(act.key)
            except GameError as refusal:
                visitor.said = refusal.message

    def _move_unasked(self) -> None:
        for visitor in self._visitors.values():
            if visitor.name and not visitor.stale and self._shown_changes == self.host.changes:
                self._phone(visitor).seat.move_unasked()

    def _follow(self) -> bool:
        visitors, choosing = list(self._visitors.values()), self.next_match
        for visitor in visitors:
            self.joining.admit(visitor)
        self.host.mark_away(self.away)
        self.host.mark_joining(sum(visitor.name is None for visitor in visitors))
        choice = choosing and (choosing.game, choosing.ready)
        now = (
            self.host.changes,
            self._paused,
            self.data.settings,
            self.data.people,
            visitors,
            choice,
            self.shows_code,
        )
        if now == self._shown:
            return False
        self._shown, self._shown_changes = now, self.host.changes
        # A hand that has left its phone may be laid out anew behind the curtain.
        self._phones = {key: phone for key, phone in self._phones.items() if self.joining.holder_of(key)}
        for visitor in visitors:
            visitor.stale = True
            if visitor.name and (holder := self.joining.holder_of(visitor.key)) != visitor.name:
                self._move_seat(visitor, holder)
        return True

    def _move_seat(self, visitor: Visitor, name: str | None) -> None:
        """Its person has been renamed, or else the seat is no longer this phone's."""
        sitting, was = self.host.sitting, visitor.name
        visitor.name = name
        if name is None and not visitor.has_table_key:
            self._forget(visitor, SEAT_GONE)
        elif name is None and any(sitting.names[seat] == was for seat in sitting.on_phones):
            visitor.said = msg("Your seat has been given to another phone.")
        elif name is None:
            visitor.said = msg("Your seat is no longer on this phone. Pick it to ask for it back.")

    def _can_wait(self, visitor: Visitor) -> tuple[bool, bool]:
        """Whoever has just acted hears first, and then whoever is to move."""
        phone = self._phones.get(visitor.key)
        return visitor is not self._latest, phone is None or phone.seat.number != self.host.public.turn

    def _seat_of(self, visitor: Visitor) -> int:
        return self.host.sitting.names.index(visitor.name or "")

    def _phone(self, visitor: Visitor) -> Phone:
        seat, phone = self._seat_of(visitor), self._phones.get(visitor.key)
        if phone is None or phone.seat.number != seat:
            phone = Phone(seat_type(self.host.public)(self.host, seat, self.data, PhoneMode()))
        self._phones[visitor.key], phone.seat.paused = phone, self._paused
        return phone

    def _standings_of(self, visitor: Visitor, next_match: NextMatch) -> StandingsSeat:
        return self._standings.setdefault(visitor, StandingsSeat(next_match, self._seat_of(visitor)))

    def _show(self, visitor: Visitor) -> None:
        """Only if it differs, so that no phone can tell when another's cards are being moved about."""
        shown = replace(self._message(visitor), language=self._language_of(visitor))
        message = msgspec.json.encode(shown, enc_hook=language(shown.language).word)
        visitor.stale = False
        if message != visitor.sent:
            visitor.sent = message
            visitor.line.send(message)

    def _language_of(self, visitor: Visitor) -> str:
        """The one that its person has chosen, or else the phone's own."""
        player = self.host.sitting.players[self._seat_of(visitor)] if visitor.name else None
        chosen = self.data.people.of(player).language if player else ""
        return chosen if chosen in TAGS else visitor.line.language

    def _message(self, visitor: Visitor) -> Welcome | Picture | Standings:
        if visitor.name is None:
            return replace(self.joining.welcome(visitor), seat_key=visitor.key)
        done = self._done.get(visitor.key, 0)
        if self.next_match:
            standings = self._standings_of(visitor, self.next_match).describe()
            standings = replace(
                standings, buttons=[*standings.buttons, *([] if standings.games else [self._invite()])]
            )
            return Standings(
                **asdict(standings),
                seat_key=visitor.key,
                opening=self.opening,
                done=done,
                refusal=visitor.said,
            )
        phone = self._phone(visitor)
        return Picture(
            **asdict(self._with_own_buttons(phone.describe())),
            seat_key=visitor.key,
            opening=self.opening,
            done=done,
            armed=phone.armed,
            again=phone.again,
            refusal=phone.refusal,
            log=list(phone.log.lines),
            logged=phone.log.count,
        )

    def _with_own_buttons(self, description: Description) -> Description:
        public = self.host.public
        if public.turn is not None or public.finished:
            return description
        button = self._invite() if public.round else Button(_NOT_YOU, msg("Not you?"))
        return replace(description, tools=[*description.tools, button])

    def _invite(self) -> Button:
        return Button(
            _INVITE, msg("Hide the code") if self.shows_code else msg("Show the code to a latecomer")
        )
