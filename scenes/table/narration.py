"""What a table tells a screen reader: each move as it is made, and whatever the number keys ask."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.hosting.snapshot import Snapshot
from game.seat import spoken
from game.seat.description import Pile
from game.seat.seat import Seat
from game.text.messages import Text, msg
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.table.curtain import Curtain

HAND_KEY = "1"


class Query(NamedTuple):
    """A key that only asks."""

    key: str
    label: Text
    answer: Callable[[], Iterable[Text]]


class Narration:
    def __init__(self, app: App, curtain: Curtain) -> None:
        self.app, self._curtain = app, curtain
        self._listeners: set[int | None] = set()  # the seats that have asked to hear their hands
        self._hand_told: object = None  # whose, and in which round

    @property
    def is_secret(self) -> bool:
        """Others at the screen lift the curtain too, and their cards must not reach the listener's ears."""
        viewer = self._curtain.viewer
        return self._curtain.in_use and viewer is not None and viewer not in self._listeners

    def follow(self, before: Snapshot[Any], seat: Seat[Any]) -> None:
        if not self.app.window.screen_reader.is_listening:
            return
        after = seat.snapshot
        for line in (*spoken.news(before, after, not self.is_secret), *spoken.reactions(before, after)):
            self.app.announce(line, is_public=True)
        showing = (seat.number, seat.view.round)
        if showing != self._hand_told and seat.view.hand and seat.view.turn is not None:
            self.read_hand(seat)
        self._hand_told = showing

    def read_hand(self, seat: Seat[Any]) -> None:
        if self.app.window.screen_reader.is_listening:
            self.app.announce(spoken.hand(seat.describe()))

    def offer(self, ui: Ui, seat: Seat[Any], queries: Iterable[Query]) -> None:
        def hand() -> Iterable[Text]:
            self._listeners.add(self._curtain.viewer)
            return [spoken.hand(seat.describe())]

        def last_moves() -> Iterable[Text]:
            view, names = seat.view, seat.snapshot.names
            return spoken.moves(view.history or (view.cut,), names)[-view.seats :]

        for query in (
            Query(HAND_KEY, msg("Speak my hand"), hand),
            *queries,
            Query("5", msg("Speak the last moves"), last_moves),
        ):
            ui.shortcut((query.key,), query.label, self._asking(query))

    def _asking(self, query: Query) -> Callable[[], None]:
        return lambda: self.app.answer(spoken.in_sentences(query.answer()))


def pile_names(piles: Iterable[Pile]) -> list[Text]:
    return [spoken.pile_name(pile) for pile in piles]
