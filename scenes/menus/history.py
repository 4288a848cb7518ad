"""History's front page: everyone's face and form, over the finished matches."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.analysis.family import Group, groups
from game.analysis.leaders import Form, forms, leaders
from game.analysis.spreadsheet import history_csv
from game.storage.data_folder import Matches
from game.storage.summary import Summary
from game.text.lists import listed
from game.text.messages import Message, msg, plural_msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.menus.faces import FORM_KEY, Faces
from scenes.menus.figures import Figures
from scenes.menus.head_to_head import HeadToHead
from scenes.menus.past_matches import MatchList
from scenes.menus.player_statistics import PlayerStatistics
from scenes.menus.rating import Practise
from scenes.options.people import PeopleScreen
from scenes.paint.canvas import around
from scenes.widgets import pictures
from scenes.widgets.buttons import button, button_width
from scenes.widgets.panels import page, page_corner
from scenes.widgets.spreadsheet import SAVE_CSV, save_spreadsheet
from scenes.widgets.text_layout import Column, first_to_fit, line_height

_FEWEST_ROWS, _SMALLEST_FACE = 3, 84
_HEADLINE = theme.TITLE.sized(28)


class _Overview(NamedTuple):
    matches: list[Summary]
    forms: list[Form]
    groups: list[Group]


def _overview(matches: Matches) -> _Overview:
    return _Overview(matches.finished, forms(matches.finished), groups(matches.finished))


class History(Scene):
    def __init__(self, app: App, practise: Practise) -> None:
        super().__init__(app)
        self._practise = practise
        self.matches: list[Summary] = []
        self._list, self._faces = MatchList(app), Faces(self._open_person)
        self._forms: list[Form] = []
        self._groups: list[Group] = []
        self._figures, self._csv = Figures[_Overview](app), Figures[bytes](app)
        self.uncovered()

    def uncovered(self) -> None:
        """Reads the matches again, since people may have been renamed or merged."""
        self._figures.read(_overview)
        self.update(0)

    def update(self, seconds: float) -> None:
        if self._figures.update() and self._figures.value:
            self.matches, found, self._groups = self._figures.value
            known = (each.player for each in self.app.data.people.known if not each.hidden)
            self._forms = found or [Form(player, []) for player in known]
        if self._csv.update() and self._csv.value:
            save_spreadsheet(self.app, "history", self.app.today(), self._csv.value)

    def draw(self, ui: Ui) -> None:
        room, label = page(ui, msg("History")), msg("Edit people")
        place = page_corner(ui, button_width(ui, label, "pencil"))
        people = self.app.opens(PeopleScreen)
        button(ui, place, label, people, key="people", icon="pencil")
        if self.matches:
            left = FRect(room.left + 120, place.top, button_width(ui, SAVE_CSV), place.height)
            button(ui, left, SAVE_CSV, self._save_csv, "quiet", key="csv")
            self._draw_matches(ui, Column(ui, room))
        elif not self._figures.is_current:
            self._figures.draw_progress(ui, room)
        else:
            self._draw_nothing_yet(ui, Column(ui, room, "centre"))

    def _draw_matches(self, ui: Ui, column: Column) -> None:
        """The fewer the matches, the larger the faces."""
        heading = line_height(ui, theme.SECTION) + 8
        if self._forms:
            self._draw_headline(ui, column.take(theme.BUTTON_HEIGHT, 8))
            row, least = self._list.row_height(ui), self._faces.card_height(ui, self._forms) + _SMALLEST_FACE
            rows = min(_FEWEST_ROWS, len(self.matches), (column.rest.height - heading - 8 - least) // row)
            self._faces.draw(
                ui, column.take(column.rest.height - heading - 8 - row * rows - 1, 8), self._forms
            )
        line = column.take(heading)
        ui.text(msg("Last matches"), (line.left + 2, line.centery - 2), theme.SECTION)
        if any(each.places for each in self._forms):
            ui.text(FORM_KEY, (line.right - 2, line.centery - 2), theme.CAPTION, "right")
        self._list.draw(ui, column.rest, self.matches)

    def _draw_headline(self, ui: Ui, line: FRect) -> None:
        width = line.width
        if self._groups:
            label = msg("Head to head")
            place = line.move_to(width=button_width(ui, label, "chart")).move_to(right=line.right)
            press = self.app.opens(HeadToHead, self.matches, self._groups)
            button(ui, place, label, press, key="head to head", icon="chart")
            width -= place.width + theme.GAP
        text = first_to_fit(ui, _headlines(leaders(self._forms)), _HEADLINE, width)
        ui.text(text, (line.left + 2, line.centery), _HEADLINE, width=width)

    def _draw_nothing_yet(self, ui: Ui, column: Column) -> None:
        title = msg("No match is here yet."), _HEADLINE
        text = (
            msg("Finish one, and this page will show who leads. Daily deals stay on their calendar."),
            theme.BODY,
        )
        column.centre(title, text, extra=350)
        picture = column.take(280, 24)
        if self._forms:
            self._faces.draw(ui, picture, self._forms)
        else:
            ui.lamplight(around(picture.center, 520, 340))
            pictures.fan(ui, [None] * 5, picture.center, 200)
        column.write(*title, 6)
        column.write(*text)

    def _save_csv(self) -> None:
        self._csv.work_out(partial(history_csv, self.matches, self.app.language))

    def _open_person(self, form: Form) -> None:
        app, person = self.app, form.player
        app.push(PlayerStatistics(app, person, self._practise) if self.matches else PeopleScreen(app, person))


def _headlines(ahead: list[Form]) -> list[Message]:
    """The longest first."""
    if not ahead:
        return [msg("Nobody leads yet")]
    names = listed([each.player.shown_name for each in ahead])
    if ahead[1:]:
        counted = plural_msg("{count} player leads", "{count} players share the lead", len(ahead))
        return [msg("{names} share the lead", names=names), counted]
    return [msg("{name} leads", name=names)]
