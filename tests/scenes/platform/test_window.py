import pygame
import pytest
from pygame import Rect

from game.storage.data_folder import DataFolder
from scenes.platform import sdl
from scenes.platform.window import Window
from scenes.platform.window_position import Place, opening_place, room_on, smallest_size
from scenes.selftest.rig import driven_game
from tests.scenes.tables import rigged

MAIN, SECOND = Rect(0, 0, 1920, 1040), Rect(-1280, 0, 1280, 1024)


def rooms(*work_areas):
    return [room_on(area) for area in work_areas]


def framed(place):
    return Rect(place.corner, place.size).inflate(0, 24).move(0, -12)


@pytest.mark.parametrize("desktop", [(640, 480), (800, 560), (1024, 560), (1366, 728), (3440, 1400)])
@pytest.mark.parametrize("size", [None, (10, 10), (1300, 800), (5000, 3000)])
@pytest.mark.parametrize("corner", [None, (0, 0), (500, 400), (-4000, 90)])
def test_the_window_and_its_title_bar_open_wholly_on_the_desktop(desktop, size, corner):
    work_area = Rect((0, 30), desktop)
    place = opening_place(rooms(work_area), size, corner)
    assert work_area.contains(framed(place))
    assert Rect((0, 0), place.size).contains((0, 0), smallest_size(rooms(work_area)))


def test_it_first_opens_large_and_in_the_middle_but_not_across_a_wide_screen():
    wide = Rect(0, 0, 3440, 1400)
    place = opening_place(rooms(wide), None, None)
    assert (place.size, framed(place).centerx) == ((2176, 1224), wide.centerx)


def test_it_returns_to_a_second_display_only_while_that_is_there():
    assert opening_place(rooms(MAIN, SECOND), (1000, 700), (-1200, 90)) == Place((1000, 700), (-1200, 90))
    assert MAIN.contains(framed(opening_place(rooms(MAIN), (1000, 700), (-1200, 90))))


def test_a_table_on_a_small_desktop_keeps_every_button_in_the_window(tmp_path):
    with driven_game(tmp_path, opening_place(rooms(Rect(0, 0, 800, 480)), None, None).size) as driver:
        table = rigged(driver, "5H 9C KS", "4D 8S QC")
        assert all(
            driver.app.ui.area.contains(driver.target(key).area) for key in ("menu", "arrange", "stock")
        )
        driver.press("stock")
        assert table.view.has_drawn


def test_a_display_that_the_systems_work_area_leaves_out_is_taken_whole(driver, monkeypatch):
    monkeypatch.setattr(sdl._sdl, "SDL_GetDisplayUsableBounds", lambda *_: 0)
    assert [area.size for area in sdl.work_areas()] == pygame.display.get_desktop_sizes()


@pytest.fixture
def desktop(monkeypatch):
    """Gives the switch for whether the window is maximised, which the dummy driver has no notion of."""
    maximised = []
    monkeypatch.setattr(sdl, "work_areas", lambda: [MAIN])
    monkeypatch.setattr(sdl, "is_maximised", lambda _: bool(maximised))
    return maximised


def drag_to(driver, size, corner):
    driver.app.window.native.size, driver.app.window.native.position = size, corner
    driver.post(pygame.WINDOWMOVED)


def reopened(home):
    data = DataFolder(home)
    window = Window.from_settings(data.settings)
    found = Place(window.native.size, window.native.position, window.place.maximised)
    window.native.destroy()
    data.close()
    return found


def test_the_window_opens_where_it_was_left(tmp_path, desktop):
    with driven_game(tmp_path) as driver:
        drag_to(driver, (1100, 700), (200, 150))
    assert reopened(tmp_path) == Place((1100, 700), (200, 150))


def test_a_maximised_window_keeps_its_smaller_size_for_when_it_is_restored(tmp_path, desktop):
    with driven_game(tmp_path) as driver:
        drag_to(driver, (1100, 700), (200, 150))
        driver.wait(1)
        for size in ((1400, 800), (1700, 900), (1920, 1016)):  # the news comes only after the sizes
            drag_to(driver, size, (0, 24))
            driver.wait(0.1)
        desktop.append(True)
        driver.post(pygame.WINDOWMAXIMIZED)
    assert reopened(tmp_path) == Place((1100, 700), (200, 150), maximised=True)


def test_a_full_screen_that_the_system_made_is_not_kept_as_the_windows_size(tmp_path, desktop):
    with driven_game(tmp_path) as driver:
        drag_to(driver, (1100, 700), (200, 150))
        driver.wait(1)
        drag_to(driver, (1920, 1043), (0, 37))
    assert reopened(tmp_path) == Place((1100, 700), (200, 150))


@pytest.mark.parametrize(("display", "frames"), [(0, 60), (50, 50), (75, 75), (120, 120), (240, 120)])
def test_motion_follows_the_display_that_the_window_is_on(driver, monkeypatch, display, frames):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, display])
    monkeypatch.setattr(sdl, "display_of", lambda _: 1)
    assert driver.app.window.frame_rate == frames
