"""A match's analysis, as it goes on behind whichever screen is up."""

from pygame import FRect

from game.host import AnyHost
from scenes.app import App
from scenes.ui import Ui
from scenes.widgets.ranges import progress_bar


class Study:
    """Of a finished match, it files each person's figure for History's chart."""

    def __init__(self, app: App, host: AnyHost) -> None:
        self.app, self.sitting, self.public = app, host.sitting, host.public
        self.analysis = host.analysis()
        self.report = host.report(self.analysis)
        self._save = host.save if host.public.finished else None

    def update(self, first: int = 0) -> None:
        if self.analysis.update(first):
            self.app.refresh()
            if self.analysis.done and self._save:
                self._save.note_review(self.analysis.given_away())

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        if not self.analysis.done:
            progress_bar(ui, area, "Analysing", self.analysis.progress)
