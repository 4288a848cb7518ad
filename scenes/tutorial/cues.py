"""What to touch next, worded for the device in hand."""

from typing import NamedTuple

from scenes.controls.targets import Device
from scenes.ui import Ui
from scenes.widgets.focus import cap_text, keys_for

_CHOOSING = {
    "mouse": "Click {}.",
    "keyboard": "Go to {} with the arrow keys, and press Enter.",
    "gamepad": "Go to {} with the d-pad, and press A.",
}


class Cue(NamedTuple):
    key: str  # the target that is pointed at
    how: str = ""


def choose(device: Device, key: str, thing: str, purpose: str = "") -> Cue:
    how = _CHOOSING[device].format(thing)
    return Cue(key, f"{how[:-1]} {purpose}." if purpose else how)


def press(ui: Ui, key: str, thing: str, shortcut: str, purpose: str) -> Cue:
    """By the key or button that this frame lists under the label `shortcut`, if the device has one."""
    keys = [each for listed in ui.shortcuts if listed.label == shortcut for each in listed.keys]
    if at_hand := keys_for(ui.device, tuple(keys)):
        return Cue(key, f"Press {cap_text(at_hand[0])} {purpose}.")
    return choose(ui.device, key, thing)
