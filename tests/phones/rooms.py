"""A room with no network: what is said and sent is the same, down to the bytes."""

import json
from dataclasses import replace

import msgspec

from game.ai.worker import Worker
from game.catalog import new_match
from game.hosting.host import Host
from game.hosting.modes import Mode
from game.players.sitting import Player, Sitting
from phones.messages import Message
from phones.room import Room
from tools.phone_player import numbered
from tools.switchboard import Switchboard


def room_for(home, match, *names, save=None):
    """A name in small letters is a computer player of that level."""
    players = tuple(Player(name, "fox", name if name.islower() else "human") for name in names)
    host = Host(Mode(match), Sitting("Test", players, phones=()), Worker(use_worker=False), save)
    return Room(host, Switchboard(), home)


def rigged_room(home, state, *names):
    """Dealt already, with a phone in each person's seat."""
    room = room_for(home, replace(new_match(state.public.rules, len(names), 1), state=state), *names)
    return room, *(seated(room, name) for name in names if not name.islower())


def seated(room, name):
    phone = Caller(room)
    phone.say(do="sit", name=name)
    for request in list(room.joining.requests):
        room.joining.answer(request, True)
    settle(room)
    return phone


def settle(room, **pace):
    room.update(**pace)
    while not room.is_up_to_date:
        room.update(**pace)


class Caller:
    def __init__(self, room, table=Switchboard.table_key, seat="", language="en"):
        self.room, self.sent, self.closed, self.language = room, [], None, language
        self.say(do="hello", table=table, seat=seat)

    def send(self, message):
        self.sent.append(message)

    def close(self, code):
        self.closed = code

    @property
    def shown(self):
        return json.loads(self.sent[-1])

    def say(self, paused=False, **message):
        self.room.server.heard.put((self, msgspec.convert(message, Message)))
        settle(self.room, paused=paused)

    def act(self, act):
        self.say(**numbered(act, self.shown))

    def press(self, *keys):
        for key in keys:
            self.act({"do": "press", "key": self.key(key)})

    def drop(self, key, onto, right=False):
        self.act({"do": "drop", "key": self.key(key), "onto": self.key(onto), "right": right})

    def key(self, name):
        """A card may be given in notation."""
        piles = self.shown.get("hand", []) + self.shown.get("places", [])
        cards = [card for pile in piles for card in pile["cards"]]
        return next((card["key"] for card in cards if card["card"] == name and "key" in card), name)

    def hang_up(self):
        self.room.server.heard.put((self, None))
        settle(self.room)

    @property
    def groups(self):
        return [
            (pile["label"], " ".join(card["card"] for card in pile["cards"])) for pile in self.shown["hand"]
        ]
