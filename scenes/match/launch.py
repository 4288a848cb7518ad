"""Sitting down to a match, and what its table leads on to."""

from collections.abc import Sequence
from functools import partial

from game.host import AnyHost, host_new, host_saved
from game.interface import Rules
from game.sitting import Player, Sharing, Sitting
from scenes.app import App
from scenes.games import screens_for
from scenes.match.pause import Pause
from scenes.match.standings import Standings
from scenes.review.screen import Review
from scenes.review.study import Study
from scenes.table.occasion import Occasion


class Playing(Occasion):
    def __init__(self, app: App, host: AnyHost) -> None:
        self.app, self.host = app, host
        self.introduces = host.save is not None

    def open_menu(self) -> None:
        self.app.push(Pause(self.app, self.host, self.finish))

    def open_review(self, number: int) -> None:
        self.app.push(Review(Study(self.app, self.host), number))

    def finish(self) -> None:
        self.app.switch(standings(self.app, self.host, fresh=True))


def standings(app: App, host: AnyHost, fresh: bool = False) -> Standings:
    return Standings(app, host, partial(start_match, app), fresh)


def start_match(
    app: App,
    title: str,
    rules: Rules,
    players: Sequence[Player],
    sharing: Sharing = "pass",
    seed: int | None = None,
) -> None:
    """A `seed` is a deal number that was typed in, so the match counts as assisted. Raises BadSetup."""
    sitting = Sitting(title, tuple(players), sharing, assists=() if seed is None else ("deal-number",))
    open_table(app, host_new(rules, sitting, app.new_seed() if seed is None else seed, app.data, app.thinker))


def resume_match(app: App, match_id: str) -> None:
    """Raises GameError."""
    open_table(app, host_saved(match_id, app.data, app.thinker))


def open_table(app: App, host: AnyHost) -> None:
    app.switch(screens_for(host.public).table(app, host, Playing(app, host)))
