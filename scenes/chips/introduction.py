"""A game's few words about itself, before the first hand that is ever dealt of it."""

from pygame import FRect

from game.chips.view import ChipView
from game.core.engine import Game
from game.text.messages import context_msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.buttons import Entry, foot
from scenes.widgets.panels import dialog
from scenes.widgets.pictures import cover

_WIDTH, _PICTURE, _TALLEST = 520, 124, 490


class Introduction(Scene):
    overlay = True

    def __init__(self, app: App, game: Game, view: ChipView) -> None:
        super().__init__(app)
        self.game, self.points = game, view.introduction

    def back(self) -> None:
        self.app.mark_seen(self.game.name)
        super().back()

    def draw(self, ui: Ui) -> None:
        points, width = self.points, _WIDTH * ui.pen.text_scale
        heights = [ui.paragraph_height(point, width - 34, theme.BODY) for point in points]
        tall = sum(heights) + 12 * len(points) + 10 + theme.BUTTON_HEIGHT
        picture = _PICTURE if tall + _PICTURE <= _TALLEST else 0
        room = dialog(ui, self.game.title, width, tall + picture, closes=False)
        if picture:
            cover(ui, self.game.engine.schema, (room.centerx, room.top + 48), 88)
        top = room.top + picture
        for point, height in zip(points, heights, strict=True):
            ui.icon("sparkle", (room.left + 14, top + ui.type_size(theme.BODY) * 0.62), 15, theme.IVORY)
            ui.paragraph(point, FRect(room.left + 34, top, width - 34, height), theme.BODY)
            top += height + 12
        foot(ui, room, Entry("deal", context_msg("button", "Deal"), self.back, width=200))
