"""Each person's figures over the finished matches, and how their play has changed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.analysis.statistics import PEOPLE, Tally, tallies
from game.players.sitting import Player
from game.storage.summary import Summary
from game.text.messages import Message, Text, context_msg, joined, msg
from game.text.numbers import figure
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.easing import mix
from scenes.widgets.captions import date_phrase, level_title
from scenes.widgets.choices import tile
from scenes.widgets.panels import paper
from scenes.widgets.scroll import Scroll

_PEOPLE_WIDTH, _PERSON, _TALLY, _CHART, _COLUMN = 236, 54, 48, 170, 74
_DETAIL = 18  # added to each row while any has a line about its rules
_HEADINGS = (
    context_msg("column", "Matches"),
    context_msg("column", "Wins"),
    context_msg("column", "Average"),
    context_msg("column", "Best"),
    context_msg("column", "Calls"),
)
_MOST_CHARTED = 40


class _Reviewed(NamedTuple):
    match: Summary
    given_away: float


class PlayerStatistics:
    def __init__(self, matches: Sequence[Summary]) -> None:
        """`matches` are newest first, and so are the people."""
        self._matches, self._all = matches, tallies(matches)
        people: dict[str, Player] = {}
        for match in matches:
            for person, seat in match.seats_by_person.items():
                people.setdefault(person, match.players[seat])
        self.people = list(people.values())
        self._people_scroll = Scroll("people", pages=False)
        if self.people:
            self._choose(0)

    def draw(self, ui: Ui, area: FRect) -> None:
        if not self.people:
            ui.text(msg("Nobody has any figures to show yet."), area.center, theme.BODY, "centre")
            return
        names = FRect(area.topleft, (_PEOPLE_WIDTH, area.height + 6))
        self._people_scroll.draw(ui, names, len(self.people), _PERSON, partial(self._draw_person, ui))
        sheet = FRect(names.right + 12, area.top, area.right - names.right - 12, area.height)
        if self.reviewed:
            sheet.height -= _CHART + 10
            _draw_chart(ui, FRect(sheet.left, sheet.bottom + 10, sheet.width, _CHART), self.reviewed)
        with paper(ui, sheet):
            if not self.tallies:
                ui.text(msg("No match played to its end yet."), sheet.center, theme.BODY, "centre")
            rows = FRect(sheet.left + 12, sheet.top + 40, sheet.width - 24, sheet.height - 50)
            height = _TALLY + _DETAIL if any(self._details) else _TALLY
            self._scroll.draw(ui, rows, len(self.tallies), height, partial(self._draw_tally, ui))

    def _choose(self, row: int) -> None:
        self.chosen, self._scroll = row, Scroll("figures")
        person = self.people[row].person_id
        own = (tally for tally in self._all if tally.person == person)
        self.tallies = sorted(own, key=lambda tally: tally.assisted)
        self._details = [_detail(tally, self.tallies) for tally in self.tallies]
        reviewed = [
            _Reviewed(match, points)
            for match in reversed(self._matches)
            if not (match.ended_early or match.values_changed)
            for seat, points in enumerate(match.given_away or ())
            if points is not None and seat == match.seats_by_person.get(person)
        ]
        alike = [each for each in reviewed if each.match.scoring == reviewed[-1].match.scoring]
        self.reviewed = alike[-_MOST_CHARTED:]

    def _draw_person(self, ui: Ui, row: int, area: FRect) -> None:
        person, area = self.people[row], FRect(area.topleft, (area.width, area.height - 6))
        chosen = row == self.chosen
        tile(ui, f"person:{person.person_id}", area, partial(self._choose, row), chosen, default=chosen)
        ui.emblem(person.emblem, (area.left + 26, area.centery), 36)
        ui.text(person.shown_name, (area.left + 52, area.centery), theme.STRONG, width=area.width - 66)

    def _draw_tally(self, ui: Ui, row: int, area: FRect) -> None:
        tally, area = self.tallies[row], area.inflate(0, -4)
        ui.add(Target(f"figures {row}", area))
        ui.box(area, theme.STRIPE, 7)
        if detail := self._details[row]:
            ui.text(detail, (area.left + 10, area.bottom - 12), theme.CAPTION, width=area.width - 20)
            area.height -= _DETAIL
        first = area.right - _COLUMN * (len(_HEADINGS) - 0.5)
        left, width = area.left + 10, first - _COLUMN / 2 - area.left
        ui.text(tally.shown_title, (left, area.centery - 10), theme.STRONG, width=width)
        style = theme.CAPTION.tinted(theme.SKY) if tally.assisted else theme.CAPTION
        ui.text(_opponents(tally), (left, area.centery + 11), style, width=width)
        for column, (heading, value) in enumerate(zip(_HEADINGS, _figures(tally), strict=True)):
            x = first + _COLUMN * column
            ui.text(value, (x, area.centery), theme.STRONG, "centre", _COLUMN - 6)
            if row == self._scroll.first:
                ui.text(heading, (x, area.top - 18), theme.SMALL.tinted(theme.IVORY), "centre", _COLUMN - 4)


def _opponents(tally: Tally) -> Message:
    if tally.opponent == PEOPLE:
        return msg("Among people, assisted") if tally.assisted else msg("Among people")
    level = level_title(tally.opponent)
    return (
        msg("Against {level}, assisted", level=level)
        if tally.assisted
        else msg("Against {level}", level=level)
    )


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


def _draw_chart(ui: Ui, area: FRect, reviewed: Sequence[_Reviewed]) -> None:
    with paper(ui, area):
        heading = msg("Points given away at a decision, in {game}", game=reviewed[-1].match.shown_title)
        ui.text(heading, (area.left + 18, area.top + 22), theme.STRONG, width=area.width - 160)
        ui.text(msg("Lower is better"), (area.right - 18, area.top + 22), theme.NOTE, "right")
        plot = FRect(area.left + 58, area.top + 52, area.width - 84, area.height - 88)
        top = max(0.1, *(each.given_away for each in reviewed))
        for share in (0, 0.5, 1):
            y = mix(plot.bottom, plot.top, share)
            ui.rule(plot.left, plot.right, y)
            ui.text(
                figure(round(top * share, 2 if top < 1 else 1)),
                (plot.left - 10, y),
                theme.SMALL,
                "right",
            )
        last = len(reviewed) - 1
        points = [
            (
                mix(plot.left, plot.right, index / last if last else 0.5),
                mix(plot.bottom, plot.top, max(0, points) / top),
            )
            for index, (_, points) in enumerate(reviewed)
        ]
        if last:
            ui.polyline(points, theme.IVORY)
            ui.text(
                date_phrase(reviewed[0].match.saved, with_time=False),
                (plot.left, plot.bottom + 18),
                theme.SMALL,
            )
        for point in points:
            ui.box(around(point, 8, 8), theme.IVORY, 4, theme.INK)
        latest = date_phrase(reviewed[-1].match.saved, with_time=False)
        ui.text(latest, (points[-1][0], plot.bottom + 18), theme.SMALL, "right" if last else "centre")
