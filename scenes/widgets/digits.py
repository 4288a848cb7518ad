"""Typing a number at whichever control is being pointed at."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Event, FRect

from game.text.messages import msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.ui import Ui
from scenes.paint.easing import LONG_AGO


class Digits:
    """Kept by a scene from frame to frame. A number takes effect as soon as it is one of those allowed."""

    def __init__(self) -> None:
        self._key, self._typed, self._at = "", "", LONG_AGO
        self._put_back: Do = lambda: None

    def offer(
        self,
        ui: Ui,
        key: str,
        area: FRect,
        allowed: Sequence[int],
        choose: Callable[[int], object],
        put_back: Do,
    ) -> None:
        """A minus sign may be left out. `put_back` undoes the start of a number that turns out too large."""
        by_size = {abs(number): number for number in allowed}

        def type_digit(digit: str) -> None:
            if key != self._key or ui.app.now - self._at > theme.TYPING:
                self._typed, self._put_back = "", put_back
            self._key, self._at, self._typed = key, ui.app.now, self._typed[:8] + digit
            if (number := int(self._typed)) in by_size:
                choose(by_size[number])
            elif not any(str(size).startswith(str(number)) for size in by_size):
                self._put_back()
                ui.app.scene.refuse(
                    msg(
                        "Choose from {low} to {high}, not {typed}.",
                        low=min(allowed),
                        high=max(allowed),
                        typed=number,
                    )
                )

        def take(event: Event) -> bool:
            if event.type == pygame.TEXTINPUT:
                for digit in filter(str.isdecimal, event.text):
                    type_digit(digit)
                return True
            return event.type == pygame.KEYDOWN and str(event.dict.get("unicode")).isdecimal()

        if ui.live:
            ui.typing, ui.typing_area = take, area
