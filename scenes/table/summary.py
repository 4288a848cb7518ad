"""The end of a round: every hand, and the points counting up into the totals."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.host import Snapshot
from game.interface import V
from game.phrases import figure
from scenes import theme
from scenes.app import App, Scene
from scenes.controls.targets import Do, Target
from scenes.motion import LONG_AGO, clamp
from scenes.rules.book import Rulebook
from scenes.table.occasion import Occasion
from scenes.table.score_sheet import ScoreSheet
from scenes.ui import Ui
from scenes.widgets.buttons import button, row
from scenes.widgets.panels import page_area, panel

_TALLEST_ROW = 118
_NAME, _FIGURE = 158, 78


class Recap(NamedTuple):
    headline: str
    star: int | None  # the seat whose round it was
    draw_hand: Callable[[Ui, int, FRect], None]  # fills the middle of a seat's row


class RoundSummary(Scene):
    fades_in = False

    def __init__(self, app: App, snapshot: Snapshot[V], recap: Recap, occasion: Occasion, deal: Do) -> None:
        super().__init__(app)
        self.view, self.sitting, self.occasion = snapshot.view, snapshot.sitting, occasion
        self.headline, self.star, self.draw_hand = recap
        self._deal, self._scores = deal, lambda: app.push(ScoreSheet(app, snapshot))
        self._opened_at = self.app.now
        self._counted = 0

    def draw(self, ui: Ui) -> None:
        view, page = self.view, page_area(ui)
        ui.add(Target("skip", ui.area, self._skip, focusable=False))
        tall = min(_TALLEST_ROW, (page.height - 124) / view.seats)
        top = page.top + (page.height - 124 - tall * view.seats) / 2
        ui.text(self.headline, (page.left + 6, top + 20), theme.TITLE, width=page.width - 200)
        ui.text(
            self.occasion.heading(view), (page.right - 6, top + 22), theme.PROMPT.tinted(theme.MUTED), "right"
        )
        sheet = FRect(page.left, top + 44, page.width, tall * view.seats + 28)
        panel(ui, sheet)
        for label, x in ((f"This {view.rules.round_word}", 1.5), ("Total", 0.5)):
            ui.text(label, (sheet.right - 10 - _FIGURE * x, sheet.top + 14), theme.SMALL, "centre", _FIGURE)
        span = theme.BEFORE_COUNTING + theme.COUNT_UP
        elapsed = ui.progress(self._opened_at, span) * span
        counted = clamp((elapsed - theme.BEFORE_COUNTING) / theme.COUNT_UP)
        if round(counted * 10) != self._counted:
            self._counted = round(counted * 10)
            self.app.play_sound("tick")
        for seat in range(view.seats):
            area = FRect(sheet.left + 6, sheet.top + 24 + tall * seat, sheet.width - 12, tall)
            with ui.faded(clamp((elapsed - theme.ROW_STAGGER * (seat + 1)) / theme.QUICK)):
                self._draw_seat(ui, area, seat, counted)
        self._draw_buttons(ui, page.centerx, sheet.bottom + 12)
        self.occasion.draw_over_scores(ui)

    def back(self) -> None:
        self.occasion.open_menu()

    def _draw_seat(self, ui: Ui, area: FRect, seat: int, counted: float) -> None:
        view, player = self.view, self.sitting.players[seat]
        if seat == self.star:
            ui.box(area, theme.GOLD_WASH, edge=theme.GOLD_LINE)
        elif seat and seat - 1 != self.star:
            ui.rule(area.left + 8, area.right - 8, area.top)
        ui.emblem(player.emblem, (area.left + 28, area.centery), 38)
        name = FRect(area.left + 54, area.centery - 22, _NAME - 58, 44)
        ui.paragraph(player.name, name, theme.STRONG, middle=True)
        width = area.width - _NAME - 2 * _FIGURE - 8
        self.draw_hand(ui, seat, FRect(area.left + _NAME, area.top + 3, width, area.height - 6))
        points = view.sheet[-1][seat]
        total = view.scores[seat] - points + round(points * counted)
        ui.text(
            figure(points, signed=True),
            (area.right - 4 - _FIGURE * 1.5, area.centery),
            theme.PROMPT,
            "centre",
        )
        leading = counted == 1 and seat in view.winners
        style = theme.FIGURE.sized(24).tinted(theme.GOLD if leading else theme.CREAM)
        shown = ui.text(figure(total), (area.right - 4 - _FIGURE / 2, area.centery), style, "centre")
        if leading:
            ui.icon("star", (shown.left - 11, area.centery), 14, theme.GOLD)

    def _draw_buttons(self, ui: Ui, centre: float, top: float) -> None:
        app = self.app
        menu, scores, review, onward = row(centre, top, [120, 120, 120, 220])
        button(ui, menu, "Menu", self.back, key="menu", icon="menu", keys=("m", "pad start"))
        button(ui, scores, "Scores", self._scores, key="scores", icon="chart", keys=("c",))
        button(
            ui,
            review,
            "Review",
            partial(self.occasion.open_review, self.view.round - 1),
            key="review",
            icon="eye",
            keys=("r", "pad y"),
        )
        button(
            ui, onward, self.occasion.onward(self.view)[0], self._go_on, "primary", key="next", default=True
        )
        ui.shortcut(
            ("f1",), "Rules in pictures", lambda: app.push(Rulebook(app, self.view.rules, self.sitting.title))
        )

    def _skip(self) -> None:
        self._opened_at = LONG_AGO

    def _go_on(self) -> None:
        if self.occasion.onward(self.view)[1]:
            self.occasion.finish()
        else:
            self.app.pop()
            self._deal()
