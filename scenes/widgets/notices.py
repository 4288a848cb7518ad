"""What the game says over any screen: notices for a few seconds, and that the disk is refusing something."""

from collections import deque

from pygame import FRect

from game.storage.notices import Unsaved
from game.text.messages import Text, msg, sentences
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.canvas import around

_WIDEST = 640
_SECONDS_A_LETTER = 0.035
_MOST_WAITING = 6
_MORE = msg("There is more to tell than fits here. Any file that was moved is in the folder set-aside.")
_STYLE = theme.Style("bold", 12.5, theme.CREAM)


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[Text] = deque()
        self._age = 0.0

    def add(self, message: Text) -> None:
        message = message if len(self._waiting) < _MOST_WAITING or message in self._waiting else _MORE
        if message not in self._waiting:
            self._waiting.append(message)

    def withdraw(self, message: Text) -> None:
        """It is no longer true."""
        if message in self._waiting:
            if message == self._waiting[0]:
                self._age = 0.0
            self._waiting.remove(message)

    def update(self, seconds: float) -> bool:
        """Returns whether a notice has just gone."""
        if not self._waiting:
            return False
        self._age += seconds
        if self._age < max(theme.TOAST_TIME, len(str(self._waiting[0])) * _SECONDS_A_LETTER):
            return False
        self._waiting.popleft()
        self._age = 0.0
        return True

    def draw(self, ui: Ui) -> None:
        if not self._waiting:
            return
        message = self._waiting[0]
        width = min(
            _WIDEST * ui.pen.text_scale, ui.area.width - 100, ui.text_width(message, theme.STRONG) + 4
        )
        height = min(ui.area.height - 100, ui.paragraph_height(message, width, theme.STRONG))
        words = FRect(ui.area.centerx - width / 2, 66, width, height)
        frame = words.inflate(36, 20)
        ui.glow(frame.move(0, 3), theme.SHADOW)
        ui.box(frame, theme.PAPER, 3, theme.PAPER_EDGE)
        ui.paragraph(message, words, theme.STRONG.tinted(theme.INK), "centre")


def draw_unsaved(ui: Ui, unsaved: Unsaved) -> None:
    """On the rail, where it covers nothing on any screen."""
    text = sentences(msg("Not saved."), unsaved.cause, msg("Trying again."))
    tall = round(ui.type_size(_STYLE)) + 6
    strip = around((ui.area.centerx, ui.area.bottom - tall / 2), ui.text_width(text, _STYLE) + 44, tall)
    ui.box(strip, theme.RED_INK, 9, theme.BAD)
    ui.icon("warning", (strip.left + 17, strip.centery), 13)
    ui.text(text, (strip.left + 30, strip.centery), _STYLE)
