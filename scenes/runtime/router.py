"""Sends each input event to the target, shortcut or scene that it is meant for."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from game.text.messages import msg
from scenes.controls.key_labels import gamepad_model
from scenes.controls.keys import Keys, Stroke
from scenes.controls.targets import DIRECTIONS, Do, Target, neighbour
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.platform import screen_reader, sdl

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_MOVES = ("press", "back", "next", "previous", *DIRECTIONS)
_PADS_CHANGED = (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED)


class Router:
    def __init__(self, app: App, current_ui: Callable[[bool], Ui], last_ui: Callable[[], Ui]) -> None:
        self.app, self.pointer = app, app.pointer
        self._current_ui, self._last_ui = current_ui, last_ui
        self.keys = Keys()
        self._releases: dict[str, Do] = {}

    def handle(self, event: Event) -> None:
        if event.type in _MOUSE:
            self._mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(-event.y)
        elif event.type == pygame.WINDOWLEAVE and not self.pointer.drag:
            self.pointer.at = None
            self.app.refresh()
        elif event.type in _INTERRUPTIONS:
            self.interrupt()
        elif event.type == screen_reader.REQUEST:
            self._request(event.key, event.presses)
        elif event.type in _PADS_CHANGED:
            self._pads_changed()
        elif event.type in _TYPING and (typing := self._current_ui(False).typing) and typing(event):
            self.keys.typed(event)
            self.app.refresh()
        else:
            for stroke in self.keys.strokes(event):
                if stroke.device == "gamepad" and stroke.down:
                    self.app.pad = gamepad_model(sdl.pad_type(getattr(event, "instance_id", -1)))
                self._stroke(stroke)

    def update(self, seconds: float) -> None:
        for stroke in self.keys.repeats(seconds):
            self._stroke(stroke)

    def interrupt(self) -> None:
        """Put down whatever is held: its release may never come, or come somewhere else."""
        self.pointer.cancel()
        for stroke in self.keys.let_go():
            self._stroke(stroke)
        self.app.refresh()

    def _pads_changed(self) -> None:
        before = self.keys.pads
        self.keys.find_pads()
        if self.keys.pads > before:
            self.app.say(msg("Gamepad connected."))
        elif self.keys.pads < before:
            self.interrupt()
            self.app.say(msg("Gamepad unplugged. Plug it back in, or carry on with the mouse or keyboard."))

    def _mouse(self, event: Event) -> None:
        app, pointer = self.app, self.pointer
        moving = event.type == pygame.MOUSEMOTION
        # Motion comes many times a frame, and can make do with the targets last seen.
        ui = self._last_ui() if moving and not pointer.held else self._current_ui(moving)
        x, y = app.window.to_pixels(event.pos)
        at = (x / ui.scale, y / ui.scale)
        self.app.device = "mouse"
        if moving:
            if pointer.held and not event.buttons[0]:
                pointer.cancel()  # released outside the window
            pointer.move(at, ui.targets)
        elif event.button != pygame.BUTTON_LEFT:
            if event.button == pygame.BUTTON_RIGHT:
                pointer.cancel()
        elif event.type == pygame.MOUSEBUTTONDOWN:
            pointer.down(at, app.now, ui.targets)
        elif clicked := pointer.up(at, ui.targets):
            self._press(clicked)
        app.refresh()

    def _request(self, key: str, presses: bool) -> None:
        """A screen reader has its own ways to reach a target."""
        if target := self._current_ui(False).target(key):
            self.app.device, self.app.scene.focus = "keyboard", key
            if presses:
                self._press(target)
            self.app.refresh()

    def _wheel(self, notches: int) -> None:
        at = self.pointer.at
        for target in reversed(self._current_ui(False).targets):
            if at and target.scroll and target.area.collidepoint(at):
                target.scroll(notches)
                self.app.refresh()
                return

    def _press(self, target: Target) -> None:
        if target.focusable:
            self.app.scene.focus = target.key
        if target.press:
            target.press()

    def _stroke(self, stroke: Stroke) -> None:
        if not stroke.down:
            if release := self._releases.pop(stroke.name, None):
                release()
        elif self.pointer.drag:
            if stroke.name == "back":
                self.pointer.cancel()
        else:
            self._act(stroke)
        self.app.refresh()

    def _act(self, stroke: Stroke) -> None:
        ui, name = self._current_ui(False), stroke.name
        shortcut = next((each for each in reversed(ui.shortcuts) if name in each.keys), None)
        if not (shortcut or name in _MOVES or len(name) == 1 or stroke.device == "gamepad"):
            return  # Command alone, Alt+Tab or the volume: the system's keys, which must not show the focus
        was_hidden, self.app.device = self.app.device == "mouse", stroke.device
        if shortcut:
            if shortcut.release:
                self._releases[name] = shortcut.release
            shortcut.press()
        elif name == "back":
            self.app.scene.back()
        elif name == "press":
            # Nobody can see the focus while using the mouse, so Enter then means the main button.
            if target := (ui.default_target() if was_hidden else ui.focused_target()):
                self._press(target)
        elif (name in DIRECTIONS and not was_hidden) or name in ("next", "previous"):
            self._move_focus(name)

    def _move_focus(self, name: str) -> None:
        ui = self._last_ui()
        start = ui.focused_target()
        if start is None or (name in DIRECTIONS and start.steer and start.steer(name)):
            return
        if name in DIRECTIONS:
            end = neighbour(start, name, ui.targets)
        else:
            order = [target for target in ui.targets if target.focusable]
            end = order[(order.index(start) + (1 if name == "next" else -1)) % len(order)]
        if end:
            self.app.scene.focus = end.key
