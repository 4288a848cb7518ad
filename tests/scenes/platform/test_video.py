import os

import pygame
import pytest

from game.core import system
from scenes.platform import sdl, video

pytestmark = pytest.mark.skipif(system.NAME != "linux", reason="only Linux has a choice of video drivers")


@pytest.fixture
def chosen(monkeypatch, tmp_path):
    """The driver that the game ends up with, on a desktop that offers those."""

    def choose(offered, opengl=True, title_bars=False, **environment):
        def init():
            wanted = os.environ.get("SDL_VIDEODRIVER", "x11,wayland,offscreen").split(",")
            started.extend([name for name in wanted if name in [*offered.split(), "offscreen"]][:1])
            if not started:
                raise pygame.error("not available")

        started = []
        if title_bars:
            (plugins := tmp_path / "lib/x86_64-linux-gnu/libdecor/plugins-1").mkdir(parents=True)
            (plugins / "libdecor-gtk.so").touch()
        socket = {"WAYLAND_DISPLAY": "wayland-0"} if "wayland" in offered else {}
        monkeypatch.setattr(os, "environ", socket | environment)
        monkeypatch.setattr(video, "_LIBRARIES", tmp_path)
        monkeypatch.setattr(sdl, "loads_opengl", lambda: opengl)
        for name, stand_in in {"init": init, "quit": started.clear, "get_driver": lambda: started[0]}.items():
            monkeypatch.setattr(pygame.display, name, stand_in)
        video.start_video()
        return started[0]

    return choose


@pytest.mark.parametrize(
    ("offered", "conditions", "driver"),
    [
        ("x11", {}, "x11"),
        ("x11 wayland", {}, "wayland"),
        ("x11 wayland", {"opengl": False}, "x11"),
        ("x11 wayland", {"opengl": False, "SDL_VIDEODRIVER": "wayland"}, "x11"),
        ("x11 wayland", {"SDL_FRAMEBUFFER_ACCELERATION": "0"}, "x11"),
        ("x11 wayland", {"SDL_VIDEODRIVER": "x11"}, "x11"),
        ("x11 wayland", {"XDG_CURRENT_DESKTOP": "ubuntu:GNOME"}, "x11"),
        ("x11 wayland", {"XDG_CURRENT_DESKTOP": "ubuntu:GNOME", "title_bars": True}, "wayland"),
        ("wayland", {"XDG_CURRENT_DESKTOP": "GNOME"}, "wayland"),
        ("x11", {"WAYLAND_DISPLAY": "left-over"}, "x11"),
    ],
)
def test_wayland_is_chosen_only_where_it_works(chosen, offered, conditions, driver):
    assert chosen(offered, **conditions) == driver


def test_wayland_alone_with_no_opengl_is_refused_in_words(chosen):
    with pytest.raises(video.NoDisplay, match="OpenGL driver or XWayland"):
        chosen("wayland", opengl=False)
