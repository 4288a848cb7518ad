"""The coach's panel: the round's costliest decisions, each to be tried again or explained."""

from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.review import Judged, comment_on
from game.text.messages import Text, context_msg, joined, msg, plural_msg
from game.text.numbers import points
from scenes import theme
from scenes.core.ui import Ui
from scenes.review.playback import Playback, draw_pin
from scenes.review.second_try import second_try
from scenes.review.study import Study
from scenes.table.board import Board, Highlight
from scenes.widgets.buttons import Emphasis, Entry, button
from scenes.widgets.choices import badge, tile
from scenes.widgets.panels import paper

_ROW, _BUTTON = 50, 34


class Mistakes:
    def __init__(self, study: Study, board: Board[Any], playback: Playback) -> None:
        self.app, self.study, self.board, self.playback = study.app, study, board, playback
        self._answered: set[int] = set()  # the decisions whose answers have been seen, by moves made

    @property
    def marked(self) -> list[Judged[Any]]:
        return self.study.analysis.costliest(self.playback.round)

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
            room = area.inflate(-24, -20)
            foot = FRect(room.left, room.bottom - _BUTTON, room.width, _BUTTON)
            room.height -= _BUTTON + 6
            judged = self.study.analysis.judged(self.playback.round)
            if judged is None:
                _draw_message(
                    ui, room, "clock", msg("One moment"), msg("Expert is going over this round’s choices.")
                )
            elif self.marked:
                self._draw_list(ui, room)
            else:
                _draw_message(ui, room, "check", *comment_on(judged))
            if self.study.analysis.done:
                self._draw_onward(ui, foot)
            else:
                self.study.draw_progress(ui, foot)

    def _draw_list(self, ui: Ui, room: FRect) -> None:
        ui.text(msg("Worth another look"), (room.centerx, room.top + 12), theme.SECTION, "centre", room.width)
        top, here = room.top + 30, self.here
        for number, each in enumerate(self.marked, 1):
            self._draw_row(ui, FRect(room.left, top, room.width, _ROW - 5), number, each, each is here)
            top += _ROW
        rest = FRect(room.left, top + 4, room.width, room.bottom - top - 4)
        if here:
            self._draw_decision(ui, rest, here)
        else:
            text = msg("Choose one to see the table as it was, and try it again before you see the answer.")
            ui.paragraph(text, rest.inflate(-8, -8), theme.BODY.sized(15), "centre")
            note = msg("Points are Expert’s estimate, from only what the player could know.")
            ui.paragraph(
                note, FRect(rest.left, rest.bottom - 62, rest.width, 62), theme.CAPTION, "centre", True
            )

    def _draw_row(self, ui: Ui, area: FRect, number: int, judged: Judged[Any], chosen: bool) -> None:
        decision = judged.decision
        tile(ui, f"decision {number}", area, partial(self.playback.go, decision.place), chosen)
        draw_pin(ui, (area.left + 18, area.centery), number)
        left, width = area.left + 34, area.width - 46
        ui.text(self.board.when(decision), (left, area.centery - 9), theme.LABEL, width=width)
        cost = points(judged.verdict.cost)
        several = len(self.study.analysis.seats) > 1
        line = (
            joined(" · ", [cost, self.board.names[decision.seat]])
            if several
            else msg("Gave away {points}", points=cost)
        )
        ui.text(line, (left, area.centery + 10), theme.CAPTION, width=width)

    def _draw_decision(self, ui: Ui, area: FRect, judged: Judged[Any]) -> None:
        decision, verdict = judged
        retry = FRect(area.left, area.top, area.width, _BUTTON)
        if not self._is_answered(judged):
            text = msg(
                "{name} had a better move here.\nCan you find it?", name=self.board.names[decision.seat]
            )
            used = ui.paragraph(text, FRect(area.topleft, (area.width, 76)), theme.BODY, "centre")
            retry.top = used.bottom + 12
            self._draw_retry(ui, retry, judged)
            show = Entry(
                "show the answer", msg("Show the answer"), partial(self._answer, judged), "bulb", ("a",)
            )
            show.draw(ui, retry.move(0, _BUTTON + 8))
            return
        played = self.board.move_summary(decision.view, decision.move).words
        ui.text(context_msg("move", "Played"), (area.left, area.top + 8), theme.SMALL.tinted(theme.BAD))
        ui.text(played, (area.left, area.top + 26), theme.BODY.sized(15), width=area.width)
        better = msg("Better by {points}", points=points(verdict.cost))
        ui.text(better, (area.left, area.top + 51), theme.SMALL.tinted(theme.SKY), width=area.width)
        reason = FRect(area.left, area.top + 60, area.width, area.height - 64 - _BUTTON)
        used = ui.paragraph(verdict.reason, reason, theme.BODY.sized(15))
        self._draw_retry(ui, retry.move_to(top=min(used.bottom + 12, area.bottom - _BUTTON)), judged)

    def _draw_retry(self, ui: Ui, area: FRect, judged: Judged[Any]) -> None:
        press = partial(self._retry, judged)
        kind: Emphasis = "plain" if self._is_answered(judged) else "primary"
        button(
            ui, area, msg("Try it again"), press, kind, key="try it again", icon="undo", keys=("t", "pad y")
        )

    def _draw_onward(self, ui: Ui, area: FRect) -> None:
        """A way to the next round that has something marked."""
        count, now = len(self.playback.rounds), self.playback.round
        for number in (*range(now + 1, count), *range(now)):
            if marked := self.study.analysis.costliest(number):
                label = plural_msg(
                    "{count} to see in round {round}",
                    "{count} to see in round {round}",
                    len(marked),
                    round=number + 1,
                )
                go = partial(self.playback.open_round, number)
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


def _draw_message(ui: Ui, area: FRect, icon: str, title: Text, text: Text) -> None:
    top = area.centery - 70
    badge(ui, (area.centerx, top), icon, size=52)
    ui.text(title, (area.centerx, top + 52), theme.HEADING, "centre", area.width)
    ui.paragraph(
        text, FRect(area.left + 4, top + 74, area.width - 8, 150), theme.BODY.tinted(theme.MUTED), "centre"
    )
