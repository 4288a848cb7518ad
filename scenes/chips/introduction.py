"""A game's few words about itself, before the first hand that is ever dealt of it."""

from pygame import FRect

from game.catalog import GAMES
from game.chips.view import ChipView
from scenes import theme
from scenes.app import App
from scenes.menus.pictures import cover
from scenes.ui import Ui
from scenes.widgets.buttons import button, row
from scenes.widgets.panels import dialog

_WIDTH, _PICTURE = 520, 124
_PATIENCE = 60.0


class Introduction:
    """Holds up the deal until it is read. A table left unattended deals, and introduces itself next time."""

    def __init__(self, app: App, view: ChipView, anyone_there: bool) -> None:
        self.app, self.text = app, view.introduction.replace(". ", ".\n")
        self.game = next(game for game in GAMES if type(game.rules) is type(view.rules))
        self.showing = anyone_there and not view.round and self.game.name not in app.settings.seen
        self._waited = 0.0

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _PATIENCE:
            self.showing = False
            self.app.refresh()

    def close(self) -> None:
        self.showing = False
        self.app.change_settings(seen=(*self.app.settings.seen, self.game.name))

    def draw(self, ui: Ui) -> None:
        points = self.text.split("\n")
        heights = [ui.paragraph_height(point, _WIDTH - 34, theme.BODY) for point in points]
        ui.darken(theme.BEHIND_DIALOG)
        tall = _PICTURE + sum(heights) + 12 * len(points) + 10 + theme.BUTTON_HEIGHT
        room = dialog(ui, self.game.title, _WIDTH, tall, closes=False)
        cover(ui, self.game.engine.wording, (room.centerx, room.top + 48), 88)
        top = room.top + _PICTURE
        for point, height in zip(points, heights, strict=True):
            ui.icon("sparkle", (room.left + 14, top + 10), 15, theme.GOLD)
            ui.paragraph(point, FRect(room.left + 34, top, _WIDTH - 34, height), theme.BODY)
            top += height + 12
        (place,) = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [200])
        button(ui, place, "Deal", self.close, "primary", default=True)
