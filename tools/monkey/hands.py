"""Random input at the big screen: clicks, drags, keys, pad buttons and mishaps."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.core.chance import Chance
from scenes.controls.keys import PAD_MEANINGS
from scenes.controls.targets import DIRECTIONS
from scenes.paint.canvas import Point
from scenes.selftest.driver import Driver

_KEYS = (
    *DIRECTIONS,
    "press",
    "press",
    "back",
    "next",
    "shift+left",
    "shift+right",
    "backspace",
    "f1",
    "shift+/",
)
TEXTS = ("a", "Zoë", "Ж", "漢", "7♥", " ", "../x", "\x00", "9" * 40)
_SIZES = ((960, 600), (1024, 768), (1280, 720), (1400, 600), (961, 1001))

Act = Callable[[], None]


class Hands:
    def __init__(self, driver: Driver, chance: Chance) -> None:
        self.driver, self.app, self.chance = driver, driver.app, chance
        self.events = 0
        self.last_key: str | None = None  # None if the latest press was a click
        self.again: Act = partial(self.stroke, "press")  # makes the latest press once more

    def acts(self) -> list[Act]:
        """Each as often as it is to be chosen."""
        presses = [self._click] * 14 + [self._drag] * 8 + [self._key] * 6 + [self._shortcut] * 5
        return [*presses, self._pad, self._pad, self._wait, self._wait, self._mishap]

    def click(self, at: Point) -> None:
        self.last_key, self.again = None, partial(self.click, at)
        self._mouse(pygame.MOUSEBUTTONDOWN, at)
        self._mouse(pygame.MOUSEBUTTONUP, at)

    def stroke(self, name: str) -> None:
        self.events += 2
        self.driver.device = "keyboard"
        self.driver.stroke(name)
        self.last_key, self.again = name, partial(self.stroke, name)

    def pause(self, seconds: float) -> None:
        """In long frames, which are fewer to draw."""
        for _ in range(round(seconds / 0.1)):
            self.driver.frame(0.1)

    def somewhere(self) -> Point:
        ui, chance = self.app.ui, self.chance
        area = chance.choice(ui.targets).area if ui.targets and chance.below(8) else ui.area.inflate(60, 60)
        return area.left + area.width * chance.random(), area.top + area.height * chance.random()

    def _mouse(self, kind: int, at: Point, held: bool = False) -> None:
        self.events += 1
        self.driver.mouse(kind, at, held)

    def _click(self) -> None:
        self.click(self.somewhere())

    def _drag(self) -> None:
        self._mouse(pygame.MOUSEBUTTONDOWN, self.somewhere())
        for _ in range(1 + self.chance.below(3)):
            self._mouse(pygame.MOUSEMOTION, at := self.somewhere(), held=True)
        if self.chance.below(5):  # otherwise the next act comes in mid-drag
            self._mouse(pygame.MOUSEBUTTONUP, at)

    def _key(self) -> None:
        self.stroke(self.chance.choice(_KEYS))
        if self.app.ui.typing:
            self.events += 1
            self.driver.type(self.chance.choice(TEXTS))

    def _shortcut(self) -> None:
        name = self.chance.choice([key for each in self.app.ui.shortcuts for key in each.keys])
        with suppress(ValueError):  # a key that SDL knows by another name
            self.stroke(name)

    def _pad(self) -> None:
        self._button(self.chance.choice(list(PAD_MEANINGS)))

    def _button(self, button: int) -> None:
        self.last_key, self.again = PAD_MEANINGS[button], partial(self._button, button)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.events += 1
            self.driver.post(kind, button=button)

    def _wait(self) -> None:
        self.pause(self.chance.below(8) / 10)

    def _mishap(self) -> None:
        self.events += 1
        match self.chance.below(12):
            case 0:
                self.app.window.native.size = self.chance.choice(_SIZES)
                self.driver.frame()
            case 1 | 2:
                self.driver.frame(10)
            case 3 | 4 | 5:
                self.driver.post(pygame.MOUSEWHEEL, y=self.chance.below(7) - 3)
            case _:
                self.driver.post(self.chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))
