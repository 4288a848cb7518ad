"""The matches that are waiting to be finished."""

from functools import partial

from pygame import FRect

from game.core.errors import GameError
from game.seat.question import Answer
from game.storage.summary import Summary
from game.text.lists import listed
from game.text.messages import joined, msg, plural_msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.launch import resume_match
from scenes.widgets.buttons import button, button_width
from scenes.widgets.captions import date_phrase, lineup_phrase, progress_phrase
from scenes.widgets.choices import tile
from scenes.widgets.panels import dialog
from scenes.widgets.question import Question
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, first_to_fit, line_height

_ROW, _TALLEST = 88, 460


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
        height = _ROW * ui.pen.text_scale
        room = dialog(ui, msg("Saved matches"), 860, min(_TALLEST, height * max(1, len(self.waiting)) + 1))
        self.scroll.draw(ui, room, len(self.waiting), height, partial(self._draw_match, ui))
        if not self.waiting:
            ui.text(msg("No match is waiting."), room.center, theme.BODY, "centre")

    def _draw_match(self, ui: Ui, row: int, area: FRect) -> None:
        wide = button_width(ui, msg("Give up"), "trash")
        match, plate = self.waiting[row], FRect(area.topleft, (area.width - wide - 8, area.height - 8))
        tile(ui, f"match {row}", plate, partial(self._resume, match), default=row == self.scroll.first)
        words = Column(ui, plate.inflate(-28, -8))
        when = joined(" · ", [progress_phrase(match), date_phrase(match.saved)])
        title = joined(" · ", [match.shown_title, msg("Real cards") if match.real_cards else None])
        words.centre((title, theme.STRONG), extra=line_height(ui, theme.NOTE, theme.NOTE))
        words.write(title, theme.STRONG)
        words.write(when, theme.NOTE)
        line, count = words.take(line_height(ui, theme.NOTE)), len(match.players)
        for seat, player in enumerate(match.players):
            ui.emblem(player.emblem, (line.left + 11 + 18 * seat, line.centery + 1), 22)
        left, names = line.left + 12 + 18 * count, listed([player.shown_name for player in match.players])
        ways = (names, lineup_phrase(match.players), plural_msg("{count} player", "{count} players", count))
        ui.text(first_to_fit(ui, ways, theme.NOTE, line.right - left), (left, line.centery), theme.NOTE)
        place = FRect(plate.right + 8, plate.centery - 20, wide, 40)
        give_up = partial(self._ask_to_give_up, match)
        with ui.about(match.shown_title):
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
