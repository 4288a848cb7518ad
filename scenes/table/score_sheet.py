"""The score sheet: every round, and the totals."""

from pygame import FRect

from game.interface import View
from scenes import theme
from scenes.app import App
from scenes.controls.targets import Do
from scenes.scene import Scene
from scenes.table.play import Play
from scenes.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.panels import dialog

_ROWS_A_PAGE = 12
_ROW, _HEAD, _FOOT, _FIRST_COLUMN = 28, 62, 44, 96


def round_title(view: View) -> str:
    return f"{view.rules.round_word.capitalize()} {view.round}" + (
        f" of {view.rounds}" if view.rounds else ""
    )


def figure(number: int, signed: bool = False) -> str:
    """With a true minus sign, which cannot be mistaken for a dash."""
    return f"{number:+d}".replace("-", "−") if number and (signed or number < 0) else str(number)


class ScoreSheet(Scene):
    overlay = True

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.view, self.players = play.public, play.players
        self.rows = self.view.rounds or max(1, self.view.round)
        self.page = max(0, self.view.round - 1) // _ROWS_A_PAGE

    def draw(self, ui: Ui) -> None:
        view, shown = self.view, min(self.rows, _ROWS_A_PAGE)
        column = min(130, 780 / view.seats)
        room = dialog(ui, "Scores", _FIRST_COLUMN + column * view.seats, _HEAD + _ROW * shown + _FOOT)
        ui.shortcut(("c",), "", self.back)
        xs = [room.left + _FIRST_COLUMN + column * (seat + 0.5) for seat in range(view.seats)]
        for x, player in zip(xs, self.players, strict=True):
            ui.emblem(player.emblem, (x, room.top + 16), 32)
            ui.text(player.name, (x, room.top + 46), theme.LABEL, "centre", column - 8)
        first = self.page * _ROWS_A_PAGE
        for line, number in enumerate(range(first, min(self.rows, first + shown))):
            self._draw_round(
                ui, FRect(room.left, room.top + _HEAD + _ROW * line, room.width, _ROW), number, xs
            )
        y = room.bottom - _FOOT / 2 + 4
        ui.rule(room.left, room.right, room.bottom - _FOOT + 4, theme.GOLD_LINE)
        ui.text("Total", (room.left + 10, y), theme.STRONG)
        for seat, x in enumerate(xs):
            leading = bool(view.sheet) and seat in view.winners
            style = theme.FIGURE.tinted(theme.GOLD if leading else theme.CREAM)
            total = ui.text(figure(view.scores[seat]), (x, y), style, "centre")
            if leading:
                ui.icon("star", (total.left - 11, y), 14, theme.GOLD)
        if self.rows > _ROWS_A_PAGE:
            self._draw_paging(ui, room)

    def _draw_round(self, ui: Ui, area: FRect, number: int, xs: list[float]) -> None:
        view = self.view
        played = number < len(view.sheet)
        if number + 1 == view.round and not played:
            ui.box(area, theme.GOLD_WASH, 5)
        elif number % 2 == 0:
            ui.box(area, theme.STRIPE, 5)
        label = f"{view.rules.round_word.capitalize()} {number + 1}"
        ui.text(label, (area.left + 10, area.centery), theme.NOTE, width=_FIRST_COLUMN - 14)
        if played:
            row = view.sheet[number]
            best = min(row) if view.rules.lowest_wins else max(row)
            for x, points in zip(xs, row, strict=True):
                style = theme.Style("bold", 16, theme.GOLD) if points == best else theme.BODY
                ui.text(figure(points, not view.rules.lowest_wins), (x, area.centery), style, "centre")

    def _draw_paging(self, ui: Ui, room: FRect) -> None:
        last = (self.rows - 1) // _ROWS_A_PAGE
        for step, icon, key in ((-1, "left", "Earlier"), (1, "right", "Later")):
            to = self.page + step
            area = FRect(room.left + 22 + step * 20, room.top + 18, 36, 32).move(18, 0)
            refusal = None if 0 <= to <= last else ""
            button(ui, area, "", self._turn_to(to), key=key, icon=icon, refusal=refusal, repeats=True)

    def _turn_to(self, page: int) -> Do:
        return lambda: setattr(self, "page", page)
