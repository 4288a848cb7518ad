"""Beside the playback: every choice of the round with its grade and cost, to be explained or tried again."""

import math
from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.review import Judged
from game.text.messages import Text, context_msg, joined, msg
from game.text.numbers import figure
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.review.grades import GRADE_TITLES, cost_phrase, draw_grade
from scenes.review.playback import Playback
from scenes.review.second_try import second_try
from scenes.review.study import Study
from scenes.table.board import Board, Highlight
from scenes.widgets.buttons import Emphasis, button
from scenes.widgets.choices import clicking, columns, tile
from scenes.widgets.panels import paper
from scenes.widgets.scroll import Scroll, ScrollingText
from scenes.widgets.text_layout import Column, line_height

_BUTTON = 34
_REASON = theme.BODY.sized(15)


class Choices:
    def __init__(self, study: Study, board: Board[Any], playback: Playback, seat: int | None) -> None:
        self.app, self.study, self.board, self.playback = study.app, study, board, playback
        self.seat = seat if seat in study.analysis.seats else study.only_person
        self._answered: set[int] = set()  # the decisions whose answers have been seen, by moves made
        self._list, self._reason = Scroll("choices", pages=False), ScrollingText("reason")
        self._followed: object = None

    @property
    def listed(self) -> list[Judged[Any]]:
        return [] if self.seat is None else self.study.analysis.choices(self.playback.round, self.seat)

    @property
    def marked(self) -> list[Judged[Any]]:
        return [each for each in self.listed if each.verdict.is_clearly_worse]

    @property
    def here(self) -> Judged[Any] | None:
        """The choice that the playback stands just before."""
        return next((each for each in self.listed if each.decision.place == self.playback.place), None)

    @property
    def highlight(self) -> Highlight[Any] | None:
        here = self.here
        return here and Highlight(here.decision, here.verdict if self._is_answered(here) else None)

    def draw(self, ui: Ui, area: FRect) -> None:
        with paper(ui, area):
            column = Column(ui, area.inflate(-20, -16), "centre")
            if self.seat is None:
                self._draw_people(ui, column)
                return
            here = self.here
            if here and self._is_answered(here):
                self._draw_onward(ui, column, self.seat)
                self._draw_answer(ui, column, here)
                return
            self._draw_heading(ui, column.take(_BUTTON - 4, 2))
            self._draw_onward(ui, column, self.seat)
            if here:
                self._draw_retry(ui, column, here)
                place, show = column.take_last(_BUTTON, 6), partial(self._answer, here)
                button(ui, place, msg("Expert’s move"), show, key="show the answer", icon="bulb", keys=("a",))
                self._draw_verdict(ui, column.take_last(line_height(ui, theme.STRONG, theme.NOTE), 6), here)
            self._draw_list(ui, column.rest)

    def _draw_people(self, ui: Ui, column: Column) -> None:
        seats, players = self.study.analysis.seats, self.study.sitting.players
        column.write(msg("Want a second look?"), theme.SECTION, 4)
        column.write(msg("Choose your own face for Expert’s advice."), theme.NOTE, 10)
        across = 2 if len(seats) <= 4 else 3
        down = math.ceil(len(seats) / across)
        tall = min(column.rest.width / across, column.rest.height / down)
        places = [place for _ in range(down) for place in columns(column.take(tall - 6, 6), across, 6)]
        for seat, place in zip(seats, places, strict=False):
            choose = partial(setattr, self, "seat", seat)
            tile(ui, f"coach {seat}", place, choose, label=players[seat].shown_name)
            ui.emblem(players[seat].emblem, place.center, round(min(place.size) - 12))

    def _draw_heading(self, ui: Ui, area: FRect) -> None:
        if self.study.only_person is None:
            hide = partial(setattr, self, "seat", None)
            button(ui, area, msg("Someone else"), hide, "quiet", key="someone else", icon="person")
        else:
            ui.text(msg("Your choices"), area.center, theme.SECTION, "centre")

    def _draw_list(self, ui: Ui, area: FRect) -> None:
        listed, here = self.listed, self.here
        if not listed:
            is_judged = self.study.analysis.judged(self.playback.round) is not None
            text = msg("You had no choice to make.") if is_judged else msg("One moment")
            ui.paragraph(text, area, theme.BODY, "centre", middle=True)
            return
        if here is not self._followed:
            self._followed = here
            if here:
                self._list.reveal(listed.index(here))
        width = area.width - 20 - _words_margin(ui)
        tall = 8 + max(ui.paragraph_height(self._played(each), width, theme.LABEL) for each in listed)
        self._list.draw(ui, area, len(listed), tall, lambda row, at: self._draw_row(ui, at, row), 1.2)

    def _draw_row(self, ui: Ui, area: FRect, row: int) -> None:
        judged, key = self.listed[row], f"choice {row}"
        (decision, verdict), words, chosen = judged, self._played(judged), judged is self.here
        label = joined(", ", [words, GRADE_TITLES[verdict.grade], cost_phrase(verdict, decision.view.rules)])
        go = clicking(ui, partial(self.playback.go, decision.place))
        ui.add(Target(key, area, go, ring=5, label=label, role="choice", on=chosen))
        if chosen or ui.lit(key):
            ui.box(area, theme.CHOSEN_WASH, 5, theme.CHOSEN_EDGE if chosen else theme.CLEAR, 1.5)
        draw_grade(ui, (area.left + 14, area.centery), verdict.grade, 18)
        room = FRect(area.left + 28, area.top, area.width - _words_margin(ui), area.height)
        ui.paragraph(words, room, theme.LABEL, middle=True)
        style = theme.LABEL.tinted(theme.BAD if verdict.is_clearly_worse else theme.MUTED)
        ui.text(figure(verdict.cost or 0), (area.right - 5, area.centery), style, "right")

    def _draw_verdict(self, ui: Ui, area: FRect, judged: Judged[Any]) -> None:
        decision, verdict = judged
        ui.rule(area.left, area.right, area.top - 3)
        column = Column(ui, area, "centre")
        line = column.take(line_height(ui, theme.STRONG)).move(12, 0)
        title = ui.text(GRADE_TITLES[verdict.grade], line.center, theme.STRONG, "centre")
        draw_grade(ui, (title.left - 14, line.centery), verdict.grade, 18)
        cost = cost_phrase(verdict, decision.view.rules)
        ui.text(cost, column.rest.center, theme.NOTE, "centre", area.width)

    def _draw_answer(self, ui: Ui, column: Column, judged: Judged[Any]) -> None:
        decision, verdict = judged
        hide = partial(self._answered.discard, decision.number)
        place = column.take(_BUTTON - 4, 8)
        button(ui, place, msg("Your choices"), hide, "quiet", key="show the answer", icon="left", keys=("a",))
        self._draw_verdict(ui, column.take(line_height(ui, theme.STRONG, theme.NOTE), 6), judged)
        self._draw_retry(ui, column, judged)
        better = self.board.move_summary(decision.view, verdict.better).words
        pieces = [
            (msg("You played: {move}", move=self._played(judged)), _REASON),
            (msg("Expert: {move}", move=better), _REASON.tinted(theme.SKY)),
            (verdict.reason, _REASON),
        ]
        self._reason.draw(ui, column.rest, pieces)

    def _draw_retry(self, ui: Ui, column: Column, judged: Judged[Any]) -> None:
        area, press = column.take_last(_BUTTON, 6), partial(self._retry, judged)
        is_urged = judged.verdict.is_clearly_worse and not self._is_answered(judged)
        kind: Emphasis = "primary" if is_urged else "plain"
        button(
            ui, area, msg("Try it again"), press, kind, key="try it again", icon="undo", keys=("t", "pad y")
        )

    def _draw_onward(self, ui: Ui, column: Column, seat: int) -> None:
        """A way round all of the match's inaccuracies and mistakes."""
        analysis, now = self.study.analysis, (self.playback.round, self.playback.place)
        if not analysis.done:
            self.study.draw_progress(ui, column.take_last(_BUTTON, 4))
            return
        worse = [
            (number, each.decision.place)
            for number in range(len(analysis.rounds))
            for each in analysis.choices(number, seat)
            if each.verdict.is_clearly_worse
        ]
        if others := sorted((each for each in worse if each != now), key=lambda each: each < now):
            area, go = column.take_last(_BUTTON, 4), partial(self.playback.open_round, *others[0])
            label = context_msg("inaccuracy or mistake", "Next slip")
            button(ui, area, label, go, "quiet", key="onward", icon="right", keys=("n",))

    def _played(self, judged: Judged[Any]) -> Text:
        return self.board.move_summary(judged.decision.view, judged.decision.move).words

    def _is_answered(self, judged: Judged[Any]) -> bool:
        return judged.decision.number in self._answered

    def _answer(self, judged: Judged[Any]) -> None:
        self.playback.playing = False
        self._answered.add(judged.decision.number)

    def _retry(self, judged: Judged[Any]) -> None:
        self.playback.playing = False
        self.app.push(second_try(self.app, self.board, judged, partial(self._answer, judged)))


def _words_margin(ui: Ui) -> float:
    """What a row keeps for its mark and its cost."""
    return 36 + ui.text_width("88.8", theme.LABEL)
