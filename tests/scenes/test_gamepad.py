"""A pad that SDL itself believes in, so that opening it and mapping its buttons are tested too."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from tests.scenes.tables import moves, rigged

MAPS = Path("/proc/self/maps")


@pytest.fixture
def sdl(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("finds pygame's own copy of SDL in the Linux way")
    library = ctypes.CDLL(
        next(line.split(maxsplit=5)[-1] for line in MAPS.read_text().splitlines() if "libSDL2-2" in line)
    )
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return library


def test_a_pad_can_be_plugged_in_played_with_and_unplugged_in_mid_match(sdl, driver):
    driver.app.router.keys.find_pads()
    table = rigged(driver, "5H 9C KS", "4D 8S QC")
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    driver.wait(0.1)
    assert "Gamepad connected." in driver.words()
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def tap(set_state, control, value):
        for state in (value, 0):
            set_state(pad, control, state)
            driver.wait(0.1)

    tap(sdl.SDL_JoystickSetVirtualButton, pygame.CONTROLLER_BUTTON_X, 1)
    tap(sdl.SDL_JoystickSetVirtualAxis, pygame.CONTROLLER_AXIS_LEFTX, -30_000)
    tap(sdl.SDL_JoystickSetVirtualButton, pygame.CONTROLLER_BUTTON_X, 1)
    assert moves(table)[:2] == ["draw", "discard KS"]
    assert "Choose" in driver.words()
    sdl.SDL_JoystickClose(pad)
    sdl.SDL_JoystickDetachVirtual(index)
    driver.wait_until(lambda: "Gamepad unplugged" in driver.words())
    driver.wait_until(lambda: table.my_turn)
    driver.press("stock")
    assert table.view.has_drawn
