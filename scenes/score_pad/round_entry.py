"""Entering a round: who called, and then each score."""

from collections import defaultdict
from functools import partial

import pygame
from pygame import Event, FRect

from assets.inks import PLUM
from game.core.cards import Card, rank_label, rank_plural
from game.hosting.host import Host
from game.rummy.rules import RoundRules
from game.score_pad.counting import at_face_value
from game.score_pad.entries import Erase
from game.score_pad.view import PadView, Row
from game.seat.score_pad import captions
from game.seat.score_pad.dispute import Dispute
from game.seat.score_pad.writing import Draft, Writer
from game.seat.spoken import titled
from game.text.messages import Text, context_msg, msg, sentences
from game.text.numbers import figure, points, round_phrase
from scenes import theme
from scenes.controls.keyboard import key_name
from scenes.controls.targets import Do, Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.paint.canvas import around, card_area
from scenes.score_pad.adjustment import Adjustments
from scenes.score_pad.asking import attempt
from scenes.score_pad.settle import SettleIt
from scenes.score_pad.sheet import cell_in_words
from scenes.widgets.buttons import Entry, button, button_width
from scenes.widgets.choices import clicking, columns, tile
from scenes.widgets.panels import sheet
from scenes.widgets.text_layout import Column, line_height

Drafts = defaultdict[tuple[int, int], Draft]  # by round and seat

_WIDTH, _HEIGHT = 850, 470
_KEYS, _KEYPAD = ("789", "456", "123", "0+"), 260
_TYPED = theme.Style("serif-bold", 40, theme.SKY)
_KEY = theme.FIGURE.sized(28)


class WhoCalled(Scene):
    overlay, fades_in = True, False

    def __init__(self, app: App, host: Host[PadView], number: int, drafts: Drafts) -> None:
        super().__init__(app)
        self.host, self.number, self._drafts = host, number, drafts

    def update(self, seconds: float) -> None:
        if self.host.public.round < self.number or self.host.public.rows[self.number - 1].is_begun:
            self._go_on()  # someone has written from a phone

    def draw(self, ui: Ui) -> None:
        row, players = self.host.public.rows[self.number - 1], self.host.sitting.players
        seats = row.blanks
        across = len(seats) if len(seats) <= 4 else (len(seats) + 1) // 2
        lines = [seats[at : at + across] for at in range(0, len(seats), across)]
        tall = 170 if lines[1:] else 220
        title = msg("Who called in round {round}?", round=self.number)
        with sheet(ui, title, max(480, across * 200), len(lines) * (tall + 10) + 50) as room:
            column = Column(ui, room)
            for line in lines:
                for seat, place in zip(line, columns(column.take(tall, 10), across), strict=False):
                    press = partial(self._call, seat)
                    tile(ui, f"caller {seat}", place, press, default=seat == seats[0])
                    ui.shortcut((str(seat + 1),), players[seat].shown_name, press)
                    if ui.device == "keyboard":
                        ui.key_caps.append((str(seat + 1), (place.right - 8, place.top)))
                    ui.emblem(players[seat].emblem, (place.centerx, place.centery - 20), tall - 70)
                    name = players[seat].shown_name
                    ui.text(
                        name,
                        (place.centerx, place.bottom - 26),
                        theme.HEADING.sized(26),
                        "centre",
                        place.width - 12,
                    )
            label = msg("Nobody called")
            place = around(column.rest.center, button_width(ui, label) + 30, 46)
            button(ui, place, label, self._go_on, key="nobody", keys=("0", "pad x"))

    def _call(self, seat: int) -> None:
        attempt(self.app, Writer(self.host, self.number, seat, self._go_on).call)

    def _go_on(self) -> None:
        self.app.pop()
        for row in self.host.public.rows[self.number - 1 : self.number]:
            if row.blanks:
                self.app.push(ScoreEntry(self.app, self.host, self.number, row.blanks[0], self._drafts))


