"""A round played back: the table face up, the controls to move through it, and each choice in it."""

from functools import partial

from pygame import FRect

from game.text.messages import context_msg, msg, sentences
from game.text.numbers import round_phrase
from scenes import theme
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.games import screens_for
from scenes.review.choices import Choices
from scenes.review.playback import Playback
from scenes.review.study import Study
from scenes.widgets.buttons import button, button_width
from scenes.widgets.panels import page_area
from scenes.widgets.text_layout import line_height

_COACH, _SCRUBBER = 250, 36
_SENTENCE = theme.STRONG.sized(15)


class Review(Scene):
    """Opens on round `number`, counted from 0. It can change nothing in the match."""

    def __init__(self, study: Study, number: int = 0, seat: int | None = None) -> None:
        super().__init__(study.app)
        self.study = study
        self.board = screens_for(study.public).board(study.sitting)
        self.playback = Playback(self.app, study.analysis.rounds, number)
        self.choices = Choices(study, self.board, self.playback, seat) if study.analysis.seats else None
        self._dealt = number

    def update(self, seconds: float) -> None:
        self.study.update(self.playback.round)
        self.playback.update(seconds)

    def draw(self, ui: Ui) -> None:
        page, playback, choices = page_area(ui).inflate(16, 12), self.playback, self.choices
        bar = FRect(page.topleft, (page.width, theme.BUTTON_HEIGHT))
        tall = max(bar.height, line_height(ui, _SENTENCE, _SENTENCE) + 1)
        foot = bar.move_to(height=tall).move_to(bottom=page.bottom)
        scrubber = FRect(page.left, foot.top - _SCRUBBER - 8, page.width, _SCRUBBER)
        body = FRect(page.left, bar.bottom + 6, page.width, scrubber.top - bar.bottom - 9)
        ui.title = msg("Review")
        self._draw_bar(ui, bar)
        if choices:
            width = _COACH + 150 * (ui.pen.text_scale - 1)
            body.width -= width + theme.GAP
            choices.draw(ui, FRect(body.right + theme.GAP, body.top, width, body.height))
        scrubber.width -= self._draw_counter(ui, scrubber)
        playback.draw_scrubber(ui, scrubber, choices.marked if choices else [])
        self._draw_foot(ui, foot)
        if self._dealt != playback.round:
            self._dealt = playback.round
            self.board.sprites.clear(self.app.now, gather=False)
        self.board.draw(ui, body, playback.position, choices.highlight if choices else None)

    def _draw_bar(self, ui: Ui, bar: FRect) -> None:
        playback = self.playback
        back = bar.move_to(width=button_width(ui, msg("Back"), "left") - 12)
        button(ui, back, msg("Back"), self.back, "quiet", key="back", icon="left")
        word, count = playback.position.public.rules.round_word, len(playback.rounds)
        title = round_phrase(word, playback.position.public.round, self.study.public.rounds)
        widest = round_phrase(word, 88, 88)
        reach = ui.text_width(widest, theme.HEADING) / 2 + 28
        subtitle, style = self.board.subtitle(playback.position), theme.LABEL.tinted(theme.IVORY)
        said = ui.text(subtitle, (bar.right - 6, bar.centery), style, "right")
        middle = min(bar.centerx, said.left - reach - 34)
        if middle - reach > back.right + 144:
            ui.text(context_msg("screen", "Review"), (back.right + 14, bar.centery), theme.TITLE.sized(28))
        ui.text(title, (middle, bar.centery), theme.HEADING, "centre")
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
            area = FRect(middle + step * reach - 19, bar.top + 2, 38, bar.height - 4)
            press, refusal = partial(playback.open_round, to), None if 0 <= to < count else ""
            button(
                ui, area, "", press, key=key, icon=icon, keys=keys, refusal=refusal, repeats=True, name=name
            )

    def _draw_foot(self, ui: Ui, area: FRect) -> None:
        playback = self.playback
        left = playback.draw_buttons(ui, area.inflate(0, theme.BUTTON_HEIGHT - area.height)) + theme.GAP
        words = FRect(left, area.top, area.right - left, area.height)
        position, sentence = playback.position, self.board.sentence(playback.position)
        if position.mover in self.study.sitting.owners and not position.by_person:
            sentence = sentences(sentence, msg("(By a stand-in.)"))
        ui.paragraph(sentence, words, _SENTENCE, middle=True)

    def _draw_counter(self, ui: Ui, area: FRect) -> float:
        """At the right of `area`. Returns the width that it keeps for itself."""
        playback = self.playback
        counter = (
            msg("Move {number} of {total}", number=playback.place, total=playback.last)
            if playback.place
            else msg("The deal")
        )
        ui.text(counter, (area.right - 6, area.bottom - 11), theme.NOTE, "right")
        return ui.text_width(msg("Move {number} of {total}", number=888, total=888), theme.NOTE) + 6
