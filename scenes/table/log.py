"""The log: every public move of the round, which is all that a computer player knows of other hands."""

from pygame import FRect

from game.host import Snapshot
from game.interface import V
from game.story import story
from scenes import theme
from scenes.app import App, Scene
from scenes.controls.targets import Target
from scenes.ui import Ui
from scenes.widgets.panels import sheet
from scenes.widgets.scroll import Scroll
from scenes.words import round_title

_WIDTH, _ROW, _FEWEST_ROWS, _MOST_ROWS = 720, 30, 4, 14


class Log(Scene):
    overlay = True

    def __init__(self, app: App, snapshot: Snapshot[V]) -> None:
        super().__init__(app)
        self.view, self.players = snapshot.view, snapshot.sitting.players
        self.lines = story(self.view.history or (self.view.cut,), snapshot.names)
        self.scroll = Scroll("log")
        self.scroll.reveal(len(self.lines) - 1)

    def draw(self, ui: Ui) -> None:
        title = f"Log: {round_title(self.view).lower()}" if self.view.round else "Log"
        with sheet(ui, title, _WIDTH, _ROW * max(_FEWEST_ROWS, min(_MOST_ROWS, len(self.lines))) + 1) as room:
            ui.shortcut(("l",), "", self.back)
            self.scroll.draw(
                ui, room, len(self.lines), _ROW, lambda row, area: self._draw_line(ui, row, area)
            )

    def _draw_line(self, ui: Ui, row: int, area: FRect) -> None:
        seat, text, _ = self.lines[row]
        ui.add(Target(f"line {row}", area.inflate(-8, -8), default=row == len(self.lines) - 1, ring=4))
        ui.rule(area.left, area.right, area.top)
        if seat is not None:
            ui.emblem(self.players[seat].emblem, (area.left + 18, area.centery), 22)
        style = theme.BODY if seat is not None else theme.BODY.tinted(theme.IVORY)
        ui.text(text, (area.left + 38, area.centery), style, width=area.width - 46)
