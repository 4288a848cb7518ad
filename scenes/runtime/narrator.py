"""Decides what a screen reader says, and when: a new screen, new text, news, and where the focus is."""

import math

from pygame import FRect

from game.seat.spoken import aloud, in_sentences
from game.text.messages import Text
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.platform.screen_reader import Item, Reading, Speech
from scenes.runtime.reading import read

_GATHER = 0.12  # seconds. Of several changes in quick succession, a screen reader speaks only the last


class Narrator:
    def __init__(self, app: App) -> None:
        self.app = app
        self._news: list[Text] = []
        self._due = math.inf
        self._answers_press = self._repeats = self._was_listening = False
        self._has_keyboard = False
        self._scene: Scene | None = None
        self._last = Reading("")

    def announce(self, news: Text, is_public: bool) -> None:
        if news and self._was_listening and (is_public or not self._secret):
            self._news.append(news)
            self.changed()

    def repeat(self) -> None:
        """Say all of the screen again."""
        self._repeats = True
        self.app.answer("")

    def pressed(self) -> None:
        self._answers_press = True

    def changed(self) -> None:
        self._due = min(self._due, self.app.now + _GATHER)

    def update(self, ui: Ui) -> None:
        app, reader = self.app, self.app.window.screen_reader
        if reader.is_listening != self._was_listening:
            self._was_listening, self._has_keyboard, self._scene = reader.is_listening, False, None
            if reader.is_listening:
                app.device = "keyboard"  # or the first key would only show the focus
                app.refresh()
        if not reader.is_listening:
            return
        if app.now >= self._due and not app.stale:
            reading = self._read(ui)
            reader.show(reading, self._speech(ui, reading))
            self._scene, self._last, self._news, self._due = app.scene, reading, [], math.inf
            self._answers_press = self._repeats = False
        if self._scene and app.window.native.focused != self._has_keyboard:
            self._has_keyboard = not self._has_keyboard
            reader.set_focused(self._has_keyboard)

    @property
    def _secret(self) -> Text:
        return next(filter(None, (scene.why_secret for scene in self.app.scenes)), "")

    def _read(self, ui: Ui) -> Reading:
        if self._secret:
            notice = Item("secret", "text", ui.word(self._secret), FRect())
            return Reading(self._last.title, targets=[notice], focus=notice)
        return read(ui, self.app.scene.overlay)

    def _speech(self, ui: Ui, reading: Reading) -> Speech:
        last, is_new = self._last, self._repeats or self.app.scene is not self._scene
        moved = is_new or _key(reading.focus) != _key(last.focus)
        # What the game changes under the focus, such as the size of the stock, is not worth a word.
        names_focus = moved or (self._answers_press and _words(reading.focus) != _words(last.focus))
        heard = set() if is_new else {last.title, *(text.name for text in last.texts)}
        if names_focus and reading.focus:
            heard.add(reading.focus.name)
        title = "" if reading.title in heard else reading.title
        news = [ui.word(aloud(each)) for each in self._news]
        fresh = [text.name for text in reading.texts if text.name not in heard]
        said = ui.word(in_sentences(dict.fromkeys([title, *news, *fresh])))
        return Speech(said, names_focus, self._answers_press and bool(said or names_focus))


def _key(item: Item | None) -> str | None:
    return item.key if item else None


def _words(item: Item | None) -> object:
    return item and (item.name, item.value, item.on)
