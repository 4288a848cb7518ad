"""People with phones, who join, play, fumble and drop out. Nothing sent to one may show a private card."""

from typing import Any, cast

from game.core.cards import read_card
from game.core.chance import Chance
from game.text.languages import TAGS
from phones.room import Room
from scenes.match.keeping_score import KeepingScore
from scenes.match.launch import MatchMode
from scenes.selftest.driver import Driver
from scenes.table.scene import TableScene
from tools.checks import Fault, match_of
from tools.monkey.hands import TEXTS, Act
from tools.onlooker import cards_in
from tools.phone_player import Json, keys_in, next_act, numbered
from tools.switchboard import Handset, Switchboard

_ODD_KEYS = ("", "table", "new", "help", "dismiss", "card 99", "card AS", "meld 0", "meld 99", "group 0")
_PAGES = ("menu", "scores", "log", "rules", "react")  # no picture offers these: the page has its own buttons
_MOST_CALLERS = 10
_MOST_TAPS = 60  # to make one move


class Caller(Handset):
    def __init__(self, room: Room, seat_key: str = "", language: str = "en") -> None:
        super().__init__(cast(Switchboard, room.server), language)
        self.room, self.seat_key = room, seat_key
        self.last: Json | None = None
        self.say(do="hello", table=self.board.table_key, seat=seat_key)

    @property
    def is_seated(self) -> bool:
        return self.shown.get("type") == "table" and not self.closed

    def send(self, message: bytes) -> None:
        super().send(message)
        if self.shown["type"] == "table":
            self._check(self.shown)

    def _check(self, picture: Json) -> None:
        host, seat, self.seat_key = self.room.host, picture["seat"], picture["seat_key"]
        if seat not in host.sitting.on_phones:
            raise Fault(f"A phone was sent the hand of seat {seat}, which has no phone.")
        if host.sitting.real_cards:  # its cards are only keys to tap
            return
        advice = host.snapshot(seat).advice
        known = {*cards_in(match_of(host).view(seat)), *(advice.outs if advice else ())}
        piles = picture["places"] + picture["hand"] + (picture["question"] or {}).get("shows", [])
        sent = {read_card(face["card"]) for pile in piles for face in pile["cards"] if face["card"] != "back"}
        if leaked := sent - known:
            raise Fault(f"{sorted(leaked)} sent to the phone in seat {seat}.")


class Callers:
    def __init__(self, driver: Driver, chance: Chance) -> None:
        self.driver, self.chance = driver, chance
        self.events = 0
        self.callers: list[Caller] = []

    @property
    def room(self) -> Room | None:
        owners = (each.mode if isinstance(each, TableScene) else each for each in self.driver.app.scenes)
        return next((each.phones.room for each in owners if isinstance(each, MatchMode | KeepingScore)), None)

    def acts(self) -> list[Act]:
        if not self._follow():
            return []
        return [*[self._play] * 8, *[self._fumble] * 12, self._resend, self._join, self._drop_out]

    def gather(self) -> None:
        """Some or all of the people take their seats from phones, and the cards are dealt."""
        if room := self.room:
            people = self.chance.shuffled(room.host.sitting.owners)
            for seat in people[self.chance.below(len(people)) :]:
                self._sit(room, room.host.sitting.names[seat])
            self.driver.press("deal")
            if self.driver.app.scene.overlay and self.driver.has("wait"):  # someone has no phone
                self.driver.press("deal")

    def move_for(self, seat: int) -> None:
        """Raises Fault unless that seat's phone, or a new one in its place, can get a move made."""
        if (room := self._follow()) is None:
            return
        before = match_of(room.host).moves_made
        for caller in self.callers:
            caller.close()
        caller = self._sit(room, room.host.sitting.names[seat])
        self.driver.wait_until(lambda: self.driver.has("agree"))
        self.driver.press("agree")
        for _ in range(_MOST_TAPS):
            self.driver.wait_until(lambda: room.is_up_to_date)
            if match_of(room.host).moves_made > before:
                return
            self._act(caller, next_act(caller.shown))
        raise Fault(f"The phone in seat {seat} cannot move. It shows: {caller.shown}")

    def _follow(self) -> Room | None:
        """A page calls again by itself when the table is opened anew."""
        if room := self.room:
            self.callers = [
                each if each.room is room else Caller(room, each.seat_key, each.language)
                for each in self.callers[-_MOST_CALLERS:]
            ]
        return room

    def _sit(self, room: Room, name: str) -> Caller:
        self.callers.append(caller := Caller(room, language=TAGS[len(self.callers) % len(TAGS)]))
        self._say(caller, {"do": "sit", "name": name})
        return caller

    def _say(self, caller: Caller, message: Json) -> None:
        self.events, caller.last = self.events + 1, message
        caller.say(**message)
        if self.chance.below(6):  # otherwise it comes in the same frame as whatever is next
            self.driver.frame()

    def _act(self, caller: Caller, act: Json | None, **changes: Any) -> None:
        if act:
            self._say(caller, numbered(act, caller.shown) | changes)
        else:
            self.driver.frame(0.1)

    def _seated(self) -> list[Caller]:
        return [each for each in self.callers if each.is_seated]

    def _play(self) -> None:
        for _ in range(1 + self.chance.below(4)):
            for caller in self._seated():
                if caller.shown.get("your_turn"):
                    self._act(caller, next_act(caller.shown))

    def _fumble(self) -> None:
        """Mostly what its picture offers. At times twice, or from a picture that is out of date."""
        if not (seated := self._seated()):
            self._join()
            return
        chance = self.chance
        caller = chance.choice(seated)
        offered, others = keys_in(caller.shown), _ODD_KEYS + _PAGES
        key, onto = (chance.choice(offered if chance.below(6) else others) for _ in range(2))
        act: Json = {"do": "press", "key": key}
        if not chance.below(3):
            act = {"do": "drop", "key": key, "onto": onto, "right": bool(chance.below(2))}
        for _ in range(1 + chance.below(2)):
            if caller.is_seated:  # the first press may have given up the seat
                behind = 0 if chance.below(8) else 1
                self._act(caller, act, position=max(0, caller.shown["position"] - behind))

    def _resend(self) -> None:
        if self.callers and (caller := self.chance.choice(self.callers)).last and not caller.closed:
            self._say(caller, caller.last)

    def _join(self) -> None:
        if room := self.room:
            self._sit(room, self.chance.choice(room.host.sitting.names if self.chance.below(3) else TEXTS))

    def _drop_out(self) -> None:
        """The phone sleeps, or its page is loaded again, or opened a second time."""
        if self.callers and (room := self.room):
            caller = self.chance.choice(self.callers)
            if self.chance.below(4):
                caller.close()
            if self.chance.below(4):
                self.callers.append(Caller(room, caller.seat_key, caller.language))
            self.events += 1
            self.driver.frame()
