"""Importing quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import Thread


@contextmanager
def without_collecting() -> Iterator[None]:
    """Modules are never garbage, and the collector would look through them again and again as they load."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def importing_meanwhile(*modules: str) -> Iterator[None]:
    """On another core, while this thread waits for native code."""
    importer = Thread(target=lambda: list(map(import_module, modules)))
    importer.start()
    try:
        yield
    finally:
        importer.join()
