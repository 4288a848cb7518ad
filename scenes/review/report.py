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
from scenes.widgets.buttons import button
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import page, paper

_PEOPLE, _UPPER, _ROW = 46, 226, 58
_LUCK_NOTE = msg("In the points of your loose cards, beside those of an average deal and an average draw.")


class MatchReport(Scene):
    def __init__(self, study: Study) -> None:
        super().__init__(study.app)
        self.study, self.report, self.seat = study, study.report, study.analysis.seats[0]
        self.board = screens_for(study.public).board(study.sitting)

    def update(self, seconds: float) -> None:
        self.study.update()
        if self.report.update():
            self.app.refresh()

    def draw(self, ui: Ui) -> None:
        area, seats = (
            page(ui, msg("{name}’s report", name=self.board.names[self.seat])),
            self.study.analysis.seats,
        )
        if seats[1:]:
            for seat, place in zip(
                seats, columns(FRect(area.topleft, (area.width, 40)), len(seats)), strict=True
            ):
                self._draw_person(ui, place, seat)
            area = FRect(area.left, area.top + _PEOPLE, area.width, area.height - _PEOPLE)
        if not self.report.done:
            ui.text(msg("Expert is going over the match."), area.center, theme.PROMPT, "centre")
            self.study.draw_progress(ui, FRect(area.centerx - 80, area.centery + 24, 160, 38))
            return
        play, luck = columns(FRect(area.topleft, (area.width, _UPPER)), 2)
        costliest = FRect(
            area.left,
            play.bottom + theme.GAP,
            area.width,
            _ROW * max(1, len(self.report.costliest(self.seat))) + 50,
        )
        for place, draw in (
            (play, self._draw_play),
            (luck, self._draw_luck),
            (costliest, self._draw_costliest),
        ):
            with paper(ui, place):
                draw(ui, place.inflate(-36, -20))

    def _draw_person(self, ui: Ui, area: FRect, seat: int) -> None:
        player = self.study.sitting.players[seat]
        tile(ui, f"report {seat}", area, partial(setattr, self, "seat", seat), seat == self.seat)
        ui.emblem(player.emblem, (area.left + 20, area.centery), 28)
        ui.text(player.shown_name, (area.left + 39, area.centery), theme.LABEL, width=area.width - 45)

    def _draw_play(self, ui: Ui, area: FRect) -> None:
        report, seat, x = self.report, self.seat, area.centerx
        grade, choices = report.grade(seat), len(report.choices(seat))
        ui.text(msg("Your play"), (x, area.top + 14), theme.SECTION, "centre")
        ui.text(
            grade.title if grade else msg("No grade"),
            (x, area.top + 60),
            theme.TITLE.sized(36),
            "centre",
            area.width,
        )
        mistakes, inaccuracies = (len(report.graded(seat, each)) for each in ("mistake", "inaccuracy"))
        lines = [
            msg(
                "Mistakes: {mistakes}  ·  Inaccuracies: {inaccuracies}",
                mistakes=mistakes,
                inaccuracies=inaccuracies,
            ),
            plural_msg(
                "You gave away {points} in {count} choice, by Expert’s reckoning.",
                "You gave away {points} in {count} choices, by Expert’s reckoning.",
                choices,
                points=points(report.given_away(seat)),
            ),
        ]
        text = joined("\n", lines)
        ui.paragraph(text, FRect(area.left, area.top + 90, area.width, 72), theme.BODY, "centre")
        scale = FRect(area.left - 8, area.bottom - 32, area.width + 16, 26)
        if grade is None:
            note = msg("A grade takes {number} choices.", number=FEWEST_CHOICES)
            ui.text(note, scale.center, theme.CAPTION, "centre", scale.width)
            return
        for step, each in enumerate(reversed(GRADES)):
            place = FRect(
                scale.left + scale.width / len(GRADES) * step, scale.top, scale.width / len(GRADES), 26
            )
            ui.box(place.inflate(-3, 0), theme.STRIPE, 4, theme.IVORY if each == grade else theme.CLEAR, 2)
            style = theme.SMALL.tinted(theme.IVORY if each == grade else theme.MUTED)
            ui.text(each.title, place.center, style, "centre", place.width - 8)

    def _draw_luck(self, ui: Ui, area: FRect) -> None:
        luck, x = self.report.luck[self.seat], area.centerx
        ui.text(msg("Your luck"), (x, area.top + 14), theme.SECTION, "centre")
        ui.text(luck_headline(luck), (x, area.top + 60), theme.TITLE.sized(27), "centre", area.width)
        for line, (what, saved) in enumerate(
            ((context_msg("luck", "Deals"), luck.deals), (context_msg("luck", "Draws"), luck.draws))
        ):
            y = area.top + 104 + 30 * line
            ui.text(what, (area.left + 24, y), theme.STRONG)
            ui.text(luck_against_average(saved), (area.right - 24, y), theme.BODY, "right", area.width - 116)
            ui.rule(area.left + 24, area.right - 24, y + 15)
        ui.paragraph(
            _LUCK_NOTE, FRect(area.left, area.bottom - 44, area.width, 42), theme.CAPTION, "centre", True
        )

    def _draw_costliest(self, ui: Ui, area: FRect) -> None:
        ui.text(msg("What cost you most"), (area.centerx, area.top + 14), theme.SECTION, "centre")
        costliest = self.report.costliest(self.seat)
        if not costliest:
            text = comment_on(self.report.choices(self.seat)).text
            ui.text(text, (area.centerx, area.top + 56), theme.BODY, "centre", area.width)
        for line, judged in enumerate(costliest):
            self._draw_decision(
                ui, FRect(area.left, area.top + 32 + _ROW * line, area.width, _ROW), line + 1, judged
            )

    def _draw_decision(self, ui: Ui, area: FRect, number: int, judged: Judged[Any]) -> None:
        decision, verdict = judged
        ui.rule(area.left, area.right, area.top)
        draw_pin(ui, (area.left + 14, area.centery), number)
        summary = self.board.move_summary(decision.view, decision.move)
        ui.card(summary.card, (area.left + 56, area.centery), _ROW - 10, summary.wild)
        when = joined(" · ", [round_phrase("round", decision.view.round, None), self.board.when(decision)])
        ui.text(when, (area.left + 88, area.centery - 10), theme.STRONG)
        ui.text(
            msg("You played: {move}", move=summary.words), (area.left + 88, area.centery + 12), theme.CAPTION
        )
        retry = FRect(area.right - 150, area.centery - 18, 150, 36)
        cost = theme.STRONG.tinted(theme.BAD)
        ui.text(
            msg("Gave away {points}", points=points(verdict.cost)),
            (retry.left - 20, area.centery),
            cost,
            "right",
        )
        press = partial(self._retry, judged)
        button(ui, retry, msg("Try it again"), press, key=f"try {number}", icon="undo", default=number == 1)

    def _retry(self, judged: Judged[Any]) -> None:
        self.app.push(second_try(self.app, self.board, judged, lambda: None))
