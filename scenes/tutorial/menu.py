"""Choosing a tutorial."""

from functools import partial

from pygame import FRect

from game.catalog import GAMES
from scenes import theme
from scenes.app import Scene
from scenes.tutorial.course import start_course
from scenes.tutorial.tips import Tips
from scenes.ui import Ui
from scenes.widgets import pictures
from scenes.widgets.buttons import button, row
from scenes.widgets.choices import columns, tile
from scenes.widgets.panels import dialog

TILE_WIDTH, TILE_HEIGHT = 290, 250


def draw_caption(ui: Ui, area: FRect, title: str, blurb: str) -> None:
    """The words at the foot of a tile."""
    heading = theme.HEADING.tinted(theme.IVORY)
    ui.text(title, (area.centerx, area.bottom - 76), heading, "centre", area.width - 20)
    ui.paragraph(blurb, FRect(area.left + 16, area.bottom - 58, area.width - 32, 46), theme.NOTE, "centre")


class Tutorials(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        courses = [(game, game.course) for game in GAMES if game.course]
        width = min(ui.area.width - 100, TILE_WIDTH * len(courses))
        room = dialog(ui, "Learn to play", width, TILE_HEIGHT + 16 + theme.BUTTON_HEIGHT)
        places = columns(FRect(room.topleft, (width, TILE_HEIGHT)), len(courses), 14)
        for (game, course), place in zip(courses, places, strict=True):
            key = f"learn:{game.name}"
            tile(ui, key, place, partial(start_course, self.app, game, course), default=game is GAMES[0])
            centre = (place.centerx, place.top + 82 - 5 * ui.glide(key, ui.lit(key)))
            pictures.cover(ui, game.engine.wording, centre, 108)
            draw_caption(ui, place, game.title, course.blurb)
        (place,) = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [240])
        button(
            ui,
            place,
            "Tips on the controls",
            lambda: self.app.push(Tips(self.app)),
            key="tips on the controls",
            icon="bulb",
        )
