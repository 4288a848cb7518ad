"""Notices that show for a few seconds, one after another."""

from collections import deque

from pygame import FRect

from scenes import theme
from scenes.ui import Ui

_WIDEST = 640
_SECONDS_A_LETTER = 0.035
_MOST_WAITING = 6
_MORE = "There is more to tell than fits here. Any file that was moved is in the folder set-aside."


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._age = 0.0

    def add(self, message: str) -> None:
        message = message if len(self._waiting) < _MOST_WAITING or message in self._waiting else _MORE
        if message not in self._waiting:
            self._waiting.append(message)

    def withdraw(self, message: str) -> None:
        """It is no longer true."""
        if message in self._waiting:
            self._age *= message != self._waiting[0]
            self._waiting.remove(message)

    def update(self, seconds: float) -> bool:
        """Returns whether a notice has just gone."""
        if not self._waiting:
            return False
        self._age += seconds
        if self._age < max(theme.TOAST_TIME, len(self._waiting[0]) * _SECONDS_A_LETTER):
            return False
        self._waiting.popleft()
        self._age = 0.0
        return True

    def draw(self, ui: Ui) -> None:
        if not self._waiting:
            return
        message = self._waiting[0]
        width = min(_WIDEST, ui.text_width(message, theme.STRONG) + 4)
        height = min(160, ui.paragraph_height(message, width, theme.STRONG))
        words = FRect(ui.area.centerx - width / 2, 66, width, height)
        frame = words.inflate(36, 20)
        ui.glow(frame.move(0, 3), theme.SHADOW)
        ui.box(frame, theme.PAPER, 3, theme.PAPER_EDGE)
        ui.paragraph(message, words, theme.STRONG.tinted(theme.INK), "centre")
