import io
from functools import lru_cache

import pygame
import pytest

from scenes.selftest.driver import Driver
from scenes.selftest.rig import driven_game

_load_svg = pygame.image.load_sized_svg


@lru_cache(maxsize=1500)
def _rendered(svg, size):
    return _load_svg(io.BytesIO(svg), size)


@pytest.fixture(autouse=True)
def art_rendered_once(monkeypatch):
    """Hundreds of tests open the game, and would each spend a tenth of a second on the same cards."""
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda file, size: _rendered(file.read(), size))


@pytest.fixture(autouse=True)
def fewer_frames_while_waiting(monkeypatch):
    """Most of these tests' time goes on drawing cards in flight."""
    monkeypatch.setattr(Driver, "waiting_rate", 12)


@pytest.fixture
def driver(tmp_path):
    """The title screen in a new home, with a mouse."""
    with driven_game(tmp_path / "home") as driver:
        yield driver


@pytest.fixture(params=("mouse", "keyboard", "gamepad"))
def hands(request, tmp_path):
    """The title screen, with each device in turn. Nothing is animated."""
    with driven_game(tmp_path / "home", device=request.param) as driver:
        driver.app.change_settings(reduced_motion=True)
        yield driver


@pytest.fixture
def dealt(monkeypatch):
    """The host of each match that the menus sit down to, in place of its table."""
    hosts = []
    monkeypatch.setattr("scenes.match.launch.open_table", lambda app, host, *_: hosts.append(host))
    return hosts
