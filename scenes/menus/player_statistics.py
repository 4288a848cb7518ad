"""One person's page: their form, their figures and their matches, and their rating if they ask for it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.analysis.leaders import Form
from game.analysis.rating import Rating, rated_matches, ratings_over_time, unanalysed
from game.analysis.statistics import PEOPLE, Tally, tallies
from game.players.sitting import Player
from game.seat.spoken import score_line
from game.storage.data_folder import Matches
from game.storage.summary import Summary, newest_first
from game.text.messages import Text, context_msg, joined, msg
from game.text.numbers import figure
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.menus.faces import draw_recent_places, wins_phrase
from scenes.menus.figures import Figures
from scenes.menus.past_matches import MatchList
from scenes.menus.rating import Practise, RatingSheet
from scenes.options.people import PeopleScreen
from scenes.paint.canvas import around
from scenes.widgets.buttons import button
from scenes.widgets.captions import level_title
from scenes.widgets.choices import columns
from scenes.widgets.panels import page, paper
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, line_height

_SIDE, _PORTRAIT = 230, 200
_HEADINGS = (
    context_msg("column", "Matches"),
    context_msg("column", "Wins"),
    context_msg("column", "Average"),
    context_msg("column", "Best"),
    context_msg("column", "Calls"),
)


class _Record(NamedTuple):
    matches: list[Summary]
    form: Form
    tallies: list[Tally]
    details: list[Text]
    ratings: list[tuple[Summary, Rating]]
    unanalysed: list[Summary]


def _record_of(person: Player, history: Matches) -> _Record:
    key = person.person_id
    matches = [match for match in history.finished if key in match.seats_by_person]
    form = Form(
        person, [match.places[match.seats_by_person[key]] for match in matches if not match.ended_early]
    )
    own = sorted((each for each in tallies(matches) if each.person == key), key=lambda each: each.assisted)
    rated = rated_matches(newest_first(matches + [each for each in history.challenges if each.daily]), key)
    details = [_detail(tally, own) for tally in own]
    return _Record(matches, form, own, details, ratings_over_time(rated, key), unanalysed(rated, key))


class PlayerStatistics(Scene):
    def __init__(self, app: App, person: Player, practise: Practise) -> None:
        super().__init__(app)
        self.person, self._shows_rating = person, False
        self._scroll, self._list = Scroll("figures", pages=False), MatchList(app)
        self._figures, self._rating = Figures[_Record](app), RatingSheet(app, self.uncovered, practise)
        self.uncovered()

    def uncovered(self) -> None:
        """They may have been renamed or merged, or have had a match analysed."""
        self.person = self.app.data.people.of(self.person).player
        self._figures.read(partial(_record_of, self.person))
        self._follow()

    def update(self, seconds: float) -> None:
        self._follow()
        if self.app.data.people.of(self.person).hidden:
            self.back()
        elif self._shows_rating and self._figures.is_current:
            self._rating.update()

    def _follow(self) -> None:
        if self._figures.update() and self._figures.value:
            self.matches, self.form, self.tallies, self._details, ratings, waiting = self._figures.value
            self._rating.show(self.person, ratings, waiting)

    def draw(self, ui: Ui) -> None:
        room = page(ui, self.person.shown_name)
        if self._figures.value is None:
            self._figures.draw_progress(ui, room)
            return
        self._draw_side(ui, Column(ui, room.move_to(width=_SIDE), "centre"))
        body = FRect(room.left + _SIDE + 18, room.top, room.width - _SIDE - 18, room.height)
        if self._shows_rating:
            self._rating.draw(ui, body)
            return
        column = Column(ui, body)
        self._draw_figures(ui, column)
        if self.matches:
            column.write(msg("Last matches"), theme.SECTION, 4)
            self._list.draw(ui, column.rest, self.matches)

    def _draw_side(self, ui: Ui, column: Column) -> None:
        edit = self.app.opens(PeopleScreen, self.person)
        place = column.take_last(theme.BUTTON_HEIGHT, theme.GAP)
        button(ui, place, context_msg("person", "Edit"), edit, key="people", icon="pencil")
        label = msg("My matches") if self._shows_rating else msg("My rating")
        turn = partial(setattr, self, "_shows_rating", not self._shows_rating)
        button(ui, column.take_last(theme.BUTTON_HEIGHT), label, turn, key="rating", icon="chart")
        face = column.take(_PORTRAIT, -6).center
        ui.lamplight(around(face, 300, 280))
        ui.emblem(self.person.emblem, face, _PORTRAIT, "glad")
        note = msg("Places at the whole table, newest first") if self.form.places else ""
        discs = line_height(ui, theme.FIGURE) + 8 if note else 0
        tall = line_height(ui, theme.PROMPT) + discs + column.height_of(note, theme.CAPTION) + 20
        ui.slip(card := column.take(tall))
        with ui.on_paper():
            words = Column(ui, card.inflate(0, -20), "centre")
            words.write(wins_phrase(self.form), theme.PROMPT)
            draw_recent_places(ui, words.take(discs), self.form.places)
            words.write(note, theme.CAPTION)

    def _draw_figures(self, ui: Ui, column: Column) -> None:
        """They leave room for two matches."""
        if not self.tallies:
            with paper(ui, area := column.take(90, 14)):
                ui.text(msg("No match played to its end yet."), area.center, theme.BODY, "centre")
            return
        width, head = column.rest.width - 64, line_height(ui, theme.SMALL) + 14
        row = 12 + line_height(ui, theme.FIGURE)
        row += max(
            ui.paragraph_height(_title(tally), width, theme.STRONG)
            + (ui.paragraph_height(detail, width, theme.CAPTION) if detail else 0)
            for tally, detail in zip(self.tallies, self._details, strict=True)
        )
        spare = column.rest.height - 2 * self._list.row_height(ui) - line_height(ui, theme.SECTION) - 28
        shown = max(1, min(len(self.tallies), int((spare - head) / row)))
        with paper(ui, area := column.take(head + row * shown + 8, 14)):
            rows = FRect(area.left + 12, area.top + head, area.width - 24, row * shown + 1)
            self._scroll.draw(ui, rows, len(self.tallies), row, partial(self._draw_tally, ui))

    def _draw_tally(self, ui: Ui, row: int, area: FRect) -> None:
        tally, area = self.tallies[row], area.inflate(0, -4)
        ui.add(Target(f"figures {row}", area, label=score_line(_title(tally), _HEADINGS, _figures(tally))))
        ui.box(area, theme.STRIPE, 7)
        column = Column(ui, area.inflate(-20, -8))
        column.write(_title(tally), theme.STRONG)
        places = columns(column.take_last(line_height(ui, theme.FIGURE)), len(_HEADINGS))
        for place, heading, value in zip(places, _HEADINGS, _figures(tally), strict=True):
            ui.text(value, place.center, theme.FIGURE, "centre")
            if row == self._scroll.first:
                y = area.top - line_height(ui, theme.SMALL) / 2 - 5
                ui.text(heading, (place.centerx, y), theme.SMALL.tinted(theme.IVORY), "centre")
        column.write(self._details[row], theme.CAPTION)


def _title(tally: Tally) -> Text:
    if tally.opponent == PEOPLE:
        among = msg("Among people, with help") if tally.assisted else msg("Among people")
    elif tally.assisted:
        among = msg("Against {level}, with help", level=level_title(tally.opponent))
    else:
        among = msg("Against {level}", level=level_title(tally.opponent))
    return joined(" · ", [tally.shown_title, among])


def _detail(tally: Tally, others: Sequence[Tally]) -> Text:
    """What keeps a row apart from the others with its title."""
    if tally.best is None:
        return msg("The card values changed in mid-match, so the scores are not compared.")
    return joined(
        " · ",
        [
            context_msg("house rule", "{title}: {value}", title=each.title, value=each.label(tally.rules))
            for each in tally.settings_unlike(others)
        ],
    )


def _figures(tally: Tally) -> list[Text]:
    scores: list[Text] = [
        "–" if score is None else figure(round(score, 1)) for score in (tally.average, tally.best)
    ]
    return [figure(tally.matches), figure(tally.wins), *scores, figure(tally.calls) if tally.calls else "–"]
