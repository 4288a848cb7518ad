"""Repeating parts of the last frame, and drawing cards ahead, change nothing that a player sees."""

import zlib

import pytest
from msgspec.structs import replace

from game.catalog import game_named
from scenes.paint.canvas import Canvas
from scenes.paint.cards import painter
from scenes.selftest.match import play_until, sit_down
from scenes.selftest.rig import driven_game

RULES = [replace(game_named("pay-me").rules, last_hand=3), replace(game_named("michigan").rules, hands=1)]
CHANGES = ({"deck": "four-colour"}, {"text_size": "largest"})


def screens(home, rules, ahead):
    """The pixels of each screen as it settles, with the settings changed on the way."""
    seen, changes = [], list(CHANGES)
    with driven_game(home) as driver:

        def look(_):
            if changes:
                driver.app.change_settings(**changes.pop())
                driver.settle()
            seen.append(zlib.crc32(driver.app.window.surface.get_buffer()))

        if ahead:
            painter.start()
        driver.app.change_settings(speed="brisk")
        sit_down(driver, "Test", rules, ["human", "casual", "casual"])
        play_until(driver, at=look)
    return seen


@pytest.mark.parametrize("rules", RULES, ids=["rummy", "chips"])
def test_a_match_looks_the_same_without_them(tmp_path, monkeypatch, rules):
    with_them = screens(tmp_path / "with", rules, ahead=True)
    monkeypatch.setattr(Canvas, "repeat", lambda *_: False)
    assert screens(tmp_path / "without", rules, ahead=False) == with_them
    assert len(set(with_them)) > len(CHANGES)
