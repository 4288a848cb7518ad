"""Undo and Hint, each of which says so before it makes a match an assisted one."""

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
    text = msg("You have seen cards since that turn began, so History will count this match as assisted.")
    return Ask(msg("Take back your turn?"), text, [_STAY, Answer("undo", msg("Take it back"), take_back)])


def hint(host: Host[V], snapshot: Snapshot[V]) -> Ask | None:
    assert snapshot.view.seat is not None
    ask_for_it = partial(host.ask_for_hint, snapshot.view.seat, snapshot.position)
    if "hint" in snapshot.sitting.assists:
        ask_for_it()
        return None
    text = msg("A hint shows Expert’s move, so History will count this match as assisted.")
    return Ask(msg("Take a hint?"), text, [_STAY, Answer("hint", msg("Show the hint"), ask_for_it)])


class UnaskedHints:
    """Someone who has all the help gets them unasked, once a hint has made the match an assisted one."""

    def __init__(self) -> None:
        self._position: int | None = None

    def give(self, host: Host[V], snapshot: Snapshot[V], level: Help) -> None:
        wanted = level == "all" and "hint" in snapshot.sitting.assists and snapshot.allows_changes
        if wanted and snapshot.my_turn and self._position != snapshot.position:
            self._position = snapshot.position
            if len(snapshot.view.legal_moves()) > 1:
                hint(host, snapshot)
