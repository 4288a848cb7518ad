"""The paper: a column for each person, a row for each round, and the totals."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from assets.inks import PLUM
from game.core.coins import winnings_rows
from game.hosting.snapshot import Snapshot
from game.score_pad.view import PadView, Row
from game.seat.spoken import score_line
from game.text.messages import Text, context_msg, joined, msg
from game.text.numbers import figure, round_phrase
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.table.sheets import column_heading_style, draw_leaders_ring
from scenes.widgets.choices import clicking
from scenes.widgets.panels import BINDING, paper
from scenes.widgets.pictures import draw_coin
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, line_height

_ROW, _LEAST_ROW, _TOTALS, _BAR = 42, 33, 56, 20
_FACE = 36
_NUMBER, _WILD = 46, 44  # the margin's columns
_MARGIN_LINE = theme.RED_INK + "70"
_SCORE = theme.Style("serif-bold", 30, theme.SKY)
_HEADING = theme.SMALL


class Sheet:
    def __init__(self, open_cell: Callable[[int, int], object]) -> None:
        """`open_cell` is given a round and a seat."""
        self._open_cell, self._scroll = open_cell, Scroll("sheet")
        self._followed = 0

    def draw(self, ui: Ui, area: FRect, title: Text, snapshot: Snapshot[PadView]) -> None:
        pad = snapshot.view
        count = pad.round if pad.has_no_more_rounds or pad.finished else pad.rules.rounds(pad.seats)
        if pad.round != self._followed:
            self._followed = pad.round
            self._scroll.reveal(max(0, pad.round - 1))
        ui.title, names = title, snapshot.names
        ui.speak(score_line(msg("Total"), names, map(figure, pad.scores)))
        ui.speak(*(score_line(label, names, won) for label, won in winnings_rows(pad.coins, pad.coin_worth)))
        with ui.unspoken(), paper(ui, area, title):
            column = Column(ui, FRect(area.left, area.top + BINDING, area.width, area.height - BINDING - 4))
            winnings = winnings_rows(pad.coins, pad.coin_worth)[-1:]
            coins = column.take_last(line_height(ui, theme.STRONG) + 6 if winnings else 0)
            totals = column.take_last(_TOTALS)
            margin = _NUMBER + (_WILD if pad.seats < 7 else 8)
            style, lines = _name_style(ui, snapshot.names, (area.width - margin - _BAR) / pad.seats - 4)
            head = column.take(_FACE + 4 + lines * line_height(ui, style))
            fits = count * _LEAST_ROW <= column.rest.height
            tall = min(_ROW, column.rest.height / count - 0.01) if fits else _ROW
            width = (area.width - margin - (6 if fits else _BAR)) / pad.seats
            columns = [FRect(area.left + margin + width * seat, 0, width, 0) for seat in range(pad.seats)]
            for each in columns:
                colour = _MARGIN_LINE if each is columns[0] else theme.LINE
                ui.box(FRect(each.left, head.top, 1, totals.bottom - head.top), colour, 0)
            _draw_names(ui, head, snapshot, columns, style)
            self._scroll.draw(ui, column.rest, count, tall, partial(self._draw_round, ui, snapshot, columns))
            _draw_totals(ui, totals, pad, columns)
            for label, amounts in winnings:
                _draw_winnings(ui, coins, label, amounts, columns)

    def _draw_round(
        self, ui: Ui, snapshot: Snapshot[PadView], columns: list[FRect], index: int, area: FRect
    ) -> None:
        pad, number, margin = snapshot.view, index + 1, columns[0].left - area.left
        is_next = number == pad.round and not (pad.has_no_more_rounds or pad.finished)
        if is_next:
            ui.box(area, theme.WELL, 0)
        ui.rule(area.left, area.right, area.top)
        ink = theme.CREAM if number <= pad.round else theme.FAINT
        doubles = pad.counts_double(number)
        middle = area.left + _NUMBER / 2 - (6 if doubles else 0)
        label = ui.text(figure(number), (middle, area.centery), theme.HEADING.tinted(ink), "centre")
        if doubles:
            ui.text("×2", (label.right + 1, area.centery - 7), theme.SMALL.tinted(theme.IVORY))
        if margin >= _NUMBER + _WILD:
            at = (area.left + _NUMBER + _WILD / 2, area.centery)
            ui.text(pad.wilds_by_round[index], at, theme.HEADING.tinted(PLUM), "centre")
        for seat, column in enumerate(columns if number <= pad.round else ()):
            with ui.about(joined(", ", [round_phrase("round", number, None), snapshot.names[seat]])):
                self._draw_cell(ui, pad, number, seat, column.move_to(top=area.top, height=area.height))

    def _draw_cell(self, ui: Ui, pad: PadView, number: int, seat: int, area: FRect) -> None:
        row, key, inside = pad.rows[number - 1], f"cell {number} {seat}", area.inflate(-6, -6).move(0.5, 0.5)
        cell = row.cells[seat]
        if not cell.plays:
            ui.rule(area.centerx - 9, area.centerx + 9, area.centery, theme.OUTLINE)
            return
        press = clicking(ui, partial(self._open_cell, number, seat))
        ui.add(Target(key, inside, press, ring=4, label=cell_in_words(row, seat)))
        if ui.lit(key):
            ui.box(inside, theme.GOLD_WASH, 4, theme.GOLD, 2)
        if cell.is_blank and (row.is_begun or number < pad.round):
            ui.dashed_box(inside.inflate(-6, -4), theme.BAD, 4)
        style = _SCORE.sized(min(_SCORE.size, max(21, area.width // 3), int(area.height * 0.8)))
        if cell.called:
            ui.box(
                around(inside.center, min(inside.width, 64), inside.height),
                theme.GREEN_PAPER,
                17,
                theme.GOOD,
                1.5,
            )
            style = style.tinted(theme.GOOD)
        if cell.is_written:
            written = ui.text(figure(row.points[seat]), inside.center, style, "centre")
            if cell.adjustments or cell.carried:
                ui.icon("pencil", (min(written.right + 9, inside.right - 5), inside.top + 8), 14, theme.BAD)
        elif extra := row.extra(seat):
            ui.text(figure(extra, signed=True), inside.center, theme.HEADING.tinted(theme.BAD), "centre")


def cell_in_words(row: Row, seat: int) -> Text:
    cell = row.cells[seat]
    score = figure(row.points[seat]) if cell.is_written else context_msg("a cell of the score pad", "blank")
    return joined(", ", [score, msg("Called") if cell.called else None])


def _name_style(ui: Ui, names: Sequence[Text], width: float) -> tuple[theme.Style, int]:
    """The largest in which each name takes one line, or else the smallest, with two."""
    styles = (theme.PROMPT.sized(23), theme.PROMPT.sized(21), theme.STRONG, theme.LABEL)
    fitting = (each for each in styles if all(ui.text_width(name, each) < width for name in names))
    return next(((each, 1) for each in fitting), (column_heading_style(ui, names, width), 2))


def _draw_names(
    ui: Ui, area: FRect, snapshot: Snapshot[PadView], columns: list[FRect], style: theme.Style
) -> None:
    y = (area.top + _FACE + 2 + area.bottom) / 2
    if columns[0].left - area.left >= _NUMBER + _WILD:
        wild = context_msg("heading over the wild ranks", "Wild")
        ui.text(wild, (columns[0].left - 6, y), _HEADING, "right", _NUMBER + _WILD - 10)
    for seat, (player, column) in enumerate(zip(snapshot.sitting.players, columns, strict=True)):
        with ui.faded(0.5 if seat in snapshot.view.absent else 1):
            ui.emblem(player.emblem, (column.centerx, area.top + 2 + _FACE / 2), _FACE)
            words = around((column.centerx, y), column.width - 4, area.height - _FACE - 2)
            ui.paragraph(player.shown_name, words, style, "centre", middle=True)


def _draw_totals(ui: Ui, area: FRect, pad: PadView, columns: list[FRect]) -> None:
    for y in (area.top, area.top + 3):
        ui.rule(area.left, area.right, y, theme.CREAM)
    y, margin = area.centery + 3, columns[0].left - area.left
    if ui.text_width(msg("Total"), theme.STRONG) < margin - 8:
        ui.text(msg("Total"), (area.left + margin / 2, y), theme.STRONG, "centre")
    style = theme.FIGURE.sized(min(42, max(21, columns[0].width // 2.6)))
    is_settled = bool(pad.sheet) and pad.first_blank is None and len(pad.winners) < pad.seats
    for seat, column in enumerate(columns):
        ink = theme.FAINT if seat in pad.gone else theme.CREAM
        total = ui.text(figure(pad.scores[seat]), (column.centerx, y), style.tinted(ink), "centre")
        if is_settled and seat in pad.winners:
            draw_leaders_ring(ui, total)


def _draw_winnings(ui: Ui, area: FRect, label: Text, amounts: Sequence[Text], columns: list[FRect]) -> None:
    margin = columns[0].left - area.left
    if ui.text_width(label, _HEADING) < margin - 8:
        ui.text(label, (area.left + margin / 2, area.centery), _HEADING, "centre")
    else:
        draw_coin(ui, (area.left + margin / 2, area.centery), 20)
    for amount, column in zip(amounts, columns, strict=True):
        ui.text(amount, (column.centerx, area.centery), theme.STRONG.tinted(theme.COPPER_INK), "centre")
