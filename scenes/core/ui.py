"""One frame of a scene: a canvas that also collects what can be pressed.

A scene describes itself afresh whenever something may have changed. So widgets hold no state, and what
takes input is always exactly what is on the screen. In between, only its animations are drawn again.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from pygame import FRect
from pygame.event import Event

from game.storage.settings import Settings
from game.text.messages import Language, Text
from scenes import theme
from scenes.controls.key_labels import GamepadModel
from scenes.controls.pointer import Pointer, target_at
from scenes.controls.targets import Device, Do, Shortcut, Target
from scenes.paint.canvas import Canvas, Pen, Point
from scenes.paint.easing import LONG_AGO, clamp, ease_out


class SceneProtocol(Protocol):
    """What a frame needs of a scene."""

    focus: str | None
    glides: dict[str, tuple[float, float, float]]

    def back(self) -> None: ...
    def refuse(self, reason: Text) -> None: ...


class AppProtocol(Protocol):
    """What a frame needs of the app."""

    now: float
    device: Device
    pad: GamepadModel
    pointer: Pointer

    @property
    def scene(self) -> SceneProtocol: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def language(self) -> Language: ...
    @property
    def motion(self) -> float: ...
    def play_sound(self, name: str) -> None: ...


class _Animation(NamedTuple):
    draw: Do
    pen: Pen
    start: tuple[int, ...]  # in each of the frame's lists
    end: tuple[int, ...]


class Ui(Canvas):
    def __init__(self, app: AppProtocol, window: tuple[int, int], seconds: float, last: "Ui | None") -> None:
        super().__init__(window, app.settings, last, app.language)
        self.app = app
        self.seconds = seconds  # since the last frame
        self.device, self.pad = app.device, app.pad
        self.title: Text = ""  # what the screen or dialog is, for a screen reader
        self.targets: list[Target] = []
        self.shortcuts: list[Shortcut] = []
        self.typing: Callable[[Event], bool] | None = None  # offered key and text events first; True if used
        self.typing_area = FRect()  # where the system puts its window for composed input
        self.key_caps: list[tuple[str, Point]] = []  # drawn last, so that the focus ring passes under them
        self.moving = False
        self.scene: SceneProtocol | None = None
        self._hover = last._pointed_at() if last else None
        self._animations: list[_Animation] = []
        self._good_until = math.inf  # when something other than an animation will change

    @property
    def live(self) -> bool:
        """Whether the scene being drawn is the one that takes input, and not behind a dialog."""
        return self.scene is self.app.scene

    def begin(self, scene: SceneProtocol) -> None:
        """Start on the next scene up. Those below stay visible but take no input."""
        if self.moving:  # the scene below, whose animations cannot be run as this one's
            self.again()
        self.scene, self.typing, self._animations = scene, None, []
        self.targets, self.shortcuts, self.key_caps = [], [], []
        self.title, self.passages = "", []

    def retire(self) -> None:
        """Targets refer back to their frame, which would keep its pictures until the next collection."""
        super().retire()
        self.targets, self.shortcuts, self.typing, self._animations = [], [], None, []

    def add(self, target: Target) -> None:
        self.targets.append(target)

    @contextmanager
    def about(self, subject: Text) -> Iterator[None]:
        """The targets added meanwhile are for that person or thing, which a screen reader says first."""
        first = len(self.targets)
        yield
        for target in self.targets[first:]:
            target.about = subject

    def shortcut(
        self, keys: tuple[str, ...], label: Text, press: Do, release: Do | None = None, key: str = ""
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

    def _pointed_at(self) -> str | None:
        pointer = self.app.pointer
        under = target_at(pointer.at, self.targets) if self.app.device == "mouse" else None
        return under.key if under and not pointer.drag and pointer.held in (None, under.key) else None

    def hovered(self, key: str) -> bool:
        return key == self._hover and self.live

    def focused(self, key: str) -> bool:
        """Whether `key` has the focus and a keyboard or gamepad is in use."""
        return self.device != "mouse" and self.live and self.app.scene.focus == key

    def lit(self, key: str) -> bool:
        return self.hovered(key) or self.focused(key)

    def pressed(self, key: str) -> bool:
        return self.hovered(key) and self.app.pointer.held == key

    def again(self, at: float = LONG_AGO) -> None:
        """Ask for another frame, because something is still moving, or will change `at` that time."""
        self.moving, self._good_until = True, min(self._good_until, at)

    def before(self, since: float, seconds: float = 0) -> bool:
        """Whether it is not yet `seconds`, at normal speed, after `since`. There is a frame when it is."""
        moment = since + seconds * self.app.motion
        if waiting := self.app.motion > 0 and self.app.now < moment:
            self.again(moment)
        return waiting

    def progress(self, since: float, seconds: float) -> float:
        """From 0 to 1 over `seconds` at normal speed, starting at `since` on the app's clock."""
        span = seconds * self.app.motion
        done = clamp((self.app.now - since) / span) if span else 1.0
        if done < 1:
            self.again(since)
        return done

    def animate(self, draw: Do) -> None:
        """Draw something that moves by the clock, without the rest of the scene. It may add no target."""
        good_until, start = self._good_until, self._lengths()
        draw()
        self._good_until = good_until
        self._animations.append(_Animation(draw, self.pen, start, self._lengths()))

    def run_on(self, seconds: float) -> bool:
        """Become the next frame, if only the animations differ in it. Returns whether that was enough."""
        if self.app.now >= self._good_until or self._hover != self._pointed_at():
            return False
        animations, pictures, words, faces = self._animations, self.pictures, self.words, self.faces
        self._animations, self.pictures, self.words, self.faces = [], [], [], []
        self.seconds, self.moving, kept = seconds, self._good_until < math.inf, self._lengths()
        passages = len(self.passages)

        def keep(start: tuple[int, ...], end: tuple[int, ...]) -> None:
            self.pictures += pictures[start[0] : end[0]]
            self.words += words[start[1] : end[1]]
            self.faces += faces[start[2] : end[2]]

        for draw, pen, start, end in animations:
            keep(kept, start)
            self.pen, kept = pen, end
            self.animate(draw)
        keep(kept, (len(pictures), len(words), len(faces)))
        del self.passages[passages:]  # an animation has written the same again
        return True

    def _lengths(self) -> tuple[int, ...]:
        return len(self.pictures), len(self.words), len(self.faces)

    def glide(self, key: str, to: float, seconds: float = theme.QUICK) -> float:
        """A value that eases to `to` from wherever it was when this key was last drawn."""
        glides = (self.scene or self.app.scene).glides
        start, end, since = glides.setdefault(key, (to, to, LONG_AGO))
        value = start + (end - start) * ease_out(self.progress(since, seconds))
        if to != end:
            glides[key] = (value, to, self.app.now)
            self.again()
        return value if self.app.motion else to

    @contextmanager
    def sliding(self, key: str, x: float) -> Iterator[None]:
        """What is drawn for a thing at `x` glides there. Its targets are there at once."""
        first = len(self.pictures)
        yield
        pictures, self.pictures[first:] = self.pictures[first:], []

        def draw() -> None:
            aside = round((self.glide(key, x, theme.SLIDE) - x) * self.scale)
            self.pictures += [each.moved(aside) for each in pictures] if aside else pictures

        self.animate(draw)
