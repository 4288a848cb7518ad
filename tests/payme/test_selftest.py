import pygame
import pytest

from payme.main import main
from scenes.selftest.driver import Stuck
from scenes.selftest.rig import driven_game


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """The game as `--window` opens it, on the one video driver that every machine has."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with driven_game(tmp_path, visible=True) as driver:
        yield driver


def test_someone_at_the_keys_does_not_upset_a_selftest_in_a_window(watched):
    watched.press("settings")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0))
    watched.settle()
    assert "Reduced motion" in watched.words()
    watched.stroke("back")
    assert "Reduced motion" not in watched.words()


def test_closing_the_window_ends_a_selftest(watched):
    watched.post(pygame.QUIT)
    with pytest.raises(Stuck, match="closed"):
        watched.frame()


def test_a_selftest_in_a_window_is_refused_where_there_is_no_display(monkeypatch, capsys):
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert main(["selftest", "--window"]) == 2
    assert "no display" in capsys.readouterr().err
