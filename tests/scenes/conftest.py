import pytest

from scenes.selftest.rig import driven_game


@pytest.fixture
def driver(tmp_path):
    """The title screen in a new home, with a mouse."""
    with driven_game(tmp_path / "home") as driver:
        yield driver


@pytest.fixture(params=("mouse", "keyboard", "gamepad"))
def hands(request, tmp_path):
    """The title screen, with each device in turn. Nothing is animated."""
    with driven_game(tmp_path / "home", device=request.param) as driver:
        driver.app.change_settings(reduced_motion=True)
        yield driver


@pytest.fixture
def dealt(monkeypatch):
    """Each match that the menus sit down to, in place of its table."""
    plays = []
    monkeypatch.setattr("scenes.launch.open_table", lambda app, play: plays.append(play))
    return plays
