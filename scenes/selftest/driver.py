"""A pair of hands for the real scene loop, on a clock that never sleeps."""

import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import wait
from pathlib import Path

import pygame

from game.core.errors import GameError
from scenes import theme
from scenes.controls.keys import PAD_MEANINGS
from scenes.controls.pointer import target_at
from scenes.controls.targets import DIRECTIONS, Device, Target, neighbour
from scenes.paint.canvas import Point
from scenes.paint.cards import painter
from scenes.runtime.loop import FRAME_RATE, Loop

_KEY_NAMES = {"press": "return", "back": "escape", "next": "tab"}
_MODIFIERS = {
    "ctrl": pygame.KMOD_LCTRL,
    "shift": pygame.KMOD_LSHIFT,
    "alt": pygame.KMOD_LALT,
    "cmd": pygame.KMOD_LGUI,
}
_BUTTONS = {name: button for button, name in PAD_MEANINGS.items()}
_TRIGGERS = {"pad lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "pad rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
_INPUT_EVENTS = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
)
_DRAG_FRAMES = 12
_MOST_PRESSES = 60


class Stuck(GameError):
    """What the driver was asked to do cannot be done on this screen."""


class Driver:
    """Acts only by posting the events that a real mouse, keyboard or gamepad would send."""

    waiting_rate = FRAME_RATE  # frames a second while it only waits

    def __init__(self, app: Loop, device: Device = "mouse", alone: bool = False) -> None:
        """One that plays `alone` shuts out the real mouse, keyboard and gamepad."""
        self.app, self.device, self._alone = app, device, alone
        self.frame_seconds: list[float] = []  # the work of each frame that drew something
        self.frame_cpu_seconds: list[float] = []  # the same, without the time that its thread was not running
        self.after_frame: Callable[[], None] = lambda: None
        self._listing: object = None

    def frame(self, seconds: float = 1 / FRAME_RATE) -> None:
        started, cpu_started = time.perf_counter(), time.thread_time()
        if self.app.step(seconds, self._events()):
            self.frame_seconds.append(time.perf_counter() - started)
            self.frame_cpu_seconds.append(time.thread_time() - cpu_started)
        else:
            self.app.worker.wait()
        painter.wait(max(0, started + seconds - time.perf_counter()))  # the time it would have had in play
        self.after_frame()
        self._wait_for_listing()

    def _wait_for_listing(self) -> None:
        """The disk keeps real time and the driver does not, so a slow disk would look like a stuck screen."""
        listing = self.app.data.latest_listing
        if listing and listing is not self._listing:
            self._listing = listing
            wait([listing])
            self.frame(0)

    def _events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        if not self._alone:
            return events
        if not self.app.running:
            raise Stuck("The window was closed.")
        return [event for event in events if event.type not in _INPUT_EVENTS or hasattr(event, "driven")]

    def wait(self, seconds: float) -> None:
        """For whole frames, and never for less than was asked."""
        for _ in range(math.ceil(round(seconds * self.waiting_rate, 6))):
            self.frame(1 / self.waiting_rate)

    def wait_until(self, happened: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds * self.waiting_rate)):
            if happened():
                return
            self.frame(1 / self.waiting_rate)
        raise Stuck(f"Nothing happened for {seconds} seconds on a screen that says: {self.words()}")

    def settle(self) -> None:
        """Wait until nothing is moving."""
        self.frame()
        self.wait_until(lambda: not self.app.ui.moving)

    def words(self) -> str:
        """All the text on the screen."""
        return " ".join(text for text, _ in self.app.current_ui().words)

    def screenshot(self, path: Path) -> None:
        pygame.image.save(self.app.window.surface, path)

    def has(self, key: str) -> bool:
        target = self._find(key)
        return bool(target and target.enabled)

    def target(self, key: str) -> Target:
        if target := self._find(key):
            return target
        raise Stuck(f"There is no {key!r} among {[each.key for each in self.app.ui.targets]}.")

    def _find(self, key: str) -> Target | None:
        return self.app.current_ui().target(key)

    def press(self, key: str) -> None:
        """Click a target, or move the focus to it and choose it."""
        if self.device == "mouse":
            self.click(self.spot(key))
        else:
            self.focus(key)
            self.stroke("press")

    def lift_curtain(self) -> None:
        """As the next person would, a moment after it has come down."""
        self.wait_until(lambda: self.has("lift"))
        self.wait(theme.CURTAIN_SETTLE)
        if self.device != "mouse":
            self.stroke("pad lt" if self.device == "gamepad" else "v")
            return
        self.press("lift")
        if self.has("lift"):  # the click was taken for a repeat of the last
            self.wait(theme.HABIT)
            self.press("lift")

    def spot(self, key: str) -> Point:
        """A point where the target is not covered by another."""
        key, area = self.target(key).key, self.target(key).area
        for across in (0.5, 0.15, 0.85, 0.04):
            point = (area.left + area.width * across, area.centery)
            if (found := target_at(point, self.app.ui.targets)) and found.key == key:
                return point
        raise Stuck(f"{key!r} is covered.")

    def click(self, at: Point, deliberate: bool = True) -> None:
        """A deliberate click comes too long after the last to be the second half of a double click."""
        self.mouse(pygame.MOUSEMOTION, at)
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.mouse(pygame.MOUSEBUTTONUP, at)
        if deliberate:
            self.wait(theme.DOUBLE_CLICK)

    def drag(self, start: Point, end: Point, release: bool = True) -> None:
        self.mouse(pygame.MOUSEMOTION, start)
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        for step in range(1, _DRAG_FRAMES + 1):
            x, y = pygame.Vector2(start).lerp(end, step / _DRAG_FRAMES)
            self.mouse(pygame.MOUSEMOTION, (x, y), held=True)
        if release:
            self.mouse(pygame.MOUSEBUTTONUP, end)

    def mouse(self, kind: int, at: Point, held: bool = False) -> None:
        scale = self.app.ui.scale / self.app.window.density
        position = (round(at[0] * scale), round(at[1] * scale))
        self.post(kind, pos=position, button=pygame.BUTTON_LEFT, buttons=(held, False, False))

    def stroke(self, name: str) -> None:
        """Tap a key or gamepad button: a direction, "press", "back", or a shortcut such as "ctrl+z"."""
        self.hold(name, True)
        self.hold(name, False)

    def hold(self, name: str, down: bool) -> None:
        if name in _TRIGGERS:
            self.post(pygame.CONTROLLERAXISMOTION, axis=_TRIGGERS[name], value=32767 if down else 0)
        elif name in _BUTTONS and (self.device == "gamepad" or name.startswith("pad ")):
            self.post(
                pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP, button=_BUTTONS[name]
            )
        else:
            *held, key = _KEY_NAMES.get(name, name).split("+")
            modifiers = sum(_MODIFIERS[each] for each in held)
            self.post(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.key.key_code(key), mod=modifiers)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details, driven=True))
        self.frame()

    def focus(self, key: str) -> None:
        """Steer the focus to a target with the arrows or the d-pad alone."""
        if self.app.device == "mouse":
            self.stroke("up")  # the first press only shows where the focus is
        # It looks again after each press, since a target can change shape when it has the focus.
        for _ in range(_MOST_PRESSES):
            if not (route := self._route(key)):
                return
            self.stroke(route[0])
        raise Stuck(f"The focus went to {self.app.scene.focus!r} on the way to {key!r}.")

    def _route(self, key: str) -> list[str]:
        key = self.target(key).key
        ui = self.app.ui
        start = ui.focused_target()
        routes: deque[tuple[Target, list[str]]] = deque([(start, [])] if start else [])
        seen = set()
        while routes:
            here, route = routes.popleft()
            if here.key == key:
                return route
            # A target that steers may keep left and right for itself, as a slider does.
            for direction in ("up", "down") if here.steer else DIRECTIONS:
                if (there := neighbour(here, direction, ui.targets)) and there.key not in seen:
                    seen.add(there.key)
                    routes.append((there, [*route, direction]))
        raise Stuck(f"The focus cannot reach {key!r}.")
