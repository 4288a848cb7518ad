import pygame
import pytest
from pygame import FRect

from scenes.core.app import Scene
from scenes.widgets.text_field import TextField

AREA = FRect(100, 100, 200, 44)


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.field, self.submitted = TextField("field", "Ada", 20), []

    def draw(self, ui):
        self.field.draw(ui, AREA, lambda: self.submitted.append(self.field.value))


@pytest.fixture
def field(driver):
    driver.app.push(Form(driver.app))
    driver.settle()
    return driver.app.scene.field


def strokes(driver, names):
    for name in names.split():
        driver.stroke(name)


def test_typing_replaces_the_first_text_and_only_enter_submits(driver, field):
    driver.type("Ω")
    strokes(driver, "space shift+/")
    driver.type(" ?")
    assert driver.app.scene.submitted == []
    driver.stroke("press")
    assert driver.app.scene.submitted == ["Ω ?"]


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left", "one t*wo"),
        ("home delete right", "n*e two"),
        ("backspace home backspace end delete", "one tw*"),
        ("shift+left shift+left", "one t*"),
        ("ctrl+left", "one *two"),
        ("home ctrl+shift+right", "* two"),
        ("ctrl+a left", "*one two"),
    ],
)
def test_the_caret_moves_as_in_any_editor(driver, field, keys, text):
    driver.type("one two")
    strokes(driver, keys)
    driver.type("*")
    assert field.text == text


def test_a_click_puts_the_caret_there(driver, field):
    driver.click((AREA.left + 4, AREA.centery))
    driver.type("*")
    assert field.text == "*Ada"


def test_a_paste_becomes_one_clean_line(driver, field):
    pygame.scrap.put_text("\ufeffZoe\u0308\r\n\tvan\u200b Dam\n")
    driver.stroke("ctrl+v")
    assert field.text == "Zoë van Dam"


def test_what_is_cut_can_be_pasted(driver, field):
    strokes(driver, "ctrl+x ctrl+v ctrl+v")
    assert field.text == "AdaAda"


def test_too_much_is_cut_short_with_a_remark_and_the_caret_stays_in_sight(driver, field):
    driver.type("W" * 19 + "!" * 100)
    assert (field.text, str(field.remark)) == ("W" * 19 + "!", "There is room for 20 characters.")
    shown, area = driver.app.current_ui().words[0]
    assert shown.endswith("W!")
    assert AREA.contains(area)


def test_composed_input_shows_before_it_counts_and_keeps_the_keys_meanwhile(driver, field):
    driver.post(pygame.TEXTEDITING, text="Vie", start=3, length=0)
    strokes(driver, "backspace back")
    assert (driver.words(), field.text) == ("Vie", "Ada")
    driver.type("Việt")
    assert driver.words() == field.text == "Việt"


def test_a_character_that_no_font_has_is_a_problem_until_it_is_erased(driver, field):
    driver.type("Жанна♥\ufe0f")
    assert (field.text, field.problem) == ("Жанна♥", None)
    driver.type("\U00017000")  # Tangut, whose letters have no names to look a font up by
    strokes(driver, "ctrl+a end")
    assert str(field.problem) == "The computer has no font for “\U00017000”. Please leave it out."
    strokes(driver, "backspace")
    assert field.problem is None


def test_in_a_hebrew_name_the_left_arrow_goes_onward(driver, field):
    driver.type("דה")
    if field.remark:
        pytest.skip("this computer has no font for Hebrew")
    strokes(driver, "home left")
    driver.type("נ")
    assert field.text == "דנה"
