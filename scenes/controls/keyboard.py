"""A key's name as a shortcut, on any layout and any system.

Text input is off, so that an input method cannot swallow a shortcut. SDL then tells only which key is down
and what it bears unshifted, and which sign was meant has to be worked out here.
"""

import string

import pygame
from pygame.event import Event

from game.core import system
from scenes.platform import sdl

_MEANINGS = {
    "return": "press",
    "enter": "press",
    "space": "press",
    "escape": "back",
    "tab": "next",
    "shift+tab": "previous",
    "alt+return": "alt+enter",
    "shift+;": ".",  # French
    # English, German, Spanish and Italian, French and Czech, Nordic, Turkish.
    **{f"shift+{key}": "?" for key in "/ß',+*"},
}
_CYRILLIC_MEANINGS = {"shift+7": "?", "shift+.": ","}
# Command does Control's work only in these. With M, H or Tab it is the system's.
_MAC_MEANINGS = {
    **{f"cmd+{key}": f"ctrl+{key}" for key in "acvxz"},
    **{f"alt+{shift}{side}": f"ctrl+{shift}{side}" for shift in ("", "shift+") for side in ("left", "right")},
    "cmd+left": "home",
    "cmd+right": "end",
    "cmd+shift+left": "shift+home",
    "cmd+shift+right": "shift+end",
}
# With AltGr or Option: German, French, and German on a Mac.
_THIRD_SIGNS = {"8": "[", "9": "]", "5": "[", ")": "]", "6": "]"}
_BRACKETS = {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]"}
_ENGLISH_PLACES = {
    **dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A)),
    **_BRACKETS,
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}
_MODIFIERS = (
    ("ctrl+", pygame.KMOD_CTRL),
    ("cmd+", pygame.KMOD_GUI),
    ("alt+", pygame.KMOD_ALT),
    ("shift+", pygame.KMOD_SHIFT),
)


def key_name(event: Event) -> str:
    if getattr(event, "unicode", "") == "?":
        return "?"
    key, place = _key(event), getattr(event, "scancode", 0)
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE) and (key in _THIRD_SIGNS or place in _BRACKETS):
        return _THIRD_SIGNS.get(key, key)
    name = "".join(prefix for prefix, mask in _MODIFIERS if event.mod & mask) + key
    if name in _CYRILLIC_MEANINGS and _is_cyrillic():
        return _CYRILLIC_MEANINGS[name]
    if name == f"shift+{key}" and place == pygame.KSCAN_SLASH and not key.isalpha():
        return "?"
    if system.NAME == "darwin" and name in _MAC_MEANINGS:
        return _MAC_MEANINGS[name]
    return _MEANINGS.get(name, name)


def _key(event: Event) -> str:
    """What the key bears, or where no shortcut could use that, what an English one bears in its place."""
    key = pygame.key.name(event.key, use_compat=False).lower().removeprefix("keypad ")
    place = getattr(event, "scancode", 0)
    foreign = not key.isascii() or (place in _BRACKETS and key not in _ENGLISH_PLACES.values())
    return _ENGLISH_PLACES.get(place, key) if foreign else key


def _is_cyrillic() -> bool:
    # Windows gives the letter keys Latin names on every layout, but not this one.
    return 0x400 <= sdl.key_at(pygame.KSCAN_SEMICOLON) < 0x500
