"""Choosing and starting the system's video driver."""

import os
from pathlib import Path

import pygame

from game.core import system
from game.core.errors import GameError
from scenes.platform import sdl

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_X11_WMCLASS": "payme",
    "SDL_VIDEO_WAYLAND_WMCLASS": "payme",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or the whole desktop loses its shadows and effects
}
_DRIVER, _ACCELERATION = "SDL_VIDEODRIVER", "SDL_FRAMEBUFFER_ACCELERATION"
# These desktops leave it to each program to draw its own title bar.
_BARE_DESKTOPS = ("gnome", "pantheon", "unity", "weston")
_LIBRARIES = Path("/usr")
_TITLE_BAR_PLUGINS = ("lib*/libdecor/plugins-*/*.so", "lib/*-linux-*/libdecor/plugins-*/*.so")


class NoDisplay(GameError):
    pass


def start_video() -> None:
    """Raises NoDisplay where a window could not be seen, unless a driver was asked for by name."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    asked = os.environ.get(_DRIVER, "")
    # SDL would try X11 first, and XWayland stretches a window on a dense screen.
    _start(asked or ("wayland,x11" if _wayland_suits() else ""), "There is no display to open the game on")
    if pygame.display.get_driver() == "wayland" and not _wayland_can_draw():
        pygame.display.quit()
        _start("x11", "On Wayland the game needs an OpenGL driver or XWayland, and found neither")
    if not asked and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise NoDisplay("There is no display to open the game on. Start it from a desktop.")
    if pygame.display.get_driver() == "x11":
        # X11 takes finished pixels as they are, so loading OpenGL to pass them on is time and memory lost.
        os.environ.setdefault(_ACCELERATION, "0")


def _start(drivers: str, failure: str) -> None:
    """The first of them that is there, or SDL's own choice."""
    if drivers:
        os.environ[_DRIVER] = drivers
    if system.NAME == "linux":  # where it is slow enough for the screens to be imported meanwhile
        sdl.start_video()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"{failure} ({error}).") from None


def _wayland_suits() -> bool:
    """Whether this is a Wayland desktop on which the window would have a title bar."""
    if system.NAME != "linux" or os.environ.get("WAYLAND_DISPLAY", os.devnull) == os.devnull:
        return False
    desktop = os.environ.get("XDG_CURRENT_DESKTOP", "").lower()
    if not any(name in desktop for name in _BARE_DESKTOPS):
        return True
    return any(any(_LIBRARIES.glob(plugins)) for plugins in _TITLE_BAR_PLUGINS)


def _wayland_can_draw() -> bool:
    """SDL reaches Wayland only through OpenGL, and takes the process down if it opens a window without."""
    return os.environ.get(_ACCELERATION, "").lower() not in ("0", "false", "software") and sdl.loads_opengl()
