"""Keyboard and gamepad events, translated into one set of names."""

from typing import NamedTuple

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from scenes import theme
from scenes.controls.keyboard import key_name
from scenes.controls.targets import DIRECTIONS, Device

PAD_MEANINGS = {
    pygame.CONTROLLER_BUTTON_A: "press",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad ls",
    pygame.CONTROLLER_BUTTON_START: "pad start",
    pygame.CONTROLLER_BUTTON_BACK: "pad select",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("pad lt", "pad lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("pad rt", "pad rt"),
}
# A stick must come well back before it counts again, or it would chatter at the threshold.
_PUSHED, _RELEASED = 18_000, 11_000


class Stroke(NamedTuple):
    """A key or button going down or coming up: a direction, "press", "back", or a shortcut's key."""

    name: str
    device: Device
    down: bool


def _key_source(event: Event) -> tuple[str, int]:
    """By its place, since what it bears changes if the layout is switched while it is down."""
    return ("place", event.scancode) if getattr(event, "scancode", 0) else ("key", event.key)


class Keys:
    """Remembers what is held, so that directions repeat and nothing else does."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, int], Stroke] = {}
        self._until_repeat = 0.0
        self._pads: list[controller.Controller] = []

    @property
    def pads(self) -> int:
        return len(self._pads)

    @property
    def repeating(self) -> bool:
        return any(stroke.name in DIRECTIONS for stroke in self._held.values())

    @property
    def is_steering(self) -> bool:
        """Whether a stick or a trigger is pushed."""
        return any(kind == "axis" for kind, _ in self._held)

    def find_pads(self) -> None:
        """Open every gamepad that is plugged in now."""
        try:
            controller.init()
            found = filter(controller.is_controller, range(controller.get_count()))
            self._pads = [controller.Controller(index) for index in found]
        except (pygame.error, RuntimeError):
            self._pads = []

    def strokes(self, event: Event) -> list[Stroke]:
        match event.type:
            case pygame.KEYDOWN if _key_source(event) not in self._held:
                return self._down(_key_source(event), key_name(event), "keyboard")
            case pygame.KEYUP:
                return self._up(_key_source(event))
            case pygame.CONTROLLERBUTTONDOWN if event.button in PAD_MEANINGS:
                return self._down(("button", event.button), PAD_MEANINGS[event.button], "gamepad")
            case pygame.CONTROLLERBUTTONUP:
                return self._up(("button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._axis(event.axis, event.value)
        return []

    def typed(self, event: Event) -> None:
        """Note a key that a text field took. Keys repeat there, and a repeat may outlive the field."""
        if event.type == pygame.KEYDOWN:
            self._down(_key_source(event), "typed", "keyboard")

    def let_go(self) -> list[Stroke]:
        """Release everything, for when the releases will never arrive."""
        return [stroke for source in list(self._held) for stroke in self._up(source)]

    def repeats(self, seconds: float) -> list[Stroke]:
        held = [stroke for stroke in self._held.values() if stroke.name in DIRECTIONS]
        self._until_repeat -= seconds
        if not held or self._until_repeat > 0:
            return []
        self._until_repeat = theme.REPEAT_EVERY
        return held[-1:]

    def _axis(self, axis: int, value: int) -> list[Stroke]:
        negative, positive = _AXES[axis]
        source, name = ("axis", axis), positive if value > 0 else negative
        held = self._held.get(source)
        released = self._up(source) if held and (abs(value) < _RELEASED or held.name != name) else []
        pushed = abs(value) > _PUSHED and source not in self._held
        return released + (self._down(source, name, "gamepad") if pushed else [])

    def _down(self, source: tuple[str, int], name: str, device: Device) -> list[Stroke]:
        self._held[source] = Stroke(name, device, True)
        self._until_repeat = theme.REPEAT_AFTER
        return [self._held[source]]

    def _up(self, source: tuple[str, int]) -> list[Stroke]:
        held = self._held.pop(source, None)
        return [held._replace(down=False)] if held else []
