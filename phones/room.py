"""Who may come in, and which phone holds which seat. It runs on the game's own thread."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict

from assets.emblems import EMBLEMS
from assets.system_fonts import can_show
from game.catalog.titles import match_title
from game.core.errors import BadSetup, GameError, IllegalMove
from game.core.interface import MOST_SEATS
from game.hosting.host import AnyHost
from game.players.names import cleaned, name_key, new_name
from game.players.seating import seat_person
from game.seat.description import Person
from game.seat.games import seat_type
from game.seat.mode import PhoneMode
from game.storage.data_folder import DataFolder
from game.text.messages import ENGLISH, Text, msg
from phones.line import Line
from phones.messages import (
    OPENED_ELSEWHERE,
    SEAT_GONE,
    WRONG_KEY,
    Drop,
    Hello,
    Message,
    Picture,
    Press,
    Sit,
    Welcome,
)
from phones.phone import Phone
from phones.server import Server

_PICTURES_A_FRAME = MOST_SEATS  # each takes under a millisecond
_MOST_REFUSALS = 3


@dataclass(eq=False)
class _Visitor:
    """A line that has shown a key."""

    line: Line
    name: str | None = None  # of its seat
    seat_key: str = ""
    said: Text = ""
    refusals: int = 0
    sent: bytes = b""
    stale: bool = True


class Request(NamedTuple):
    """A phone wants a seat that only the shared screen can give it."""

    visitor: _Visitor
    name: str


class Room:
    def __init__(self, host: AnyHost, server: Server, data: DataFolder) -> None:
        self.host, self.server, self.data = host, server, data
        self.requests: list[Request] = []
        self.language = ENGLISH
        self.opening = secrets.token_hex(4)
        self._visitors: dict[Line, _Visitor] = {}
        self._phones: dict[str, Phone] = {}
        self._done: dict[str, int] = {}  # the last act taken, by seat key
        self._shown: object = None
        self._shown_changes = -1
        self._latest: _Visitor | None = None  # to act
        self._paused = False

    @property
    def away(self) -> frozenset[int]:
        """The seats whose phones are not connected."""
        sitting, here = self.host.sitting, {visitor.name for visitor in self._visitors.values()}
        return frozenset(seat for seat in sitting.on_phones if sitting.names[seat] not in here)

    def update(self, paused: bool = False, due: bool = False) -> bool:
        """Never waits. Returns whether anything has changed."""
        self._paused, heard = paused, False
        try:
            while True:
                self._hear(*self.server.heard.get_nowait())
                heard = True
        except Empty:
            pass
        if due and not paused:
            self._play_unasked()
        changed = self._follow()
        stale = [visitor for visitor in self._visitors.values() if visitor.stale]
        # The frame in which a move is made is the table's busiest, so then only its maker is answered.
        for visitor in sorted(stale, key=self._can_wait)[: 1 if changed else _PICTURES_A_FRAME]:
            self._show(visitor)
        return changed or heard

    @property
    def is_up_to_date(self) -> bool:
        return not any(visitor.stale for visitor in self._visitors.values())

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

    def close(self) -> None:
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
                self._sit(visitor, message.name)
            except GameError as refusal:
                visitor.said = refusal.message
        elif visitor and isinstance(message, Press | Drop):
            self._act(visitor, message)

    def _greet(self, line: Line, hello: Hello) -> None:
        name = self._holder_of(hello.seat)
        if name is None and not secrets.compare_digest(_digest(hello.table), _digest(self.server.table_key)):
            line.close(WRONG_KEY)
            return
        for other in [each for each in self._visitors.values() if name and each.name == name]:
            self._forget(other, OPENED_ELSEWHERE)
        self._visitors[line] = _Visitor(line, name, hello.seat if name else "")

    def _holder_of(self, seat_key: str) -> str | None:
        sitting, digest = self.host.sitting, _digest(seat_key)
        seated = {sitting.names[seat] for seat in sitting.on_phones}
        return next((p.name for p in sitting.phones or () if p.digest == digest and p.name in seated), None)

    def _forget(self, visitor: _Visitor, code: int | None = None) -> None:
        del self._visitors[visitor.line]
        self.requests = [each for each in self.requests if each.visitor is not visitor]
        if code:
            visitor.line.close(code)

    def _sit(self, visitor: _Visitor, typed: str) -> None:
        sitting = self.host.sitting
        visitor.said = ""
        self.requests = [each for each in self.requests if each.visitor is not visitor]
        if (seat := self._seat_called(typed)) is None:
            self._seat(visitor, self._make_room(new_name(typed, can_show)))
        elif not self.host.public.round and seat not in sitting.on_phones:
            self._seat(visitor, sitting.names[seat])
        elif visitor.refusals >= _MOST_REFUSALS:
            raise IllegalMove(msg("The table has said no. Scan the code again to ask once more."))
        else:
            self.requests.append(Request(visitor, sitting.names[seat]))

    def _seat_called(self, typed: str) -> int | None:
        """A seat can be picked by its name as it stands, even one that could not be typed here."""
        names, wanted = self.host.sitting.names, name_key(cleaned(typed))
        alike = [at for at in self.host.sitting.owners if name_key(cleaned(names[at])) == wanted]
        return min(alike, key=lambda at: names[at] != typed, default=None)

    def _make_room(self, name: str) -> str:
        """Returns the name as that person spells it."""
        sitting, public = self.host.sitting, self.host.public
        if public.round:
            raise IllegalMove(msg("The cards have been dealt, so choose one of the seats."))
        most = len(sitting.players)
        with suppress(BadSetup):
            public.rules.check(most + 1)
            most += 1
        players, seat = seat_person(sitting.players, name, self.data.people, EMBLEMS, most, sitting.on_phones)
        self.host.reseat(players)
        return players[seat].name

    def _seat(self, visitor: _Visitor, name: str) -> None:
        visitor.name, visitor.seat_key = name, secrets.token_urlsafe(16)
        self._phones.pop(name, None)  # the hand may have been laid out anew behind the curtain
        self.host.give_phone(self.host.sitting.names.index(name), _digest(visitor.seat_key))

    def _act(self, visitor: _Visitor, act: Press | Drop) -> None:
        self._follow()
        if visitor.name is None or visitor.line not in self._visitors:
            return
        if act.number > self._done.get(visitor.seat_key, 0):
            self._done[visitor.seat_key], phone = act.number, self._phone(visitor.name)
            phone.take(act)
            self._latest = visitor
        visitor.stale = True

    def _play_unasked(self) -> None:
        for visitor in self._visitors.values():
            if visitor.name and not visitor.stale and self._shown_changes == self.host.changes:
                self._phone(visitor.name).seat.move_unasked()

    def _follow(self) -> bool:
        self.host.mark_away(self.away)
        now = (self.host.changes, self._paused, self.data.settings, self.data.people, tuple(self._visitors))
        if now == self._shown:
            return False
        self._shown, self._shown_changes = now, self.host.changes
        for visitor in list(self._visitors.values()):
            visitor.stale = True
            if visitor.name and self._holder_of(visitor.seat_key) != visitor.name:
                self._forget(visitor, SEAT_GONE)
        return True

    def _can_wait(self, visitor: _Visitor) -> tuple[bool, bool]:
        """Whoever has just acted hears first, and then whoever is to move."""
        phone = self._phones.get(visitor.name or "")
        return visitor is not self._latest, phone is None or phone.seat.number != self.host.public.turn

    def _phone(self, name: str) -> Phone:
        seat, public = self.host.sitting.names.index(name), self.host.public
        if name not in self._phones or self._phones[name].seat.number != seat:
            self._phones[name] = Phone(seat_type(public)(self.host, seat, self.data, PhoneMode()))
        self._phones[name].seat.paused = self._paused
        return self._phones[name]

    def _show(self, visitor: _Visitor) -> None:
        """Only if it differs, so that no phone can tell when another's cards are being moved about."""
        shown = self._picture(visitor, self._phone(visitor.name)) if visitor.name else self._welcome(visitor)
        message = msgspec.json.encode(shown, enc_hook=self.language.word)
        visitor.stale = False
        if message != visitor.sent:
            visitor.sent = message
            visitor.line.send(message)

    def _picture(self, visitor: _Visitor, phone: Phone) -> Picture:
        return Picture(
            **asdict(phone.describe()),
            seat_key=visitor.seat_key,
            opening=self.opening,
            done=self._done.get(visitor.seat_key, 0),
            armed=phone.armed,
            again=phone.again,
            refusal=phone.refusal,
        )

    def _welcome(self, visitor: _Visitor) -> Welcome:
        sitting, away = self.host.sitting, self.away
        seats = [
            Person(
                sitting.players[seat].shown_name,
                sitting.players[seat].emblem,
                note=msg("Away") if seat in away else msg("On a phone") if seat in sitting.on_phones else "",
            )
            for seat in sitting.owners
        ]
        waiting = any(each.visitor is visitor for each in self.requests)
        return Welcome(
            match_title(sitting),
            seats,
            [sitting.names[seat] for seat in sitting.owners],
            not self.host.public.round,
            waiting,
            visitor.said,
        )


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
