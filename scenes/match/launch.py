"""Sitting down to a match, and what its table leads on to."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.interface import Rules
from game.hosting.host import AnyHost, host_new, host_saved
from game.players.sitting import Sitting
from game.solo import ladder
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.match.code import draw_join_code
from scenes.match.keeping_score import KeepingScore
from scenes.match.lobby import Lobby
from scenes.match.pause import Pause
from scenes.match.phones import Phones
from scenes.match.standings import Standings
from scenes.match.vote import Vote
from scenes.review.screen import Review
from scenes.review.study import Study
from scenes.table.scene import TableScene
from scenes.table.table_mode import TableMode

if TYPE_CHECKING:
    from phones.server import Server


class MatchMode(TableMode):
    table: TableScene[Any]

    def __init__(self, app: App, host: AnyHost, phones: Phones | None = None) -> None:
        self.app, self.host, self.phones = app, host, phones or Phones(app)
        # An introduction waits for a press on the screen, which nobody with a phone is near.
        self.introduces = host.has_save and not host.sitting.on_phones

    def update(self) -> None:
        if self.phones.room is None:
            self.host.mark_away(self.host.sitting.on_phones)
        if self.host.public.finished and self.host.all_ready:
            self.finish()
        elif self.table.snapshot.waiting.proposal:
            self.table.curtain.put_down()
            self.app.push(Vote(self.app, self.host))
        else:
            self.phones.ask_about_request()

    def draw(self, ui: Ui) -> None:
        draw_join_code(ui, self.phones)

    def close(self) -> None:
        self.phones.leave(self.table)

    def open_phones(self) -> None:
        self.app.push(Lobby(self.app, self.phones))

    def pace(self) -> tuple[bool, bool]:
        table = self.table
        # A question to someone whose hand is up is no pause, or the phones would tell that it was asked.
        paused = self.app.scene is not table and bool(self.host.public.round) and table.view.seat is None
        return paused, table.delay.due and not table.dealing

    def open_menu(self) -> None:
        self.app.push(
            Pause(self.app, self.host, self.finish, self.open_phones, self.phones.ask_about_request)
        )

    def open_review(self, number: int) -> None:
        self.app.push(Review(Study(self.app, self.host), number))

    def finish(self) -> None:
        start = partial(start_match, self.app, phones=self.phones)
        self.app.switch(Standings(self.app, self.host, start, fresh=True, phones=self.phones))


def standings(app: App, host: AnyHost) -> Standings:
    """Of a match from History."""
    return Standings(app, host, partial(start_match, app))


def start_match(
    app: App,
    rules: Rules,
    sitting: Sitting,
    seed: int | None = None,
    server: "Server | None" = None,
    phones: Phones | None = None,
) -> None:
    """A `seed` is a deal number that is known, which History will note. Raises GameError."""
    if seed is not None:
        sitting = sitting.for_practice()
    if sitting.ladder:
        person, other = sitting.players[0], sitting.players[-1]
        resume_match(app, ladder.match_against(other.rival, person, app.new_seed(), app.data))
        return
    host = host_new(rules, sitting, app.new_seed() if seed is None else seed, app.data, app.worker)
    open_table(app, host, server, phones)


def resume_match(app: App, match_id: str) -> None:
    """Raises GameError."""
    open_table(app, host_saved(match_id, app.data, app.worker))


def open_table(app: App, host: AnyHost, server: "Server | None" = None, phones: Phones | None = None) -> None:
    """The last match's `phones` stay in their seats. Otherwise a table that has any starts at their code."""
    uses_phones = host.sitting.phones is not None and not host.public.finished
    if uses_phones and not host.sitting.table_id:
        host.use_phones()
    playing = MatchMode(app, host, phones)
    phones = playing.phones
    if phones.room:
        phones.room.move_to(host)  # first, since a newcomer changes how many seats the table has
    if host.sitting.real_cards:
        phones.serve(host, pad := KeepingScore(app, host, phones, playing.finish))
        app.switch(pad)
    else:
        playing.table = screens_for(host.public).table(app, host, playing)
        phones.serve(host, playing.table, playing.pace)
        app.switch(playing.table)
    if uses_phones and phones.room is None:
        if server:
            phones.open(server)
        app.push(Lobby(app, phones, closes_itself=True))
