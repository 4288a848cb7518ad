"""How a match went: each player's total round by round, and the figures that show the deals were fair."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from assets.emblems import emblem_colour, known_emblem
from assets.vector import mix
from game.core.interface import View
from game.hosting.host import Ending
from game.players.sitting import Player
from game.text.messages import msg
from game.text.numbers import figure
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.captions import deal_sentence
from scenes.widgets.panels import sheet
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, line_height

_SIZE, _LUCK = (850, 450), 330
_MARKER = 20
_HEADINGS = {
    ("round", True): msg("Totals by round: the lowest wins"),
    ("round", False): msg("Totals by round: the highest wins"),
    ("hand", True): msg("Totals by hand: the lowest wins"),
    ("hand", False): msg("Totals by hand: the highest wins"),
}
_GRID_STEPS = (5, 10, 25, 50, 100, 250, 500, 1000, 5000, 10_000)


class HowItWent(Scene):
    overlay = True

    def __init__(self, app: App, view: View, players: Sequence[Player], ending: Ending) -> None:
        super().__init__(app)
        self.view, self.players, self.ending = view, players, ending
        self._scroll = Scroll("luck")

    def draw(self, ui: Ui) -> None:
        view, luck = self.view, self.ending.luck
        with sheet(ui, msg("How it went"), *_SIZE) as room:
            ui.shortcut(("h",), "", self.back)
            whole = Column(ui, room, "centre")
            if view.cut.draws:  # or else the game dealt nothing
                whole.write_last(deal_sentence(self.ending.seed), theme.NOTE, 6)
            chart = Column(ui, whole.rest.move_to(width=room.width - _LUCK if luck else room.width), "centre")
            chart.write(_HEADINGS[view.rules.round_word, view.rules.lowest_wins], theme.LABEL, 6)
            _draw_chart(ui, chart.rest, view, self.players)
            if luck:
                side = FRect(chart.rest.right + 10, room.top, _LUCK - 10, whole.rest.height)
                tall = 8 + max(
                    ui.paragraph_height(player.shown_name, side.width - 66, theme.LABEL)
                    + ui.paragraph_height(remark, side.width - 66, theme.CAPTION)
                    for player, remark in zip(self.players, luck, strict=True)
                )
                self._scroll.draw(ui, side, len(luck), tall, partial(self._draw_luck, ui), 1.5)

    def _draw_luck(self, ui: Ui, seat: int, area: FRect) -> None:
        ui.add(Target(f"luck {seat}", area))
        ui.emblem(self.players[seat].emblem, (area.left + 20, area.centery), 36)
        words = Column(ui, area.inflate(-44, 0).move(22, 0))
        pieces = (self.players[seat].shown_name, theme.LABEL), (self.ending.luck[seat], theme.CAPTION)
        words.centre(*pieces)
        for piece in pieces:
            words.write(*piece)


def totals_by_round(view: View, seat: int) -> list[int]:
    totals = [view.scores[seat]]
    for points in reversed(view.sheet):
        totals.insert(0, totals[0] - points[seat])
    return totals


def _draw_chart(ui: Ui, area: FRect, view: View, players: Sequence[Player]) -> None:
    """Each line ends in its player's emblem, so that none is known by colour alone."""
    lines = [totals_by_round(view, seat) for seat in range(view.seats)]
    least, most = min(0, *map(min, lines)), max(1, *map(max, lines))
    step = next((step for step in _GRID_STEPS if (most - least) / step <= 5), most - least)
    low, high = least // step * step, -(-most // step) * step
    axis, foot = ui.text_width("0000", theme.SMALL) + 8, line_height(ui, theme.SMALL) + 8
    plot = FRect(area.left + axis, area.top + 10, area.width - axis - 44, area.height - 10 - foot)
    rounds = max(1, len(view.sheet))

    def place(number: int, total: int) -> tuple[float, float]:
        across, up = plot.width * number / rounds, plot.height * (total - low) / (high - low)
        return plot.left + across, plot.bottom - up

    for total in range(low, high + 1, step):
        y = place(0, total)[1]
        ui.rule(plot.left, plot.right, y, theme.OUTLINE if total == 0 else theme.LINE)
        ui.text(figure(total), (plot.left - 8, y), theme.SMALL, "right")
    for number in range(rounds, 0, -(1 + rounds // 13)):
        ui.text(str(number), (place(number, 0)[0], plot.bottom + foot / 2 + 2), theme.SMALL, "centre")
    ends = _spread([place(rounds, line[-1])[1] for line in lines], plot.bottom)
    for seat, (line, player) in enumerate(zip(lines, players, strict=True)):
        points = [place(number, total) for number, total in enumerate(line)]
        colour, marker = (
            mix(emblem_colour(known_emblem(player.emblem)), theme.INK, 0.35),
            (plot.right + 28, ends[seat]),
        )
        ui.polyline(points, colour, 3.5 if seat in view.winners else 2)
        ui.polyline([points[-1], marker], colour, 1)
        ui.emblem(player.emblem, marker, _MARKER)


def _spread(heights: list[float], floor: float) -> list[float]:
    """The same heights, moved just enough that no two markers overlap."""
    spread, order = list(heights), sorted(range(len(heights)), key=heights.__getitem__)
    above = -math.inf
    for index in order:
        above = spread[index] = max(spread[index], above + _MARKER)
    below = floor + _MARKER
    for index in reversed(order):
        below = spread[index] = min(spread[index], below - _MARKER)
    return spread
