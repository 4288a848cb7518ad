"""The window: its size, full screen, and high-density displays."""

import os

import pygame
from pygame import Surface

from assets.logo import app_icon
from game.errors import GameError
from scenes import theme

Size = tuple[int, int]

TITLE = "Pay Me"
_FIRST_SHARE = 0.85
_WIDEST_FIRST = 16 / 9
_FRAME_AND_TASKBAR = (16, 88)
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_X11_WMCLASS": "payme",
    "SDL_VIDEO_WAYLAND_WMCLASS": "payme",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class NoDisplay(GameError):
    pass


def start_video() -> None:
    """Raises NoDisplay where a window could not be seen, unless a driver was asked for by name."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"There is no display to open the game on ({error}).") from None
    if not os.environ.get("SDL_VIDEODRIVER") and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise NoDisplay("There is no display to open the game on. Start it from a desktop.")


def opening_size(desktop: Size, remembered: Size | None) -> Size:
    """The remembered size, or most of the desktop; never more than fits on it."""
    height = round(desktop[1] * _FIRST_SHARE)
    wanted = remembered or (round(min(desktop[0] * _FIRST_SHARE, height * _WIDEST_FIRST)), height)
    width, height = (
        min(whole, max(least, min(want, whole - frame)))
        for want, least, whole, frame in zip(wanted, theme.SMALLEST, desktop, _FRAME_AND_TASKBAR, strict=True)
    )
    return width, height


class Window:
    def __init__(self, size: Size) -> None:
        self.native = pygame.Window(
            TITLE, size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = (min(size[0], theme.SMALLEST[0]), min(size[1], theme.SMALLEST[1]))
        self.native.set_icon(app_icon(64))
        self.full_screen = False
        self.windowed_size = size
        self._typing = True
        self.set_typing(None)

    @classmethod
    def fitting_desktop(cls, remembered: Size | None) -> "Window":
        return cls(opening_size(pygame.display.get_desktop_sizes()[0], remembered))

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def video_driver(self) -> str:
        return pygame.display.get_driver()

    @property
    def density(self) -> float:
        """Pixels to one of the system's points, which mouse positions are given in."""
        return self.surface.width / self.native.size[0]

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        return point[0] * self.density, point[1] * self.density

    def note_size(self) -> None:
        # While leaving full screen, the window can still report the desktop's size.
        if not self.full_screen and self.native.size not in pygame.display.get_desktop_sizes():
            self.windowed_size = self.native.size

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.full_screen:
            return
        self.full_screen = wanted
        if wanted:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            self.native.resizable = True

    def set_typing(self, area: pygame.Rect | None) -> None:
        """Take text only while a field wants it, so that an input method never swallows a shortcut."""
        if area:
            pygame.key.set_text_input_rect([round(side / self.density) for side in area])
        if bool(area) == self._typing:
            return
        self._typing = bool(area)
        if area:
            pygame.key.start_text_input()
            pygame.key.set_repeat(round(theme.REPEAT_AFTER * 1000), 40)
        else:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
