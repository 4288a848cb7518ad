"""Letters to press, for typing with a gamepad."""

from functools import partial

from pygame import FRect

from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.choices import columns
from scenes.widgets.panels import dialog
from scenes.widgets.text_field import TextField, draw_remark

_LETTERS = ("abcdefghij", "klmnopqrst", "uvwxyz-'.&", "1234567890")
_ACCENTS = ("áàâäãåæçčć", "éèêëęíìîïł", "ñńóòôöõøœß", "úùûüýÿšśžż")
_WIDTH, _KEY, _GAP = 700, 46, 6


class OnScreenKeyboard(Scene):
    """It types straight into the field. A word begins with a capital, unless Shift says otherwise."""

    overlay = True

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self.field, self.focus = field, "key 0 0"
        self._shifted = self._accents = False

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, msg("Type a name"), _WIDTH, 80 + (_KEY + _GAP) * (len(_LETTERS) + 1))
        self.field.draw(ui, room.move_to(height=44), self.back, keeps_caret=True)
        draw_remark(ui, FRect(room.left, room.top + 48, room.width, 24), self.field.remark)
        line = FRect(room.left, room.top + 76, room.width, _KEY)
        capitals = self.field.starts_word != self._shifted
        for row, letters in enumerate(_ACCENTS if self._accents else _LETTERS):
            for column, place in enumerate(columns(line, len(letters), _GAP)):
                letter = letters[column]
                letter = letter.upper() if capitals and len(letter.upper()) == 1 else letter
                press, key = partial(self._type, letter), f"key {row} {column}"
                button(ui, place, letter, press, key=key, repeats=True, style=theme.PROMPT)
            line = line.move(0, _KEY + _GAP)
        case = msg("Small letters") if capitals else msg("Capitals")
        page = msg("Plain letters") if self._accents else msg("Accents")
        tools: list[tuple[str, Text, Do, str]] = [
            ("shift", case, self._shift, "pad lb"),
            ("accents", page, self._turn_page, "pad rb"),
            ("space", context_msg("key", "Space"), partial(self._type, " "), "pad y"),
            ("erase", msg("Erase"), self.field.erase, "pad x"),
        ]
        *places, last = columns(line.move(0, 8), len(tools) + 1, _GAP)
        for (key, label, act, shortcut), place in zip(tools, places, strict=True):
            button(ui, place, label, act, key=key, keys=(shortcut,), repeats=True, style=theme.LABEL)
        button(ui, last, context_msg("button", "Done"), self.back, "primary", key="done", keys=("pad start",))

    def _type(self, letter: str) -> None:
        self.field.insert(letter)
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._accents = not self._accents
