"""The end of a match: who won, and Rematch."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.coins import Debt, who_pays_whom
from game.core.errors import GameError
from game.core.interface import Rules
from game.hosting.host import AnyHost
from game.players.sitting import HUMAN, Sitting
from game.seat.question import Answer
from game.text.phrases import figure, listed
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.chart import HowItWent
from scenes.options.lineup import titled
from scenes.paint.canvas import around
from scenes.paint.easing import LONG_AGO
from scenes.review.report import MatchReport
from scenes.review.screen import Review
from scenes.review.study import Study
from scenes.table.coins import draw_coin
from scenes.table.confetti import draw_confetti
from scenes.table.score_pad import draw_leaders_ring
from scenes.table.sheets import ScoreSheet
from scenes.widgets.buttons import Entry, button, row
from scenes.widgets.captions import assists_phrase, player_title
from scenes.widgets.panels import BINDING, page_area, paper

Rematch = Callable[[Rules, Sitting], None]

_DEBT = 22
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class Standings(Scene):
    """`fresh` is for a match that has just ended, as against one opened from History."""

    def __init__(
        self, app: App, host: AnyHost, rematch: Rematch, fresh: bool = False, onward: Answer | None = None
    ) -> None:
        super().__init__(app)
        self._onward = onward or Answer("rematch", "Rematch", self._rematch)
        self.host, self.sitting, self._start = host, host.sitting, rematch
        self.view, self.ending = host.public, host.ending()
        just_won = fresh and not self.view.ended_early
        by_a_person = any(self.sitting.players[seat].level == HUMAN for seat in self.view.winners)
        self._won_at = app.now if just_won and by_a_person else LONG_AGO
        self.fades_in = self._won_at == LONG_AGO  # or else the confetti is its entrance
        self._hurried_at = app.now if fresh else LONG_AGO
        self.study = Study(app, host)
        if just_won:
            app.play_sound("win" if by_a_person else "chime")

    def update(self, seconds: float) -> None:
        self.study.update()

    def draw(self, ui: Ui) -> None:
        draw_confetti(ui, self._won_at)  # behind the words and the scores
        page = page_area(ui)
        body = FRect(page.left, page.top + 4, page.width, page.height - 62)
        view, debts = self.view, who_pays_whom(self.view.coins)
        winner = FRect(body.topleft, (body.width * 0.5, body.height))
        self._draw_winner(ui, winner.inflate(-24, 0))
        owing = _DEBT * len(debts) + 58 if debts else 0
        tall = min(66, (body.height - BINDING - 10 - owing) / view.seats)
        places = FRect(
            0, 0, body.width * 0.46, tall * view.seats + BINDING + owing + 10 * bool(debts)
        ).move_to(midright=body.midright)
        with paper(ui, places, self.sitting.title):
            for line, seat in enumerate(sorted(range(view.seats), key=view.places.__getitem__)):
                top = places.top + BINDING - 1 + tall * line
                self._draw_place(ui, FRect(places.left, top, places.width, tall), seat)
            if debts:
                self._draw_debts(
                    ui, FRect(places.left, places.bottom - owing - 10, places.width, owing), debts
                )
        self._draw_buttons(ui, page)

    def _draw_winner(self, ui: Ui, area: FRect) -> None:
        view, early = self.view, self.view.ended_early
        winners = [self.sitting.players[seat] for seat in view.winners]
        size, y = min(168, area.width / len(winners) - 6), area.centery - 92
        ui.lamplight(around((area.centerx, y + 40), 460, 420))
        for number, player in enumerate(winners):
            centre = (area.centerx + (size + 6) * (number - (len(winners) - 1) / 2), y)
            ui.emblem(player.emblem, centre, size, "glad")
        alone, shared = ("is ahead", "are level") if early else ("wins!", "share the win!")
        names = listed([player.name for player in winners]) if len(winners) < 3 else f"{len(winners)} players"
        title = f"{names} {shared if winners[1:] else alone}"
        style = theme.BANNER if ui.fits(title, theme.BANNER, area.width) else theme.BANNER.sized(34)
        used = ui.paragraph(title, FRect(area.left, y + 94, area.width, 130), style, "centre")
        score = view.scores[view.winners[0]]
        why = (
            f"The fewest points: {figure(score)}"
            if view.rules.lowest_wins
            else f"The most chips: {figure(score)}"
        )
        ui.text(why, (area.centerx, used.bottom + 16), theme.HEADING, "centre")
        notes = ["Ended early, so it is nobody’s win."] * early
        notes += [str(assists_phrase(self.sitting.assisted_by))] if self.sitting.assisted_by else []
        notes += [str(view.footnote)] if view.footnote else []
        below = FRect(area.left, used.bottom + 40, area.width, 66)
        ui.paragraph(" ".join(notes), below, theme.BODY, "centre")

    def _draw_place(self, ui: Ui, area: FRect, seat: int) -> None:
        player, place, score = self.sitting.players[seat], self.view.places[seat], self.view.scores[seat]
        ui.rule(area.left, area.right, area.top)
        style = theme.HEADING.tinted(theme.IVORY if place == 1 else theme.MUTED)
        ui.text(_PLACES[place - 1], (area.left + 34, area.centery), style, "centre")
        size = min(46, area.height * 0.8)
        ui.emblem(
            player.emblem, (area.left + 66 + size / 2, area.centery), size, "glad" if place == 1 else "glum"
        )
        remarks = [str(player_title(player))] * (player.level != HUMAN and area.height > 40)
        remarks += ["Joined late"] * any(
            each.seat == seat for each in self.sitting.arrivals if area.height > 40
        )
        remarks += [f"Owes {-score}"] * (score < 0 and not self.view.rules.lowest_wins)
        x = area.left + 78 + size
        ui.text(player.name, (x, area.centery - 9 * bool(remarks)), theme.PROMPT, width=area.right - x - 84)
        if remarks:
            ui.text(" · ".join(remarks), (x, area.centery + 12), theme.CAPTION)
        total = ui.text(figure(score), (area.right - 44, area.centery), theme.FIGURE.sized(21), "centre")
        if place == 1:
            draw_leaders_ring(ui, total)

    def _draw_debts(self, ui: Ui, area: FRect, debts: Sequence[Debt]) -> None:
        names, left, right = self.sitting.names, area.left + 20, area.right - 24
        ui.rule(area.left, area.right, area.top, theme.CREAM)
        ui.text("Who pays whom", (left, area.top + 24), theme.SECTION)
        ui.text("in pretend coins", (right, area.top + 25), theme.CAPTION, "right")
        for line, (payer, payee, coins) in enumerate(debts):
            y = area.top + 54 + _DEBT * line
            ui.text(f"{names[payer]} pays {names[payee]}", (left, y), theme.BODY, width=right - left - 66)
            ui.text(str(coins), (right - 24, y), theme.STRONG.tinted(theme.COPPER_INK), "right")
            draw_coin(ui, (right - 9, y), 18)

    def _draw_buttons(self, ui: Ui, page: FRect) -> None:
        app, top = self.app, page.bottom - theme.BUTTON_HEIGHT
        leave = FRect(page.left, top, 140, theme.BUTTON_HEIGHT)
        button(
            ui, leave, "Title screen" if app.scenes[1] is self else "Back", self.back, key="back", icon="left"
        )
        looks = self._looks_back()
        for place, look in zip(row(page.centerx, top, [136] * len(looks)), looks, strict=True):
            look.draw(ui, place)
        rematch = leave.move_to(right=page.right)
        key, label, then = self._onward
        button(ui, rematch, label, partial(self._go_on, then or self.back), "primary", key=key, default=True)
        self.study.draw_progress(ui, FRect(page.topleft, (110, theme.BUTTON_HEIGHT)))

    def _looks_back(self) -> list[Entry]:
        chart = self.app.opens(HowItWent, self.view, self.sitting.players, self.ending)
        looks = [
            Entry("scores", "Scores", self._open_sheet, "pencil", ("c",), detail="The whole sheet"),
            Entry("how it went", "How it went", chart, "chart", ("h",), detail="On a chart"),
            Entry("review", "Review", self._open_review, "eye", ("r", "pad y"), detail="Replay every move"),
        ]
        report = Entry("report", "Report", self._open_report, "bulb", ("t",), detail="Skill or luck?")
        return [*looks, report] if self.study.analysis.seats else looks

    def _open_sheet(self) -> None:
        self.app.push(ScoreSheet(self.app, self.host.snapshot(None)))

    def _open_review(self) -> None:
        self.app.push(Review(self.study))

    def _open_report(self) -> None:
        self.app.push(MatchReport(self.study))

    def _go_on(self, then: Callable[[], object]) -> None:
        """The presses that hurried the last count must not skip the winner too."""
        if self.app.now - self._hurried_at < theme.AFTER_HURRY:
            self._hurried_at = self.app.now
        else:
            then()

    def _rematch(self) -> None:
        """A house rule that was agreed at the table stays, and the title says so."""
        again, rules = self.sitting.afresh(), self.view.rules
        title = (
            again.title if rules == self.ending.first_rules else titled(rules, self.app.data.rule_sets()).name
        )
        try:
            self._start(rules, replace(again, title=title))
        except GameError as error:
            self.refuse(str(error))
