"""Points for what only happens with real cards."""

from functools import partial

from pygame import FRect

from game.hosting.host import Host
from game.score_pad.counting import read_signed
from game.score_pad.entries import USUAL_ADJUSTMENTS, Adjust, shown_reason
from game.score_pad.state import LONGEST_REASON
from game.score_pad.view import PadView
from game.text.messages import Text, msg
from game.text.numbers import figure
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.score_pad.asking import attempt
from scenes.widgets.buttons import button
from scenes.widgets.choices import columns, tile
from scenes.widgets.on_screen_keyboard import OnScreenKeyboard
from scenes.widgets.panels import dialog
from scenes.widgets.text_field import TextField, draw_remark
from scenes.widgets.text_layout import Column

_ROW, _MOST_LISTED, _LONGEST_NUMBER = 52, 6, 12
_REASON, _POINTS = msg("Another reason"), msg("Points")


class Adjustments(Scene):
    """Each that this pad has used is offered again. Pressing one puts it in the cell, or takes it out."""

    overlay = True

    def __init__(self, app: App, host: Host[PadView], number: int, seat: int) -> None:
        super().__init__(app)
        self.host, self.number, self.seat = host, number, seat
        self._reason = TextField("reason", "", LONGEST_REASON, _REASON, _REASON)
        self._points = TextField("points", "", _LONGEST_NUMBER, _POINTS, _POINTS)
        self._problem: Text = ""

    def refuse(self, reason: Text) -> None:
        self._problem = reason
        self.app.announce(reason)
        self.app.play_sound("refuse")

    def draw(self, ui: Ui) -> None:
        rows = self.host.public.rows
        own = dict(
            each for row in rows[self.number - 1 : self.number] for each in row.cells[self.seat].adjustments
        )
        used = dict(each for row in rows for cell in row.cells for each in cell.adjustments)
        known = USUAL_ADJUSTMENTS | used | own
        listed = sorted(known, key=lambda reason: reason not in own)[:_MOST_LISTED]
        name = self.host.sitting.shown_names[self.seat]
        lines = [listed[at : at + 2] for at in range(0, len(listed), 2)]
        title = msg("Adjust {name}’s round {round}", name=name, round=self.number)
        column = Column(ui, dialog(ui, title, 720, (_ROW + 10) * len(lines) + 122))
        for line in lines:
            for reason, place in zip(line, columns(column.take(_ROW, 10), 2), strict=False):
                press = partial(self._write, reason, 0 if reason in own else known[reason])
                tile(ui, f"adjustment {reason}", place, press, reason in own, default=reason == listed[0])
                amount = figure(known[reason], signed=True)
                left = ui.text(
                    amount, (place.right - 22, place.centery), theme.FIGURE.sized(26), "right"
                ).left
                at = (place.left + 14, place.centery)
                ui.text(shown_reason(reason), at, theme.PROMPT, width=left - at[0] - 8)
        column.take(8)
        self._draw_another(ui, column.take(46, 6))
        if remark := self._problem or self._reason.remark:
            draw_remark(ui, column.rest, remark)
        else:
            note = msg("Press one again to take it out.") if own else msg("A minus takes points off.")
            ui.paragraph(note, column.rest, theme.NOTE, "centre", middle=True)

    def _draw_another(self, ui: Ui, area: FRect) -> None:
        to_points = partial(setattr, self, "focus", self._points.key)
        opens = self.app.opens
        self._reason.draw(
            ui, area.move_to(width=area.width - 310), to_points, opens(OnScreenKeyboard, self._reason)
        )
        place = FRect(area.right - 300, area.top, 140, area.height)
        self._points.draw(ui, place, self._add, opens(OnScreenKeyboard, self._points))
        button(ui, place.move_to(width=150).move_to(right=area.right), msg("Add"), self._add, key="add")

    def _add(self) -> None:
        if self._reason.problem:
            self.refuse(self._reason.problem)
        else:
            attempt(self.app, lambda: self._write(self._reason.value, read_signed(self._points.value)))

    def _write(self, reason: str, points: int) -> None:
        def write() -> None:
            self.host.write(Adjust(self.seat, self.number, points, reason))
            self.app.pop()

        attempt(self.app, write)
