"""Pictures that have been drawn before, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_WINDOWS_WORTH = 2
_LEAST_BUDGET = 16 << 20


class _Pictures:
    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.used = 0
        self.budget = _LEAST_BUDGET

    def keep(self, key: Hashable, picture: Surface) -> None:
        self.kept[key] = picture
        self.used += _weight(picture)
        while self.used > self.budget and len(self.kept) > 1:
            self.used -= _weight(self.kept.popitem(last=False)[1])


_pictures = _Pictures()


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + 512


def start_afresh(window: tuple[int, int]) -> None:
    """Forget every picture, and size the budget for a window of that many pixels."""
    _pictures.kept.clear()
    _pictures.used = 0
    _pictures.budget = max(_LEAST_BUDGET, round(window[0] * window[1] * 4 * _WINDOWS_WORTH))


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Equal arguments give the very same surface, which is how an unchanged frame is recognised."""
    kept = _pictures.kept

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = kept.get(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            _pictures.keep(key, picture)
        else:
            kept.move_to_end(key)
        return picture

    return recall
