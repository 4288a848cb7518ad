"""The end of a match: who won, and Rematch."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.catalog import GAMES
from game.catalog.titles import match_title
from game.core.coins import Debt, coins_figure, who_pays_whom
from game.core.errors import GameError
from game.core.interface import Rules
from game.hosting.host import AnyHost
from game.hosting.next_match import NextMatch
from game.players.sitting import HUMAN, Sitting
from game.score_pad.view import PadView
from game.seat.question import Answer
from game.seat.standings import ENDED_EARLY, PLACES, headline, next_label, next_prompt
from game.storage.rule_sets import RuleSet
from game.text.messages import Text, context_msg, joined, msg, sentences
from game.text.numbers import figure, money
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
from scenes.score_pad.finished import FinishedPad
from scenes.table.confetti import draw_confetti
from scenes.table.sheets import ScoreSheet, draw_leaders_ring
from scenes.widgets.buttons import Entry, button_width, row
from scenes.widgets.captions import assists_phrase, level_title
from scenes.widgets.panels import BINDING, page_area, paper
from scenes.widgets.pictures import draw_coin
from scenes.widgets.text_layout import Column, line_height

Rematch = Callable[[Rules, Sitting], None]

_PORTRAIT, _TALLEST_ROW, _LARGEST_NAME = 200, 104, 40
_BANNER_SIZES = (58, 44, 32)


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
        left = Column(ui, body.move_to(width=body.width * 0.47))
        if debts:
            self._draw_debts(ui, left, debts)
        self._draw_winner(ui, Column(ui, left.rest, "centre"))
        tall = min(_TALLEST_ROW, (body.height - BINDING) / view.seats)
        places = FRect(0, 0, body.width * 0.51, tall * view.seats + BINDING).move_to(midright=body.midright)
        with paper(ui, places, match_title(self.sitting)):
            style = self._name_style(ui, places.width, tall)
            for line, seat in enumerate(sorted(range(view.seats), key=view.places.__getitem__)):
                top = places.top + BINDING - 1 + tall * line
                self._draw_place(ui, FRect(places.left, top, places.width, tall), seat, style)
        self._draw_buttons(ui, page)
        if self._phones:
            draw_invitation(ui, self._phones)

    def _draw_winner(self, ui: Ui, column: Column) -> None:
        """The portrait has whatever room the words leave."""
        view, title = self.view, headline(self.host.snapshot(None))
        score = view.scores[view.winners[0]]
        why = (
            msg("The fewest points: {score}", score=score)
            if view.rules.lowest_wins
            else msg("The most chips: {score}", score=score)
        )
        aids = () if self.sitting.has_several_people else self.sitting.assisted_by
        notes = next_prompt(self.next_match, self.sitting.shown_names) or sentences(
            ENDED_EARLY if view.ended_early else None,
            assists_phrase(aids) if aids else None,
            view.footnote,
        )
        below = column.height_of(why, theme.HEADING) + column.height_of(notes, theme.BODY)
        styles = [theme.BANNER.sized(size) for size in _BANNER_SIZES]
        most = min(column.rest.height - below - _PORTRAIT / 2, line_height(ui, theme.BANNER) * 1.6)
        style = next((each for each in styles if column.height_of(title, each) <= most), styles[-1])
        spare = column.rest.height - below - column.height_of(title, style) - 8
        size = round(min(_PORTRAIT, spare, column.rest.width / len(view.winners) - 6))
        if size >= _PORTRAIT / 5:
            column.take((spare - size) / 2)
            x, y = column.take(size, 4).center
            ui.lamplight(around((x, y + 40), 460, 420))
            for number, seat in enumerate(view.winners):
                centre = (x + (size + 6) * (number - (len(view.winners) - 1) / 2), y)
                ui.emblem(self.sitting.players[seat].emblem, centre, size, "glad")
        column.write(title, style)
        if spare >= 0:
            column.write(why, theme.HEADING, 4)
        column.write_if_room(notes, theme.BODY)

    def _name_style(self, ui: Ui, width: float, tall: float) -> theme.Style:
        """As large as the rows and the longest name allow, to be read from across a room."""
        room = width - _name_indent(tall) - _score_room(tall)
        sizes = range(round(min(_LARGEST_NAME, tall * 0.56)), int(theme.PROMPT.size), -2)
        styles = (theme.PROMPT.sized(size) for size in sizes)
        names = self.sitting.shown_names
        fitting = (each for each in styles if all(ui.text_width(name, each) <= room for name in names))
        return next(fitting, theme.LABEL)

    def _draw_place(self, ui: Ui, area: FRect, seat: int, style: theme.Style) -> None:
        player, place, score = self.sitting.players[seat], self.view.places[seat], self.view.scores[seat]
        ui.rule(area.left, area.right, area.top)
        rank = theme.HEADING.tinted(theme.IVORY if place == 1 else theme.MUTED)
        ui.text(PLACES[place - 1], (area.left + 34, area.centery), rank, "centre")
        x, size = area.left + _name_indent(area.height), _face_size(area.height)
        ui.emblem(player.emblem, (x - 10 - size / 2, area.centery), size, "glad" if place == 1 else "glum")
        remarks: list[Text] = []
        if score < 0 and not self.view.rules.lowest_wins:
            remarks.append(msg("Owes {number}", number=-score))
        if any(each.seat == seat for each in self.sitting.arrivals):
            remarks.append(msg("Joined late"))
        if isinstance(self.view, PadView) and seat in self.view.missed_rounds:
            remarks.append(msg("Left early") if seat in self.view.gone else msg("Missed some rounds"))
        if player.level != HUMAN:
            remarks.append(level_title(player.level))
        words = Column(ui, FRect(x, area.top, area.right - x - _score_room(area.height), area.height))
        remark, name = joined(" · ", remarks), player.shown_name
        if not remarks or words.height_of(name, style) + words.height_of(remark, theme.CAPTION) > area.height:
            remark = ""
        words.centre((name, style), (remark, theme.CAPTION))
        words.write(name, style)
        words.write(remark, theme.CAPTION)
        figures = theme.FIGURE.sized(round(min(_LARGEST_NAME + 4, area.height * 0.6)))
        centre = (area.right - _score_room(area.height) / 2 - 4, area.centery)
        total = ui.text(figure(score), centre, figures, "centre")
        if place == 1:
            draw_leaders_ring(ui, total)

    def _draw_debts(self, ui: Ui, column: Column, debts: Sequence[Debt]) -> None:
        names, worth, width = self.sitting.shown_names, self.view.coin_worth, column.rest.width
        title = msg("Who pays whom, in pretend coins")
        if worth:
            title = msg("Who pays whom, at {money} a coin", money=money(worth))
        lines = [msg("{payer} pays {payee}", payer=names[each[0]], payee=names[each[1]]) for each in debts]
        style = theme.BODY.sized(22) if len(debts) < 4 else theme.BODY.sized(17)
        tall, heading = line_height(ui, style), theme.LABEL.tinted(theme.IVORY)
        above = ui.paragraph_height(title, width - 32, heading) + 4
        with paper(ui, area := column.take_last(above + tall * len(debts) + 20, 8)):
            inside = Column(ui, area.inflate(-32, -20))
            inside.write(title, heading, 4)
            for text, (payer, payee, coins) in zip(lines, debts, strict=True):
                line = inside.take(tall)
                figures = theme.STRONG.sized(style.size).tinted(theme.COPPER_INK)
                owed = ui.text(coins_figure(coins, worth), (line.right - 24, line.centery), figures, "right")
                if ui.text_width(text, style) <= owed.left - line.left - 12:
                    ui.text(text, line.midleft, style)
                else:  # their faces stand in for long names
                    said = ui.text(
                        context_msg("between two faces", "pays"), (line.left + tall + 8, line.centery), style
                    )
                    for seat, x in ((payer, line.left), (payee, said.right + 8)):
                        ui.emblem(self.sitting.players[seat].emblem, (x + tall / 2, line.centery), tall - 1)
                draw_coin(ui, (line.right - 9, line.centery), 18)

    def _draw_buttons(self, ui: Ui, page: FRect) -> None:
        """In large print they have room for their labels alone."""
        key, label, then = self._onward or Answer("rematch", next_label(self.next_match), self._play_next)
        way_out = msg("Title screen") if self.app.scenes[1] is self else context_msg("button", "Back")
        entries = [
            Entry("back", way_out, self.back, "left"),
            *self._review_entries(),
            Entry(key, label, partial(self._go_on, then or self.back)),
        ]
        if ui.pen.text_scale > 1:
            entries = [each._replace(icon="", detail="") for each in entries]
        widths = [button_width(ui, each.label, each.icon) for each in entries]
        spare = (page.width - sum(widths) - theme.GAP * (len(entries) - 1)) / len(entries)
        places = row(page.centerx, page.bottom - 42, [width + spare for width in widths], 42)
        for entry, place in zip(entries, places, strict=True):
            entry.draw(ui, place, "primary" if entry is entries[-1] else "plain")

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
        if self.sitting.real_cards:
            return entries[:-1]
        return [*entries, report] if self.study.analysis.seats else entries

    def _open_sheet(self) -> None:
        if self.sitting.real_cards:
            self.app.push(FinishedPad(self.app, self.host))
        else:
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
        if self.sitting.real_cards:
            others = [each for each in others if type(each.rules) is type(rules)]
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


def _face_size(row_height: float) -> int:
    return round(min(72, row_height * 0.82))


def _name_indent(row_height: float) -> float:
    return 78 + _face_size(row_height)


def _score_room(row_height: float) -> float:
    return min(116, row_height * 1.7)
