import gc
import weakref

import pygame
import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.chips.rules import ChipRules
from game.core.chance import Chance
from game.rummy.rules import RummyRules
from scenes import theme
from scenes.match.standings import Standings
from scenes.paint.compositor import Compositor
from scenes.selftest.match import play_until, sit_down
from tests.scenes.tables import drag, rigged
from tools.checks import match_of

HANDS = ("5H 9C KS", "4D 8S QC")


def shortened(rules):
    return replace(rules, hands=1) if isinstance(rules, ChipRules) else replace(rules, last_hand=4)


@pytest.mark.parametrize(
    "game",
    [game for game in GAMES if "cycle" not in game.name and "quick" not in game.name],
    ids=lambda g: g.name,
)
def test_a_match_is_played_from_the_title_screen_to_a_rematch_with_one_device(hands, game):
    hands.app.change_settings(speed="instant")
    table = sit_down(hands, game.stored_title, shortened(game.rules), ["human", "casual", "casual"])
    play_until(hands)
    assert isinstance(hands.app.scene, Standings)
    assert all(table.host.sitting.names[seat] in hands.words() for seat in range(3))
    assert [each.scores for each in hands.app.data.matches().finished] == [table.host.public.scores]
    hands.wait(1)
    hands.press("rematch")
    assert match_of(hands.app.scene.host).seed != match_of(table.host).seed


def test_finishing_after_this_round_ends_with_a_winner(driver):
    driver.app.change_settings(speed="instant")
    table = sit_down(driver, "Pay Me", RummyRules(), ["human", "casual"])
    for press in ("menu", "finish", "resume"):
        driver.press(press)
    play_until(driver)
    assert len(table.host.public.sheet) == 1
    assert "win" in driver.words()


def test_nothing_is_drawn_while_waiting_for_the_player_or_minimised(driver):
    table = rigged(driver, *HANDS)
    drawn = len(driver.frame_seconds)
    driver.wait(3)
    assert len(driver.frame_seconds) == drawn
    driver.press("stock")
    drag(driver, "KS", "pile")
    driver.post(pygame.WINDOWMINIMIZED)
    drawn = len(driver.frame_seconds)
    driver.wait(3)
    assert len(driver.frame_seconds) == drawn
    driver.post(pygame.WINDOWRESTORED)
    driver.wait_until(lambda: table.my_turn)


def test_a_table_that_was_left_gives_its_memory_back_without_waiting_for_the_collector(driver):
    gc.disable()
    try:
        table = weakref.ref(rigged(driver, *HANDS))
        driver.press("stock")
        driver.app.switch(None)
        driver.wait(3)
        assert table() is None
    finally:
        gc.enable()


def test_redrawing_only_what_changed_gives_the_same_pixels_as_redrawing_everything(driver):
    table = sit_down(driver, "Pay Me", RummyRules(first_hand=6, last_hand=6), ["human", "casual"])
    chance, window, compared = Chance("frames"), driver.app.window.surface, []

    def compare():
        if chance.below(10) == 0:
            whole = window.copy()
            Compositor().show(whole, driver.app._backdrop._last_frame)
            compared.append(pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(window, "RGB"))

    driver.after_frame = compare
    play_until(driver)
    assert table.host.public.finished
    assert len(compared) > 20
    assert all(compared)


def test_a_double_click_does_not_land_on_the_next_screens_button(driver):
    rigged(driver, *HANDS)
    driver.press("menu")
    driver.settle()
    spot = driver.spot("settings")
    driver.click(spot, deliberate=False)
    settings, scene = driver.app.settings, driver.app.scene
    driver.click(spot)
    assert (driver.app.settings, driver.app.scene) == (settings, scene)


def test_a_window_being_dragged_larger_is_laid_out_again_once_it_rests(driver):
    rigged(driver, *HANDS)
    for width in range(1000, 1200, 20):
        driver.app.window.native.size = (width, 600)
        driver.frame()
    driver.wait(0.3)
    assert driver.app.ui.area.size == (1180, 600)
    assert driver.target("menu").area.right > 1100


def test_an_audio_device_that_goes_away_leaves_a_silent_game(driver):
    driver.app.audio.start()
    table = rigged(driver, *HANDS)
    pygame.mixer.quit()
    driver.press("stock")
    assert table.view.has_drawn


def test_a_hand_is_not_counted_before_it_is_dealt(driver):
    table = sit_down(driver, "Pay Me", RummyRules(), ["human", "casual"])

    def count_shows():
        ui = driver.app.ui
        area = next(area for text, area in ui.words if text == "loose")
        place = driver.app.window.surface.subsurface([round(side * ui.scale) for side in area])
        return pygame.mask.from_threshold(place, "white", (90, 90, 90, 255)).count() > 0

    driver.wait_until(lambda: table.cards)
    driver.wait(0.5)
    assert not count_shows()
    driver.settle()
    assert count_shows()


def test_the_discard_pile_does_not_glow_until_the_cards_are_dealt(driver):
    table = sit_down(driver, "Pay Me", RummyRules(), ["human", *["casual"] * 7])

    def glows():
        edge = driver.target("pile").area.inflate(12, 12)
        strip = driver.app.window.surface.subsurface(edge.right - 6, edge.centery, 6, 4)
        return pygame.mask.from_threshold(strip, theme.GOLD, (50, 50, 50, 255)).count() > 0

    driver.wait_until(lambda: table.my_turn)
    driver.wait(0.5)
    assert not glows()
    driver.settle()
    assert glows()
