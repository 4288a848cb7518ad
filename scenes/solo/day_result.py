"""A daily deal that has been played, round by round beside Expert's."""

from collections.abc import Callable
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from game.catalog.titles import match_title
from game.core.interface import Move
from game.hosting.host import AnyHost
from game.seat.question import Answer
from game.solo import daily
from game.solo.daily import Compared, Difference
from game.text.messages import Text, context_msg, msg, plural_msg
from game.text.numbers import round_phrase
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.match.standings import Standings
from scenes.paint.easing import LONG_AGO
from scenes.review.screen import Review
from scenes.review.study import Study
from scenes.rummy.review import turn_title
from scenes.table.confetti import draw_confetti
from scenes.table.sheets import draw_leaders_ring
from scenes.widgets.buttons import button, row
from scenes.widgets.panels import page, paper
from scenes.widgets.text_layout import Column

_HEADING = theme.SECTION.sized(16)
_HEAD, _TOTALS = 38, 44
_OURS, _EXPERTS, _PARTED = 136, 216, 280  # from the left of the sheet


class DayResult(Scene):
    def __init__(self, app: App, host: AnyHost, again: Callable[[date], None]) -> None:
        super().__init__(app)
        save = host.finished_save
        assert save and save.record and host.sitting.daily
        self.day, self._save, self._again = host.sitting.daily, save, again
        self._host = host
        self._place = daily.place_message(host.public.places)
        self.is_practice = bool(host.sitting.assists)
        self.study, self.board = Study(app, host), screens_for(host.public).board(host.sitting)
        self.rounds: list[Compared] = []
        self._job = app.worker.think(daily.compare, save.record)
        self._is_new, self._won_at = save.record.about.par is None, LONG_AGO

    @property
    def totals(self) -> tuple[int, int]:
        return sum(each.ours for each in self.rounds), sum(each.experts for each in self.rounds)

    def update(self, seconds: float) -> None:
        if self.rounds:
            self.study.update()
        elif self._job.ready:
            self.rounds = self._job.answer()
            self.focus = "copy"
            ours, experts = self.totals
            self._save.note_par(experts)
            if self._is_new and ours <= experts:
                self._won_at = self.app.now
                self.app.play_sound("win")
            self.app.refresh()

    def draw(self, ui: Ui) -> None:
        draw_confetti(ui, self._won_at)
        room = page(ui, match_title(self.study.sitting))
        if not self.rounds:
            ui.text(msg("Expert is playing your cards."), room.center, theme.PROMPT, "centre")
            # Or else the focus is on Back, and one press too many skips the result.
            ui.add(Target("wait", room, lambda: None, default=True, ring=None))
            return
        ours, experts = self.totals
        verdict = daily.result_message(ours, experts, self.is_practice)
        ui.text(verdict, (room.centerx, room.top + 14), theme.HEADING, "centre")
        ui.text(self._place, (room.centerx, room.top + 42), theme.STRONG, "centre")
        sheet = FRect(room.left, room.top + 62, room.width, room.height - 62 - theme.BUTTON_HEIGHT - 16)
        with paper(ui, sheet):
            self._draw_sheet(ui, sheet.inflate(-32, 0))
        story, again, copy = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [290] * 3)
        button(ui, story, msg("Standings and review"), self._open_standings, key="open")
        button(
            ui,
            again,
            msg("Play again for practice"),
            partial(self._again, self.day),
            key="again",
        )
        refusal = msg("Only your first try can be sent. The calendar has it.") if self.is_practice else None
        button(
            ui,
            copy,
            msg("Copy my result"),
            self._copy,
            "primary",
            key="copy",
            keys=("c",),
            refusal=refusal,
            default=True,
        )

    def _draw_sheet(self, ui: Ui, area: FRect) -> None:
        y = area.top + _HEAD / 2 + 2
        ui.text(context_msg("column", "You"), (area.left + _OURS, y), _HEADING, "centre")
        ui.text(context_msg("level", "Expert"), (area.left + _EXPERTS, y), _HEADING, "centre")
        ui.text(msg("The first move that differed"), (area.left + _PARTED, y), _HEADING)
        tall = (area.height - _HEAD - _TOTALS) / len(self.rounds)
        for number, compared in enumerate(self.rounds):
            self._draw_round(
                ui, FRect(area.left, area.top + _HEAD + tall * number, area.width, tall), number, compared
            )
        foot = FRect(area.left, area.bottom - _TOTALS, area.width, _TOTALS)
        ui.rule(area.left, area.right, foot.top, theme.CREAM)
        ui.text(msg("Total"), foot.midleft, theme.PROMPT)
        _draw_scores(ui, foot, *self.totals)
        note = msg("Expert sat in your seat, and saw no more than you did.")
        ui.text(note, (foot.left + _PARTED, foot.centery), theme.CAPTION)

    def _draw_round(self, ui: Ui, area: FRect, number: int, compared: Compared) -> None:
        ours, experts, difference = compared
        ui.rule(area.left, area.right, area.top)
        cards = plural_msg("{count} card", "{count} cards", daily.RULES.hand_sizes[number])
        title = round_phrase("round", number + 1, None)
        Column(ui, area).write_in_middle((title, theme.STRONG), (cards, theme.CAPTION))
        _draw_scores(ui, area, ours, experts)
        look = FRect(area.right - 96, area.centery - 18, 96, 36)
        button(
            ui, look, msg("Look"), partial(self._look, number, difference), key=f"look {number}", icon="eye"
        )
        words = FRect(area.left + _PARTED, area.top, look.left - area.left - _PARTED - 8, area.height)
        if difference is None:
            ui.text(msg("Nowhere that could change your score."), words.midleft, theme.BODY)
            return
        words.width /= 2
        self._draw_move(
            ui, words, msg("{turn}, you", turn=turn_title(difference.view)), difference, difference.ours
        )
        self._draw_move(
            ui, words.move(words.width, 0), context_msg("level", "Expert"), difference, difference.experts
        )

    def _draw_move(self, ui: Ui, area: FRect, who: Text, difference: Difference, move: Move) -> None:
        summary, left = self.board.move_summary(difference.view, move), area.left + 54
        ui.card(summary.card, (area.left + 22, area.centery), 62, summary.wild)
        words = FRect(left, area.top, area.right - left - 4, area.height)
        Column(ui, words).write_in_middle((who, theme.CAPTION), (summary.words, theme.LABEL))

    def _open_standings(self) -> None:
        done = Answer("done", msg("Done"))
        self.app.push(Standings(self.app, self._host, lambda *_: None, onward=done))

    def _look(self, number: int, difference: Difference | None) -> None:
        review = Review(self.study, number)
        review.playback.go(difference.place if difference else 0)
        self.app.push(review)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.app.language.word(daily.to_share(self.day, self.rounds)))
        except pygame.error as error:
            self.refuse(msg("The result could not be copied: {error}", error=str(error)))
        else:
            self.app.say(msg("Copied. Paste it to a friend: it gives no card away."))


def _draw_scores(ui: Ui, area: FRect, ours: int, experts: int) -> None:
    for x, score, other in ((_OURS, ours, experts), (_EXPERTS, experts, ours)):
        written = ui.text(str(score), (area.left + x, area.centery), theme.FIGURE.sized(22), "centre")
        if score < other:
            draw_leaders_ring(ui, written)
