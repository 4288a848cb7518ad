"""The title screen."""

from game.catalog import GAMES
from scenes.launch import players_for, start_match
from scenes.paint.canvas import around
from scenes.scene import Scene
from scenes.ui import Ui
from scenes.widgets.buttons import button


class Title(Scene):
    def draw(self, ui: Ui) -> None:
        button(ui, around(ui.area.center, 200, 50), "Play", self._play, "primary", default=True)

    def back(self) -> None:
        """There is nothing behind the title screen."""

    def _play(self) -> None:
        start_match(self.app, GAMES[0].title, GAMES[0].rules, players_for(["human", "regular", "regular"]))
