"""A pad that SDL itself believes in, so that opening it and mapping its buttons are tested too."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from scenes.tutorial.tips import Tips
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


class Virtual(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        ("numbers", ctypes.c_uint16 * 8),
        ("masks", ctypes.c_uint32 * 2),
        ("rest", ctypes.c_void_p * 8),
    )


@pytest.mark.parametrize(
    ("maker", "model", "prompts", "arrange"),
    [
        (0x045E, 0x02EA, "A Choose B Back View All buttons", "RT"),
        (0x054C, 0x09CC, "✕ Choose ◯ Back Share All buttons", "R2"),
        (0x054C, 0x0CE6, "✕ Choose ◯ Back Create All buttons", "R2"),
        (0x057E, 0x2009, "A Choose B Back − All buttons", "ZR"),
        (0x1234, 0x5678, "A Choose B Back Select All buttons", "RT"),
    ],
    ids=["Xbox One", "DualShock 4", "DualSense", "Switch Pro", "unknown"],
)
def test_prompts_show_what_is_printed_on_the_pad_in_hand(sdl, driver, maker, model, prompts, arrange):
    driver.app.router.keys.find_pads()
    rigged(driver, "5H 9C KS", "4D 8S QC")
    index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(Virtual((1, 1, 6, 15, 0, maker, model))))
    driver.wait(0.1)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for state in (1, 0):
        sdl.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_DPAD_LEFT, state)
        driver.wait(0.1)
    at_the_table = driver.words()
    driver.app.push(Tips(driver.app))
    in_the_tips = driver.words()
    sdl.SDL_JoystickClose(pad)
    sdl.SDL_JoystickDetachVirtual(index)
    assert prompts in at_the_table
    assert arrange in at_the_table.split()
    assert f"{arrange} arranges" in in_the_tips
