"""Pictures that have been drawn before, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_WINDOW_BYTES = 8 << 20


class Cache:
    """When it is full, the picture that was asked for longest ago goes."""

    def __init__(self, budget_in_windows: float) -> None:
        self._budget_in_windows = budget_in_windows
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        # Dropped, but still in a part of the frame that has had no need to ask again.
        self._showing: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._room = _SMALLEST_WINDOW_BYTES * budget_in_windows

    def clear(self, window: tuple[int, int]) -> None:
        self._kept.clear()
        self._showing.clear()
        self._room = max(_SMALLEST_WINDOW_BYTES, window[0] * window[1] * 4) * self._budget_in_windows

    def find(self, key: Hashable) -> Surface | None:
        if picture := self._kept.get(key):
            self._kept.move_to_end(key)
        elif picture := self._showing.pop(key, None):
            self.keep(key, picture)
        return picture

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        """For a key that `find` does not know."""
        self._kept[key] = picture
        self._room -= _bytes_used(picture)
        while self._room < 0 and len(self._kept) > 1:
            oldest, dropped = self._kept.popitem(last=False)
            self._showing[oldest] = dropped
            self._room += _bytes_used(dropped)
        return picture

    def cached(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Equal arguments give the very same surface, which is how an unchanged frame is recognised."""

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            return self.find(key) or self.keep(key, draw(*args, **kwargs))

        return recall


def _bytes_used(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + 512


# Apart, or each round's cards and slips of paper would push out the faces that every round needs.
CARDS, FACES, _OTHERS = Cache(1.5), Cache(0.45), Cache(0.9)
cached = _OTHERS.cached


def reset_caches(window: tuple[int, int]) -> None:
    """Forget every picture, and size the budget for a window of that many pixels."""
    for cache in (CARDS, FACES, _OTHERS):
        cache.clear(window)
