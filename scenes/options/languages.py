"""The page of Settings that sets the screen's language, and each person's own."""

from functools import partial

from pygame import FRect

from game.text.languages import TAGS, language_choices
from game.text.messages import Text, msg
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.widgets.choices import segmented
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column

_ROW, _CHOICES_WIDTH = 50, 560
_OWN = msg("Each person can have their own, on their phone and behind the curtain.")


class LanguagePage:
    def __init__(self, app: App) -> None:
        self.app, self._scroll = app, Scroll("readers")

    def draw(self, ui: Ui, column: Column) -> None:
        app = self.app
        place = _beside(ui, column.take(_ROW, 14), msg("This screen"))
        segmented(
            ui,
            "language",
            place,
            language_choices(),
            app.chosen_language,
            app.choose_language,
            about=msg("This screen"),
        )
        if people := app.data.people.known:
            column.write(_OWN, theme.NOTE, 8)
            self._scroll.draw(ui, column.rest, len(people), _ROW, partial(self._draw_person, ui))

    def _draw_person(self, ui: Ui, row: int, area: FRect) -> None:
        person = self.app.data.people.known[row]
        chosen = person.language if person.language in TAGS else ""

        def choose(tag: str) -> None:
            self.app.data.change_person(person.player, language=tag)

        place = _beside(ui, area, person.name)
        segmented(ui, f"language {row}", place, language_choices(), chosen, choose, about=person.name)


def _beside(ui: Ui, area: FRect, label: Text) -> FRect:
    """Writes `label` at the left of `area`, and returns the place for its choices."""
    place = FRect(area.right - _CHOICES_WIDTH, area.top, _CHOICES_WIDTH, _ROW - 6)
    ui.text(label, (area.left + 8, place.centery), theme.STRONG, width=place.left - area.left - 16)
    return place
