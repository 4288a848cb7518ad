"""A match's analysis, as it goes on behind whichever screen is up."""

from pygame import FRect

from game.review import Analysis
from scenes import theme
from scenes.app import App
from scenes.table.play import Play
from scenes.ui import Ui


class Study:
    """Given the `match_id` of a finished match, it files each person's figure for History's chart."""

    def __init__(self, app: App, play: Play, match_id: str | None = None) -> None:
        self.app, self.sitting, self.match = app, play.sitting, play.match
        self.analysis = Analysis(play.match, play.sitting.people, app.thinker)
        self._match_id = match_id if play.public.finished else None

    def update(self, first: int = 0) -> None:
        if self.analysis.update(first):
            self.app.refresh()
            if self.analysis.done and self._match_id:
                self.app.home.note_review(self._match_id, self.analysis.given_away())

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        """A labelled bar, until the analysis is done."""
        if self.analysis.done:
            return
        share = self.analysis.progress
        ui.text(f"Analysing {share:.0%}", (area.centerx, area.centery - 7), theme.SMALL, "centre", area.width)
        track = FRect(area.left, area.centery + 6, area.width, 6)
        ui.box(track, theme.LINE, 3)
        ui.box(FRect(track.topleft, (max(track.height, track.width * share), track.height)), theme.GOLD, 3)
