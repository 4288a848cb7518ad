"""One frame of a scene: a canvas that also collects what can be pressed.

A scene describes itself afresh whenever something may have changed. So widgets hold no state, and what
takes input is always exactly what is on the screen.
"""

from collections.abc import Callable
from typing import Protocol

from pygame import FRect
from pygame.event import Event

from game.storage.settings import Settings
from scenes import theme
from scenes.controls.labels import Pad
from scenes.controls.pointer import Pointer, target_at
from scenes.controls.targets import Device, Do, Shortcut, Target
from scenes.motion import LONG_AGO, clamp, ease_out
from scenes.paint.canvas import Canvas, Point


class Drawn(Protocol):
    """What a frame needs of a scene."""

    focus: str | None
    glides: dict[str, tuple[float, float, float]]

    def back(self) -> None: ...
    def refuse(self, reason: str) -> None: ...


class Surroundings(Protocol):
    """What a frame needs of the app."""

    now: float
    device: Device
    pad: Pad
    pointer: Pointer

    @property
    def scene(self) -> Drawn: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def motion(self) -> float: ...
    def play_sound(self, name: str) -> None: ...


class Ui(Canvas):
    def __init__(self, app: Surroundings, window: tuple[int, int], seconds: float, last: "Ui | None") -> None:
        super().__init__(window, app.settings, last)
        self.app = app
        self.seconds = seconds  # since the last frame
        self.device, self.pad = app.device, app.pad
        self.targets: list[Target] = []
        self.shortcuts: list[Shortcut] = []
        self.typing: Callable[[Event], bool] | None = None  # offered key and text events first; True if used
        self.typing_area = FRect()  # where the system puts its window for composed input
        self.key_caps: list[tuple[str, Point]] = []  # drawn last, so that the focus ring passes under them
        self.moving = False
        self.scene: Drawn | None = None
        pointer = app.pointer
        under = target_at(pointer.at, last.targets) if last and self.device == "mouse" else None
        self._hover = under.key if under and not pointer.drag and pointer.held in (None, under.key) else None

    @property
    def live(self) -> bool:
        """Whether the scene being drawn is the one that takes input, and not behind a dialog."""
        return self.scene is self.app.scene

    def begin(self, scene: Drawn) -> None:
        """Start on the next scene up. Those below stay visible but take no input."""
        self.scene, self.typing = scene, None
        self.targets, self.shortcuts, self.key_caps = [], [], []

    def retire(self) -> None:
        """Targets refer back to their frame, which would keep its pictures until the next collection."""
        super().retire()
        self.targets, self.shortcuts, self.typing = [], [], None

    def add(self, target: Target) -> None:
        self.targets.append(target)

    def shortcut(
        self, keys: tuple[str, ...], label: str, press: Do, release: Do | None = None, key: str = ""
    ) -> None:
        self.shortcuts.append(Shortcut(keys, label, press, release, key))

    def target(self, key: str | None) -> Target | None:
        return next((target for target in self.targets if target.key == key), None)

    def default_target(self) -> Target | None:
        return next((target for target in self.targets if target.default), None)

    def focused_target(self) -> Target | None:
        focused = self.target(self.app.scene.focus)
        if focused and focused.focusable:
            return focused
        return self.default_target() or next((target for target in self.targets if target.focusable), None)

    def hovered(self, key: str) -> bool:
        return key == self._hover and self.live

    def focused(self, key: str) -> bool:
        """Whether `key` has the focus and a keyboard or gamepad is in use."""
        return self.device != "mouse" and self.live and self.app.scene.focus == key

    def lit(self, key: str) -> bool:
        return self.hovered(key) or self.focused(key)

    def pressed(self, key: str) -> bool:
        return self.hovered(key) and self.app.pointer.held == key

    def again(self) -> None:
        """Ask for another frame, because something is still moving."""
        self.moving = True

    def progress(self, since: float, seconds: float) -> float:
        """From 0 to 1 over `seconds` at normal speed, starting at `since` on the app's clock."""
        span = seconds * self.app.motion
        done = clamp((self.app.now - since) / span) if span else 1.0
        if done < 1:
            self.again()
        return done

    def glide(self, key: str, to: float, seconds: float = theme.QUICK) -> float:
        """A value that eases to `to` from wherever it was when this key was last drawn."""
        glides = (self.scene or self.app.scene).glides
        start, end, since = glides.setdefault(key, (to, to, LONG_AGO))
        value = start + (end - start) * ease_out(self.progress(since, seconds))
        if to != end:
            glides[key] = (value, to, self.app.now)
            self.again()
        return value if self.app.motion else to
