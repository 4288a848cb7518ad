"""The one screen after a match: who won, how it went and how each person played, and Rematch."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.catalog import GAMES
from game.core.advice import Grade
from game.core.errors import GameError
from game.core.interface import Rules
from game.hosting.host import AnyHost
from game.hosting.next_match import NextMatch
from game.players.sitting import HUMAN, Sitting
from game.seat.question import Answer
from game.seat.standings import ENDED_EARLY, headline, next_label, next_prompt
from game.storage.rule_sets import RuleSet
from game.text.messages import Text, context_msg, msg, sentences
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match import play_and_luck
from scenes.match.chart import Chart
from scenes.match.code import draw_join_code
from scenes.match.phones import Phones
from scenes.match.places import Places, draw_debts
from scenes.options.lineup import as_rule_set, enough_for
from scenes.paint.canvas import around
from scenes.paint.easing import LONG_AGO, clamp
from scenes.review.screen import Review
from scenes.review.study import Study
from scenes.score_pad.finished import FinishedPad
from scenes.table.confetti import draw_confetti
from scenes.widgets.buttons import Entry, button_width, row
from scenes.widgets.captions import assists_phrase, deal_sentence
from scenes.widgets.panels import BINDING, page_area
from scenes.widgets.text_layout import Column, line_height

Rematch = Callable[[Rules, Sitting], None]

_PORTRAIT, _SMALLEST_PORTRAIT, _TALLEST_ROW, _SHORTEST_ROW = 170, 56, 70, 38
_BANNER_SIZES = (48, 38, 30)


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
        self.seat = self.study.only_person  # whose play and luck are shown
        self._places = Places(self.view, self.sitting, self._choose if self.study.analysis.seats else None)
        self._chart = Chart(self.view, self.sitting, self._open_round)
        self.next_match = NextMatch(host, self._games())
        if phones:
            phones.serve(host, self)
        if phones and phones.room:
            phones.room.next_match = self.next_match
        if just_won:
            app.play_sound("win" if by_a_person else "chime")

    def update(self, seconds: float) -> None:
        self.study.update()
        if self.seat is not None and self.study.report.update():
            self.app.refresh()
        if self.next_match.is_agreed:
            self._play_next()
        elif self._phones:
            self._phones.ask_about_request()

    def close(self) -> None:
        if self._phones:
            self._phones.leave(self)

    def draw(self, ui: Ui) -> None:
        ui.title = msg("Final standings")
        draw_confetti(ui, self._won_at)  # behind the words and the scores
        page = page_area(ui)
        body = page.move_to(height=page.height - 54)
        left = Column(ui, body.move_to(width=body.width * 0.4), "centre")
        right = Column(ui, body.move_to(width=body.width * 0.6 - 14).move_to(right=body.right), "centre")
        draw_debts(ui, left, self.view, self.sitting)
        self._draw_result(ui, left, right)
        self._draw_story(ui, right)
        self._draw_buttons(ui, page)
        if self._phones:
            draw_join_code(ui, self._phones)

    def _draw_result(self, ui: Ui, left: Column, right: Column) -> None:
        """The winner stands over the places, or over the chart if a large table leaves no room there."""
        seats, title, notes = self.view.seats, headline(self.host.snapshot(None)), self._notes()
        words = (title, theme.BANNER.sized(_BANNER_SIZES[-1])), (notes, theme.BODY)
        room = left.rest.height - BINDING
        spare = room - sum(left.height_of(*each) for each in words) - 8
        if spare >= _SHORTEST_ROW * seats:
            tall = clamp((spare - _PORTRAIT * 0.7) / seats, _SHORTEST_ROW, _TALLEST_ROW)
            places, winner = left.take_last(BINDING + tall * seats, 8), left
        else:
            places = left.rest
            winner = Column(ui, right.take(sum(right.height_of(*each) for each in words), 6), "centre")
        self._draw_winner(ui, winner, title, notes)
        self._places.draw(ui, places, self.seat, self._chart.pointed_at(ui))

    def _notes(self) -> Text:
        aids = () if self.sitting.has_several_people else self.sitting.assisted_by
        return next_prompt(self.next_match, self.sitting.shown_names) or sentences(
            ENDED_EARLY if self.view.ended_early else None,
            assists_phrase(aids) if aids else None,
            self.view.footnote,
        )

    def _draw_winner(self, ui: Ui, column: Column, title: Text, notes: Text) -> None:
        """The portrait has whatever room the words leave."""
        winners, room = self.view.winners, column.rest.height - column.height_of(notes, theme.BODY)
        styles = [theme.BANNER.sized(size) for size in _BANNER_SIZES]
        fitting = (
            each
            for each in styles
            if ui.text_width(title, each) <= column.rest.width and line_height(ui, each) <= room
        )
        style = next(fitting, styles[-1])
        spare = room - column.height_of(title, style)
        size = round(min(_PORTRAIT, spare - 4, column.rest.width / len(winners) - 6))
        if size >= _SMALLEST_PORTRAIT:
            column.take((spare - size - 4) / 2)
            x, y = column.take(size, 4).center
            ui.lamplight(around((x, y + 30), 380, size * 2))
            for number, seat in enumerate(winners):
                centre = (x + (size + 6) * (number - (len(winners) - 1) / 2), y)
                ui.emblem(self.sitting.players[seat].emblem, centre, size, "glad")
        else:
            column.take(spare / 2)
        column.write(title, style)
        column.write(notes, theme.BODY)

    def _draw_story(self, ui: Ui, column: Column) -> None:
        if not (self.sitting.real_cards or self.sitting.daily):
            column.write_last(deal_sentence(self.ending.seed), theme.CAPTION, 8)
        if self.study.analysis.seats:
            area = column.take_last(play_and_luck.height_needed(ui, self.seat), theme.GAP)
            wilds = self.ending.luck[self.seat] if self.ending.luck and self.seat is not None else ""
            play_and_luck.draw_play_and_luck(ui, area, self.study, self.seat, wilds)
        self._chart.draw(ui, column.rest, self._marks())

    def _marks(self) -> dict[int, Grade]:
        marks: dict[int, Grade] = {}
        if self.seat is not None and self.study.analysis.done:
            for grade in ("inaccuracy", "mistake"):
                marks |= {
                    each.decision.view.round - 1: grade for each in self.study.report.graded(self.seat, grade)
                }
        return marks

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
            entries = [each._replace(icon="") for each in entries]
        widths = [button_width(ui, each.label, each.icon) for each in entries]
        spare = (page.width - sum(widths) - theme.GAP * (len(entries) - 1)) / len(entries)
        places = row(page.centerx, page.bottom - 42, [width + spare for width in widths], 42)
        for entry, place in zip(entries, places, strict=True):
            entry.draw(ui, place, "primary" if entry is entries[-1] else "plain")

    def _review_entries(self) -> list[Entry]:
        first = partial(self._open_round, 0)
        if self.sitting.real_cards:
            return [Entry("scores", msg("Scores"), first, "pencil", ("c",))]
        entries = [Entry("review", context_msg("button", "Review"), first, "eye", ("r", "pad y"))]
        if (
            self.seat is not None
            and self.study.analysis.done
            and (worst := self.study.report.costliest(self.seat))
        ):
            look = partial(self._open_round, worst[0].decision.view.round - 1, worst[0].decision.place)
            entries.append(Entry("costliest", msg("What cost you most"), look, "bulb", ("t", "pad x")))
        return entries if self.view.sheet else []

    def _choose(self, seat: int) -> None:
        """Choosing it again puts it away."""
        self.seat = self.study.only_person if seat == self.seat else seat

    def _open_round(self, number: int, place: int = 0) -> None:
        """With real cards, the pad is all that there is to see."""
        if self.sitting.real_cards:
            self.app.push(FinishedPad(self.app, self.host))
        else:
            self.app.push(review := Review(self.study, number, self.seat))
            review.playback.open_round(number, place)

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
            else as_rule_set(rules, kept)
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
