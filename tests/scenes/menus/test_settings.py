import pygame

from game.storage.data_folder import DataFolder
from game.storage.settings import Settings
from tests.scenes.visits import go, step


def test_every_setting_can_be_changed_and_is_remembered(hands):
    go(hands, "settings", "speed:brisk", "text_size:largest", "tab:1")
    go(hands, "deck:four-colour", "back:peacock", "felt:blue", "tab:0")
    step(hands, "volume", -2)
    go(hands, "muted", "call_glow", "auto_forced", "reduced_motion")
    hands.app.data.close()
    assert DataFolder(hands.app.data.folder).settings == Settings(
        speed="brisk",
        text_size="largest",
        deck="four-colour",
        back="peacock",
        felt="blue",
        volume=60,
        muted=True,
        call_glow=False,
        auto_forced=True,
    )


def test_full_screen_and_the_felt_change_at_once(driver):
    go(driver, "settings", "tab:1", "felt:burgundy", "tab:0")
    cloth = pygame.Color(pygame.transform.average_color(driver.app.window.surface, (12, 200, 12, 200)))
    assert cloth.r > cloth.g
    driver.press("full_screen")
    assert driver.app.window.full_screen


def test_the_volume_is_dragged_or_clicked_and_turning_it_up_ends_mute(driver):
    go(driver, "settings", "muted")
    track = driver.target("volume:track").area
    driver.drag(track.center, (track.right + 90, track.bottom + 40))
    assert (driver.app.settings.volume, driver.app.settings.muted) == (100, False)
    driver.wait(1)
    driver.click(track.center)
    assert driver.app.settings.volume == 50
