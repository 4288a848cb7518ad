"""What is printed on the keys and buttons in a player's hands."""

import re
from typing import Literal

from assets.pad_signs import CIRCLE, CROSS, SQUARE, TRIANGLE
from game.core import system
from game.text.messages import Language, Message, Text, context_msg, joined

GamepadModel = Literal[
    "plain", "xbox 360", "xbox", "playstation 3", "playstation 4", "playstation 5", "switch"
]

# By SDL_GameControllerType.
_PADS: dict[int, GamepadModel] = {
    1: "xbox 360",
    2: "xbox",
    3: "playstation 3",
    4: "playstation 4",
    7: "playstation 5",
    **dict.fromkeys((5, 11, 12, 13), "switch"),
}
_PLAYSTATION = {
    "a": CROSS,
    "b": CIRCLE,
    "x": SQUARE,
    "y": TRIANGLE,
    "lb": "L1",
    "rb": "R1",
    "lt": "L2",
    "rt": "R2",
    "ls": "L3",
}
_BUTTONS: dict[GamepadModel, dict[str, str]] = {
    "plain": {},
    "xbox 360": {"select": "Back"},
    "xbox": {"select": "View", "start": "Menu"},
    "playstation 3": _PLAYSTATION,
    "playstation 4": _PLAYSTATION | {"select": "Share", "start": "Options"},
    "playstation 5": _PLAYSTATION | {"select": "Create", "start": "Options"},
    # SDL reports a Switch's four face buttons by their letters, not by their places.
    "switch": {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "ls": "L stick", "select": "−", "start": "+"},
}
_NAMED: dict[str, Text] = {
    "arrows": context_msg("key", "Arrows"),
    "backspace": context_msg("key", "Backspace"),
    "delete": context_msg("key", "Delete"),
    "end": context_msg("key", "End"),
    "enter": context_msg("key", "Enter"),
    "esc": context_msg("key", "Esc"),
    "home": context_msg("key", "Home"),
    "left": context_msg("key", "Left"),
    "right": context_msg("key", "Right"),
    "pagedown": context_msg("key", "Page Down"),
    "pageup": context_msg("key", "Page Up"),
    "shift": context_msg("key", "Shift"),
    "space": context_msg("key", "Space"),
    "pad d-pad": context_msg("gamepad", "D-Pad"),
    "pad stick": context_msg("gamepad", "Stick"),
}
_MAC_NAMED: dict[str, Text] = _NAMED | {
    "alt": "Option",
    "enter": context_msg("key", "Return"),
    "ctrl+z": "Cmd+Z",
}


def gamepad_model(sdl_type: int) -> GamepadModel:
    return _PADS.get(sdl_type, "plain")


def cap_text(key: str, pad: GamepadModel) -> Text:
    """For a shortcut's key, such as "ctrl+z" or "pad x"."""
    named, name = _MAC_NAMED if system.NAME == "darwin" else _NAMED, key.removeprefix("pad ")
    if key in named:
        return named[key]
    if len(held := key.split("+")) > 1 and all(held):
        return joined("+", [cap_text(each, pad) for each in held])
    printed = _BUTTONS[pad].get(name) if name != key else None
    return printed or (name.upper() if len(name) <= 2 else name.title())


class _WithCaps(Message):
    __slots__ = ()

    def word(self, language: Language) -> str:
        text, pad, _ = self.parts
        return re.sub(r"<(.+?)>", lambda key: language.word(cap_text(key[1], pad)), language.word(text))


def with_caps(text: Text, pad: GamepadModel) -> Message:
    """A sentence with each key in angle brackets, such as "Press <pad a>.", as the player should read it."""
    return _WithCaps(text, pad, system.NAME)  # a Mac's keys are worded differently
