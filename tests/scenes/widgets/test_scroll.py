import pygame
import pytest
from pygame import FRect

from scenes.core.app import Scene
from scenes.widgets.buttons import button
from scenes.widgets.scroll import Scroll

AREA = FRect(100, 100, 400, 250)


class Rows(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.scroll = Scroll("list")

    def draw(self, ui):
        self.scroll.draw(
            ui, AREA, 100, 50, lambda row, area: button(ui, area, str(row), self.back, key=str(row))
        )


@pytest.fixture(autouse=True)
def rows(driver):
    driver.app.push(Rows(driver.app))
    driver.settle()


def test_the_wheel_moves_whole_rows_and_stops_at_the_ends(driver):
    driver.mouse(pygame.MOUSEMOTION, AREA.center)
    for notches, words in ((-2, "2 3 4 5 6"), (9, "0 1 2 3 4"), (-500, "95 96 97 98 99")):
        driver.post(pygame.MOUSEWHEEL, x=0, y=notches)
        assert driver.words() == words


def test_the_bar_is_dragged_or_clicked(driver):
    bar = driver.target("list:bar").area
    driver.drag((bar.centerx, bar.top + 10), (bar.centerx - 80, bar.bottom + 80))
    assert driver.words() == "95 96 97 98 99"
    driver.click((bar.centerx, bar.top + 40))
    assert driver.words() == "90 91 92 93 94"


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_list_follows_the_focus_a_row_ahead(driver, device):
    driver.device = device
    driver.focus("0")
    for direction, focus, words in (("down", "12", "9 10 11 12 13"), ("up", "0", "0 1 2 3 4")):
        for _ in range(12):
            driver.stroke(direction)
        assert driver.app.scene.focus == focus
        assert driver.words().startswith(words)


def test_paging_takes_the_focus_along(driver):
    driver.focus("1")
    for key, focus in (("pad rt", "6"), ("end", "99"), ("pageup", "94"), ("home", "0")):
        driver.stroke(key)
        assert driver.app.scene.focus == focus
        assert driver.has(focus)
