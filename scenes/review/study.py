"""A match's analysis, as it goes on behind whichever screen is up."""

from functools import cached_property
from typing import Any

from pygame import FRect

from game.analysis.report import Report
from game.analysis.review import Analysis
from game.hosting.host import AnyHost
from game.text.messages import msg
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.widgets.ranges import progress_bar


class Study:
    """Once a match is over, its analysis goes on to the end and is saved, wherever the player has gone."""

    def __init__(self, app: App, host: AnyHost) -> None:
        self.app, self.sitting, self.public = app, host.sitting, host.public
        self.analysis, self._host = host.analysis(), host
        self._shown_progress = self.analysis.progress
        if (save := host.finished_save) and save.record and save.record.about.losses is None:
            # Two saves of one match would write two files.
            app.chores[:] = [each for each in app.chores if not _is_finishing(each, save.id)]
            if self.analysis.seats:
                app.chores.append(_Finishing(app, self.analysis, host))

    @cached_property
    def report(self) -> Report[Any]:
        return self._host.report(self.analysis)

    @property
    def only_person(self) -> int | None:
        """Among several, nobody's mistakes are shown until that person asks."""
        return self.analysis.seats[0] if len(self.analysis.seats) == 1 else None

    def update(self, first: int = 0) -> None:
        """For a screen that shows it, and wants round `first` soonest."""
        self.analysis.update(first)
        if self.analysis.progress != self._shown_progress:
            self._shown_progress = self.analysis.progress
            self.app.refresh()

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        progress_bar(ui, area, msg("Analysing"), self.analysis.progress)


class _Finishing:
    """One of the app's chores."""

    def __init__(self, app: App, analysis: Analysis[Any], host: AnyHost) -> None:
        assert host.finished_save
        self.app, self.analysis, self.save = app, analysis, host.finished_save

    def __call__(self) -> None:
        analysis = self.analysis
        analysis.update()
        if analysis.done:
            self.save.note_review(analysis.puzzles(), analysis.losses())
            self.app.chores.remove(self)


def _is_finishing(chore: object, match_id: str) -> bool:
    return isinstance(chore, _Finishing) and chore.save.id == match_id


def is_being_analysed(app: App, match_id: str) -> bool:
    return any(_is_finishing(each, match_id) for each in app.chores)
