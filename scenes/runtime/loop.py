"""The frame loop: takes input, updates the top scene, and draws what has changed."""

import gc
from collections.abc import Callable, Iterable

import pygame
from pygame.event import Event

from game.ai.worker import Worker
from game.core import system
from game.core.chance import fresh_seed
from game.seat.question import Answer
from game.storage.data_folder import DataFolder
from game.storage.notices import Unsaved
from game.text.messages import Text, context_msg, joined, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.paint.canvas import Drawing
from scenes.paint.cards import painter
from scenes.paint.easing import ease_out
from scenes.platform import frame_timing, screen_reader
from scenes.platform.screen_saver import ScreenSaver
from scenes.platform.window import USUAL_RATE, Window
from scenes.runtime.backdrop import Backdrop
from scenes.runtime.narrator import Narrator
from scenes.runtime.router import Router
from scenes.widgets.focus import draw_focus
from scenes.widgets.notices import Toasts, draw_unsaved
from scenes.widgets.question import Question
from scenes.widgets.shortcut_list import ShortcutList

FRAME_RATE = USUAL_RATE  # of a driven game. A played one follows its display
_SAVED_AGAIN = msg("Everything is saved now.")
_HIDDEN = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWN = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)
_NEEDS_REPAINT = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
)  # these can come while it is still minimised
_MOVED = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
_GAMEPAD_OR_PHONE = (pygame.CONTROLLERBUTTONDOWN, frame_timing.WOKEN)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION)
_SPOKEN_TO = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.CONTROLLERBUTTONDOWN, screen_reader.REQUEST)


