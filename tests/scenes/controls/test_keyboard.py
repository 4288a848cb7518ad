"""The events here are those that SDL sends for each layout, with text input off."""

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_RALT

from game.core import system
from scenes.controls.keyboard import key_name
from scenes.platform import sdl
from tests.scenes.tables import moves, rigged

HANDS = ("5H 9C KS", "4D 8S QC")
DEAD = "\0"
# Each shortcut, with what its key bears, the English name of its place, and what is held.
LAYOUTS = {
    "English": [
        ("?", "/", "SLASH", KMOD_LSHIFT),
        ("[", "[", "LEFTBRACKET", 0),
        ("shift+7", "7", "7", KMOD_LSHIFT),
    ],
    "German": [
        ("?", "ß", "MINUS", KMOD_LSHIFT),
        ("[", "8", "8", KMOD_RALT),
        ("]", "9", "9", KMOD_LCTRL | KMOD_LALT),
        ("[", "ü", "LEFTBRACKET", 0),
        ("]", "+", "RIGHTBRACKET", 0),
        ("ctrl+z", "z", "Y", KMOD_LCTRL),
    ],
    "German Mac": [("[", "5", "5", KMOD_LALT), ("]", "6", "6", KMOD_LALT)],
    "French": [
        ("?", ",", "M", KMOD_LSHIFT),
        (",", ",", "M", 0),
        (".", ";", "COMMA", KMOD_LSHIFT),
        ("[", "5", "5", KMOD_RALT),
        ("]", ")", "MINUS", KMOD_RALT),
        ("[", DEAD, "LEFTBRACKET", 0),
        ("a", "a", "Q", 0),
        ("m", "m", "SEMICOLON", 0),
    ],
    "French Mac": [("[", "5", "5", KMOD_LALT | KMOD_LSHIFT), ("]", ")", "MINUS", KMOD_LALT | KMOD_LSHIFT)],
    "Spanish": [
        ("?", "'", "MINUS", KMOD_LSHIFT),
        ("[", DEAD, "LEFTBRACKET", KMOD_RALT),
        ("]", "+", "RIGHTBRACKET", KMOD_RALT),
    ],
    "Russian": [
        ("?", "7", "7", KMOD_LSHIFT),
        ("[", "х", "LEFTBRACKET", 0),
        ("]", "ъ", "RIGHTBRACKET", 0),
        (",", "б", "COMMA", 0),
        (",", ".", "SLASH", KMOD_LSHIFT),
        (".", "ю", "PERIOD", 0),
        ("d", "в", "D", 0),
        ("ctrl+z", "я", "Z", KMOD_LCTRL),
    ],
    "Hebrew": [("?", ".", "SLASH", KMOD_LSHIFT), ("d", "ג", "D", 0)],
    "Brazilian": [("[", "[", "RIGHTBRACKET", 0)],
}


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(system, "NAME", "darwin")


def tap(driver, key, held=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=key, mod=held)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_shortcut_can_be_typed(driver, monkeypatch, layout):
    monkeypatch.setattr(sdl, "key_at", lambda _: ord("ж" if layout == "Russian" else ";"))
    for meant, bears, place, held in LAYOUTS[layout]:
        scancode = getattr(pygame, f"KSCAN_{place}")
        assert key_name(pygame.Event(pygame.KEYDOWN, key=ord(bears), scancode=scancode, mod=held)) == meant


def test_a_key_is_let_go_though_the_layout_changed_while_it_was_down(driver):
    rigged(driver, *HANDS)
    for down, up in ("lд", "ll"):
        driver.post(pygame.KEYDOWN, key=ord(down), scancode=pygame.KSCAN_L, mod=0)
        driver.post(pygame.KEYUP, key=ord(up), scancode=pygame.KSCAN_L, mod=0)
    assert "Log:" not in driver.words()  # the first press opened it, and the second closed it


def test_the_menu_lists_the_tables_keys(hands):
    table = rigged(hands, *HANDS)
    for key in ("menu", "settings", "keys"):
        hands.press(key)
    assert "Draw from the stock" in hands.words()
    hands.stroke("back")
    assert hands.app.scene is table


@pytest.mark.parametrize(("name", "key"), [("linux", "F11"), ("win32", "F11"), ("darwin", "Option+Return")])
def test_settings_lists_the_title_screens_keys(driver, monkeypatch, name, key):
    monkeypatch.setattr(system, "NAME", name)
    driver.press("settings")
    driver.press("keys")
    assert key in driver.words()


@pytest.mark.parametrize(
    ("key", "held"),
    [
        (pygame.K_LGUI, KMOD_LGUI),
        (pygame.K_LALT, KMOD_LALT),
        (pygame.K_MODE, pygame.KMOD_MODE),
        (pygame.K_CAPSLOCK, pygame.KMOD_CAPS),
        (pygame.K_PRINTSCREEN, 0),
        (pygame.K_TAB, KMOD_LALT),
        (pygame.K_TAB, KMOD_LGUI),
        (pygame.K_m, KMOD_LGUI),
        (pygame.K_h, KMOD_LGUI),
    ],
)
@pytest.mark.parametrize("on_mac", [False, True])
def test_the_systems_own_keys_change_nothing(driver, monkeypatch, on_mac, key, held):
    monkeypatch.setattr(system, "NAME", "darwin" if on_mac else "linux")
    monkeypatch.setattr(pygame.key, "name", mac_names(pygame.key.name) if on_mac else pygame.key.name)
    driver.settle()
    before = driver.app.settings, pygame.image.tobytes(driver.app.window.surface, "RGB")
    tap(driver, key, held)
    driver.settle()
    assert (driver.app.settings, pygame.image.tobytes(driver.app.window.surface, "RGB")) == before


def mac_names(name):
    return lambda *key, **how: name(*key, **how).replace("GUI", "Command").replace("Alt", "Option")


def test_on_a_mac_command_z_undoes_and_control_m_mutes(driver, mac):
    table = rigged(driver, *HANDS)
    driver.stroke("t")
    assert moves(table) == ["take"]
    tap(driver, pygame.K_z, KMOD_LGUI)
    tap(driver, pygame.K_m, KMOD_LCTRL)
    assert (moves(table), driver.app.settings.muted) == ([], True)


def test_a_mac_lists_its_own_keys(driver, mac):
    rigged(driver, *HANDS)
    driver.stroke("shift+/")
    assert ("Option+Return" in driver.words(), "Cmd+Z" in driver.words()) == (True, True)
    assert "F11" not in driver.words()


def test_a_macs_own_full_screen_key_is_left_to_it_except_to_leave_the_games(driver, mac):
    seen = []
    for key, held in [(pygame.K_f, KMOD_LCTRL | KMOD_LGUI), (pygame.K_RETURN, KMOD_LALT)] * 2:
        tap(driver, key, held)
        seen.append(driver.app.window.full_screen)
    assert seen == [False, True, False, True]
