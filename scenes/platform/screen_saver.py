"""Holds off the screen saver during play from gamepads or phones, which the system takes for idleness."""

import pygame

from scenes.paint.easing import LONG_AGO

_IDLE_LIMIT = 600  # seconds without input, after which the screen saver may start


class ScreenSaver:
    def __init__(self) -> None:
        self._played_at = LONG_AGO

    def postpone(self, now: float) -> None:
        self._played_at = now

    def update(self, now: float) -> None:
        if (allowed := now - self._played_at > _IDLE_LIMIT) != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)
