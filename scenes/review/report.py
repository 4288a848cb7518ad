"""A person's match report: a grade for their choices, how the cards ran, and what cost them most."""

from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.report import FEWEST_CHOICES, GRADES, beside_average, how_it_ran
from game.analysis.review import Judged, comment_on
from game.text.phrases import amount, points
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
_LUCK_NOTE = "In the points of your loose cards, beside those of an average deal and an average draw."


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
        area, seats = page(ui, f"{self.board.names[self.seat]}’s report"), self.study.analysis.seats
        if seats[1:]:
            for seat, place in zip(
                seats, columns(FRect(area.topleft, (area.width, 40)), len(seats)), strict=True
            ):
                self._draw_person(ui, place, seat)
            area = FRect(area.left, area.top + _PEOPLE, area.width, area.height - _PEOPLE)
        if not self.report.done:
            ui.text("Expert is going over the match.", area.center, theme.PROMPT, "centre")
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
        ui.text(player.name, (area.left + 39, area.centery), theme.LABEL, width=area.width - 45)

    def _draw_play(self, ui: Ui, area: FRect) -> None:
        report, seat, x = self.report, self.seat, area.centerx
        grade, choices = report.grade(seat), amount(len(report.choices(seat)), "choice")
        ui.text("Your play", (x, area.top + 14), theme.SECTION, "centre")
        ui.text(grade or "No grade", (x, area.top + 60), theme.TITLE.sized(36), "centre")
        mistakes, inaccuracies = (len(report.graded(seat, each)) for each in ("mistake", "inaccuracy"))
        lines = [
            f"Mistakes: {mistakes}  ·  Inaccuracies: {inaccuracies}",
            f"You gave away {points(report.given_away(seat))} in {choices}, by Expert’s reckoning.",
        ]
        text = "\n".join(lines if grade else [f"A grade takes {FEWEST_CHOICES} choices.", *lines])
        ui.paragraph(text, FRect(area.left, area.top + 90, area.width, 72), theme.BODY, "centre")
        scale = FRect(area.left - 8, area.bottom - 32, area.width + 16, 26)
        for step, name in enumerate(reversed(GRADES)):
            place = FRect(
                scale.left + scale.width / len(GRADES) * step, scale.top, scale.width / len(GRADES), 26
            )
            ui.box(place.inflate(-3, 0), theme.STRIPE, 4, theme.IVORY if name == grade else theme.CLEAR, 2)
            style = theme.SMALL.tinted(theme.IVORY if name == grade else theme.MUTED)
            ui.text(name, place.center, style, "centre", place.width - 8)

    def _draw_luck(self, ui: Ui, area: FRect) -> None:
        luck, x = self.report.luck[self.seat], area.centerx
        ui.text("Your luck", (x, area.top + 14), theme.SECTION, "centre")
        ui.text(how_it_ran(luck), (x, area.top + 60), theme.TITLE.sized(27), "centre", area.width)
        for line, (what, saved) in enumerate((("Deals", luck.deals), ("Draws", luck.draws))):
            y = area.top + 104 + 30 * line
            ui.text(what, (area.left + 24, y), theme.STRONG)
            ui.text(beside_average(saved), (area.right - 24, y), theme.BODY, "right", area.width - 116)
            ui.rule(area.left + 24, area.right - 24, y + 15)
        ui.paragraph(
            _LUCK_NOTE, FRect(area.left, area.bottom - 44, area.width, 42), theme.CAPTION, "centre", True
        )

    def _draw_costliest(self, ui: Ui, area: FRect) -> None:
        ui.text("What cost you most", (area.centerx, area.top + 14), theme.SECTION, "centre")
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
        sketch = self.board.sketch(decision.view, decision.move)
        ui.card(sketch.card, (area.left + 56, area.centery), _ROW - 10, sketch.wild)
        when = f"Round {decision.view.round} · {self.board.when(decision)}"
        ui.text(when, (area.left + 88, area.centery - 10), theme.STRONG)
        ui.text(f"You played: {sketch.words}", (area.left + 88, area.centery + 12), theme.CAPTION)
        retry = FRect(area.right - 150, area.centery - 18, 150, 36)
        cost = theme.STRONG.tinted(theme.BAD)
        ui.text(f"Gave away {points(verdict.cost)}", (retry.left - 20, area.centery), cost, "right")
        press = partial(self._retry, judged)
        button(ui, retry, "Try it again", press, key=f"try {number}", icon="undo", default=number == 1)

    def _retry(self, judged: Judged[Any]) -> None:
        self.app.push(second_try(self.app, self.board, judged, lambda: None))
