"""Undo and Hint, each of which says so before it makes a match an assisted one."""

from functools import partial

from game.core.interface import V
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.players.sitting import Help
from game.seat.question import Answer, Ask


def undo(host: Host[V], snapshot: Snapshot[V]) -> Ask | None:
    assert snapshot.undo
    take_back = partial(host.undo, snapshot.undo.seat, snapshot.position)
    if snapshot.undo.is_free or "take-back" in snapshot.sitting.assists:
        take_back()
        return None
    why = "You have seen cards since that turn began, so"
    return _ask("Take back your turn?", why, Answer("undo", "Take it back", take_back))


def hint(host: Host[V], snapshot: Snapshot[V]) -> Ask | None:
    assert snapshot.view.seat is not None
    ask_for_it = partial(host.ask_for_hint, snapshot.view.seat, snapshot.position)
    if "hint" in snapshot.sitting.assists:
        ask_for_it()
        return None
    return _ask("Take a hint?", "A hint shows Expert’s move, so", Answer("hint", "Show the hint", ask_for_it))


def _ask(title: str, why: str, answer: Answer) -> Ask:
    return Ask(
        title, f"{why} History will count this match as assisted.", [Answer("stay", "Play on"), answer]
    )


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
