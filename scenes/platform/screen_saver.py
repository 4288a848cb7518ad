"""The system sees nobody there while a match is played from gamepads or phones."""

import pygame

from scenes.paint.easing import LONG_AGO

_PATIENCE = 600  # seconds. After that, everyone has left the sofa


class ScreenSaver:
    def __init__(self) -> None:
        self._played_at = LONG_AGO

    def put_off(self, now: float) -> None:
        self._played_at = now

    def update(self, now: float) -> None:
        if (allowed := now - self._played_at > _PATIENCE) != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)