class Loop(App):
    def __init__(
        self, window: Window, data: DataFolder, worker: Worker, new_seed: Callable[[], int] = fresh_seed
    ) -> None:
        super().__init__(window, data, worker, new_seed)
        self.running = True
        self._toasts = Toasts()
        self._narrator = Narrator(self)
        self._backdrop = Backdrop(window)
        self._screen_saver = ScreenSaver()
        self._active_at = 0.0  # the last input, or the last change to the screen
        self._unsaved: Unsaved | None = None
        self._asked_to_quit: Scene | None = None
        self._behind: Drawing | None = None  # the screen under a dialog, once it is at rest
        self._minimised = False
        self._unshown = True
        self._has_garbage = False  # scenes have been left since the last collection
        self.ui = Ui(self, self._backdrop.size, 0, None)
        self.router = Router(self, self.current_ui, lambda: self.ui)

    def switch(self, scene: Scene | None) -> None:
        self._has_garbage = self._has_garbage or len(self.scenes) > 1
        super().switch(scene)

    def say(self, message: Text) -> None:
        self._toasts.add(message)
        self.announce(message)
        self.refresh()

    def announce(self, news: Text, is_public: bool = False) -> None:
        self._narrator.announce(news, is_public)

    def list_keys(self) -> None:
        while self.scene.is_menu:
            self.pop()
        self.push(ShortcutList(self, self.current_ui().shortcuts))

    def current_ui(self, recent: bool = False) -> Ui:
        """The frame as it stands, so that input never acts on a button that an earlier event removed."""
        if self.stale and not (recent and self.ui.scene is self.scene):
            self._describe(0)
        return self.ui

    def run(self) -> None:
        self.window.set_full_screen(self.settings.full_screen)
        self.step(0, [])
        self.start_services()
        limiter = frame_timing.FrameLimiter()
        while self.running:
            rate, sleep = self.window.frame_rate, self.may_sleep
            if sleep > 1 / rate:
                # The time is let pass first, or it would be taken off whatever the next event starts.
                self._advance(frame_timing.sleep(sleep), [])
                limiter.restart()
                if events := pygame.event.get():
                    self.step(0, events)
            else:
                self.step(limiter.tick(rate), pygame.event.get())

    @property
    def may_sleep(self) -> float:
        """The seconds for which nothing needs doing, unless an event comes."""
        return 0 if self.router.keys.repeating else frame_timing.sleep_length(self.now - self._active_at)

    def start_services(self) -> None:
        """What can be slow to start, and so waits until the title screen is showing."""
        self.audio.start()
        painter.start()
        self.router.keys.find_pads()
        gc.freeze()  # what was imported never becomes garbage, and looking through it would cost a frame

    def step(self, seconds: float, events: Iterable[Event]) -> bool:
        """One frame. Returns whether it drew anything."""
        return self._advance(min(seconds, theme.LONGEST_FRAME), events)

    def _advance(self, seconds: float, events: Iterable[Event]) -> bool:
        self.now += seconds
        for event in events:
            self._handle(event)
        for chore in list(self.chores):
            chore()
        self._screen_saver.update(self.now)
        self.window.note_place(self.now)
        if self._minimised:
            return False
        if self._backdrop.follow_window(self.now):
            self.pointer.cancel()
            self.refresh()
        self._narrator.update(self.ui)
        self.router.update(seconds)
        self.scene.update(seconds)
        self._follow_disk()
        if self._toasts.update(seconds):
            self.refresh()
        if self._backdrop.resizing or not (self.stale or self._unshown or self.ui.moving):
            self._collect_garbage()
            return False
        if self.stale or not self.ui.run_on(seconds):
            self._describe(seconds)
        self._unshown, self._active_at = False, self.now
        return self._backdrop.show(self.ui.pictures, self.settings.felt)

    def quit(self) -> None:
        self.data.flush()
        if (unsaved := self.data.unsaved) is None:
            self.running = False
        elif self._asked_to_quit not in self.scenes:
            text = joined(
                "\n", [unsaved.message, msg("Whatever has changed since the last save would be lost.")]
            )
            answers = [
                Answer("quit", msg("Quit anyway"), self._stop),
                Answer("try", msg("Try again"), self.quit),
                Answer("stay", context_msg("button", "Stay")),
            ]
            self._asked_to_quit = Question(self, msg("Quit without saving?"), text, answers)
            self.push(self._asked_to_quit)
            if self._minimised:
                self.window.native.restore()

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().close()
        self.window.note_place()
        size, corner, maximised = self.window.place
        self.data.change_settings(window=size, window_corner=corner, maximised=maximised)
        self.data.close()
        self.worker.close()
        painter.stop()

    def _stop(self) -> None:
        self.running = False

    def _follow_disk(self) -> None:
        for notice in self.data.notices():
            self.say(notice)
        if (unsaved := self.data.unsaved) != self._unsaved:
            self._toasts.withdraw(self._unsaved.message if self._unsaved else _SAVED_AGAIN)
            self._unsaved = unsaved
            self.say(unsaved.message if unsaved else _SAVED_AGAIN)
        if not unsaved and self.scene is self._asked_to_quit:
            self.pop()

    def _collect_garbage(self) -> None:
        """A table and its parts refer to each other, so its megabytes could outlast several more matches."""
        if self._has_garbage:
            self._has_garbage = False
            gc.collect()

    def _handle(self, event: Event) -> None:
        if event.type not in (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION):
            self._active_at = self.now  # not for axis events, which a worn stick sends without end
        if event.type in _SPOKEN_TO:
            self._narrator.pressed()
        if event.type in _MOVED:
            self.window.moved(self.now)
        if event.type in _GAMEPAD_OR_PHONE or self.router.keys.is_steering:
            self._screen_saver.postpone(self.now)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _HIDDEN:
            self._minimised = True
        elif event.type in (*_SHOWN, *_NEEDS_REPAINT):
            self._minimised = self._minimised and event.type not in _SHOWN
            self._backdrop.repaint()
            self.refresh()
        elif event.type in _PRESSES and self._backdrop.resizing:
            self._backdrop.end_resize()  # its still picture may show a hand that this puts away
        self.router.handle(event)

    def _describe(self, seconds: float) -> None:
        ui = Ui(self, self._backdrop.size, seconds, self.ui)
        behind, self._behind = None if self.stale else self._behind, None
        self.stale, self._unshown = False, True
        if self.scene.overlay:
            if not (behind and ui.repeat(behind)):
                # A dialog over a dialog hides the first, whose edges would only clutter it.
                screen = next(scene for scene in reversed(self.scenes) if not scene.overlay)
                behind = ui.record(lambda: _draw_scene(ui, screen))
            self._behind = None if ui.moving else behind
            ui.darken(theme.BEHIND_DIALOG)
        _draw_scene(ui, self.scene)
        self._add_shortcuts(ui)
        focused = ui.focused_target()
        if focused and focused.key != self.scene.focus:
            self.scene.focus = focused.key
            ui.again()
        passages = len(ui.passages)
        draw_focus(ui)
        if self._unsaved:
            draw_unsaved(ui, self._unsaved)
        self._toasts.draw(ui)
        del ui.passages[passages:]  # they lie over targets without naming them, and a notice is announced
        self._narrator.changed()
        self.window.set_typing(
            pygame.Rect([side * ui.scale for side in ui.typing_area]) if ui.typing else None
        )
        self.ui.retire()
        self.ui = ui

    def _add_shortcuts(self, ui: Ui) -> None:
        settings = self.settings
        keys: tuple[str, ...] = ("f11", "alt+enter")
        if system.NAME == "darwin":
            # F11 is the system's. So is Ctrl+Cmd+F, except in the game's own full screen.
            keys = ("alt+enter", "ctrl+cmd+f") if settings.full_screen else ("alt+enter",)
        ui.shortcut(
            keys, msg("Full screen"), lambda: self.change_settings(full_screen=not settings.full_screen)
        )
        ui.shortcut(
            ("ctrl+m",), msg("Sound on or off"), lambda: self.change_settings(muted=not settings.muted)
        )
        ui.shortcut(("f2",), msg("Speak this screen"), self._narrator.repeat)
        if not isinstance(self.scene, ShortcutList):
            ui.shortcut(
                ("?", "pad select"), msg("This list"), lambda: self.push(ShortcutList(self, ui.shortcuts))
            )


def _draw_scene(ui: Ui, scene: Scene) -> None:
    ui.begin(scene)
    shown = ease_out(ui.progress(scene.shown_at, theme.ENTRANCE)) if scene.fades_in else 1
    with ui.faded(shown, 10 * (1 - shown)):
        scene.draw(ui)
