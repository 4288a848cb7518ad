"""The matches that are waiting to be finished."""

from functools import partial

from pygame import FRect

from game.core.errors import GameError
from game.seat.question import Answer
from game.storage.summary import Summary
from game.text.lists import listed
from game.text.messages import joined, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.launch import resume_match
from scenes.widgets.buttons import button
from scenes.widgets.captions import date_phrase, progress_phrase
from scenes.widgets.choices import tile
from scenes.widgets.panels import dialog
from scenes.widgets.question import Question
from scenes.widgets.scroll import Scroll

_ROW, _MOST_ROWS = 88, 5


def carry_on(app: App) -> None:
    """Go back to the match that is waiting, or ask which if there are several."""
    waiting = app.data.unfinished()
    if len(waiting) > 1:
        app.push(Unfinished(app))
    elif waiting:
        _resume(app, waiting[0])


def _resume(app: App, match: Summary) -> bool:
    try:
        resume_match(app, match.id)
    except GameError as error:
        app.scene.refuse(error.message)
        return False
    return True


class Unfinished(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waiting, self.scroll = app.data.unfinished(), Scroll("matches")

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, msg("Unfinished matches"), 840, _ROW * max(1, min(_MOST_ROWS, len(self.waiting))))
        self.scroll.draw(ui, room, len(self.waiting), _ROW, partial(self._draw_match, ui))
        if not self.waiting:
            ui.text(msg("No match is waiting."), room.center, theme.BODY, "centre")

    def _draw_match(self, ui: Ui, row: int, area: FRect) -> None:
        match, plate = self.waiting[row], FRect(area.topleft, (area.width - 128, area.height - 8))
        tile(ui, f"match {row}", plate, partial(self._resume, match), default=row == self.scroll.first)
        top, bottom, right = plate.top + 23, plate.bottom - 23, plate.right - 14
        when = ui.text(
            joined(" · ", [progress_phrase(match), date_phrase(match.saved)]),
            (right, top),
            theme.NOTE,
            "right",
        )
        ui.text(match.shown_title, (plate.left + 14, top), theme.SECTION, width=when.left - plate.left - 28)
        for seat, player in enumerate(match.players):
            ui.emblem(player.emblem, (plate.left + 27 + 20 * seat, bottom), 28)
        left = plate.left + 30 + 20 * len(match.players)
        names = FRect(left, bottom - 19, right - left, 38)
        ui.paragraph(
            listed([player.shown_name for player in match.players]),
            names,
            theme.NOTE.tinted(theme.CREAM),
            middle=True,
        )
        place = FRect(plate.right + 8, plate.centery - 20, 120, 40)
        give_up = partial(self._ask_to_give_up, match)
        button(ui, place, msg("Give up"), give_up, "quiet", key=f"give up {row}", icon="trash")

    def _resume(self, match: Summary) -> None:
        if not _resume(self.app, match):
            self.waiting = self.app.data.unfinished()

    def _ask_to_give_up(self, match: Summary) -> None:
        text = msg(
            "{game}, last played on {date}.\nIt will not count in History.",
            game=match.shown_title,
            date=date_phrase(match.saved),
        )
        answers = [
            Answer("give up", msg("Give it up"), partial(self._give_up, match)),
            Answer("keep", msg("Keep it")),
        ]
        self.app.push(Question(self.app, msg("Give this match up?"), text, answers))

    def _give_up(self, match: Summary) -> None:
        try:
            self.app.data.give_up(match.id)
        except GameError as error:
            self.refuse(error.message)
        self.waiting = self.app.data.unfinished()
        if not self.waiting:
            self.back()
