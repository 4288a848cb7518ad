"""The version, the credits, and where things are kept."""

from pygame import FRect

from assets.logo import logo
from game import __version__
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.paint.canvas import around
from scenes.widgets.buttons import button
from scenes.widgets.panels import dialog

# Proper names, which are the same in every language.
CREDITS = (
    ("Source Sans and Serif Pro", "Open Font License"),
    ("pygame-ce", "GNU LGPL 2.1"),
    ("SDL", "zlib License"),
    ("msgspec, segno", "BSD 3-Clause"),
    ("waitress", "Zope Public License 2.1"),
    ("platformdirs, filelock, ifaddr", "MIT License"),
    ("charset-normalizer", "MIT License"),
    ("Python", "PSF License"),
)
_PRIVACY = msg(
    "Pay Me never uses the internet. It listens on your home network only while you play with phones."
)
_PATH_LINES = 3
_logo = cached(logo)


class AboutDialog(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, context_msg("button", "About"), 780, 424, closes=False)
        left = FRect(room.left, room.top, 330, 260)
        ui.image(_logo(ui.px(left.width)), (left.centerx, left.top + 64))
        ui.text(
            msg("Version {number}", number=__version__),
            (left.centerx, left.top + 150),
            theme.STRONG,
            "centre",
        )
        ui.paragraph(_PRIVACY, FRect(left.left, left.top + 176, left.width, 76), theme.BODY, "centre")
        x = left.right + 40
        ui.text(msg("Made with"), (x + 10, room.top + 12), theme.SECTION)
        for index, (name, licence) in enumerate(CREDITS):
            line = FRect(x, room.top + 32 + 28 * index, room.right - x, 28)
            if index % 2 == 0:
                ui.box(line, theme.STRIPE, 6)
            ui.text(name, (line.left + 10, line.centery), theme.STRONG)
            ui.text(licence, (line.right - 10, line.centery), theme.NOTE, "right")
        self._draw_folder(ui, FRect(room.left, room.top + 272, room.width, 94))
        place = around((room.centerx, room.bottom - 20), 160, 40)
        button(ui, place, context_msg("button", "Close"), self.back, "primary", key="close", default=True)

    def _draw_folder(self, ui: Ui, area: FRect) -> None:
        """A path has no spaces to wrap at, so a long one is cut into equal lines."""
        path = str(self.app.data.folder)
        count = min(_PATH_LINES, 1 + int(ui.text_width(path, theme.LABEL) / (area.width - 60)))
        length = -(-len(path) // count)
        top = area.centery - 10 * count
        ui.box(area, theme.WELL, edge=theme.LINE)
        ui.text(msg("Matches, rules and settings are kept in"), (area.centerx, top - 2), theme.NOTE, "centre")
        for line in range(count):
            part = path[length * line : length * (line + 1)]
            ui.text(part, (area.centerx, top + 20 * (line + 1)), theme.LABEL, "centre", area.width - 20)
