"""The story of a match: each player's total round by round, with the turning points."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from assets.emblems import emblem_colour, known_emblem
from assets.vector import mix
from game.analysis.story import running_totals, turning_points
from game.core.advice import Grade
from game.core.interface import View
from game.players.sitting import Sitting
from game.text.messages import Text, context_msg, joined, msg
from game.text.numbers import figure, round_phrase
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.review.grades import GRADE_TITLES, draw_grade
from scenes.widgets.choices import clicking
from scenes.widgets.panels import paper
from scenes.widgets.text_layout import Column, line_height

_MARKER, _MARK, _LEAST_PLOT = 20, 17, 150
_PIN = theme.Style("bold", 11, theme.PAPER)
_HEADINGS = {
    ("round", True): msg("Totals by round: the lowest wins"),
    ("round", False): msg("Totals by round: the highest wins"),
    ("hand", True): msg("Totals by hand: the lowest wins"),
    ("hand", False): msg("Totals by hand: the highest wins"),
}
_GRID_STEPS = (5, 10, 25, 50, 100, 250, 500, 1000, 5000, 10_000)


class Chart:
    """Each round is a column that can be pressed. They are numbered from 0 here."""

    def __init__(self, view: View, sitting: Sitting, open_round: Callable[[int], object]) -> None:
        self.view, self.sitting, self._open = view, sitting, open_round
        self.totals, self.turns = running_totals(view), turning_points(view, sitting.shown_names)
        least, most = min(0, *map(min, self.totals)), max(1, *map(max, self.totals))
        step = next((step for step in _GRID_STEPS if (most - least) / step <= 5), most - least)
        self._grid = range(least // step * step, math.ceil(most / step) * step + 1, step)

    def pointed_at(self, ui: Ui) -> int | None:
        return next((number for number in range(len(self.view.sheet)) if ui.lit(f"round {number}")), None)

    def draw(self, ui: Ui, area: FRect, marks: Mapping[int, Grade]) -> None:
        """`marks` has the worst grade of each round that deserves another look."""
        rules, rounds = self.view.rules, max(1, len(self.view.sheet))
        with paper(ui, area):
            column = Column(ui, area.inflate(-24, -16), "centre")
            column.write(_HEADINGS[rules.round_word, rules.lowest_wins], theme.LABEL, 4)
            pins = self._draw_turning_points(ui, column)
            axis = max(ui.text_width(figure(each), theme.SMALL) for each in self._grid) + 8
            room = FRect(
                column.rest.left + axis, column.rest.top, column.rest.width - axis - 36, column.rest.height
            )
            foot = line_height(ui, theme.SMALL) + _pin_size(ui) / 2 + (_MARK if marks else 0)
            plot = FRect(room.left, room.top + 10, room.width, room.height - 10 - foot)
            for number in range(len(self.view.sheet)):
                centre = (self._place(plot, number + 1, 0)[0], room.centery)
                self._draw_round(ui, around(centre, plot.width / rounds, room.height), plot, number, marks)
            with ui.unspoken():
                self._draw_lines(ui, plot)
                taken: list[Point] = []
                for pin, (number, seat) in enumerate(pins, 1):
                    x, y = self._place(plot, number, self.totals[number][seat])
                    _draw_pin(ui, (x, y + (_MARK + 2) * taken.count((x, y))), pin)
                    taken.append((x, y))

    def _place(self, plot: FRect, played: int, total: int) -> Point:
        low, high = self._grid[0], self._grid[-1]
        across = plot.width * played / max(1, len(self.view.sheet))
        return plot.left + across, plot.bottom - plot.height * (total - low) / (high - low)

    def _draw_turning_points(self, ui: Ui, column: Column) -> list[tuple[int, int]]:
        """As many as leave room for the chart. Returns each one's round and seat, in order."""
        width, spare, shown = column.rest.width - 26, column.rest.height - _LEAST_PLOT, []
        for number, seat, text in self.turns:
            line = joined(" · ", [round_phrase(self.view.rules.round_word, number, None), text])
            tall = ui.paragraph_height(line, width, theme.NOTE) + 3
            if (spare := spare - tall) >= 0:
                shown.append((number, seat, line, tall))
        shown.sort(key=lambda each: each[0])
        lines = Column(ui, column.take_last(sum(tall for *_, tall in shown), 2))
        for pin, (*_, line, tall) in enumerate(shown, 1):
            place = lines.take(tall)
            with ui.unspoken():
                _draw_pin(ui, (place.left + 10, place.centery), pin)
            ui.paragraph(line, place.move_to(left=place.left + 26, width=width), theme.NOTE, middle=True)
        return [(number, seat) for number, seat, *_ in shown]

    def _draw_round(self, ui: Ui, area: FRect, plot: FRect, number: int, marks: Mapping[int, Grade]) -> None:
        key, grade, rounds = f"round {number}", marks.get(number), len(self.view.sheet)
        press = clicking(ui, partial(self._open, number))
        ui.add(Target(key, area, press, ring=4, label=self._round_label(number, grade)))
        if ui.lit(key):
            ui.box(area, theme.GOLD_WASH, 4, theme.GOLD_LINE)
        if (rounds - 1 - number) % (1 + rounds // 15) == 0:
            y = plot.bottom + (_pin_size(ui) + ui.type_size(theme.SMALL)) / 2  # under a pin on the axis
            ui.text(figure(number + 1), (area.centerx, y), theme.SMALL, "centre")
        if grade:
            draw_grade(ui, (area.centerx, area.bottom - _MARK / 2 - 2), grade, _MARK)

    def _round_label(self, number: int, grade: Grade | None) -> Text:
        scores = (
            context_msg("a player’s score", "{name}: {score}", name=name, score=figure(points))
            for name, points in zip(self.sitting.shown_names, self.view.sheet[number], strict=True)
        )
        title = round_phrase(self.view.rules.round_word, number + 1, None)
        return joined(", ", [title, *scores, GRADE_TITLES[grade] if grade else None])

    def _joined(self, seat: int) -> int:
        """A latecomer's first round, or else 0."""
        rounds = len(self.view.sheet)
        first = next(
            (number for number in range(1, rounds + 1) if seat in self.view.seats_in(number)), rounds
        )
        return 0 if first == 1 else first

    def _draw_lines(self, ui: Ui, plot: FRect) -> None:
        """Each ends in its player's emblem, so that none is known by colour alone."""
        every = 1 if plot.height / len(self._grid) > line_height(ui, theme.SMALL) else 2
        for total in self._grid:
            y = self._place(plot, 0, total)[1]
            ui.rule(plot.left, plot.right, y, theme.OUTLINE if total == 0 else theme.LINE)
            if total // self._grid.step % every == 0:
                ui.text(figure(total), (plot.left - 8, y), theme.SMALL, "right")
        lines = [
            [self._place(plot, played, row[seat]) for played, row in enumerate(self.totals)][
                self._joined(seat) :
            ]
            for seat in range(self.view.seats)
        ]
        size = round(min(_MARKER, (plot.height + _MARKER) / len(lines)))
        ends = _spread([points[-1][1] for points in lines], plot.bottom, size)
        for seat, (points, player) in enumerate(zip(lines, self.sitting.players, strict=True)):
            colour = mix(emblem_colour(known_emblem(player.emblem)), theme.INK, 0.35)
            marker = (plot.right + 28, ends[seat])
            if points[1:]:
                ui.polyline(points, colour, 3.5 if seat in self.view.winners else 2)
            ui.polyline([points[-1], marker], colour, 1)
            ui.emblem(player.emblem, marker, size)


def _pin_size(ui: Ui) -> float:
    return ui.type_size(_PIN) + 6


def _draw_pin(ui: Ui, centre: Point, number: int) -> None:
    size = _pin_size(ui)
    ui.box(around(centre, size, size), theme.PENCIL, 4, theme.PAPER)
    ui.text(figure(number), centre, _PIN, "centre")


def _spread(heights: list[float], floor: float, size: float) -> list[float]:
    """The same heights, moved just enough that no two markers overlap."""
    spread, order = list(heights), sorted(range(len(heights)), key=heights.__getitem__)
    above = -math.inf
    for index in order:
        above = spread[index] = max(spread[index], above + size)
    below = floor + size
    for index in reversed(order):
        below = spread[index] = min(spread[index], below - size)
    return spread
