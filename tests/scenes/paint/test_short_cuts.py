"""Repeating parts of a frame, redrawing only animations, and drawing cards ahead change nothing seen."""

import zlib

import pygame
import pytest
from msgspec.structs import replace

from game.catalog import game_named
from scenes.core.ui import Ui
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


@pytest.mark.parametrize("rules", RULES, ids=["rummy", "chips"])
def test_a_frame_of_animations_alone_is_the_frame_that_the_whole_scene_would_draw(driver, monkeypatch, rules):
    app, run_on, compared = driver.app, Ui.run_on, []

    def seen(ui):
        places = [(each.area, each.alpha) for each in ui.pictures]  # a card in the air is drawn anew
        return places, ui.words, ui.faces, [(each.key, each.area) for each in ui.targets]

    def checked(ui, seconds):
        if enough := run_on(ui, seconds):
            alone = seen(ui)
            app.refresh()
            assert seen(app.current_ui()) == alone
            compared.append(app.now)
        return enough

    monkeypatch.setattr(Ui, "run_on", checked)
    sit_down(driver, "Test", rules, ["human", "casual", "casual"])
    play_until(driver)
    assert len(compared) > 50


def test_every_picture_of_a_table_is_of_the_kind_that_is_quick_to_copy(driver):
    """One with no alpha of its own is fifteen times slower once it has been faded."""
    sit_down(driver, "Test", RULES[0], ["human", "casual", "casual"])
    play_until(driver, lambda: driver.app.scene.my_turn)
    quick = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert {each.image.get_masks() for each in driver.app.ui.pictures} == {quick}
