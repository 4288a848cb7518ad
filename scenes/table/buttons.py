"""The buttons that every table has: the bar along the top, Undo, Hint and Help, and the way on."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from pygame import FRect

from game.core.interface import V
from game.hosting.host import NO_HINT_NOW, NOTHING_TO_UNDO, Host
from game.hosting.snapshot import Snapshot
from game.players.sitting import Help
from game.seat import assists
from game.seat.question import Ask
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.ui import Ui
from scenes.options.help import HelpDialog
from scenes.table.announcer import Announcer
from scenes.table.table_mode import TableMode
from scenes.widgets.buttons import Entry, button

_SMALL_BUTTON, GAP = 76, 5


def draw_bar(ui: Ui, bar: FRect, title: str, *entries: Entry) -> None:
    """The title at the left, and a button for each entry at the right."""
    ui.text(title, (bar.left + 4, bar.centery), theme.HEADING, width=190)
    left = bar.right - sum(entry.width for entry in entries)
    for entry in entries:
        area = FRect(left, bar.top, entry.width - 2, bar.height)
        left += entry.width
        entry.draw(ui, area, "quiet")


def draw_onward(ui: Ui, ledge: FRect, label: str, go_on: Do, review: Do) -> None:
    """At the end of a round."""
    main = FRect(ledge.right - 190, ledge.top, 190, ledge.height)
    other = FRect(main.left - GAP - 110, ledge.top, 110, ledge.height)
    button(ui, other, "Review", review, key="review", icon="eye", keys=("r", "pad y"))
    button(ui, main, label, go_on, "primary", key="next", default=True, repeats=True)


class Assists(Generic[V]):
    def __init__(
        self, host: Host[V], table_mode: TableMode, announcer: Announcer, do: Callable[[Do], None]
    ) -> None:
        self._host, self._table_mode, self._announcer, self._do = host, table_mode, announcer, do
        self._app, self._unasked = announcer.app, assists.UnaskedHints()

    def help(self, snapshot: Snapshot[V]) -> Help:
        """That of the person whose cards are showing, or else of whoever is in turn."""
        seat = snapshot.view.turn if snapshot.view.seat is None else snapshot.view.seat
        return self._table_mode.help or self._app.settings.help_for(snapshot.names[seat or 0])

    def hint_unasked(self, snapshot: Snapshot[V]) -> None:
        if snapshot.my_turn:
            self._unasked.give(self._host, snapshot, self.help(snapshot))

    def entries(self, snapshot: Snapshot[V]) -> list[Entry]:
        """For the bar along the top."""
        people = [snapshot.sitting.players[seat] for seat in snapshot.sitting.owners]
        choose = Entry("help", "Help", self._app.opens(HelpDialog, people), "question", ("e",))
        return [choose] if people and self._table_mode.help is None else []

    def draw(self, ui: Ui, left: float, top: float, snapshot: Snapshot[V], undo_first: Do | None) -> FRect:
        """`undo_first` takes back something that is not a move. Returns the place of the next button."""
        area = FRect(left, top, _SMALL_BUTTON, theme.BUTTON_HEIGHT)
        is_ours = snapshot.undo and snapshot.undo.seat not in snapshot.sitting.on_phones
        undo = partial(self._do, undo_first or partial(assists.undo, self._host, snapshot))
        refusal = None if undo_first or is_ours else NOTHING_TO_UNDO
        if snapshot.view.turn is None and refusal:  # between rounds, with nothing to offer
            return area
        button(ui, area, "Undo", undo, key="undo", icon="undo", keys=("u", "ctrl+z"), refusal=refusal)
        hints = self.help(snapshot) != "none" and snapshot.view.turn is not None
        if hints and (snapshot.allows_changes or self._table_mode.hint is not None):
            area, refusal = area.move(area.width + GAP, 0), None if snapshot.my_turn else NO_HINT_NOW
            label = "More" if self._more(snapshot) else "Hint"
            hint = partial(self._do, partial(self._hint, snapshot))
            button(ui, area, label, hint, key="hint", icon="bulb", keys=("h",), refusal=refusal)
        return area.move(area.width + GAP, 0)

    def _more(self, snapshot: Snapshot[V]) -> str:
        """What a second press of Hint says, while the first one's words are up."""
        advice = snapshot.advice
        return str(
            advice.ranking if advice and advice.others and self._announcer.is_saying(advice.reason) else ""
        )

    def _hint(self, snapshot: Snapshot[V]) -> Ask | None:
        if words := self._table_mode.hint or self._more(snapshot):
            self._announcer.advise(words)
            return None
        return assists.hint(self._host, snapshot)
