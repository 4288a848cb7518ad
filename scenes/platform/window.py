"""The window: its place, full screen, and high-density displays."""

import math

import pygame
from pygame import Rect, Surface

from assets.logo import app_icon
from game.core import system
from game.storage.settings import Settings
from scenes import theme
from scenes.platform import sdl
from scenes.platform.screen_reader import ScreenReader
from scenes.platform.window_position import Place, opening_place, room_on, smallest_size

TITLE = "Pay Me"
USUAL_RATE, _FASTEST_RATE = 60, 120
_AT_REST = 0.5  # seconds. The sizes on the way to being maximised come before the news that it is


def _on_wayland() -> bool:
    """Wayland tells a program neither where its window is, nor where the panels are."""
    return pygame.display.get_driver() == "wayland"


def _rooms() -> list[Rect]:
    return [room_on(area, knows_panels=not _on_wayland()) for area in sdl.work_areas()]


class Window:
    def __init__(self, place: Place) -> None:
        self.native = pygame.Window(
            TITLE,
            place.size,
            place.corner or pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        self.native.minimum_size = tuple(map(min, place.size, smallest_size(_rooms())))
        # On a Mac this replaces the Dock's icon, and leaving it unset would leave pygame's own there.
        self.native.set_icon(app_icon(512 if system.NAME == "darwin" else 128))
        self.screen_reader = ScreenReader(self.native)
        self.native.show()
        if place.corner and self.video_driver == "x11":
            self.native.position = place.corner  # it was the title bar that was put there
        if place.maximised:
            self.native.maximize()
        self.full_screen = False
        self.place = place  # to open in next time
        self._moved_at = math.inf
        self._typing = True
        self.set_typing(None)

    @classmethod
    def from_settings(cls, settings: Settings) -> "Window":
        place = opening_place(_rooms(), settings.window, settings.window_corner)
        return cls(place._replace(maximised=settings.maximised))

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def video_driver(self) -> str:
        return pygame.display.get_driver()

    @property
    def frame_rate(self) -> int:
        """That of the display which it is on, within reason."""
        rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
        return min(rates.get(sdl.display_of(self.native)) or USUAL_RATE, _FASTEST_RATE)

    @property
    def density(self) -> float:
        """Pixels to one of the system's points, which mouse positions are given in."""
        return self.surface.width / self.native.size[0]

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        return point[0] * self.density, point[1] * self.density

    def moved(self, now: float) -> None:
        """It has changed its size or its place."""
        self._moved_at = now

    def note_place(self, now: float = math.inf) -> None:
        """Once it has come to rest, or with no time given, at once."""
        if self._moved_at == math.inf or now < self._moved_at + _AT_REST:
            return
        self._moved_at = math.inf
        if self.full_screen or sdl.is_full_or_minimised(self.native):
            return
        size, work_area = self.native.size, sdl.work_areas()[sdl.display_of(self.native)]
        if sdl.is_maximised(self.native):
            # One that was taken to another display and maximised there must open there.
            normal = Rect(self.place.corner or (0, 0), self.place.size)
            if not work_area.colliderect(normal):
                normal.center = work_area.center
            self.place = Place(normal.size, self.place.corner and normal.topleft, maximised=True)
        elif size[0] < work_area.width or size[1] < work_area.height:  # SDL misses a Mac's own full screen
            self.place = Place(size, None if _on_wayland() else self.native.position)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.full_screen:
            return
        if wanted:
            self.note_place()
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            self.native.resizable = True
        self.full_screen = wanted

    def set_typing(self, area: Rect | None) -> None:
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
