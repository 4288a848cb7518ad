"""A person's match report: a grade for their choices, how the cards ran, and what cost them most."""

from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.report import FEWEST_CHOICES, GRADES, luck_against_average, luck_headline
from game.analysis.review import Judged, comment_on
from game.text.messages import context_msg, joined, msg, plural_msg
from game.text.numbers import points, round_phrase
from scenes import theme
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.review.playback import draw_pin
from scenes.review.second_try import second_try
from scenes.review.study import Study
from scenes.widgets.buttons import button, button_width
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import page, paper
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, line_height

_PORTRAIT, _MOST_ACROSS = 150, 4
_HEADLINE = theme.TITLE.sized(27)
_LUCK_NOTE = msg("Counted in the points of your loose cards.")


class MatchReport(Scene):
    def __init__(self, study: Study) -> None:
        super().__init__(study.app)
        self.study, self.report, self.seat = study, study.report, study.only_person
        self._scroll = Scroll("costliest")
        self.board = screens_for(study.public).board(study.sitting)

    def update(self, seconds: float) -> None:
        self.study.update()
        if self.report.update():
            self.app.refresh()

    def back(self) -> None:
        if self.seat is not None and self.study.only_person is None:
            self.seat = None
        else:
            super().back()

    def draw(self, ui: Ui) -> None:
        if (seat := self.seat) is None:
            self._draw_people(ui, Column(ui, page(ui, msg("Whose report?")), "centre"))
            return
        area = page(ui, msg("{name}’s report", name=self.board.names[seat]))
        if not self.report.done:
            ui.text(msg("Expert is going over the match."), area.center, theme.PROMPT, "centre")
            self.study.draw_progress(ui, FRect(area.centerx - 100, area.centery + 32, 200, 38))
            return
        column = Column(ui, area)
        upper = column.take(206 + 110 * (ui.pen.text_scale - 1), theme.GAP)
        places = [*columns(upper, 2), column.rest]
        for place, draw in zip(places, (self._draw_play, self._draw_luck, self._draw_costliest), strict=True):
            with paper(ui, place):
                draw(ui, Column(ui, place.inflate(-24, -20), "centre"), seat)

    def _draw_people(self, ui: Ui, column: Column) -> None:
        seats = self.study.analysis.seats
        column.write(
            msg("Choose your own face to see how you played, and how the cards ran."), theme.PROMPT, 12
        )
        rows = [seats[at : at + _MOST_ACROSS] for at in range(0, len(seats), _MOST_ACROSS)]
        tall = min(_PORTRAIT + 100, column.rest.height / len(rows)) - theme.GAP
        column.centre(extra=(tall + theme.GAP) * len(rows))
        for some in rows:
            line = column.take(tall, theme.GAP)
            line = line.inflate(line.width * (len(some) / _MOST_ACROSS - 1), 0)
            for seat, place in zip(some, columns(line, len(some)), strict=True):
                player, inside = self.study.sitting.players[seat], Column(ui, place.inflate(-12, -20))
                tile(ui, f"report {seat}", place, partial(setattr, self, "seat", seat))
                name = inside.take_last(line_height(ui, theme.PROMPT, theme.PROMPT))
                ui.paragraph(player.shown_name, name, theme.PROMPT, "centre", middle=True)
                ui.emblem(player.emblem, inside.rest.center, round(min(_PORTRAIT, inside.rest.height)))

    def _draw_play(self, ui: Ui, column: Column, seat: int) -> None:
        report = self.report
        grade, choices = report.grade(seat), len(report.choices(seat))
        column.write(msg("Your play"), theme.SECTION, 4)
        column.write(grade.title if grade else msg("No grade"), theme.TITLE.sized(36))
        if grade is None:
            column.write(msg("A grade takes {number} choices.", number=FEWEST_CHOICES), theme.CAPTION, 8)
        else:
            stars, (x, y) = len(GRADES) - GRADES.index(grade), column.take(26, 8).center
            for star in range(len(GRADES)):
                centre = (x + 30 * (star - (len(GRADES) - 1) / 2), y)
                ui.icon("star", centre, *((26, theme.IVORY) if star < stars else (16, theme.BUFF)))
        mistakes, slips = (len(report.graded(seat, each)) for each in ("mistake", "inaccuracy"))
        counts = msg("Mistakes: {mistakes}  ·  Smaller slips: {slips}", mistakes=mistakes, slips=slips)
        column.write(counts, theme.BODY, 4)
        given_away = plural_msg(
            "You gave away {points} in {count} choice, by Expert’s reckoning.",
            "You gave away {points} in {count} choices, by Expert’s reckoning.",
            choices,
            points=points(report.given_away(seat)),
        )
        column.write(given_away, theme.BODY)

    def _draw_luck(self, ui: Ui, column: Column, seat: int) -> None:
        luck = self.report.luck[seat]
        column.write(msg("Your luck"), theme.SECTION, 8)
        column.write(luck_headline(luck), _HEADLINE, 10)
        for what, saved in (
            (context_msg("luck", "Deals"), luck.deals),
            (context_msg("luck", "Draws"), luck.draws),
        ):
            line = column.take(line_height(ui, theme.BODY) + 8)
            ui.text(what, line.midleft, theme.LABEL)
            ui.text(luck_against_average(saved), line.midright, theme.BODY.sized(15), "right")
            ui.rule(line.left, line.right, line.bottom)
        column.take(8)
        column.write_if_room(_LUCK_NOTE, theme.CAPTION)

    def _draw_costliest(self, ui: Ui, column: Column, seat: int) -> None:
        column.write(msg("What cost you most"), theme.SECTION, 4)
        costliest, tall = self.report.costliest(seat), line_height(ui, theme.LABEL, theme.CAPTION) + 10
        if not costliest:
            ui.paragraph(comment_on(self.report.choices(seat)).text, column.rest, theme.BODY, "centre", True)

        def draw_row(row: int, area: FRect) -> None:
            self._draw_decision(ui, area, row + 1, costliest[row])

        self._scroll.draw(ui, column.rest, len(costliest), tall, draw_row, 1.6)

    def _draw_decision(self, ui: Ui, area: FRect, number: int, judged: Judged[Any]) -> None:
        decision, verdict = judged
        ui.rule(area.left, area.right, area.top)
        draw_pin(ui, (area.left + 14, area.centery), number)
        summary, label = self.board.move_summary(decision.view, decision.move), msg("Try it again")
        ui.card(summary.card, (area.left + 58, area.centery), area.height - 10, summary.wild)
        retry = FRect(0, 0, button_width(ui, label, "undo"), 38).move_to(midright=area.midright)
        words = Column(ui, FRect(area.left + 92, area.top, retry.left - area.left - 100, area.height))
        words.centre(extra=line_height(ui, theme.LABEL, theme.CAPTION))
        first = words.take(line_height(ui, theme.LABEL))
        when = joined(" · ", [round_phrase("round", decision.view.round, None), self.board.when(decision)])
        ui.text(when, first.midleft, theme.LABEL)
        cost = msg("Gave away {points}", points=points(verdict.cost))
        ui.text(cost, first.midright, theme.LABEL.tinted(theme.BAD), "right")
        words.write(msg("You played: {move}", move=summary.words), theme.CAPTION)
        press = partial(self._retry, judged)
        button(ui, retry, label, press, key=f"try {number}", icon="undo", default=number == 1)

    def _retry(self, judged: Judged[Any]) -> None:
        self.app.push(second_try(self.app, self.board, judged, lambda: None))
