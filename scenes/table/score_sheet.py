"""The score sheet: every round, and the totals."""

from pygame import FRect

from game.host import Snapshot
from game.interface import V
from game.phrases import figure
from scenes import theme
from scenes.app import App, Scene
from scenes.controls.targets import Target
from scenes.ui import Ui
from scenes.widgets.panels import dialog
from scenes.widgets.scroll import Scroll

_MOST_ROWS = 12
_ROW, _HEAD, _FOOT, _FIRST_COLUMN = 28, 62, 44, 96


class ScoreSheet(Scene):
    overlay = True

    def __init__(self, app: App, snapshot: Snapshot[V]) -> None:
        super().__init__(app)
        self.view, self.players = snapshot.view, snapshot.sitting.players
        self.rows = self.view.rounds or max(1, self.view.round)
        self.scroll = Scroll("sheet")
        self.scroll.reveal(max(0, self.view.round - 1))

    def draw(self, ui: Ui) -> None:
        view, shown = self.view, min(self.rows, _MOST_ROWS)
        column = min(130, 780 / view.seats)
        room = dialog(ui, "Scores", _FIRST_COLUMN + column * view.seats + 20, _HEAD + _ROW * shown + _FOOT)
        ui.shortcut(("c",), "", self.back)
        xs = [room.left + _FIRST_COLUMN + column * (seat + 0.5) for seat in range(view.seats)]
        for x, player in zip(xs, self.players, strict=True):
            ui.emblem(player.emblem, (x, room.top + 16), 32)
            ui.text(player.name, (x, room.top + 46), theme.LABEL, "centre", column - 8)
        rounds = FRect(room.left, room.top + _HEAD, room.width, _ROW * shown + 1)
        self.scroll.draw(ui, rounds, self.rows, _ROW, lambda row, area: self._draw_round(ui, area, row, xs))
        y = room.bottom - _FOOT / 2 + 4
        ui.rule(room.left, room.right, room.bottom - _FOOT + 4, theme.GOLD_LINE)
        ui.text("Total", (room.left + 10, y), theme.STRONG)
        for seat, x in enumerate(xs):
            leading = bool(view.sheet) and seat in view.winners
            style = theme.FIGURE.tinted(theme.GOLD if leading else theme.CREAM)
            total = ui.text(figure(view.scores[seat]), (x, y), style, "centre")
            if leading:
                ui.icon("star", (total.left - 11, y), 14, theme.GOLD)

    def _draw_round(self, ui: Ui, area: FRect, number: int, xs: list[float]) -> None:
        view = self.view
        if self.rows > _MOST_ROWS:
            ui.add(Target(f"round {number}", area.inflate(-8, -8), default=number + 1 == view.round, ring=4))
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
