"""The end of a match: who won, and Rematch."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.catalog import GAMES
from game.catalog.titles import match_title
from game.core.coins import Debt, who_pays_whom
from game.core.errors import GameError
from game.core.interface import Rules
from game.hosting.host import AnyHost
from game.hosting.next_match import NextMatch
from game.players.sitting import HUMAN, Sitting
from game.seat.question import Answer
from game.seat.standings import ENDED_EARLY, PLACES, headline, next_label, next_prompt
from game.storage.rule_sets import RuleSet
from game.text.messages import context_msg, joined, msg, sentences
from game.text.numbers import figure
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.chart import HowItWent
from scenes.match.code import draw_invitation
from scenes.match.phones import Phones
from scenes.options.lineup import enough_for, titled
from scenes.paint.canvas import around
from scenes.paint.easing import LONG_AGO
from scenes.review.report import MatchReport
from scenes.review.screen import Review
from scenes.review.study import Study
from scenes.table.coins import draw_coin
from scenes.table.confetti import draw_confetti
from scenes.table.sheets import ScoreSheet, draw_leaders_ring
from scenes.widgets.buttons import Entry, button, row
from scenes.widgets.captions import assists_phrase, player_title
from scenes.widgets.panels import BINDING, page_area, paper

Rematch = Callable[[Rules, Sitting], None]

_DEBT = 22


class Standings(Scene):
    """`fresh` is for a match that has just ended, as against one opened from History."""

    def __init__(
        self,
        app: App,
        host: AnyHost,
        rematch: Rematch,
        fresh: bool = False,
        onward: Answer | None = None,
        phones: Phones | None = None,
    ) -> None:
        super().__init__(app)
        self._onward, self._phones = onward, phones
        self.host, self.sitting, self._start = host, host.sitting, rematch
        self.view, self.ending = host.public, host.ending()
        just_won = fresh and not self.view.ended_early
        by_a_person = any(self.sitting.players[seat].level == HUMAN for seat in self.view.winners)
        self._won_at = app.now if just_won and by_a_person else LONG_AGO
        self.fades_in = self._won_at == LONG_AGO  # or else the confetti is its entrance
        self._hurried_at = app.now if fresh else LONG_AGO
        self.study = Study(app, host)
        self.next_match = NextMatch(host, self._games())
        if phones:
            phones.serve(host, self)
        if phones and phones.room:
            phones.room.next_match = self.next_match
        if just_won:
            app.play_sound("win" if by_a_person else "chime")

    def update(self, seconds: float) -> None:
        self.study.update()
        if self.next_match.is_agreed:
            self._play_next()
        elif self._phones:
            self._phones.put_request()

    def close(self) -> None:
        if self._phones:
            self._phones.leave(self)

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
            0, 0, body.width * 0.46, tall * view.seats + BINDING + owing + (10 if debts else 0)
        ).move_to(midright=body.midright)
        with paper(ui, places, match_title(self.sitting)):
            for line, seat in enumerate(sorted(range(view.seats), key=view.places.__getitem__)):
                top = places.top + BINDING - 1 + tall * line
                self._draw_place(ui, FRect(places.left, top, places.width, tall), seat)
            if debts:
                self._draw_debts(
                    ui, FRect(places.left, places.bottom - owing - 10, places.width, owing), debts
                )
        self._draw_buttons(ui, page)
        if self._phones:
            draw_invitation(ui, self._phones)

    def _draw_winner(self, ui: Ui, area: FRect) -> None:
        view, early = self.view, self.view.ended_early
        winners = [self.sitting.players[seat] for seat in view.winners]
        size, y = min(168, area.width / len(winners) - 6), area.centery - 92
        ui.lamplight(around((area.centerx, y + 40), 460, 420))
        for number, player in enumerate(winners):
            centre = (area.centerx + (size + 6) * (number - (len(winners) - 1) / 2), y)
            ui.emblem(player.emblem, centre, size, "glad")
        title = headline(self.host.snapshot(None))
        style = theme.BANNER if ui.fits(title, theme.BANNER, area.width) else theme.BANNER.sized(34)
        used = ui.paragraph(title, FRect(area.left, y + 94, area.width, 130), style, "centre")
        score = view.scores[view.winners[0]]
        why = (
            msg("The fewest points: {score}", score=score)
            if view.rules.lowest_wins
            else msg("The most chips: {score}", score=score)
        )
        ui.text(why, (area.centerx, used.bottom + 16), theme.HEADING, "centre")
        aids = self.sitting.assisted_by
        notes = next_prompt(self.next_match, self.sitting.shown_names) or sentences(
            ENDED_EARLY if early else None,
            assists_phrase(aids) if aids else None,
            view.footnote,
        )
        below = FRect(area.left, used.bottom + 40, area.width, 66)
        ui.paragraph(notes, below, theme.BODY, "centre")

    def _draw_place(self, ui: Ui, area: FRect, seat: int) -> None:
        player, place, score = self.sitting.players[seat], self.view.places[seat], self.view.scores[seat]
        ui.rule(area.left, area.right, area.top)
        style = theme.HEADING.tinted(theme.IVORY if place == 1 else theme.MUTED)
        ui.text(PLACES[place - 1], (area.left + 34, area.centery), style, "centre")
        size = min(46, area.height * 0.8)
        ui.emblem(
            player.emblem, (area.left + 66 + size / 2, area.centery), size, "glad" if place == 1 else "glum"
        )
        remarks = []
        if area.height > 40 and player.level != HUMAN:
            remarks.append(player_title(player))
        if area.height > 40 and any(each.seat == seat for each in self.sitting.arrivals):
            remarks.append(msg("Joined late"))
        if score < 0 and not self.view.rules.lowest_wins:
            remarks.append(msg("Owes {number}", number=-score))
        x = area.left + 78 + size
        ui.text(
            player.shown_name,
            (x, area.centery - 9 if remarks else area.centery),
            theme.PROMPT,
            width=area.right - x - 84,
        )
        if remarks:
            ui.text(joined(" · ", remarks), (x, area.centery + 12), theme.CAPTION, width=area.right - x - 84)
        total = ui.text(figure(score), (area.right - 44, area.centery), theme.FIGURE.sized(21), "centre")
        if place == 1:
            draw_leaders_ring(ui, total)

    def _draw_debts(self, ui: Ui, area: FRect, debts: Sequence[Debt]) -> None:
        names, left, right = self.sitting.shown_names, area.left + 20, area.right - 24
        ui.rule(area.left, area.right, area.top, theme.CREAM)
        ui.text(msg("Who pays whom"), (left, area.top + 24), theme.SECTION)
        ui.text(msg("in pretend coins"), (right, area.top + 25), theme.CAPTION, "right")
        for line, (payer, payee, coins) in enumerate(debts):
            y = area.top + 54 + _DEBT * line
            debt = msg("{payer} pays {payee}", payer=names[payer], payee=names[payee])
            ui.text(debt, (left, y), theme.BODY, width=right - left - 66)
            ui.text(str(coins), (right - 24, y), theme.STRONG.tinted(theme.COPPER_INK), "right")
            draw_coin(ui, (right - 9, y), 18)

    def _draw_buttons(self, ui: Ui, page: FRect) -> None:
        app, top = self.app, page.bottom - theme.BUTTON_HEIGHT
        leave = FRect(page.left, top, 140, theme.BUTTON_HEIGHT)
        button(
            ui,
            leave,
            msg("Title screen") if app.scenes[1] is self else context_msg("button", "Back"),
            self.back,
            key="back",
            icon="left",
        )
        entries = self._review_entries()
        for place, entry in zip(row(page.centerx, top, [136] * len(entries)), entries, strict=True):
            entry.draw(ui, place)
        rematch = leave.move_to(right=page.right)
        key, label, then = self._onward or Answer("rematch", next_label(self.next_match), self._play_next)
        button(ui, rematch, label, partial(self._go_on, then or self.back), "primary", key=key, default=True)
        self.study.draw_progress(ui, FRect(page.topleft, (110, theme.BUTTON_HEIGHT)))

    def _review_entries(self) -> list[Entry]:
        chart = self.app.opens(HowItWent, self.view, self.sitting.players, self.ending)
        entries = [
            Entry("scores", msg("Scores"), self._open_sheet, "pencil", ("c",), detail=msg("The whole sheet")),
            Entry("how it went", msg("How it went"), chart, "chart", ("h",), detail=msg("On a chart")),
            Entry(
                "review",
                context_msg("button", "Review"),
                self._open_review,
                "eye",
                ("r", "pad y"),
                detail=msg("Replay every move"),
            ),
        ]
        report = Entry(
            "report",
            context_msg("button", "Report"),
            self._open_report,
            "bulb",
            ("t",),
            detail=msg("Skill or luck?"),
        )
        return [*entries, report] if self.study.analysis.seats else entries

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

    def _games(self) -> list[RuleSet]:
        """First a rematch, which keeps any house rule that was agreed at the table, and says so."""
        rules, kept = self.view.rules, self.app.data.rule_sets()
        again = (
            RuleSet(self.sitting.afresh().title, rules)
            if rules == self.ending.first_rules
            else titled(rules, kept)
        )
        others = [*(RuleSet(game.stored_title, game.rules) for game in GAMES), *kept]
        return [again, *(each for each in others if each.rules != rules)]

    def _play_next(self) -> None:
        game, again = self.next_match.game, self.sitting.afresh()
        try:
            self._start(
                game.rules,
                replace(again, title=game.name, players=tuple(enough_for(game.rules, again.players))),
            )
        except GameError as error:
            self.next_match.ready = frozenset()
            self.refuse(error.message)
