"""The pages that lie over a table: the log of the round, and the score sheet."""

from functools import partial

from pygame import FRect

from assets.inks import PLUM
from game.core.interface import V, View
from game.core.log import story
from game.hosting.snapshot import Snapshot
from game.seat.together import round_title
from game.text.messages import Text, context_msg, joined, msg
from game.text.numbers import figure, round_phrase
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.easing import clamp
from scenes.widgets.panels import sheet
from scenes.widgets.scroll import Scroll

_LOG_WIDTH, _LINE, _FEWEST_LINES, _MOST_LINES = 720, 30, 4, 14
_MOST_ROWS = 12
_ROW, _HEAD, _FOOT, _FIRST_COLUMN, _WILDS = 27, 64, 44, 102, 44


class Log(Scene):
    """Every public move of the round, which is all that a computer player knows of other hands."""

    overlay = True

    def __init__(self, app: App, snapshot: Snapshot[V]) -> None:
        super().__init__(app)
        self.view, self.players = snapshot.view, snapshot.sitting.players
        self.lines = story(self.view.history or (self.view.cut,), snapshot.names)
        self.scroll = Scroll("log")
        self.scroll.reveal(len(self.lines) - 1)

    def draw(self, ui: Ui) -> None:
        title = msg("Log: {round}", round=round_title(self.view)) if self.view.round else msg("Log")
        with sheet(
            ui, title, _LOG_WIDTH, _LINE * clamp(len(self.lines), _FEWEST_LINES, _MOST_LINES) + 1
        ) as room:
            ui.shortcut(("l",), "", self.back)
            self.scroll.draw(ui, room, len(self.lines), _LINE, partial(self._draw_line, ui))

    def _draw_line(self, ui: Ui, row: int, area: FRect) -> None:
        seat, text, _ = self.lines[row]
        ui.add(Target(f"line {row}", area.inflate(-8, -8), default=row == len(self.lines) - 1, ring=4))
        ui.rule(area.left, area.right, area.top)
        if seat is not None:
            ui.emblem(self.players[seat].emblem, (area.left + 18, area.centery), 22)
        style = theme.BODY if seat is not None else theme.BODY.tinted(theme.IVORY)
        ui.text(text, (area.left + 38, area.centery), style, width=area.width - 46)


class ScoreSheet(Scene):
    overlay = True

    def __init__(self, app: App, snapshot: Snapshot[V]) -> None:
        super().__init__(app)
        self.view, self.players = snapshot.view, snapshot.sitting.players
        self.wilds = self.view.wilds_by_round
        self.rows = self.view.rounds or max(1, self.view.round)
        self.scroll = Scroll("sheet")
        self.scroll.reveal(max(0, self.view.round - 1))

    def draw(self, ui: Ui) -> None:
        view, shown = self.view, min(self.rows, _MOST_ROWS)
        margin = _FIRST_COLUMN + _WILDS if self.wilds else _FIRST_COLUMN
        column = min(130, (850 - margin) / view.seats)
        with sheet(
            ui,
            msg("Scores"),
            margin + column * view.seats + 20,
            _HEAD + _ROW * shown + _FOOT + (_ROW if view.coins else 0),
        ) as room:
            ui.shortcut(("c",), "", self.back)
            xs = [room.left + margin + column * (seat + 0.5) for seat in range(view.seats)]
            if self.wilds:
                at = (room.left + _FIRST_COLUMN + _WILDS / 2, room.top + 44)
                ui.text(
                    context_msg("heading over the wild ranks", "Wild"),
                    at,
                    theme.LABEL.tinted(theme.MUTED),
                    "centre",
                )
            for x, player in zip(xs, self.players, strict=True):
                ui.emblem(player.emblem, (x, room.top + 8), 32)
                ui.paragraph(
                    player.shown_name, around((x, room.top + 44), column - 6, 36), theme.LABEL, "centre", True
                )
            ui.box(FRect(room.left + margin, room.top - 8, 1, room.height + 8), theme.RED_INK + "70", 0)
            rounds = FRect(room.left, room.top + _HEAD, room.width, _ROW * shown + 1)
            self.scroll.draw(ui, rounds, self.rows, _ROW, lambda row, at: self._draw_round(ui, at, row, xs))
            self._draw_totals(ui, FRect(room.left, rounds.bottom, room.width, _FOOT), xs)

    def _draw_totals(self, ui: Ui, area: FRect, xs: list[float]) -> None:
        for y in (area.top, area.top + 3):
            ui.rule(area.left, area.right, y, theme.CREAM)
        y = area.centery + 4
        ui.text(msg("Total"), (area.left + 10, y - 8), theme.STRONG)
        aim = msg("Lowest wins") if self.view.rules.lowest_wins else msg("Highest wins")
        ui.text(aim, (area.left + 10, y + 10), theme.NOTE, width=_FIRST_COLUMN - 12)
        for seat, x in enumerate(xs):
            total = ui.text(figure(self.view.scores[seat]), (x, y), theme.FIGURE.sized(21), "centre")
            if self.view.sheet and seat in self.view.winners:
                draw_leaders_ring(ui, total)
        if self.view.coins:
            y = area.bottom + _ROW / 2 + 4
            ui.text(msg("Coins won"), (area.left + 10, y), theme.STRONG)
            for x, coins in zip(xs, self.view.coins, strict=True):
                ui.text(figure(coins, signed=True), (x, y), theme.PROMPT.tinted(theme.COPPER_INK), "centre")

    def _draw_round(self, ui: Ui, area: FRect, number: int, xs: list[float]) -> None:
        view = self.view
        if self.rows > _MOST_ROWS:
            ui.add(Target(f"round {number}", area.inflate(-8, -8), default=number + 1 == view.round, ring=4))
        played = number < len(view.sheet)
        if number + 1 == view.round and not played:
            ui.box(area, theme.WELL, 0)
        ui.rule(area.left, area.right, area.top)
        label = _round_label(view, number + 1)
        ui.text(label, (area.left + 10, area.centery), theme.NOTE, width=_FIRST_COLUMN - 14)
        if self.wilds:
            ui.text(
                self.wilds[number],
                (area.left + _FIRST_COLUMN + _WILDS / 2, area.centery),
                theme.LABEL.tinted(PLUM),
                "centre",
            )
        if played:
            row = view.sheet[number]
            best = min(row) if view.rules.lowest_wins else max(row)
            for x, points in zip(xs, row, strict=True):
                style = (
                    theme.Style("serif-bold", 17, theme.GOOD)
                    if points == best
                    else theme.Style("serif", 17, theme.SKY)
                )
                if points == best:
                    ui.box(around((x, area.centery + 0.5), 44, _ROW - 6), theme.GREEN_PAPER, 10)
                ui.text(figure(points, signed=not view.rules.lowest_wins), (x, area.centery), style, "centre")


def _round_label(view: View, number: int) -> Text:
    label = round_phrase(view.rules.round_word, number, None)
    return joined(" ", [label, "×2"]) if view.counts_double(number) else label


def draw_leaders_ring(ui: Ui, total: FRect) -> None:
    ring = around(total.center, max(34, total.width + 14), total.height + 4)
    ui.box(ring, theme.CLEAR, 12.5, theme.RED_INK, 1.6)
    ui.icon("star", (ring.right + 1, ring.top + 1), 12, theme.RED_INK)
