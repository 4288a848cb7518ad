"""Draws pictures on a second thread before they are needed.

A court card takes most of a frame to draw, and the renderer lets go of the interpreter while it works.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from pygame import Surface

from scenes.paint.cache import Cache

Key = TypeVar("Key", bound=Hashable)


class DrawAhead(Generic[Key]):
    """`draw` must share no surface with the frames, so it cannot call anything that is `cached`."""

    def __init__(self, draw: Callable[[Key], Surface], cache: Cache) -> None:
        self._draw, self._cache = draw, cache
        self._thread: ThreadPoolExecutor | None = None
        self._orders: dict[Key, Future[Surface]] = {}

    def start(self) -> None:
        """Until this is called, each picture is drawn when it is needed."""
        self._thread = self._thread or ThreadPoolExecutor(1, "painter")

    def stop(self) -> None:
        if self._thread:
            self._thread.shutdown(cancel_futures=True)
        self._thread, self._orders = None, {}

    def order(self, key: Key) -> bool:
        """Ask for a picture that will soon be needed. Returns whether there is nothing to wait for."""
        if self._thread is None or self._find(key):
            return True
        if key not in self._orders:
            self._orders[key] = self._thread.submit(self._draw, key)
        return False

    def picture(self, key: Key) -> Surface:
        """One that is not ready is drawn here and now, which is quicker than waiting in the queue."""
        if picture := self._find(key):
            return picture
        if late := self._orders.pop(key, None):
            late.cancel()
        return self._cache.keep(key, self._draw(key))

    def wait(self, seconds: float) -> None:
        """Until every order is done, or that long."""
        if self._orders:
            wait(self._orders.values(), seconds)

    def _find(self, key: Key) -> Surface | None:
        if picture := self._cache.find(key):
            return picture
        for done in [each for each, order in self._orders.items() if order.done()]:
            # A copy, or the cache would pin megabytes in the other thread's own heap.
            self._cache.keep(done, self._orders.pop(done).result().copy())
        return self._cache.find(key)
