"""Watching a game in the pseudo-language for text that still reads as English."""

import re

from game.players.rivals import OPPONENTS
from game.text.languages import TAGS, language_name
from scenes.options.about import CREDITS
from scenes.runtime.reading import read
from tools.pseudo_language import pseudo_language

_WORD = re.compile("[A-Za-z]+…?")
_LINK = re.compile(r"http://\S+|#\S+")
_INDEX_OR_KEY = re.compile("[A-Z]|Tab|Ctrl|Alt|Cmd|Option|[LR][BTS]")
# These are also ordinary words, and so are allowed only with a gamepad in hand.
_NAMED_BUTTONS = {"Start", "Select"}
_NAMES = {word for each in OPPONENTS.values() for word in each.name.split()}
_CREDITS = {name for credit in CREDITS for name in credit}


def _is_name(word):
    return word in _NAMES or (word.endswith("…") and any(name.startswith(word[:-1]) for name in _NAMES))


def is_english(text, allowed=()):
    """Whether it has Latin letters, other than card indices, key caps, links and computers' names."""
    words = _WORD.findall(_LINK.sub("", text))
    return any(not (_INDEX_OR_KEY.fullmatch(word) or _is_name(word) or word in allowed) for word in words)


class Proofreader:
    """Reads every frame, with its notices, its buttons' names and its list of keys."""

    def __init__(self, driver):
        self.app = app = driver.app
        self.english = {}  # each text, with the screen that it was first seen on
        self.unnamed = set()  # the targets that a screen reader could not tell from the next
        self.screens = set()
        self._listened_to = set()
        self._read_before = set()
        app.screen_language, driver.after_frame = pseudo_language(), self.read
        say = app.say
        app.say = lambda message: (self._check(message), say(message))  # a notice may wait for its turn
        app.refresh()
        app.current_ui()

    def read(self):
        ui = self.app.current_ui()
        self.screens.add(type(self.app.scene).__name__)
        for text in (*(text for text, _ in ui.words), *(each.label for each in (*ui.targets, *ui.shortcuts))):
            self._check(text)
        if (shape := (type(self.app.scene), *(each.key for each in ui.targets))) not in self._listened_to:
            self._listened_to.add(shape)
            self._listen(ui)

    def _listen(self, ui):
        reading, screen = read(ui, False), type(self.app.scene).__name__
        if not reading.title:
            self.unnamed.add(f"{screen} has no title")
        for item in reading.targets:
            needs_value = item.role == "range" or (item.role in ("switch", "choice") and item.on is None)
            if not item.name or (needs_value and not item.value):
                self.unnamed.add(f"{screen}: {item.key}")
        for target in ui.targets:
            self._check(target.about)
            self._check(target.value)
        for passage in ui.passages:
            if not passage.area:  # the rest are among the words
                self._check(passage.words)

    def _check(self, text):
        if text in self._read_before:
            return
        self._read_before.add(text)
        app = self.app
        words, screen = app.language.word(text), type(app.scene).__name__
        if screen == "AboutDialog" and (words in _CREDITS or words in str(app.data.folder)):
            return
        if screen == "OnScreenKeyboard" and len(words) == 1:
            return
        if words in map(language_name, TAGS):
            return
        if is_english(words, _NAMED_BUTTONS if app.device == "gamepad" else ()):
            self.english.setdefault(words, screen)
