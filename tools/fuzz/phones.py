"""What a phone says, from its bytes to the picture that it is sent back."""

import json
from pathlib import Path
from typing import cast

from game.ai.worker import Worker
from game.catalog import new_match
from game.core.chance import Chance
from game.core.errors import GameError
from game.core.interface import Rules
from game.hosting.host import Host
from game.hosting.modes import Mode
from game.players.sitting import Sitting
from game.storage.data_folder import DataFolder
from phones.room import Room
from phones.server import Server
from tools.checks import Fault
from tools.fuzz import samples
from tools.fuzz.damage import Target
from tools.phone_player import Json, next_act, numbered
from tools.switchboard import Handset, Switchboard

_JOINING: tuple[Json, ...] = (
    {"do": "hello", "table": Switchboard.table_key, "seat": "x"},
    {"do": "sit", "name": "Zoë"},
    {"do": "sit", "name": samples.PERSON.name},
)
_ACTS: tuple[Json, ...] = (
    *({"do": "press", "key": key} for key in ("stock", "card 1", "card 7H", "group 0", "undo")),
    *({"do": "drop", "key": "card 1", "onto": onto, "right": True} for onto in ("card 2", "meld 0", "table")),
    {"do": "drop", "key": "pile", "onto": "new"},
)
_POSITION = 777  # in a sample, for the one that stands
_MESSAGES_A_MOVE = 10


class _Table:
    """One phone against a computer player, in a match that moves on between the damaged messages."""

    def __init__(self, rules: Rules, data: DataFolder) -> None:
        self._rules, self._data, self._chance = rules, data, Chance("phones")
        self._open()

    def join(self, message: bytes) -> None:
        self._open()
        caller = self._caller()
        caller.say_bytes(message)
        self._settle()

    def act(self, message: bytes) -> None:
        if not self._chance.below(_MESSAGES_A_MOVE) or not self._room.host.public.round:
            self._move_on()
        self._room._done.clear()  # so that a damaged number does not shut out every later message
        position = self._phone.shown["position"]
        self._phone.say_bytes(message.replace(b"%d" % _POSITION, b"%d" % position))
        self._settle()

    def _open(self) -> None:
        players = (samples.PERSON, *(samples.FAMILY[-1],) * (self._rules.fewest_seats - 1))
        match = new_match(self._rules, len(players), 1 + self._chance.below(1000))
        host = Host(Mode(match), Sitting("Fuzz", players, phones=()), Worker(use_worker=False))
        self._board = Switchboard()
        self._room = Room(host, cast(Server, self._board), self._data)
        self._phone = self._caller()
        self._phone.say(do="sit", name=samples.PERSON.name)
        self._settle()

    def _caller(self) -> Handset:
        caller = Handset(self._board)
        caller.say(do="hello", table=self._board.table_key)
        return caller

    def _move_on(self) -> None:
        if self._room.host.public.finished or self._phone.closed:
            self._open()
        host = self._room.host
        self._room._done.clear()
        if host.public.turn is None:
            host.deal()
        elif act := next_act(self._phone.shown):
            self._phone.say(**numbered(act, self._phone.shown | {"done": 0}))
        host.update()
        self._settle()

    def _settle(self) -> None:
        try:
            self._room.update()
            while not self._room.is_up_to_date:
                self._room.update()
        except GameError as error:
            raise Fault("A refusal was not sent to the phone, and would have closed the game.") from error


def targets(home: Path) -> dict[str, list[Target]]:
    data = DataFolder(home / "phones")
    lobby, tables = _Table(samples.HOUSE, data), [_Table(game.rules, data) for game in samples.ENGINES]
    acts = [_sent(act | {"number": 1, "position": _POSITION}) for act in _ACTS]
    return {
        "phone joining": [Target(lobby.join, _sent(each), odd) for each in _JOINING for odd in (False, True)],
        "phone playing": [
            Target(table.act, act, odd) for table in tables for act in acts for odd in (False, True)
        ],
    }


def _sent(message: Json) -> bytes:
    return json.dumps(message).encode() + b"\n"
