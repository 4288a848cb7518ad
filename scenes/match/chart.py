"""How a match went: each player's total round by round, and the figures that show the deals were fair."""

import math
from collections.abc import Sequence

from pygame import FRect

from assets.emblems import emblem_colour, known_emblem
from assets.vector import mix
from game.core.interface import View
from game.hosting.host import Ending
from game.players.sitting import Player
from game.text.messages import msg
from game.text.numbers import figure
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.captions import deal_phrase
from scenes.widgets.panels import sheet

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

    def draw(self, ui: Ui) -> None:
        view, luck = self.view, self.ending.luck
        with sheet(ui, msg("How it went"), *_SIZE) as room:
            ui.shortcut(("h",), "", self.back)
            chart = FRect(room.topleft, (room.width - _LUCK if luck else room.width, room.height - 26))
            heading = _HEADINGS[view.rules.round_word, view.rules.lowest_wins]
            ui.text(heading, (chart.centerx, chart.top + 4), theme.STRONG.tinted(theme.MUTED), "centre")
            _draw_chart(ui, chart.inflate(0, -24).move(0, 12), view, self.players)
            for seat, remark in enumerate(luck):
                x, y = chart.right + 18, chart.centery + 50 * (seat - (view.seats - 1) / 2)
                ui.emblem(self.players[seat].emblem, (x + 16, y), 32)
                ui.text(self.players[seat].shown_name, (x + 40, y - 9), theme.STRONG, width=_LUCK - 58)
                ui.text(remark, (x + 40, y + 11), theme.CAPTION, width=_LUCK - 58)
            ui.text(
                deal_phrase(self.ending.seed),
                (room.centerx, room.bottom - 4),
                theme.NOTE,
                "centre",
                room.width,
            )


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
    plot = FRect(area.left + 36, area.top + 10, area.width - 36 - 44, area.height - 34)
    rounds = max(1, len(view.sheet))

    def place(number: int, total: int) -> tuple[float, float]:
        across, up = plot.width * number / rounds, plot.height * (total - low) / (high - low)
        return plot.left + across, plot.bottom - up

    for total in range(low, high + 1, step):
        y = place(0, total)[1]
        ui.rule(plot.left, plot.right, y, theme.OUTLINE if total == 0 else theme.LINE)
        ui.text(figure(total), (plot.left - 8, y), theme.SMALL, "right")
    for number in range(rounds, 0, -(1 + rounds // 13)):
        ui.text(str(number), (place(number, 0)[0], plot.bottom + 14), theme.SMALL, "centre")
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
