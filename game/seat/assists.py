"""Undo and Hint, each of which says so before History first notes it."""

from functools import partial

from game.core.interface import V
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.players.sitting import Help
from game.seat.question import Answer, Ask
from game.text.messages import msg

_STAY = Answer("stay", msg("Play on"))


def undo(host: Host[V], snapshot: Snapshot[V]) -> Ask | None:
    assert snapshot.undo
    take_back = partial(host.undo, snapshot.undo.seat, snapshot.position)
    if snapshot.undo.is_free or "take-back" in snapshot.sitting.assists:
        take_back()
        return None
    text = msg("You have seen cards since that turn began, so History will note that a turn was taken back.")
    return Ask(msg("Take back your turn?"), text, [_STAY, Answer("undo", msg("Take it back"), take_back)])


def hint(host: Host[V], snapshot: Snapshot[V]) -> Ask | None:
    assert snapshot.view.seat is not None
    ask_for_it = partial(host.ask_for_hint, snapshot.view.seat, snapshot.position)
    if "hint" in snapshot.sitting.assists:
        ask_for_it()
        return None
    text = msg("A hint shows Expert’s move. History will note that a hint was used.")
    return Ask(msg("Take a hint?"), text, [_STAY, Answer("hint", msg("Show the hint"), ask_for_it)])


class UnaskedHints:
    """Someone who has all the help gets them unasked, once the match has had its first hint."""

    def __init__(self) -> None:
        self._position: int | None = None

    def give(self, host: Host[V], snapshot: Snapshot[V], level: Help) -> None:
        wanted = level == "all" and "hint" in snapshot.sitting.assists and snapshot.allows_changes
        if wanted and snapshot.my_turn and self._position != snapshot.position:
            self._position = snapshot.position
            if len(snapshot.view.legal_moves()) > 1:
                hint(host, snapshot)
