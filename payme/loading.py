"""Importing quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """Modules are never garbage, and the collector would look through them again and again as they load."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
