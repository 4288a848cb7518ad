import errno
import gc
import os
import sys
from pathlib import Path

import pytest

from game.core import system
from game.storage import journal
from game.storage.data_folder import DataFolder


def pytest_addoption(parser):
    parser.addoption("--system", choices=("darwin", "win32"), help="follow that system's habits")


def pytest_configure(config):
    if name := config.getoption("system"):
        system.NAME = name
        # As in requirements.lock. None makes an import fail.
        for missing in ("playwright", "numpy") if name == "win32" else ("playwright",):
            sys.modules[missing] = None


def pytest_collection_finish():
    """As the game does after launch: or else every collection looks through thousands of tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def launch(tmp_path):
    """Starts another copy of the game on the same folder."""
    homes = []

    def launched():
        homes.append(DataFolder(tmp_path))
        return homes[-1]

    yield launched
    for each in homes:
        each.close()


@pytest.fixture
def home(launch):
    return launch()


@pytest.fixture
def break_disk(monkeypatch):
    """Makes writing fail with an errno, as file permissions cannot for an administrator. Returns the cure."""

    def broken(code):
        def refuse(*_, **__):
            raise OSError(code, os.strerror(code))

        class FullFile(journal.FileIO):
            def write(self, data):
                return super().write(data[: len(data) // 2] if patched else data)

        def opened(path, mode="r", *rest, **named):
            return really_open(path, mode, *rest, **named) if mode.startswith("r") else refuse()

        def cure():
            patched.clear()
            monkeypatch.undo()

        really_open, patched = Path.open, [True]
        monkeypatch.setattr(os, "fsync", refuse)
        monkeypatch.setattr(journal, "FileIO", FullFile)
        if code != errno.ENOSPC:
            monkeypatch.setattr(Path, "open", opened)
            for name in ("mkdir", "replace", "unlink"):
                monkeypatch.setattr(Path, name, refuse)
        return cure

    return broken
