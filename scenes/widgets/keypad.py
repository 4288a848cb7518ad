"""Asking for a number, with a keypad for those who have no keyboard."""

from functools import partial

from pygame import FRect

from game.core.errors import BadInput
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.buttons import button, button_width
from scenes.widgets.choices import columns
from scenes.widgets.panels import dialog
from scenes.widgets.text_field import TextField, draw_remark

_KEYPAD = ("12345", "67890")
_LONGEST = 24


class Keypad(Scene):
    overlay = True
    title: Text
    about: Text
    accept: Text = msg("Use this number")
    without: Text = msg("Cancel")  # the label of the way out that has no number

    def __init__(self, app: App, text: str, hint: Text) -> None:
        super().__init__(app)
        self.field = TextField("number", text, _LONGEST, hint, context_msg("text field", "Number"))
        self._refused: tuple[str, Text] = ("", "")  # the text, and why

    def use(self, text: str) -> None:
        """Raises BadInput, or else closes the dialog."""
        raise NotImplementedError

    def go_without(self) -> None:
        self.back()

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, self.title, min(800, 480 * ui.pen.text_scale), 322)
        ui.paragraph(
            self.about, FRect(room.left, room.top - 14, room.width, 82), theme.NOTE, "centre", middle=True
        )
        place = FRect(0, room.top + 70, button_width(ui, msg("Erase")), 44).move_to(right=room.right)
        field = FRect(room.left, place.top, place.left - room.left - 10, 44)
        self.field.draw(ui, field, self._use, keeps_caret=True)
        button(ui, place, msg("Erase"), self.field.erase, key="erase", keys=("pad x",), repeats=True)
        text, reason = self._refused
        remark = reason if text == self.field.value else self.field.remark
        draw_remark(ui, FRect(room.left, room.top + 118, room.width, 42), remark)
        for index, digits in enumerate(_KEYPAD):
            places = columns(FRect(room.left, room.top + 164 + 52 * index, room.width, 44), len(digits))
            for digit, place in zip(digits, places, strict=True):
                button(
                    ui,
                    place,
                    digit,
                    partial(self.field.insert, digit),
                    repeats=True,
                    style=theme.FIGURE,
                    key=digit,
                )
        without, use = columns(FRect(room.left, room.bottom - 42, room.width, 42), 2)
        button(ui, without, self.without, self.go_without, key="without")
        button(ui, use, self.accept, self._use, "primary", key="use this number", keys=("pad start",))

    def _use(self) -> None:
        try:
            self.use(self.field.value)
        except BadInput as error:
            self._refused = self.field.value, error.message
            self.app.play_sound("refuse")
