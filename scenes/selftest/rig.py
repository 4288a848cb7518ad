"""The whole game, opened for a driver to play."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pygame

from game.ai.worker import Worker
from game.storage.data_folder import DataFolder
from game.text.languages import language
from scenes import theme
from scenes.controls.targets import Device
from scenes.platform.video import start_video
from scenes.platform.window import Window
from scenes.platform.window_position import Place
from scenes.runtime.loop import Loop
from scenes.selftest.driver import Driver
from scenes.title import Title


@contextmanager
def driven_game(
    home: Path,
    size: tuple[int, int] = theme.SMALLEST,
    device: Device = "mouse",
    whole: bool = False,
    welcomes: bool = False,
    visible: bool = False,
) -> Iterator[Driver]:
    """The title screen, at exactly `size`, with a driver at the controls. Deals are numbered from 1.

    Only the `whole` game has its worker process and its sounds, which tests are quicker without.
    Only one that `welcomes` asks the first launch's question.
    Only a `visible` one needs a display, whose desktop has the last word on the size.
    """
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    if not visible:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_video()
    app = Loop(Window(Place(size)), DataFolder(home), Worker(use_worker=whole), count(1).__next__)
    try:
        app.screen_language = language(app.chosen_language or "en")  # whatever the system's is
        if whole:
            app.start_services()
        app.push(Title(app, welcomes))
        pygame.event.clear()
        driver = Driver(app, device, alone=visible)
        driver.frame()
        yield driver
    finally:
        app.close()
        app.window.native.destroy()
