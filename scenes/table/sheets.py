"""The pages that lie over a table: the log of the round, and the score sheet."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from assets.inks import PLUM
from game.core.coins import winnings_rows
from game.core.interface import V, View
from game.core.log import story
from game.hosting.snapshot import Snapshot
from game.seat.spoken import score_line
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

_LOG_WIDTH, _FEWEST_LINES, _WIDEST, _TALLEST = 720, 4, 864, 460
_HEAD = 72
_WILD = context_msg("heading over the wild ranks", "Wild")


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
        width = min(_LOG_WIDTH * ui.pen.text_scale, _WIDEST)
        line = 10 + max(ui.paragraph_height(each.text, width - 60, theme.BODY) for each in self.lines)
        with sheet(
            ui, title, width, line * clamp(len(self.lines), _FEWEST_LINES, _TALLEST // line) + 1
        ) as room:
            ui.shortcut(("l",), "", self.back)
            self.scroll.draw(ui, room, len(self.lines), line, partial(self._draw_line, ui))

    def _draw_line(self, ui: Ui, row: int, area: FRect) -> None:
        seat, text, _ = self.lines[row]
        ui.add(Target(f"line {row}", area.inflate(-8, -8), default=row == len(self.lines) - 1, ring=4))
        ui.rule(area.left, area.right, area.top)
        if seat is not None:
            ui.emblem(self.players[seat].emblem, (area.left + 18, area.centery), 22)
        style = theme.BODY if seat is not None else theme.BODY.tinted(theme.IVORY)
        ui.paragraph(text, FRect(area.left + 38, area.top, area.width - 42, area.height), style, middle=True)


class ScoreSheet(Scene):
    overlay = True
    _first_column = _wild_column = _shown = 0  # their widths, and how many rounds are in sight, as last drawn

    def __init__(self, app: App, snapshot: Snapshot[V]) -> None:
        super().__init__(app)
        self.view, self.players = snapshot.view, snapshot.sitting.players
        self.aim = msg("Lowest wins") if self.view.rules.lowest_wins else msg("Highest wins")
        self.wilds = self.view.wilds_by_round
        self.rows = self.view.rounds or max(1, self.view.round)
        self.scroll = Scroll("sheet")
        self.scroll.reveal(max(0, self.view.round - 1))

    def draw(self, ui: Ui) -> None:
        view, scale = self.view, ui.pen.text_scale
        self._first_column, line, foot = self._first_width(ui), round(27 * scale), round(44 * scale)
        self._wild_column = round(ui.text_width(_WILD, theme.LABEL)) + 12
        coins = line * len(winnings_rows(view.coins, view.coin_worth))
        self._shown = shown = min(self.rows, (_TALLEST - _HEAD - foot - coins) // line)
        margin = self._first_column + self._wild_column if self.wilds else self._first_column
        column = min(130, (_WIDEST - 20 - margin) / view.seats)
        width, height = margin + column * view.seats + 20, _HEAD + line * shown + foot + coins
        with ui.unspoken(), sheet(ui, msg("Scores"), width, height) as room:
            ui.shortcut(("c",), "", self.back)
            names = [player.shown_name for player in self.players]
            ui.speak(score_line(msg("Total"), names, map(figure, view.scores)))
            ui.speak(
                *(score_line(label, names, won) for label, won in winnings_rows(view.coins, view.coin_worth))
            )
            xs = [room.left + margin + column * (seat + 0.5) for seat in range(view.seats)]
            if self.wilds:
                at = (room.left + self._first_column + self._wild_column / 2, room.top + 48)
                ui.text(_WILD, at, theme.LABEL.tinted(theme.MUTED), "centre")
            style = column_heading_style(ui, names, column - 6)
            for x, player in zip(xs, self.players, strict=True):
                ui.emblem(player.emblem, (x, room.top + 8), 32)
                ui.paragraph(
                    player.shown_name, around((x, room.top + 48), column - 6, 42), style, "centre", True
                )
            ui.box(FRect(room.left + margin, room.top - 8, 1, room.height + 8), theme.RED_INK + "70", 0)
            rounds = FRect(room.left, room.top + _HEAD, room.width, line * shown + 1)
            self.scroll.draw(ui, rounds, self.rows, line, lambda row, at: self._draw_round(ui, at, row, xs))
            self._draw_totals(ui, FRect(room.left, rounds.bottom, room.width, foot), xs, line)

    def _first_width(self, ui: Ui) -> int:
        return round(max(102 * ui.pen.text_scale, ui.text_width(self.aim, theme.NOTE) + 14))

    def _draw_totals(self, ui: Ui, area: FRect, xs: list[float], line: float) -> None:
        for y in (area.top, area.top + 3):
            ui.rule(area.left, area.right, y, theme.CREAM)
        y = area.centery + 4
        ui.text(msg("Total"), (area.left + 10, y - ui.type_size(theme.NOTE) / 2 - 1), theme.STRONG)
        ui.text(self.aim, (area.left + 10, y + ui.type_size(theme.STRONG) / 2 + 2), theme.NOTE)
        for seat, x in enumerate(xs):
            total = ui.text(figure(self.view.scores[seat]), (x, y), theme.FIGURE.sized(21), "centre")
            if self.view.sheet and seat in self.view.winners:
                draw_leaders_ring(ui, total)
        for row, (label, sums) in enumerate(winnings_rows(self.view.coins, self.view.coin_worth)):
            y = area.bottom + line * (row + 0.5) + 4
            ui.text(label, (area.left + 10, y), theme.STRONG)
            for x, won in zip(xs, sums, strict=True):
                ui.text(won, (x, y), theme.PROMPT.tinted(theme.COPPER_INK), "centre")

    def _draw_round(self, ui: Ui, area: FRect, number: int, xs: list[float]) -> None:
        view = self.view
        played, names = number < len(view.sheet), [player.shown_name for player in self.players]
        spoken = score_line(
            _round_label(view, number + 1), names, map(figure, view.sheet[number] if played else ())
        )
        if self.rows > self._shown:
            is_now = number + 1 == view.round
            ui.add(Target(f"round {number}", area.inflate(-8, -8), default=is_now, ring=4, label=spoken))
        elif played:
            ui.speak(spoken)
        if number + 1 == view.round and not played:
            ui.box(area, theme.WELL, 0)
        ui.rule(area.left, area.right, area.top)
        label = _round_label(view, number + 1)
        ui.text(label, (area.left + 10, area.centery), theme.NOTE, width=self._first_column - 14)
        if self.wilds:
            ui.text(
                self.wilds[number],
                (area.left + self._first_column + self._wild_column / 2, area.centery),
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
                    ui.box(
                        around((x, area.centery + 0.5), ui.type_size(style) + 27, area.height - 6),
                        theme.GREEN_PAPER,
                        10,
                    )
                ui.text(figure(points, signed=not view.rules.lowest_wins), (x, area.centery), style, "centre")


def _round_label(view: View, number: int) -> Text:
    label = round_phrase(view.rules.round_word, number, None)
    return joined(" ", [label, "×2"]) if view.counts_double(number) else label


def column_heading_style(ui: Ui, names: Sequence[Text], width: float) -> theme.Style:
    """Smaller type, where a name would otherwise break in the middle of a word."""
    words = [word for name in names for word in ui.word(name).split()]
    usual, small = (theme.LABEL.sized(size / ui.pen.text_scale) for size in (theme.LABEL.size, 12))
    fitting = (
        style for style in (theme.LABEL, usual, small) if all(ui.text_width(w, style) <= width for w in words)
    )
    return next(fitting, usual)


def draw_leaders_ring(ui: Ui, total: FRect) -> None:
    ring = around(total.center, max(34, total.width + 14), total.height + 4)
    ui.box(ring, theme.CLEAR, 12.5, theme.RED_INK, 1.6)
    ui.icon("star", (ring.right + 1, ring.top + 1), 12, theme.RED_INK)
