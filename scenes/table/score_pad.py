"""The score pad: in its corner during play, and in the middle of the table to be written on."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from pygame import FRect

from game.core.interface import View
from game.hosting.snapshot import Snapshot
from game.players.sitting import Player
from game.text.messages import Text, joined, msg
from game.text.numbers import figure, round_phrase
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.easing import clamp, ease_out
from scenes.paint.reuse import reused
from scenes.table.coins import draw_coin
from scenes.table.count import Count
from scenes.widgets.choices import columns

_BINDING, _OPEN_BINDING, _MOST_IN_A_ROW = 15, 34, 4
_MARGIN, _COLUMN, _ALL_COLUMNS, _OPEN_HEIGHTS = 88, 76, 496, (130, 152)
_REASON_LINE = 23
_HEADING = theme.Style("bold", 11, theme.IVORY)
_HEADLINE = theme.Style("serif-bold", 22, theme.IVORY)
_NAME = theme.Style("semibold", 12, theme.SOFT_PENCIL)
_KEY = theme.Style("italic", 12, theme.RED_INK)
_TOTAL = theme.Style("bold", 15, theme.PENCIL)

Account = Mapping[Text, Sequence[int]]  # each reason for a score, with every seat's figure


def draw_pad(
    ui: Ui,
    corner: FRect,
    room: FRect,
    snapshot: Snapshot[Any],
    count: Count | None,
    totals: tuple[int, ...],
    account: Account,
    headline: Text,
) -> FRect:
    """In its `corner`, or for the count, opened in `room` under the `headline`. Returns where it lies."""
    view, players, lit = snapshot.view, snapshot.sitting.players, ui.hovered("scores")
    if not (count and count.begun):
        _draw_small(ui, corner, players, totals, count.so_far(view)[1] if count else view.coins, lit)
        return corner
    names = max(ui.text_width(player.shown_name, theme.SMALL) for player in players) + 6
    figures = _MARGIN + max(names * view.seats, min(_ALL_COLUMNS, _COLUMN * view.seats))
    width = min(room.width, max(figures, ui.text_width(headline, _HEADLINE) + 40))
    reasons = _REASON_LINE * len(account)
    area = around(room.center, width, clamp(room.height - 6 - reasons, *_OPEN_HEIGHTS) + reasons)
    # It lands once the cards have made way.
    arrived = ease_out(ui.progress(count.begins + theme.SLIDE * ui.app.motion, theme.QUICK))
    with ui.faded(arrived, -30 * (1 - arrived)):
        style = _HEADLINE if ui.fits(headline, _HEADLINE, width - 12) else theme.LABEL  # for a long name
        _draw_blank(ui, area, count.done and lit, headline, style, _OPEN_BINDING)
        page = FRect(area.left, area.top + _OPEN_BINDING, area.width, area.height - _OPEN_BINDING)
        _draw_open(ui, page, view, players, count, account)
    return area


def round_label(view: View, number: int) -> Text:
    """For a row of the pad."""
    label = round_phrase(view.rules.round_word, number, None)
    return joined(" ", [label, "×2"]) if view.counts_double(number) else label


def _ink(view: View, points: int) -> str:
    if view.rules.lowest_wins:
        return theme.BLUE_INK
    return theme.GREEN_INK if points > 0 else theme.RED_INK


@reused
def _draw_blank(ui: Ui, area: FRect, lit: bool, heading: Text, style: theme.Style, binding: int) -> None:
    ui.glow(area.move(0, 4), theme.CARD_SHADOW, 5, 3)
    ui.box(area.move(0, 3), theme.BUFF, 3, theme.PAPER_EDGE)
    ui.box(area, theme.IVORY if lit else theme.PAPER, 3, theme.GOLD if lit else theme.CLEAR, 2)
    ui.box(FRect(area.left, area.top - 1, area.width, binding), theme.RIBBON[1], 2)
    ui.text(heading, (area.centerx, area.top + binding / 2 - 1), style, "centre", area.width - 2)


@reused
def _draw_small(
    ui: Ui,
    area: FRect,
    players: tuple[Player, ...],
    totals: tuple[int, ...],
    coins: tuple[int, ...],
    lit: bool,
) -> None:
    """Each seat's total and, if there is room, its `coins` or else its name."""
    crowded, heading = len(players) > _MOST_IN_A_ROW, msg("SCORES AND COINS") if coins else msg("SCORES")
    _draw_blank(ui, area, lit, msg("SCORES") if crowded else heading, _HEADING, _BINDING)
    room = FRect(
        area.left + 3, area.top + _BINDING, area.width - 6, (area.height - _BINDING - 1) / (1 + crowded)
    )
    across = -(-len(players) // (1 + crowded))
    named = not coins and all(
        ui.fits(player.shown_name, _NAME, room.width / across - 2) for player in players
    )
    rule = room.height if crowded else 40 if named else 26
    ui.rule(area.left, area.right, room.top + rule, theme.ON_PAPER[theme.LINE])
    if coins and not crowded:
        draw_coin(ui, (area.left - 1, room.top + 54), 15)
    for seat, player in enumerate(players):
        cell = columns(room.move(0, room.height * (seat // across)), across, 0)[seat % across]
        x, total = cell.centerx, figure(totals[seat])
        ui.emblem(player.emblem, (x, cell.top + (9 if crowded else 13)), 16 if crowded else 21)
        if crowded:
            ui.text(total, (x, cell.bottom - 8), _TOTAL.sized(13), "centre", cell.width)
        elif coins:
            ui.text(total, (x, cell.top + 36), _TOTAL, "centre", cell.width)
            style = theme.SMALL.tinted(theme.COPPER_INK)
            ui.text(figure(coins[seat], signed=True), (x, cell.top + 54), style, "centre", cell.width)
        else:
            if named:
                ui.text(player.shown_name, (x, cell.top + 31), _NAME, "centre", cell.width)
            ui.text(total, (x, (cell.top + rule + cell.bottom) / 2), _TOTAL.sized(17), "centre", cell.width)


class _Column(NamedTuple):
    """One seat's part of the open pad."""

    player: Player
    working: tuple[int, ...]
    points: Text
    ink: str
    written: float  # from 0 to 1, as the points appear
    total: int
    coins: int | None
    counting: bool
    leads: bool


def _draw_open(
    ui: Ui, area: FRect, view: View, players: Sequence[Player], count: Count, account: Account
) -> None:
    room = FRect(area.left + _MARGIN, area.top, area.width - _MARGIN, area.height)
    (totals, coins), leaders = count.so_far(view), view.winners if count.done else ()
    sums = (round_label(view, view.round), msg("Total"), *([msg("Coins")] if coins else []))
    line = (room.height - _REASON_LINE * len(account)) * (0.21 if coins else 0.28)
    heights = [_REASON_LINE] * len(account) + [line] * len(sums)
    rules = tuple(accumulate(heights, initial=room.bottom - sum(heights)))
    with ui.on_paper():
        _draw_margin(ui, area, rules, tuple(account), sums)
        if leaders:
            y = sum(rules[len(account) + 1 :][:2]) / 2
            key = ui.text(msg("leads"), (room.left - 4, y), _KEY, "right", 30)
            ui.icon("star", (key.left - 6, y), 10, theme.RED_INK)
        for seat, cell in enumerate(columns(room, len(players), 0)):
            points, written = view.sheet[-1][seat], count.written(seat)
            column = _Column(
                players[seat],
                tuple(figures[seat] if written else 0 for figures in account.values()),
                figure(points, signed=True) if written else "",
                _ink(view, points),
                ui.progress(count.written_at(seat), theme.SLIDE) if written else 0,
                totals[seat],
                coins[seat] if coins else None,
                seat == count.seat,
                seat in leaders,
            )
            _draw_column(ui, cell, rules, column)


@reused
def _draw_margin(
    ui: Ui, area: FRect, rules: tuple[float, ...], reasons: tuple[Text, ...], sums: tuple[Text, ...]
) -> None:
    for (top, bottom), label in zip(pairwise(rules), (*reasons, *sums), strict=True):
        style = (theme.LABEL if label in sums else theme.SMALL).tinted(theme.MUTED)
        ui.rule(area.left, area.right, top)
        ui.text(label, (area.left + 6, (top + bottom) / 2), style, width=_MARGIN - 7)
    ui.box(FRect(area.left + _MARGIN, area.top, 1, area.height), theme.RED_INK + "70", 0)


@reused
def _draw_column(ui: Ui, cell: FRect, rules: tuple[float, ...], column: _Column) -> None:
    x, head, size = cell.centerx, rules[0] - cell.top, 21 if column.coins is None else 15
    ys = ((top + bottom) / 2 for top, bottom in pairwise(rules))
    if column.counting:
        ui.box(cell, theme.WELL, 0)
    ui.emblem(column.player.emblem, (x, cell.top + head * 0.32), head * 0.55)
    name = theme.SMALL.tinted(theme.CREAM)
    ui.text(column.player.shown_name, (x, cell.top + head * 0.79), name, "centre", cell.width - 4)
    for change, y in zip(column.working, ys, strict=False):
        if change:
            ui.text(figure(change, signed=True), (x, y), theme.SMALL.sized(16).tinted(theme.MUTED), "centre")
    y = next(ys)
    if column.points:
        with ui.faded(column.written, -8 * (1 - column.written)):
            ui.text(column.points, (x, y + 1), theme.Style("serif-bold", size + 1, column.ink), "centre")
    style = theme.FIGURE.sized(size).tinted(theme.CREAM if column.points else theme.FAINT)
    total = ui.text(figure(column.total), (x, next(ys)), style, "centre")
    if column.leads:
        draw_leaders_ring(ui, total)
    if column.coins is not None:
        style = theme.STRONG.sized(15).tinted(theme.COPPER_INK)
        ui.text(figure(column.coins, signed=True), (x, next(ys)), style, "centre")


def draw_leaders_ring(ui: Ui, total: FRect) -> None:
    ring = around(total.center, max(34, total.width + 14), total.height + 4)
    ui.box(ring, theme.CLEAR, 12.5, theme.RED_INK, 1.6)
    ui.icon("star", (ring.right + 1, ring.top + 1), 12, theme.RED_INK)
