"""A dialog that asks something."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.seat.question import Answer
from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.buttons import Entry, foot
from scenes.widgets.panels import dialog


class Illustration(NamedTuple):
    width: float
    height: float
    draw: Callable[[Ui, FRect], None]


class Question(Scene):
    """The last answer is the main one. Going back answers nothing."""

    overlay = True
    fades_in = False  # it is to be read at once

    def __init__(
        self,
        app: App,
        title: Text,
        text: Text,
        answers: Sequence[Answer],
        picture: Illustration | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers, self.picture = title, text, answers, picture

    def draw(self, ui: Ui) -> None:
        buttons = [self._button(ui, answer) for answer in self.answers]
        widest = ui.area.width - 2 * theme.MARGIN - 40
        rows = _in_rows(buttons, widest)
        width = max(
            440 * ui.pen.text_scale,
            ui.text_width(self.title, theme.TITLE.sized(26)) + 2,
            self.picture.width if self.picture else 0,
            *(sum(each.width + theme.GAP for each in some) for some in rows),
        )
        above, step = self.picture.height + 14 if self.picture else 0, theme.BUTTON_HEIGHT + theme.GAP
        if above + ui.paragraph_height(self.text, width, theme.BODY) > ui.area.height / 2:
            width = widest
        width = min(width, widest)
        text_height = ui.paragraph_height(self.text, width, theme.BODY)
        room = dialog(ui, self.title, width, above + text_height + 10 + step * len(rows), closes=False)
        if self.picture:
            with ui.faded(ui.progress(self.shown_at, theme.ENTRANCE)):  # so its cards are drawn ahead
                self.picture.draw(ui, FRect(room.left, room.top, width, self.picture.height))
        ui.paragraph(self.text, FRect(room.left, room.top + above, width, text_height), theme.BODY, "centre")
        for below, some in enumerate(reversed(rows)):
            foot(ui, room.move(0, -step * below), *some, last="plain" if below else "primary")

    def _button(self, ui: Ui, answer: Answer) -> Entry:
        width = max(130, ui.text_width(answer.label, theme.STRONG) + 36)
        return Entry(answer.key, answer.label, partial(self._give, answer), width=width)

    def _give(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then:
            answer.then()


def ask_to_finish(app: App, finish: Do) -> None:
    """Before a match, at a table or on the score pad, is ended early."""
    text = msg("History will list the scores as they stand, and count no win. This can’t be taken back.")
    answers = [Answer("finish", msg("Finish now"), finish), Answer("play", msg("Play on"))]
    app.push(Question(app, msg("Finish the match now?"), text, answers))


def _in_rows(buttons: Sequence[Entry], width: float) -> list[list[Entry]]:
    rows: list[list[Entry]] = [[]]
    for each in buttons:
        if rows[-1] and sum(entry.width + theme.GAP for entry in rows[-1]) + each.width > width:
            rows.append([])
        rows[-1].append(each)
    return rows
