"""Figures from all of History, worked out on another thread so that the window is never held up."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from pygame import FRect

from game.storage.data_folder import Matches
from game.text.messages import msg
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.widgets.ranges import progress_bar

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.04


class Figures(Generic[T]):
    """`value` is None at first, and then stays as it was until newer figures have come."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.value: T | None = None
        self._coming: Future[T] | None = None
        self._progress = 0.0

    @property
    def is_current(self) -> bool:
        return self._coming is None

    def work_out(self, work: Callable[[], T]) -> None:
        self._coming = self.app.data.after_listing(work)
        wait([self._coming], _UNNOTICED_SECONDS)  # so that a short History opens whole

    def read(self, work: Callable[[Matches], T]) -> None:
        """From the matches as they now are."""
        listing = self.app.data.list_matches()
        self.work_out(lambda: work(listing.result()))

    def update(self) -> bool:
        """Returns whether new figures came."""
        if self._coming and self._coming.done():
            self.value, self._coming = self._coming.result(), None
            self.app.refresh()
            return True
        if self._coming and (progress := round(self.app.data.listing_progress, 2)) != self._progress:
            self._progress = progress
            self.app.refresh()
        return False

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        progress_bar(ui, around(area.center, 360, 40), msg("Reading your matches"), self._progress)
