"""A table's phones, from when it starts to listen for them until it is left, over any number of matches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.core.errors import GameError
from game.hosting.host import AnyHost
from game.players.sitting import person_name
from game.seat.question import Answer
from game.text.messages import Text, context_msg, msg
from scenes.core.app import App, Scene
from scenes.platform.frame_timing import wake
from scenes.widgets.question import Question

# The network's modules are loaded only once someone has chosen phones.
if TYPE_CHECKING:
    from phones.joining import Joining, Request
    from phones.room import Room
    from phones.server import Server

Pace = Callable[[], tuple[bool, bool]]
"""Tells whether the table is paused, and whether its next move is due."""


class Phones:
    host: AnyHost
    _pace: Pace

    def __init__(self, app: App) -> None:
        self.app = app
        self.room: Room | None = None
        self.problem: Text = ""
        self.addresses: list[str] = []
        self.since = app.now
        self._remembered = False
        self._scene: Scene | None = None

    def serve(self, host: AnyHost, scene: Scene, pace: Pace = lambda: (False, False)) -> None:
        """The table, or its standings. It stops listening when that scene is left for any other."""
        self.host, self._scene, self._pace = host, scene, pace

    def open(self, server: "Server | None" = None, addresses: Sequence[str] = ()) -> None:
        """With the `server` that is given, or else on the first of the `addresses` that will do."""
        from phones.listening import listen, offered
        from phones.room import Room

        self.close()
        settings, named = self.app.settings, self.app.phones_at
        if named:
            self.addresses = [named[0]]
        elif server and server.address.startswith("127."):
            self.addresses = []  # a table that was kept to this computer is not offered to the network
        else:
            self.addresses = list(addresses) or offered(settings)
        try:
            port = named[1] if named else None
            server = server or listen(self.app.data, self.host.sitting.table_id, self.addresses, port)
        except GameError as error:
            self.problem = error.message
        else:
            self.room = Room(self.host, server, self.app.data)
            self.problem, self.since, self._remembered = "", self.app.now, False
            server.on_heard = wake
            self.app.chores.append(self._update)

    def try_another_address(self) -> None:
        now = self.room.server.address if self.room else ""
        after = self.addresses.index(now) + 1 if now in self.addresses else 0
        self.open(addresses=self.addresses[after:] + self.addresses[:after])

    def leave(self, scene: Scene) -> None:
        """That scene has closed. It may have handed the phones on to the next."""
        if scene is self._scene:
            self.close()

    def close(self) -> None:
        if self.room:
            self.app.chores.remove(self._update)
            self.room.close()
            self.room = None

    def ask_about_request(self) -> None:
        """If a phone has asked for a seat that is not its own to take."""
        if self.room and (joining := self.room.joining).requests:
            self.app.push(_SeatRequest(self.app, joining, joining.requests[0]))

    def _update(self) -> None:
        if self.host.sitting.phones is None:
            self.close()
        elif self.room and self.room.update(*self._pace()):
            self.app.refresh()
        if self.room and self.room.server.visited and not self._remembered:
            self._remembered = True
            self.app.change_settings(phone_address=self.room.server.address)


class _SeatRequest(Question):
    """Enter says no, so that a stray press shows nobody's cards."""

    def __init__(self, app: App, joining: "Joining", request: "Request") -> None:
        self._joining, self._request, name = joining, request, person_name(request.name)
        text = msg(
            "A phone is asking for {name}’s seat, and would see {name}’s cards. Is it {name} who is asking?",
            name=name,
        )
        if joining.host.sitting.real_cards:
            text = msg("A phone is asking to enter {name}’s scores. Is it {name} who is asking?", name=name)
        answers = [
            Answer("agree", msg("Yes, it is {name}", name=name), partial(joining.answer, request, True)),
            Answer("refuse", context_msg("answer", "No"), partial(joining.answer, request, False)),
        ]
        super().__init__(app, msg("Give this seat to a phone?"), text, answers)

    def update(self, seconds: float) -> None:
        if self._request not in self._joining.requests:
            self.app.pop()
            if self._joining.requests:  # its Yes must not come up under a press that was meant for this one
                text = msg("That phone no longer wants {name}’s seat.", name=person_name(self._request.name))
                self.app.push(Question(self.app, msg("Never mind"), text, [Answer("go on", msg("Go on"))]))

    def back(self) -> None:
        self._joining.answer(self._request, False)
        self.app.pop()
