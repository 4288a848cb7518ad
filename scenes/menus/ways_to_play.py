"""What lies behind the title screen's doors: the games, and for one person, the challenges."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog import engine_for, families
from game.core.cards import read_cards
from game.core.engine import Game
from game.text.messages import msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.menus.setup import Setup
from scenes.options.lineup import last_game, last_like
from scenes.paint.canvas import Point
from scenes.widgets import pictures
from scenes.widgets.doors import Door, draw_doors
from scenes.widgets.panels import page

_HAND, _PUZZLE = read_cards("TS JS QS KS AS"), (*read_cards("7H 8H"), None)
_HEADING = 38


class PlayTogether(Scene):
    def draw(self, ui: Ui) -> None:
        room = page(ui, msg("What shall we play?"))
        games, last = _games(self.app, together=True)
        half = FRect(room.left, room.top + 4, room.width, (room.height - 26) / 2)
        draw_doors(ui, half, games[:2], last)
        draw_doors(ui, half.move(0, half.height + 14), games[2:], last)


class PlayAlone(Scene):
    def __init__(self, app: App, daily: Do, ladder: Do, puzzles: Do) -> None:
        super().__init__(app)
        self._challenges = (
            Door(
                "daily",
                msg("Daily deal"),
                msg("The same cards for everyone."),
                self._draw_day,
                daily,
                ("d", "pad lb"),
            ),
            Door(
                "ladder",
                msg("Rivals’ ladder"),
                msg("Beat them one by one."),
                partial(pictures.faces, ("otto", "vera", "hazel")),
                ladder,
                ("l", "pad rb"),
            ),
            Door("puzzles", msg("Puzzles"), msg("One hand, one best move."), _draw_puzzle, puzzles),
        )

    def draw(self, ui: Ui) -> None:
        room = page(ui, msg("Play alone"))
        rows = room.height - 2 * _HEADING - 6
        games = FRect(room.left, room.top + _HEADING, room.width, rows * 0.52)
        challenges = FRect(room.left, games.bottom + _HEADING + 6, room.width, rows * 0.48)
        for area, heading in ((games, msg("A match against the computer")), (challenges, msg("A challenge"))):
            ui.text(heading, (area.left + 4, area.top - _HEADING / 2), theme.SECTION.tinted(theme.CREAM))
        draw_doors(ui, games, *_games(self.app, together=False))
        draw_doors(ui, challenges, self._challenges)

    def _draw_day(self, ui: Ui, centre: Point, height: float) -> None:
        x, y = centre
        pictures.fan(ui, _HAND, (x + height * 0.2, y - height * 0.04), height * 0.9)
        pictures.calendar_leaf(ui, self.app.today(), (x - height * 0.72, y + height * 0.16), height * 0.7)


def _draw_puzzle(ui: Ui, centre: Point, height: float) -> None:
    pictures.fan(ui, _PUZZLE, centre, height * 0.94)


def _games(app: App, together: bool) -> tuple[list[Door], str]:
    """A door to each, and the key of the one that was played last."""

    def set_up(game: Game) -> None:
        app.push(Setup(app, last_like(app.settings, game), together))

    def cover(game: Game) -> Callable[[Ui, Point, float], None]:
        return lambda ui, centre, height: pictures.cover(ui, game.engine.schema, centre, height * 0.88)

    games, last = families(), engine_for(last_game(app.settings).rules)
    doors = [Door(f"game:{g.name}", g.title, g.blurb, cover(g), partial(set_up, g)) for g in games]
    return doors, next(f"game:{game.name}" for game in games if game.engine is last)
