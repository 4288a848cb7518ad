"""The whole game, opened without a display."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.storage.home import Home
from game.thinker import Thinker
from scenes import theme
from scenes.app import App
from scenes.controls.targets import Device
from scenes.menus.title import Title
from scenes.selftest.driver import Driver
from scenes.window import Window, start_video


@contextmanager
def driven_game(
    home: Path, size: tuple[int, int] = theme.SMALLEST, device: Device = "mouse", use_worker: bool = False
) -> Iterator[Driver]:
    """The title screen, at exactly `size`, with a driver at the controls."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    start_video()
    app = App(Window(size), Home(home), Thinker(use_worker))
    try:
        app.push(Title(app))
        pygame.event.clear()
        driver = Driver(app, device)
        driver.frame()
        yield driver
    finally:
        app.close()
        app.window.native.destroy()
