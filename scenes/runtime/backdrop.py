"""The window's pixels: the felt behind every scene, and keeping up with a resize."""

import pygame
from pygame import Surface

from assets.felt import FELTS, felt
from scenes import theme
from scenes.paint import cache
from scenes.paint.canvas import scale_for
from scenes.paint.compositor import Compositor, Picture
from scenes.paint.easing import LONG_AGO
from scenes.platform.window import Window


class Backdrop:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.size = window.surface.size
        self._compositor = Compositor()
        self._felt: tuple[str, Picture] | None = None
        self._last_frame: list[Picture] = []
        self._stretched_frame: Surface | None = None
        self._resized_at = LONG_AGO
        cache.reset_caches(self.size)

    @property
    def resizing(self) -> bool:
        return self._stretched_frame is not None

    def repaint(self) -> None:
        self._compositor.forget()

    def end_resize(self) -> None:
        """Show the real scene again at the next frame, even if the edge is still being dragged."""
        self._resized_at = LONG_AGO

    def follow_window(self, now: float) -> bool:
        """Notice a new size. Returns whether scenes must be laid out again.

        While the edge is being dragged, the last frame is stretched to fit: drawing every card afresh
        for each size on the way would make the window lag behind the hand. Windows and macOS run no
        frame at all until the edge is let go, so there the window is laid out once, at the end.
        """
        surface = self.window.surface
        if surface.size != self.size:
            dragging = now - self._resized_at < theme.RESIZE_SETTLE * 2
            if dragging and self._stretched_frame is None and self._last_frame:
                self._stretched_frame = Surface(self.size, 0, surface)
                Compositor().show(self._stretched_frame, self._last_frame)
            self.size, self._resized_at = surface.size, now
            if dragging and self._stretched_frame:
                pygame.transform.scale(self._stretched_frame, self.size, surface)
                self.window.native.flip()
                return False
        elif self._stretched_frame is None or now - self._resized_at < theme.RESIZE_SETTLE:
            return False
        self._stretched_frame, self._felt, self._last_frame = None, None, []
        self.repaint()
        cache.reset_caches(self.size)
        return True

    def show(self, pictures: list[Picture], felt_name: str) -> bool:
        """Put a frame on the window. Returns whether any pixel changed."""
        if self._felt is None or self._felt[0] != felt_name:
            rail = round(theme.RAIL * scale_for(self.size))
            cloth = felt(felt_name if felt_name in FELTS else FELTS[0], self.size, rail)
            # Freeing a spare copy this large would teach the C library to hoard twice as much.
            if cloth.get_masks() != self.window.surface.get_masks():
                cloth = cloth.convert(self.window.surface)
            self._felt = felt_name, Picture(cloth, (0, 0, *self.size))
        self._last_frame = [self._felt[1], *pictures]
        changed = self._compositor.show(self.window.surface, self._last_frame)
        if changed:
            self.window.native.flip()
        return changed
