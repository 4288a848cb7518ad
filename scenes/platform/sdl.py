"""The few calls of SDL's that pygame does not pass on."""

import ctypes
import sys

import pygame
from pygame import Rect

# It must be the very copy that pygame has loaded, and a Windows build carries two.
if sys.platform == "win32":
    _find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _find_loaded.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL2", handle=_find_loaded("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.base.__file__)  # whose symbols include those of the libraries that it uses
_sdl.SDL_GetWindowFromID.restype = _sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80
_VIDEO = 0x20


def wait_for_event(seconds: float) -> None:
    """Sleep until there is an event, or that long. pygame's own `wait` wakes a thousand times a second."""
    _sdl.SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))


def start_video() -> None:
    """What pygame would do, but letting other threads run. If it fails, so will pygame, and say why."""
    if not _sdl.SDL_WasInit(_VIDEO):
        _sdl.SDL_InitSubSystem(_VIDEO)


def has_joystick() -> bool:
    """Whether one is plugged in, be it a gamepad or not."""
    return bool(_sdl.SDL_NumJoysticks() > 0)


def pad_type(instance: int) -> int:
    """An SDL_GameControllerType, which is 0 for a pad that SDL does not know."""
    pad = ctypes.c_void_p(_sdl.SDL_GameControllerFromInstanceID(instance))
    return int(_sdl.SDL_GameControllerGetType(pad)) if pad else 0


def key_at(scancode: int) -> int:
    """The key that the keyboard's present layout has in that place."""
    return int(_sdl.SDL_GetKeyFromScancode(scancode))


def loads_opengl() -> bool:
    """It stays loaded, for the window that is about to use it."""
    return bool(_sdl.SDL_GL_LoadLibrary(None) == 0)


def work_areas() -> list[Rect]:
    """Each display without its taskbars and docks, as far as the system tells. The main one is first."""
    areas = []
    for display in range(pygame.display.get_num_displays()):
        area = (ctypes.c_int * 4)()
        _sdl.SDL_GetDisplayUsableBounds(display, area)
        if min(area[2:]) <= 0:  # X11 has one work area for all its displays, which can miss one of them
            _sdl.SDL_GetDisplayBounds(display, area)
        areas.append(Rect(*area))
    return areas


def display_of(window: pygame.Window) -> int:
    return max(0, int(_sdl.SDL_GetWindowDisplayIndex(_pointer(window))))


def is_maximised(window: pygame.Window) -> bool:
    return bool(_sdl.SDL_GetWindowFlags(_pointer(window)) & _MAXIMISED)


def is_full_or_minimised(window: pygame.Window) -> bool:
    return bool(_sdl.SDL_GetWindowFlags(_pointer(window)) & (_FULL_SCREEN | _MINIMISED))


def _pointer(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
