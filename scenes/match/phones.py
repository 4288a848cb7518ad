"""A table's phones, from when it starts to listen for them until it is left."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.asking import Answer
from game.errors import GameError
from game.host import AnyHost
from scenes.app import App
from scenes.pacing import wake
from scenes.widgets.question import Question

# The network's modules are loaded only once someone has chosen phones.
if TYPE_CHECKING:
    from phones.room import Request, Room
    from phones.server import Server


class Phones:
    def __init__(self, app: App, host: AnyHost, pace: Callable[[], tuple[bool, bool]]) -> None:
        """`pace` tells whether the table is paused, and whether its next move is due."""
        self.app, self.host, self._pace = app, host, pace
        self.room: Room | None = None
        self.trouble = ""
        self.addresses: list[str] = []
        self.since = app.now

    def open(self, server: "Server | None" = None, address: str = "") -> None:
        from phones.addresses import home_addresses
        from phones.listening import listen
        from phones.room import Room

        self.close()
        try:
            self.room = Room(self.host, server or listen(self.app.settings, address), self.app.data)
        except GameError as error:
            self.trouble = str(error)
        else:
            self.trouble, self.since = "", self.app.now
            self.addresses = [] if server else home_addresses()
            self.room.server.on_heard = wake
            self.app.chores.append(self._update)

    def try_another_address(self) -> None:
        now = self.room.server.address if self.room else ""
        later = self.addresses[self.addresses.index(now) + 1 :] if now in self.addresses else []
        self.open(address=[*later, *self.addresses, ""][0])

    def close(self) -> None:
        if self.room:
            self.app.chores.remove(self._update)
            self.room.close()
            self.room = None

    def put_request(self) -> None:
        """If a phone has asked for a seat that is not its own to take."""
        if self.room and self.room.requests:
            self.app.push(_Asking(self.app, self.room, self.room.requests[0]))

    def _update(self) -> None:
        if self.host.sitting.phones is None:
            self.close()
        elif self.room and self.room.update(*self._pace()):
            self.app.refresh()


class _Asking(Question):
    """Enter says no, so that habit gives no hand away."""

    def __init__(self, app: App, room: "Room", request: "Request") -> None:
        self._room, self._request, name = room, request, request.name
        text = (
            f"A phone is asking for {name}’s seat, and would see {name}’s cards. Is it {name} who is asking?"
        )
        answers = [
            Answer("agree", f"Yes, it is {name}", partial(room.answer, request, True)),
            Answer("refuse", "No", partial(room.answer, request, False)),
        ]
        super().__init__(app, "Give this seat to a phone?", text, answers)

    def update(self, seconds: float) -> None:
        if self._request not in self._room.requests:
            self.app.pop()
            if self._room.requests:  # its Yes must not come up under a press that was meant for this one
                text = f"That phone no longer wants {self._request.name}’s seat."
                self.app.push(Question(self.app, "Never mind", text, [Answer("go on", "Go on")]))

    def back(self) -> None:
        self._room.answer(self._request, False)
        self.app.pop()
