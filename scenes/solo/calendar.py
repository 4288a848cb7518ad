"""The daily deal's calendar."""

import calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.core.interface import View
from game.hosting.host import AnyHost
from game.seat.spoken import titled
from game.solo import daily
from game.storage.data_folder import Matches
from game.storage.summary import Summary
from game.text.dates import MONTHS, SHORT_MONTHS, SHORT_WEEKDAYS, WEEKDAYS, day_phrase
from game.text.messages import Message, Text, capitalized, context_msg, msg, sentences
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.solo.day_result import DayResult
from scenes.solo.page import ChallengeMode, SoloPage
from scenes.widgets import pictures
from scenes.widgets.buttons import button
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import paper
from scenes.widgets.text_layout import Column, line_height

_ABOUT = msg(
    "Four rounds, and the same cards for everyone. Your first try counts. Then see what Expert made of them."
)
_HOW_TO_EARN = msg("Play every day of a month to earn its medal. Days that you catch up count.")
_SMALLEST_PICTURE = 70
_MARKS = {
    "star": msg("As good as Expert"),
    "check": context_msg("daily deal", "Played"),
    "pause": context_msg("daily deal", "Begun"),
}


class _DailyMode(ChallengeMode):
    def onward(self, view: View) -> tuple[Text, bool]:
        return (msg("Compare with Expert"), True) if view.finished else super().onward(view)


