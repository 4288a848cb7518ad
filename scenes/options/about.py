"""The version, the credits, and where things are kept."""

import math

from assets.logo import logo
from game import __version__
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.core.app import Scene
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.widgets.panels import dialog
from scenes.widgets.text_layout import Column, line_height

# Proper names, which are the same in every language.
CREDITS = (
    ("Source Sans and Serif Pro", "Open Font License"),
    ("pygame-ce", "GNU LGPL 2.1"),
    ("SDL", "zlib License"),
    ("msgspec, segno", "BSD 3-Clause"),
    ("waitress", "Zope Public License 2.1"),
    ("platformdirs, filelock, ifaddr, polib", "MIT License"),
    ("charset-normalizer, accesskit", "MIT License"),
    ("Python", "PSF License"),
)
_PRIVACY = msg(
    "Pay Me never uses the internet. It listens on your home network only while you play with phones."
)
_TRANSLATIONS = msg("The translations were made by a language model. The manual says how to correct one.")
_PATH_LINES, _LEFT, _LOGO = 3, 320, 124
_logo = cached(logo)


class AboutDialog(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        whole = Column(ui, dialog(ui, context_msg("button", "About"), 860, 470), "centre")
        self._draw_folder(ui, whole)
        whole.write_last(_TRANSLATIONS, theme.NOTE, 8)
        left = Column(ui, whole.rest.move_to(width=_LEFT), "centre")
        version = msg("Version {number}", number=__version__)
        left.centre((version, theme.STRONG), (_PRIVACY, theme.NOTE), extra=_LOGO + 6)
        ui.image(_logo(ui.px(_LEFT - 40)), left.take(_LOGO).center)
        left.write(version, theme.STRONG, 6)
        left.write(_PRIVACY, theme.NOTE)
        right = Column(ui, whole.rest.move_to(width=whole.rest.width - _LEFT - 20).move(_LEFT + 20, 0))
        right.write(msg("Made with"), theme.SECTION, 4)
        height = right.rest.height / len(CREDITS)
        for index, (name, licence) in enumerate(CREDITS):
            line = right.take(height)
            if index % 2 == 0:
                ui.box(line, theme.STRIPE, 6)
            ui.text(name, (line.left + 10, line.centery), theme.LABEL)
            ui.text(licence, (line.right - 10, line.centery), theme.NOTE, "right")

    def _draw_folder(self, ui: Ui, column: Column) -> None:
        """A path has no spaces to wrap at, so a long one is cut into equal lines."""
        path = str(self.app.data.folder)
        count = min(_PATH_LINES, 1 + int(ui.text_width(path, theme.LABEL) / (column.rest.width - 60)))
        length = math.ceil(len(path) / count)
        for line in reversed(range(count)):
            place = column.take_last(line_height(ui, theme.LABEL))
            ui.text(
                path[length * line : length * (line + 1)], place.center, theme.LABEL, "centre", place.width
            )
        column.write_last(msg("Matches, rules and settings are kept in"), theme.NOTE, 16)
