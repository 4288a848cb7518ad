"""Draws pictures on a second thread before they are needed.

A court card takes most of a frame to draw, and the renderer lets go of the interpreter while it works.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from pygame import Surface

from scenes.paint.cache import Cache

Design = TypeVar("Design", bound=Hashable)


class DrawAhead(Generic[Design]):
    """`draw` must share no surface with the frames, so it cannot call anything that is `cached`."""

    def __init__(self, draw: Callable[[Design], Surface], cache: Cache) -> None:
        self._draw, self._cache = draw, cache
        self._thread: ThreadPoolExecutor | None = None
        self._orders: dict[Design, Future[Surface]] = {}

    def start(self) -> None:
        """Until this is called, each picture is drawn when it is needed."""
        self._thread = self._thread or ThreadPoolExecutor(1, "painter")

    def stop(self) -> None:
        if self._thread:
            self._thread.shutdown(cancel_futures=True)
        self._thread, self._orders = None, {}

    def order(self, design: Design) -> bool:
        """Ask for a picture that will soon be needed. Returns whether there is nothing to wait for."""
        if self._thread is None or self._find(design):
            return True
        if design not in self._orders:
            self._orders[design] = self._thread.submit(self._draw, design)
        return False

    def picture(self, design: Design) -> Surface:
        """One that is not ready is drawn here and now, which is quicker than waiting in the queue."""
        if picture := self._find(design):
            return picture
        if late := self._orders.pop(design, None):
            late.cancel()
        return self._cache.keep(design, self._draw(design))

    def wait(self, seconds: float) -> None:
        """Until every order is done, or that long."""
        if self._orders:
            wait(self._orders.values(), seconds)

    def _find(self, design: Design) -> Surface | None:
        if picture := self._cache.find(design):
            return picture
        for done in [each for each, order in self._orders.items() if order.done()]:
            # A copy, or the cache would pin megabytes in the other thread's own heap.
            self._cache.keep(done, self._orders.pop(done).result().copy())
        return self._cache.find(design)
