"""The pad on the table, beside what the next deal needs."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog.titles import match_title
from game.core.cards import JOKER, SUITS, Card
from game.hosting.host import Host
from game.rummy.captions import wilds_heading
from game.score_pad.entries import Finish
from game.score_pad.view import PadView
from game.seat.score_pad import captions
from game.seat.score_pad.dispute import Dispute
from game.seat.score_pad.writing import Draft
from game.seat.together import round_title
from game.text.dates import day_phrase
from game.text.messages import joined, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.score_pad.asking import attempt
from scenes.score_pad.menu import PadMenu
from scenes.score_pad.round_entry import Drafts, ScoreEntry, WhoCalled
from scenes.score_pad.settle import SettleIt
from scenes.score_pad.sheet import Sheet
from scenes.widgets import pictures
from scenes.widgets.buttons import button, button_width
from scenes.widgets.choices import columns
from scenes.widgets.text_layout import Column

_SIDE, _EDGE, _WIDEST = 264, 20, 1240
_LARGE = theme.TITLE.sized(36)
_LINE = theme.HEADING.sized(24)


class ScorePad(Scene):
    def __init__(self, app: App, host: Host[PadView], finish: Do, open_phones: Do) -> None:
        super().__init__(app)
        self.host, self._finish, self._open_phones = host, finish, open_phones
        self._sheet, self._changes = Sheet(self._open_cell), host.changes
        self._drafts: Drafts = defaultdict(Draft)
        self._seats = host.public.seats

    def update(self, seconds: float) -> None:
        if not self.host.public.round:
            self.host.deal()
        if self._changes != self.host.changes:
            self._changes = self.host.changes
            self.app.refresh()

    def uncovered(self) -> None:
        self.focus = "enter" if self.focus in ("menu", "settle") else self.focus
        if self._seats != self.host.public.seats:  # the columns have moved
            self._seats = self.host.public.seats
            self._drafts.clear()

    def back(self) -> None:
        if self.host.public.round:
            self.app.push(PadMenu(self.app, self.host, self._end, self._open_phones))

    def draw(self, ui: Ui) -> None:
        snapshot = self.host.snapshot(None)
        if not snapshot.view.round:
            return
        area = around(ui.area.center, min(_WIDEST, ui.area.width - 2 * _EDGE), ui.area.height - 2 * _EDGE)
        side = _SIDE if snapshot.view.seats > 4 else area.width * 0.33
        day = snapshot.sitting.played_on
        title = joined(" · ", [match_title(snapshot.sitting), day_phrase(day) if day else None])
        self._sheet.draw(ui, area.move_to(width=area.width - side - 16), title, snapshot)
        column = Column(ui, FRect(area.right - side, area.top, side, area.height), "centre")
        self._draw_buttons(ui, column)
        if snapshot.view.has_no_more_rounds:
            self._draw_end(column)
        else:
            self._draw_deal(ui, column)

    def _draw_deal(self, ui: Ui, column: Column) -> None:
        pad, sitting = self.host.public, self.host.sitting
        column.write(round_title(pad), _LINE, 0)
        column.write(captions.deal_heading(pad), _LARGE, 4)
        if pad.counts_double(pad.round):
            column.write(msg("Scores count double."), _LINE.sized(21).tinted(theme.BAD), 2)
        dealer, line = captions.dealer_heading(pad, sitting.shown_names), column.take_last(64, 6)
        width = min(line.width - 66, ui.text_width(dealer, _LINE.sized(28)) + 2)
        left = line.centerx - (width + 66) / 2
        ui.emblem(sitting.players[pad.dealer].emblem, (left + 29, line.centery), 58)
        style = _LINE.sized(28) if width < line.width - 66 else _LINE.sized(21)
        ui.paragraph(dealer, FRect(left + 66, line.top, width, line.height), style, middle=True)
        column.write_last(wilds_heading(pad), _LINE, 4)
        ranks = pad.round_rules.wild_ranks
        wilds = [Card(rank, suit) if rank else JOKER for rank, suit in zip(ranks, SUITS, strict=False)][::-1]
        height = int(min(column.rest.height - 26, column.rest.width * 0.6))
        pictures.fan(ui, wilds, column.rest.move(0, -4).center, height, wilds)

    def _draw_end(self, column: Column) -> None:
        note = self.host.public.footnote, _LINE
        check = msg("Check the pad. Any score can still be corrected."), _LINE.sized(21)
        column.centre((captions.ALL_WRITTEN, _LARGE), note, check, extra=20)
        column.write(captions.ALL_WRITTEN, _LARGE, 10)
        column.write(*note, 10)
        column.write(*check)

    def _draw_buttons(self, ui: Ui, column: Column) -> None:
        pad, labels = self.host.public, (msg("Settle it"), msg("Menu"))
        if 2 * max(button_width(ui, each) for each in labels) + theme.GAP <= column.rest.width:
            settle, menu = columns(column.take_last(42, 10), 2)
        else:
            menu, settle = column.take_last(38, 6), column.take_last(38, 8)
        button(ui, settle, labels[0], self._settle, key="settle", keys=("s", "pad y"))
        button(ui, menu, labels[1], self.back, key="menu", keys=("pad start",))
        press: Callable[[], object]
        if blank := pad.first_blank:
            label, press = msg("Finish round {round}", round=blank[0]), partial(self._open_cell, *blank)
        elif pad.has_no_more_rounds:
            label, press = msg("Standings"), self._end
        else:
            label = msg("Score round {round}", round=pad.round)
            press = self.app.opens(WhoCalled, self.host, pad.round, self._drafts)
        place = column.take_last(60, 10)
        button(ui, place, label, press, "primary", key="enter", default=True, style=theme.HEADING.sized(26))

    def _open_cell(self, number: int, seat: int) -> None:
        self.app.push(ScoreEntry(self.app, self.host, number, seat, self._drafts))

    def _settle(self) -> None:
        self.app.push(SettleIt(self.app, Dispute(self.host.public, self.host.public.round)))

    def _end(self) -> None:
        def end() -> None:
            self.host.write(Finish())
            self._finish()

        attempt(self.app, end)
