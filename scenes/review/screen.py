"""The Review screen: a round to choose, the table face up, and the controls to move through it."""

from functools import partial

from pygame import FRect

from game.text.messages import context_msg, msg, sentences
from game.text.numbers import round_phrase
from scenes import theme
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.review.mistakes import Mistakes
from scenes.review.playback import Playback
from scenes.review.study import Study
from scenes.widgets.buttons import button
from scenes.widgets.panels import page_area

_COACH, _SCRUBBER, _COUNTER = 244, 36, 104


class Review(Scene):
    """Opens on round `number`, counted from 0. It can change nothing in the match."""

    def __init__(self, study: Study, number: int = 0) -> None:
        super().__init__(study.app)
        self.study = study
        self.board = screens_for(study.public).board(study.sitting)
        self.playback = Playback(self.app, study.analysis.rounds, number)
        self.mistakes = Mistakes(study, self.board, self.playback) if study.analysis.seats else None
        self._dealt = number

    def update(self, seconds: float) -> None:
        self.study.update(self.playback.round)
        self.playback.update(seconds)

    def draw(self, ui: Ui) -> None:
        page, playback, mistakes = page_area(ui).inflate(16, 12), self.playback, self.mistakes
        bar = FRect(page.topleft, (page.width, theme.BUTTON_HEIGHT))
        foot = bar.move_to(bottom=page.bottom)
        scrubber = FRect(page.left, foot.top - _SCRUBBER - 8, page.width, _SCRUBBER)
        body = FRect(page.left, bar.bottom + 6, page.width, scrubber.top - bar.bottom - 9)
        self._draw_bar(ui, bar)
        if mistakes:
            body.width -= _COACH + theme.GAP
            mistakes.draw(ui, FRect(body.right + theme.GAP, body.top, _COACH, body.height))
        playback.draw_scrubber(
            ui, scrubber, [each.decision.place for each in mistakes.marked] if mistakes else []
        )
        self._draw_foot(ui, foot)
        if self._dealt != playback.round:
            self._dealt = playback.round
            self.board.sprites.clear(self.app.now, gather=False)
        self.board.draw(ui, body, playback.position, mistakes.highlight if mistakes else None)

    def _draw_bar(self, ui: Ui, bar: FRect) -> None:
        playback = self.playback
        button(
            ui, FRect(bar.topleft, (96, bar.height)), msg("Back"), self.back, "quiet", key="back", icon="left"
        )
        ui.text(context_msg("screen", "Review"), (bar.left + 110, bar.centery), theme.TITLE.sized(28))
        word, count = playback.position.public.rules.round_word, len(playback.rounds)
        title = round_phrase(word, playback.position.public.round, self.study.public.rounds)
        ui.text(title, bar.center, theme.HEADING, "centre", 156)
        for step, key, name, icon, keys in (
            (
                -1,
                "previous round",
                msg("Previous hand") if word == "hand" else msg("Previous round"),
                "left",
                ("[", "pad lb"),
            ),
            (
                1,
                "next round",
                msg("Next hand") if word == "hand" else msg("Next round"),
                "right",
                ("]", "pad rb"),
            ),
        ):
            to = playback.round + step
            area = FRect(bar.centerx + step * 102 - 19, bar.top + 2, 38, bar.height - 4)
            press, refusal = partial(playback.open_round, to), None if 0 <= to < count else ""
            button(
                ui, area, "", press, key=key, icon=icon, keys=keys, refusal=refusal, repeats=True, name=name
            )
        subtitle, style = self.board.subtitle(playback.position), theme.LABEL.tinted(theme.IVORY)
        ui.text(subtitle, (bar.right - 6, bar.centery), style, "right", bar.width / 2 - 146)

    def _draw_foot(self, ui: Ui, area: FRect) -> None:
        playback = self.playback
        left = playback.draw_buttons(ui, area) + theme.GAP
        words = FRect(left, area.top - 2, area.right - _COUNTER - theme.GAP - left, area.height + 4)
        position, sentence = playback.position, self.board.sentence(playback.position)
        if position.mover in self.study.sitting.owners and not position.by_person:
            sentence = sentences(sentence, msg("(By a stand-in.)"))
        ui.paragraph(sentence, words, theme.STRONG, middle=True)
        counter = (
            msg("Move {number} of {total}", number=playback.place, total=playback.last)
            if playback.place
            else msg("The deal")
        )
        ui.text(counter, (area.right - 6, area.centery), theme.NOTE, "right", _COUNTER)
