import pytest

from scenes.selftest.rig import driven_game


@pytest.fixture
def driver(tmp_path):
    """The title screen in a new home, with a mouse."""
    with driven_game(tmp_path / "home") as driver:
        yield driver