class ScoreEntry(Scene):
    """It goes on to each blank in the round, and closes after the last. What is typed outlasts it."""

    overlay, fades_in = True, False

    def __init__(self, app: App, host: Host[PadView], number: int, seat: int, drafts: Drafts) -> None:
        super().__init__(app)
        self.host, self.number, self.seat, self._drafts = host, number, seat, drafts
        self.focus = "write"
        self._problem: Text = ""
        self._was_tried = False  # the draft has been questioned or refused, and not changed since
        self._changes, self._was_blank = host.changes, self.row.cells[seat].is_blank

    @property
    def row(self) -> Row:
        return self.host.public.rows[self.number - 1]

    @property
    def draft(self) -> Draft:
        return self._drafts[self.number, self.seat]

    def update(self, seconds: float) -> None:
        if self.host.public.round < self.number:  # a correction from a phone has ended the match sooner
            self.app.pop()
        elif self._changes != self.host.changes:
            self._changes = self.host.changes
            self.app.refresh()
            if self._was_blank and not (self.row.blanks or self.draft.text):
                self.app.pop()

    def refuse(self, reason: Text) -> None:
        self._problem = reason
        self.app.announce(reason)
        self.app.play_sound("refuse")

    def draw(self, ui: Ui) -> None:
        if self.host.public.round < self.number:
            return
        name = self.host.sitting.shown_names[self.seat]
        title = msg("{round}: {name}", round=round_phrase("round", self.number, None), name=name)
        with sheet(ui, title, _WIDTH, _HEIGHT) as room:
            column = Column(ui, room.inflate(0, 16).move(0, -2))
            self._draw_people(ui, column.take(58, 10))
            self._draw_tools(ui, column.take_last(44, 10))
            body = column.rest
            self._draw_keypad(ui, FRect(body.right - _KEYPAD, body.top, _KEYPAD, body.height))
            left = Column(ui, body.move_to(width=body.width - _KEYPAD - 18))
            self._draw_draft(ui, left.take(64, 2))
            remark, style = self._remark()
            ui.paragraph(remark, left.take(2 * line_height(ui, style) + 4, 2), style, middle=True)
            self._draw_cards(ui, left.rest)
        if ui.live:
            ui.typing, ui.typing_area = self._take, room

    def _draw_people(self, ui: Ui, area: FRect) -> None:
        row, players = self.row, self.host.sitting.players
        seats = [seat for seat, cell in enumerate(row.cells) if cell.plays]
        for seat, place in zip(seats, columns(area, len(seats), 8), strict=True):
            name = titled(players[seat].shown_name, [cell_in_words(row, seat)])
            tile(ui, f"person {seat}", place, partial(self._turn_to, seat), label=name)
            if seat == self.seat:
                ui.box(place, theme.CHOSEN_WASH, edge=theme.CHOSEN_EDGE, width=3)
            ui.emblem(players[seat].emblem, (place.left + 26, place.centery), 42)
            cell, right = row.cells[seat], place.right - 10
            if cell.is_written:
                style = _KEY.sized(24).tinted(theme.GOOD if cell.called else theme.SKY)
                right = ui.text(figure(row.points[seat]), (right, place.centery), style, "right").left - 6
            if place.width > 150:
                at = (place.left + 52, place.centery)
                ui.text(players[seat].shown_name, at, theme.STRONG, width=right - at[0])

    def _draw_draft(self, ui: Ui, area: FRect) -> None:
        ui.box(area, theme.WELL, edge=theme.OUTLINE)
        text, total, inside = self.draft.text, self.draft.total, area.inflate(-28, 0)
        times = self.row.rules.multiplier
        if total is not None and (text.strip() != str(total) or times > 1):
            result = f"×{times} = {total * times}" if times > 1 else f"= {total}"
            inside.width -= ui.text(result, inside.midright, _TYPED.tinted(theme.CREAM), "right").width + 14
        while ui.text_width(text, _TYPED) > inside.width:
            text = "…" + text[2:]
        caret = ui.text(text, inside.midleft, _TYPED).right if text else inside.left
        ui.box(FRect(caret + 2, area.top + 12, 2, area.height - 24), theme.PALE_GOLD, 0)
        if not text and self.row.cells[self.seat].is_written:
            now = msg("Now {score}", score=figure(self.row.score(self.seat)))
            ui.text(now, inside.midright, theme.HEADING.tinted(theme.MUTED), "right")

    def _remark(self) -> tuple[Text, theme.Style]:
        if self._problem:
            return self._problem, theme.STRONG.tinted(theme.BAD)
        notes = sentences(
            captions.DOUBLES if self.row.rules.multiplier > 1 else None, captions.extras(self.row, self.seat)
        )
        return notes or msg("Type a number or a sum, or tap the cards left."), theme.BODY.tinted(theme.MUTED)

    def _draw_cards(self, ui: Ui, area: FRect) -> None:
        rules = self.row.rules
        height, cards = min(area.height / 2 - 6, 104), captions.one_of_each_rank(rules)
        for at, card in enumerate(cards):
            centre = (
                area.left + area.width * (at % 7 + 0.5) / 7,
                area.top + area.height * (at // 7 + 0.5) / 2,
            )
            key, place = f"card {card}", card_area(centre, height)
            tap = clicking(ui, partial(self._edit, partial(self.draft.tap, card, rules)))
            name = titled(rank_plural(card.rank), [points(rules.cost((card,)))])
            ui.add(Target(key, place, tap, repeats=True, ring=5, label=name))
            _draw_rank(ui, place.move(0, -3 if ui.lit(key) else 0), card, rules)

    def _draw_keypad(self, ui: Ui, area: FRect) -> None:
        column, height = Column(ui, area), (area.height - 4 * 8) / 5
        for line in _KEYS:
            places = columns(column.take(height, 8), 3, 8)
            for key, place in zip(line, places, strict=False):
                press = partial(self._edit, partial(self._type, key))
                button(ui, place, key, press, key=f"key {key}", repeats=True, style=_KEY)
        erase = partial(self._edit, self.draft.erase)
        button(
            ui,
            places[-1],
            "",
            erase,
            key="erase",
            icon="undo",
            keys=("pad x",),
            repeats=True,
            style=_KEY,
            name=msg("Erase"),
        )
        label, keys = msg("Write it"), ("pad start",)
        button(
            ui,
            column.rest,
            label,
            self._write,
            "primary",
            key="write",
            keys=keys,
            default=True,
            style=_KEY.sized(24),
        )

    def _draw_tools(self, ui: Ui, area: FRect) -> None:
        app, cell = self.app, self.row.cells[self.seat]
        entries = [
            Entry("called", context_msg("button", "Called"), self._call),
            Entry("adjust", msg("Adjust"), app.opens(Adjustments, self.host, self.number, self.seat)),
            Entry("settle", msg("Settle it"), self._settle),
            Entry("blank", msg("Leave blank") if cell.is_blank else msg("Make blank"), self._blank),
        ]
        for entry, place in zip(entries, columns(area, len(entries)), strict=True):
            entry.draw(ui, place)

    def _take(self, event: Event) -> bool:
        """Digits go to the score wherever the focus is, and Enter then writes it."""
        if event.type == pygame.TEXTINPUT:
            self._edit(partial(self._type, event.text))
            self.focus = "write"
        elif event.type == pygame.KEYDOWN and key_name(event) in ("backspace", "delete", "ctrl+a"):
            self._edit(self.draft.erase if key_name(event) == "backspace" else self.draft.clear)
            self.focus = "write"
        elif event.type == pygame.KEYDOWN:
            is_space = event.key == pygame.K_SPACE and self.focus == "write"
            return is_space or len(key_name(event).removeprefix("shift+")) == 1
        return True

    def _type(self, text: str) -> None:
        """A new number takes the place of a wrong one."""
        if self._was_tried and self.draft.text.isdecimal() and text.isdecimal():
            self.draft.clear()
        self.draft.type(text)

    def _edit(self, change: Do) -> None:
        change()
        self._problem, self._was_tried = "", False

    def _turn_to(self, seat: int) -> None:
        self.seat, self._problem, self.focus = seat, "", "write"
        self._was_blank, self._was_tried = self.row.cells[seat].is_blank, False

    def _write(self) -> None:
        if not self.draft.text and self.row.cells[self.seat].is_written:
            self._go_on()
        else:
            self._was_tried = True
            attempt(
                self.app, partial(Writer(self.host, self.number, self.seat, self._written).score, self.draft)
            )

    def _call(self) -> None:
        attempt(self.app, Writer(self.host, self.number, self.seat, self._written).call)

    def _blank(self) -> None:
        if self.row.cells[self.seat].is_written:
            attempt(self.app, partial(self.host.write, Erase(self.seat, self.number)))
        self._go_on()

    def _settle(self) -> None:
        def use(left: tuple[Card, ...]) -> None:
            self.draft.clear()
            for card in left:
                self.draft.tap(card, self.row.rules)
            if not left:
                self.draft.type("0")
            self._turn_to(self.seat)

        self.app.push(SettleIt(self.app, Dispute(self.host.public, self.number), use))

    def _written(self) -> None:
        self.draft.clear()
        self._go_on()

    def _go_on(self) -> None:
        rows = self.host.public.rows[self.number - 1 :]
        blanks = [seat for row in rows[:1] for seat in row.blanks if seat != self.seat]
        if blanks:
            self._turn_to(next((seat for seat in blanks if seat > self.seat), blanks[0]))
        else:
            self.app.pop()


def _draw_rank(ui: Ui, area: FRect, card: Card, rules: RoundRules) -> None:
    """A card of no suit, with what it costs."""
    is_wild = rules.is_wild(card)
    ui.slip(area, theme.FOCUS, PLUM if is_wild else theme.PAPER_EDGE)
    top = (area.centerx, area.top + area.height * 0.36)
    style = _TYPED.sized(34).tinted(PLUM if is_wild else theme.CREAM)
    if card.rank:
        ui.text(rank_label(card.rank), top, style, "centre")
    else:
        ui.card(card, top, area.height * 0.6)
    if is_wild:
        ui.icon("star", (area.right - 9, area.top + 9), 13, PLUM)
    price = figure(at_face_value(rules).points(card), signed=True)
    ui.text(price, (area.centerx, area.top + area.height * 0.8), theme.LABEL.tinted(theme.MUTED), "centre")
