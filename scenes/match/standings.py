"""The end of a match: who won, how it went, and Rematch."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.host import AnyHost
from game.interface import Rules
from game.phrases import figure, listed
from game.sitting import HUMAN, Player, Sharing
from scenes import theme
from scenes.app import App, Scene
from scenes.match.chart import draw_chart
from scenes.motion import LONG_AGO
from scenes.options.lineup import titled
from scenes.review.screen import Review
from scenes.review.study import Study
from scenes.table.confetti import draw_confetti
from scenes.table.score_sheet import ScoreSheet
from scenes.ui import Ui
from scenes.widgets.buttons import button, row
from scenes.widgets.panels import page_area, panel
from scenes.words import assists_phrase, deal_phrase, level_title

Rematch = Callable[[str, Rules, Sequence[Player], Sharing], None]

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


class Standings(Scene):
    """`fresh` is for a match that has just ended, as against one opened from History."""

    def __init__(self, app: App, host: AnyHost, rematch: Rematch, fresh: bool = False) -> None:
        super().__init__(app)
        self.host, self.sitting, self.fresh, self._start = host, host.sitting, fresh, rematch
        self.fades_in = not fresh  # the confetti is its entrance
        self.view, self.ending = host.public, host.ending()
        just_won = fresh and not self.view.ended_early
        self._won_at = app.now if just_won else LONG_AGO
        self._remarks = self.ending.luck
        self.study = Study(app, host)
        if just_won:
            app.play_sound("win")

    def update(self, seconds: float) -> None:
        self.study.update()

    def draw(self, ui: Ui) -> None:
        page = page_area(ui)
        self._draw_winner(ui, FRect(page.left, page.top, page.width, 92))
        body = FRect(page.left, page.top + 100, page.width, page.height - 100 - 50)
        table = FRect(body.left, body.top, body.width * 0.47, body.height)
        chart = FRect(table.right + 12, body.top, body.right - table.right - 12, body.height)
        panel(ui, table)
        panel(ui, chart)
        tall = min(84, (table.height - 16) / self.view.seats)
        top = table.centery - tall * self.view.seats / 2
        for line, seat in enumerate(sorted(range(self.view.seats), key=self.view.places.__getitem__)):
            self._draw_place(ui, FRect(table.left + 8, top + tall * line, table.width - 16, tall), seat)
        rules = self.view.rules
        heading = f"Totals by {rules.round_word}: the {'lowest' if rules.lowest_wins else 'highest'} wins"
        ui.text(heading, (chart.centerx, chart.top + 22), theme.STRONG.tinted(theme.MUTED), "centre")
        draw_chart(ui, chart.inflate(-24, -52).move(0, 16), self.view, self.sitting.players)
        self._draw_buttons(ui, page)
        draw_confetti(ui, self._won_at)

    def _draw_winner(self, ui: Ui, area: FRect) -> None:
        sitting = self.sitting
        winners = [self.sitting.names[seat] for seat in self.view.winners]
        early = self.view.ended_early
        alone, shared = ("is ahead", "are level") if early else ("wins!", "share the win!")
        title = f"{listed(winners)} {shared if winners[1:] else alone}"
        if winners[1:] and ui.text_width(title, theme.BANNER.sized(36)) > area.width - 130:
            title = f"{len(winners)} players {shared}"  # their names would crowd out the news
        words = ui.text(
            title, (area.centerx, area.top + 32), theme.BANNER.sized(46), "centre", area.width - 130
        )
        for x in (words.left - 36, words.right + 36):
            ui.icon("clock" if early else "trophy", (x, words.centery), 40, theme.GOLD)
        facts = [sitting.title, deal_phrase(self.ending.seed)]
        facts += ["Ended early, so it is nobody’s win"] if early else []
        facts += [assists_phrase(sitting.assisted_by)] if sitting.assisted_by else []
        facts += [self.view.footnote] if self.view.footnote else []
        style = theme.BODY.tinted(theme.MUTED)
        ui.text("  ·  ".join(facts), (area.centerx, area.top + 76), style, "centre", area.width)

    def _draw_place(self, ui: Ui, area: FRect, seat: int) -> None:
        player, place = self.sitting.players[seat], self.view.places[seat]
        colour = theme.GOLD if place == 1 else theme.CREAM
        if place == 1:
            ui.box(area.inflate(0, -2), theme.GOLD_WASH, edge=theme.GOLD_LINE)
        ui.text(_PLACES[place - 1], (area.left + 28, area.centery), theme.HEADING.tinted(colour), "centre")
        size = min(52, area.height - 10)
        ui.emblem(player.emblem, (area.left + 56 + size / 2, area.centery), size)
        x, remark = area.left + 66 + size, self._remarks[seat] if self._remarks else ""
        if self.view.scores[seat] < 0 and not self.view.rules.lowest_wins:
            remark = f"Owes {-self.view.scores[seat]}"
        width = area.right - x - 70
        name = ui.text(player.name, (x, area.centery - 9 * bool(remark)), theme.PROMPT, width=width - 56)
        if player.level != HUMAN:
            ui.text(level_title(player.level), (name.right + 8, name.centery + 1), theme.SMALL, width=52)
        if remark:
            ui.text(remark, (x, area.centery + 11), theme.NOTE.sized(13), width=width)
        score = theme.FIGURE.sized(26).tinted(colour)
        ui.text(figure(self.view.scores[seat]), (area.right - 14, area.centery), score, "right")

    def _draw_buttons(self, ui: Ui, page: FRect) -> None:
        app = self.app
        top = page.bottom - theme.BUTTON_HEIGHT
        leave, scores, review, rematch = row(page.centerx, top, [150, 120, 120, 200])
        button(ui, leave, "Title screen" if self.fresh else "Back", self.back, key="back", icon="left")
        button(
            ui,
            scores,
            "Scores",
            lambda: app.push(ScoreSheet(app, self.host.snapshot(None))),
            key="scores",
            icon="chart",
            keys=("c",),
        )
        button(
            ui,
            review,
            "Review",
            lambda: app.push(Review(self.study)),
            key="review",
            icon="eye",
            keys=("r", "pad y"),
        )
        button(ui, rematch, "Rematch", self._rematch, "primary", key="rematch", default=True)
        self.study.draw_progress(ui, FRect(page.right - 116, top, 112, theme.BUTTON_HEIGHT))

    def _rematch(self) -> None:
        """A house rule that was agreed at the table stays, and the title says so."""
        again, rules = self.sitting.afresh(), self.view.rules
        title = (
            again.title if rules == self.ending.first_rules else titled(rules, self.app.data.rule_sets()).name
        )
        self._start(title, rules, again.players, again.sharing)
