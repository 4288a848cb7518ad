"""A match's analysis, as it goes on behind whichever screen is up."""

from functools import cached_property
from typing import Any

from pygame import FRect

from game.analysis.report import Report
from game.hosting.host import AnyHost
from game.text.messages import msg
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.widgets.ranges import progress_bar


class Study:
    """Of a finished match, it saves the points given away for History, and the mistakes for puzzles."""

    def __init__(self, app: App, host: AnyHost) -> None:
        self.app, self.sitting, self.public = app, host.sitting, host.public
        self.analysis = host.analysis()
        self._host, self._save = host, host.finished_save

    @cached_property
    def report(self) -> Report[Any]:
        return self._host.report(self.analysis)

    @property
    def only_person(self) -> int | None:
        """Among several, nobody's mistakes are shown until that person asks."""
        return self.analysis.seats[0] if len(self.analysis.seats) == 1 else None

    def update(self, first: int = 0) -> None:
        if self.analysis.update(first):
            self.app.refresh()
            if self.analysis.done and self._save:
                self._save.note_review(self.analysis.given_away(), self.analysis.puzzles())

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        if not self.analysis.done:
            progress_bar(ui, area, msg("Analysing"), self.analysis.progress)
