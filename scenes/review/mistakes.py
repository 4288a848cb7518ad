"""The coach's panel: the round's costliest decisions, each to be tried again or explained."""

from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.review import Judged, comment_on
from game.text.messages import Text, msg, plural_msg
from game.text.numbers import points
from scenes import theme
from scenes.core.ui import Ui
from scenes.review.playback import Playback, draw_pin
from scenes.review.second_try import second_try
from scenes.review.study import Study
from scenes.table.board import Board, Highlight
from scenes.widgets.buttons import Emphasis, Entry, button
from scenes.widgets.choices import badge, columns, tile
from scenes.widgets.panels import paper
from scenes.widgets.scroll import ScrollingText
from scenes.widgets.text_layout import Column, line_height

_BUTTON = 36


class Mistakes:
    def __init__(self, study: Study, board: Board[Any], playback: Playback) -> None:
        self.app, self.study, self.board, self.playback = study.app, study, board, playback
        self._answered: set[int] = set()  # the decisions whose answers have been seen, by moves made
        self.seat = study.only_person
        self._reason = ScrollingText("reason", pages=False)

    @property
    def marked(self) -> list[Judged[Any]]:
        return [] if self.seat is None else self.study.analysis.costliest(self.playback.round, self.seat)

    @property
    def here(self) -> Judged[Any] | None:
        """The marked decision that the playback stands just before."""
        return next((each for each in self.marked if each.decision.place == self.playback.place), None)

    @property
    def highlight(self) -> Highlight[Any] | None:
        here = self.here
        return here and Highlight(here.decision, here.verdict.better if self._is_answered(here) else None)

    def draw(self, ui: Ui, area: FRect) -> None:
        with paper(ui, area):
            column = Column(ui, area.inflate(-24, -20), "centre")
            if self.seat is None:
                self._draw_people(ui, column)
                return
            judged, here = self.study.analysis.judged(self.playback.round), self.here
            if here and not _has_room(ui):
                self._draw_numbers(ui, column.take(_BUTTON + 4, 8))
                self._draw_decision(ui, column, here)
                return
            if self.study.only_person is None and not here:
                place, hide = column.take_last(_BUTTON), partial(setattr, self, "seat", None)
                button(ui, place, msg("Someone else"), hide, "quiet", key="someone else", style=theme.LABEL)
            if self.study.analysis.done:
                self._draw_onward(ui, column, self.seat)
            else:
                self.study.draw_progress(ui, column.take_last(_BUTTON, 6))
            if judged is None:
                _draw_message(
                    ui, column, "clock", msg("One moment"), msg("Expert is going over this round’s choices.")
                )
            elif self.marked:
                self._draw_list(ui, column)
            else:
                own = [each for each in judged if each.decision.seat == self.seat]
                _draw_message(ui, column, "check", *comment_on(own))

    def _draw_people(self, ui: Ui, column: Column) -> None:
        seats = self.study.analysis.seats
        column.write(msg("Want a second look?"), theme.SECTION, 4)
        column.write(msg("Choose your own face for Expert’s advice."), theme.NOTE, 10)
        across = 2 if len(seats) <= 4 else 3
        down = -(-len(seats) // across)
        tall = min(column.rest.width / across, column.rest.height / down)
        places = [place for _ in range(down) for place in columns(column.take(tall - 6, 6), across, 6)]
        for seat, place in zip(seats, places, strict=False):
            tile(ui, f"coach {seat}", place, partial(setattr, self, "seat", seat))
            ui.emblem(self.study.sitting.players[seat].emblem, place.center, round(min(place.size) - 12))

    def _draw_list(self, ui: Ui, column: Column) -> None:
        here, tall = self.here, line_height(ui, theme.LABEL, theme.CAPTION) + 10
        column.write(msg("Worth another look"), theme.SECTION, 6)
        for number, each in enumerate(self.marked, 1):
            self._draw_row(ui, column.take(tall, 5), number, each, each is here)
        column.take(4)
        if here:
            self._draw_decision(ui, column, here)
            return
        text = msg("Choose one to see the table as it was, and try it again before you see the answer.")
        column.write_if_room(text, theme.BODY.sized(15), 10)
        column.write_if_room(
            msg("Points are Expert’s estimate, from only what you could know."), theme.CAPTION
        )

    def _draw_numbers(self, ui: Ui, area: FRect) -> None:
        """The list in brief, which leaves room for an answer in large print."""
        places = columns(area, len(self.marked), 6)
        for number, (each, place) in enumerate(zip(self.marked, places, strict=True), 1):
            go = partial(self.playback.go, each.decision.place)
            tile(ui, f"decision {number}", place, go, each is self.here)
            draw_pin(ui, place.center, number)

    def _draw_row(self, ui: Ui, area: FRect, number: int, judged: Judged[Any], chosen: bool) -> None:
        tile(ui, f"decision {number}", area, partial(self.playback.go, judged.decision.place), chosen)
        draw_pin(ui, (area.left + 20, area.centery), number)
        words = Column(ui, area.inflate(-42, -10).move(17, 0))
        words.write(self.board.when(judged.decision), theme.LABEL)
        words.write(msg("Gave away {points}", points=points(judged.verdict.cost)), theme.CAPTION)

    def _draw_decision(self, ui: Ui, column: Column, judged: Judged[Any]) -> None:
        decision, verdict = judged
        if not self._is_answered(judged):
            column.write(msg("There was a better move here. Can you find it?"), theme.BODY, 12)
            self._draw_retry(ui, column.take(_BUTTON, 8), judged)
            show = partial(self._answer, judged)
            Entry("show the answer", msg("Show the answer"), show, "bulb", ("a",)).draw(
                ui, column.take(_BUTTON)
            )
            return
        self._draw_retry(ui, column.take_last(_BUTTON, 4), judged)
        played, style = self.board.move_summary(decision.view, decision.move).words, theme.BODY.sized(15)
        pieces = [
            (msg("You played: {move}", move=played), style),
            (msg("Better by {points}", points=points(verdict.cost)), theme.LABEL.tinted(theme.SKY)),
            (verdict.reason, style),
        ]
        self._reason.draw(ui, column.rest, pieces)

    def _draw_retry(self, ui: Ui, area: FRect, judged: Judged[Any]) -> None:
        press = partial(self._retry, judged)
        kind: Emphasis = "plain" if self._is_answered(judged) else "primary"
        button(
            ui, area, msg("Try it again"), press, kind, key="try it again", icon="undo", keys=("t", "pad y")
        )

    def _draw_onward(self, ui: Ui, column: Column, seat: int) -> None:
        """A way to the next round that has something marked."""
        count, now = len(self.playback.rounds), self.playback.round
        for number in (*range(now + 1, count), *range(now)):
            if marked := self.study.analysis.costliest(number, seat):
                label = plural_msg(
                    "{count} to see in round {round}",
                    "{count} to see in round {round}",
                    len(marked),
                    round=number + 1,
                )
                area, go = column.take_last(_BUTTON, 2), partial(self.playback.open_round, number)
                button(
                    ui, area, label, go, "quiet", key="onward", icon="right", keys=("n",), style=theme.LABEL
                )
                return

    def _is_answered(self, judged: Judged[Any]) -> bool:
        return judged.decision.number in self._answered

    def _answer(self, judged: Judged[Any]) -> None:
        self._answered.add(judged.decision.number)

    def _retry(self, judged: Judged[Any]) -> None:
        self.playback.playing = False
        self.app.push(second_try(self.app, self.board, judged, partial(self._answer, judged)))


def _has_room(ui: Ui) -> bool:
    """For the list and one of its decisions together."""
    return ui.pen.text_scale == 1


def _draw_message(ui: Ui, column: Column, icon: str, title: Text, text: Text) -> None:
    pieces = (title, theme.HEADING), (text, theme.BODY.tinted(theme.MUTED))
    column.centre(*pieces, extra=70)
    badge(ui, column.take(52, 12).center, icon, size=52)
    for piece in pieces:
        column.write_if_room(*piece, 6)