class Calendar(SoloPage):
    title = msg("Daily deal")

    def __init__(self, app: App) -> None:
        self._clock = app.today()
        self._chosen: date | None = None  # until then, today
        super().__init__(app)

    @property
    def today(self) -> date:
        return self.results.today(self._clock)

    @property
    def chosen(self) -> date:
        return self._chosen or self.today

    def follow(self, matches: Matches) -> None:
        self.results = daily.DailyResults(matches.challenges, self.person.person_id)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._clock != self.app.today():
            self._clock = self.app.today()
            self.app.refresh()

    def draw_body(self, ui: Ui, room: FRect) -> None:
        month = FRect(room.left, room.top + 4, room.width * 0.62, room.height - 6)
        with paper(ui, month):
            self._draw_month(ui, month.inflate(-28, -16))
        self._draw_day(ui, FRect(month.right + 24, month.top, room.right - month.right - 24, month.height))

    def _draw_month(self, ui: Ui, area: FRect) -> None:
        first = self.chosen.replace(day=1)
        ui.text(
            capitalized(
                context_msg("date", "{month} {year}", month=MONTHS[first.month - 1], year=first.year)
            ),
            (area.centerx, area.top + 22),
            theme.TITLE.sized(26),
            "centre",
        )
        for step, icon, keys in ((-1, "left", ("[", "pad lb")), (1, "right", ("]", "pad rb"))):
            place = around((area.centerx + step * 170, area.top + 22), 38, 34)
            to = self._nearest_in_another_month(step)
            key, name = (
                ("next month", msg("Next month")) if step > 0 else ("previous month", msg("Previous month"))
            )
            press = partial(setattr, self, "_chosen", to)
            button(
                ui,
                place,
                "",
                press,
                key=key,
                icon=icon,
                keys=keys,
                refusal=None if to else "",
                repeats=True,
                name=name,
            )
        self._draw_medal(ui, FRect(area.right - 44, area.top - 8, 44, 56), self.results.has_medal(first))
        weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
        grid = FRect(area.left, area.top + 72, area.width, area.height - 102)
        for day, place in zip(weeks[0], columns(grid, 7, 5), strict=True):
            with ui.unspoken():
                ui.text(SHORT_WEEKDAYS[day.weekday()], (place.centerx, grid.top - 13), theme.SMALL, "centre")
        tall = grid.height / len(weeks)
        for line, week in enumerate(weeks):
            places = columns(FRect(grid.left, grid.top + tall * line, grid.width, tall - 5), 7, 5)
            for day, place in zip(week, places, strict=True):
                if day.month == first.month:
                    self._draw_cell(ui, place, day)
        x = area.centerx - sum(ui.text_width(words, theme.CAPTION) + 44 for words in _MARKS.values()) / 2
        for mark, words in _MARKS.items():
            _draw_mark(ui, mark, (x + 18, area.bottom - 14), 15)
            with ui.unspoken():
                x = ui.text(words, (x + 30, area.bottom - 14), theme.CAPTION).right + 14

    def _draw_medal(self, ui: Ui, area: FRect, is_earned: bool) -> None:
        """Until it is, its empty place says how."""
        words = msg("A medal: you played every day of this month.") if is_earned else _HOW_TO_EARN
        ui.add(Target("medal", area, partial(self.app.say, words), label=words))
        disc = around((area.centerx, area.bottom - 21), 38, 38)
        if not is_earned:
            ui.dashed_box(disc, ui.ink(theme.FAINT), 19)
            ui.icon("trophy", disc.center, 20, theme.FAINT)
            return
        for step, colour in ((-1, theme.RIBBON[1]), (1, theme.RIBBON[0])):
            ui.polyline([(area.centerx + 11 * step, area.top + 4), disc.center], colour, 11)
        face, rim, shine = theme.COPPER
        ui.box(disc, face, 19, rim, 2.5)
        ui.box(disc.inflate(-9, -9), shine, 15)
        ui.icon("trophy", disc.center, 21, rim)

    def _draw_cell(self, ui: Ui, area: FRect, day: date) -> None:
        key, match, size = f"day {day}", self.results.first.get(day), ui.type_size(theme.LABEL) + 9
        corner = (area.left + size / 2 + 4, area.top + size / 2 + 2)
        if day > self.today and not match:
            with ui.unspoken():
                ui.text(str(day.day), corner, theme.LABEL.tinted(theme.FAINT), "centre")
            return
        if ui.focused(key) and self.chosen != day:
            self._chosen = day
            ui.again()
        name = titled(day_phrase(day), [_MARKS[_mark_of(match)]] if match else [])
        tile(ui, key, area, partial(self._choose, day), label=name)
        if day == self.chosen:
            ui.box(area, theme.CHOSEN_WASH, edge=theme.CHOSEN_EDGE, width=2.5)
        if day == self.today:
            ui.box(around(corner, size, size), theme.RIBBON[1], size / 2)
        ui.text(
            str(day.day),
            corner,
            theme.LABEL.tinted(theme.PAPER if day == self.today else theme.CREAM),
            "centre",
        )
        if match:
            _draw_mark(ui, _mark_of(match), (area.right - 17, area.top + 16), 19)
        if match and match.finished:
            ui.text(str(match.scores[0]), (area.centerx, area.bottom - 16), theme.STRONG, "centre")

    def _draw_day(self, ui: Ui, area: FRect) -> None:
        day, match, x = self.chosen, self.results.first.get(self.chosen), area.centerx
        column, is_today = Column(ui, area, "centre"), day == self._clock
        label, words = _invitation(match, is_today)
        if self.today != self._clock:
            wrong = msg(
                "This computer’s clock says {day}. Set it right for today’s deal.",
                day=day_phrase(self._clock),
            )
            column.write_last(wrong, theme.NOTE.tinted(theme.BAD), 6)
        counts = column.take_last(line_height(ui, theme.TITLE, theme.CAPTION, theme.CAPTION), 14)
        place = column.take_last(50, 10).inflate(240 - area.width, 0)
        about = column.take_last(column.height_of(_ABOUT, theme.BODY.sized(15)) + 2, 4)
        ui.paragraph(words, about, theme.BODY.sized(15), "centre", True)
        column.write_last(msg("Today") if is_today else WEEKDAYS[day.weekday()], theme.TITLE.sized(28), 6)
        if (size := round(min(130, column.rest.height * 0.7))) >= _SMALLEST_PICTURE:
            pictures.fan(ui, [None] * 5, (x, column.rest.centery - size * 0.1), size)
            pictures.calendar_leaf(ui, day, (x, column.rest.centery + size * 0.22), size * 0.82)
        play = partial(self._play, day)
        button(ui, place, label, play, "primary", key="play", default=True, style=theme.HEADING)
        month = [each for each in self.results.first.values() if _is_in_month(each, day)]
        stars = sum(_mark_of(each) == "star" for each in month)
        figures = {
            context_msg("daily deals", "in a row"): self.results.streak(self.today),
            context_msg("daily deals", "played in {month}", month=SHORT_MONTHS[day.month - 1]): len(month),
            context_msg("daily deals", "starred"): stars,
        }
        for (name, count), place in zip(figures.items(), columns(counts, len(figures), 4), strict=True):
            figure = Column(ui, place, "centre")
            figure.write(str(count), theme.TITLE)
            figure.write(name, theme.CAPTION)

    def _nearest_in_another_month(self, step: int) -> date | None:
        """Every day up to today can be opened, and any later one that a wrong clock let be played."""
        first = self.chosen.replace(day=1)
        if step < 0:
            earlier = (
                day for day in (*self.results.first, min(self.today, first - timedelta(1))) if day < first
            )
            return max((day for day in earlier if day >= daily.FIRST_DAY), default=None)
        start = (first + timedelta(31)).replace(day=1)
        if start <= self.today:
            return self.today if (start.year, start.month) == (self.today.year, self.today.month) else start
        return min((day for day in self.results.first if start <= day <= daily.LAST_DAY), default=None)

    def _choose(self, day: date) -> None:
        """The focus chooses a day as it passes, so a key pressed on one plays it."""
        if self.app.device != "mouse":
            self.focus = "play"
        self._chosen = day

    def _play(self, day: date, practice: bool = False) -> None:
        """Or shows the result, if the try is over."""
        app = self.app
        host = self.open(partial(daily.try_at, day, self.person, app.data, practice))
        if host is None:
            return
        if host.public.finished:
            host.close()
            app.push(self._result(host))
        elif self.results.is_done(day) and not practice:
            host.close()
            self.refuse(msg("That day’s record stops before the end, so it can be carried on from there."))
            self.uncovered()
        else:
            self._chosen, self.focus = None if day == self.today else day, "play"
            app.push(_DailyMode(app, host, self._result).table)

    def _result(self, host: AnyHost) -> DayResult:
        def again(day: date) -> None:
            self.app.pop()
            self._play(day, practice=True)

        return DayResult(self.app, host, again)


def _invitation(match: Summary | None, is_today: bool) -> tuple[Message, Text]:
    """A day's button, and the words above it."""
    if match is None:
        return msg("Play") if is_today else msg("Catch up"), _ABOUT
    if match.finished:
        if match.par is None:
            return msg("See the result"), msg("You scored {score}.", score=match.scores[0])
        return msg("See the result"), sentences(
            daily.result_message(match.scores[0], match.par), daily.place_message(match.places)
        )
    if not match.round:
        return msg("Carry on"), _ABOUT
    total = match.rounds or match.round
    return msg("Carry on"), msg("You stopped in round {number} of {total}.", number=match.round, total=total)


def _is_in_month(match: Summary, day: date) -> bool:
    return match.finished and match.daily is not None and match.daily.replace(day=1) == day.replace(day=1)


def _mark_of(match: Summary) -> str:
    if not match.finished:
        return "pause"
    return "star" if match.par is not None and match.scores[0] <= match.par else "check"


def _draw_mark(ui: Ui, mark: str, centre: Point, size: float) -> None:
    ui.icon(mark, centre, size, {"star": theme.IVORY, "check": theme.GOOD}.get(mark, theme.SKY))
