"""One line of text that can be typed, composed or pasted."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from assets.system_fonts import can_show
from game.players.names import cleaned, why_undrawable
from game.text.messages import Text, context_msg, plural_msg
from scenes import theme
from scenes.controls.keyboard import key_name
from scenes.controls.targets import Do, Target
from scenes.core.ui import Ui
from scenes.paint.fallback_fonts import runs

_PADDING = 12
_STYLE = theme.PROMPT
_NAME = context_msg("text field", "Name")
_LONGEST_PASTE = 2000
_MIRRORED = {"left": "right", "right": "left", "ctrl+left": "ctrl+right", "ctrl+right": "ctrl+left"}
_PASSED_ON = ("up", "down", "back", "next", "previous", "f2", "f11", "alt+enter", "ctrl+cmd+f", "ctrl+m")


class TextField:
    """Kept by a scene from frame to frame. It takes typing while it has the focus.

    Its first text is selected, so that typing replaces it. The caret does not blink, so a screen can sleep.
    """

    def __init__(self, key: str, text: str, longest: int, hint: Text = "", name: Text = _NAME) -> None:
        self.key, self.longest, self.hint, self.name = key, longest, hint, name
        self.text = self._first = self._composing = ""
        self._anchor = self._caret = self._start = 0
        self._overflowed = False
        self.reset(text)

    @property
    def value(self) -> str:
        """The text without stray spaces."""
        return " ".join(self.text.split())

    @property
    def problem(self) -> Text | None:
        """Why the text cannot be a name. One that came from a computer with other fonts may stay."""
        return None if self.text == self._first else why_undrawable(self.text, can_show)

    @property
    def remark(self) -> Text:
        """What the player should know about what they typed, if anything."""
        if self._overflowed:
            return plural_msg(
                "There is room for {count} character.", "There is room for {count} characters.", self.longest
            )
        return self.problem or ""

    @property
    def starts_word(self) -> bool:
        """Whether the next letter typed would."""
        return self.text[: self._selection[0]][-1:] in ("", " ", "-")

    def reset(self, text: str) -> None:
        self.text, self._anchor, self._caret, self._overflowed = text, 0, len(text), False
        self._first = text

    def insert(self, typed: str) -> None:
        """Replace the selection. Line breaks become spaces, and invisible characters are left out."""
        low, high = self._selection
        before, after = cleaned(self.text[:low] + typed), self.text[high:]
        room = self.longest - len(after)
        self._overflowed = len(before) > room
        self.text = before[:room] + after
        self._anchor = self._caret = len(before[:room])

    def erase(self, step: int = -1) -> None:
        """Remove the selection, or else the character on that side of the caret."""
        if self._anchor == self._caret:
            self._anchor = max(0, min(len(self.text), self._caret + step))
        self.insert("")

    def draw(
        self, ui: Ui, area: FRect, submit: Do, keyboard: Do | None = None, keeps_caret: bool = False
    ) -> None:
        """Pressing it with a gamepad brings up the `keyboard`, if there is one."""
        active = ui.live and ui.app.scene.focus == self.key
        offers_keyboard = ui.device == "gamepad" and keyboard is not None
        inside = area.inflate(-2 * _PADDING, -14)

        def press() -> None:
            if ui.app.device == "mouse":
                self._point(ui, inside)
            elif ui.app.device == "gamepad" and keyboard:
                keyboard()
            else:
                submit()

        ui.add(
            Target(
                self.key,
                area,
                press,
                steer=self._steer,
                default=True,
                label=self.name,
                role="field",
                value=self.text or ("" if self.hint == self.name else self.hint),
            )
        )
        ui.box(area, theme.WELL, edge=theme.GOLD if active else theme.OUTLINE, width=2 if active else 1)
        if active:
            ui.typing, ui.typing_area = partial(self._take, submit), area
        else:
            self._composing = ""
        if offers_keyboard:
            inside.width -= 30
            ui.icon("keyboard", (area.right - 26, area.centery), 24, theme.IVORY)
            if active:
                ui.key_caps.append(("pad a", (area.right - 8, area.top - 1)))
        self._draw_text(ui, inside, active or (keeps_caret and ui.live))

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def _draw_text(self, ui: Ui, inside: FRect, active: bool) -> None:
        (low, high), text, caret = self._selection, self.text, self._caret
        if self._composing:
            text = text[:low] + self._composing + text[high:]
            caret = high = low + len(self._composing)
        start, end = 0, len(text)
        while ui.text_width(text[start:caret], _STYLE) > inside.width:
            start += 1
        while ui.text_width(text[start:end], _STYLE) > inside.width:
            end -= 1
        self._start = start
        *ends, x = (
            inside.left + ui.caret_offset(text[start:end], max(0, min(place, end) - start), _STYLE)
            for place in (low, high, caret)
        )
        left, right = sorted(ends)
        if (low, high) == (0, len(text)):  # whose ends are not the line's, if it runs both ways
            left, right = inside.left, inside.left + ui.text_width(text[start:end], _STYLE)
        if active and self._composing:
            ui.box(FRect(left, inside.bottom, right - left, 2), theme.GOLD, 0)
        elif active and low < high:
            ui.box(FRect(left, inside.top, right - left, inside.height), theme.SELECTION, 3)
        if text:
            ui.text(text[start:end], inside.midleft, _STYLE)
        else:
            ui.text(self.hint, (inside.left + 4, inside.centery), theme.BODY.tinted(theme.FAINT))
        if active:
            ui.box(FRect(x, inside.top, 1.5, inside.height), theme.PALE_GOLD, 0)

    def _steer(self, direction: str) -> bool:
        """The d-pad moves the caret, as the arrows do."""
        if sideways := direction in ("left", "right"):
            self._edit(direction)
        return sideways

    def _point(self, ui: Ui, inside: FRect) -> None:
        x = (ui.app.pointer.at or inside.midright)[0] - inside.left
        self._anchor = self._caret = min(
            range(min(self._start, len(self.text)), len(self.text) + 1),
            key=lambda place: abs(ui.caret_offset(self.text[self._start :], place - self._start, _STYLE) - x),
        )

    def _take(self, submit: Do, event: Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self._composing = event.text[: self.longest]
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self.insert(event.text)
        elif self._composing:
            pass  # the keys belong to the input method
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not event.mod & pygame.KMOD_ALT:
            submit()
        elif (name := key_name(event)) in _PASSED_ON:
            return False
        else:
            self._edit(name)
        return True

    def _edit(self, name: str) -> None:
        low, high = self._selection
        key, extends = name.replace("shift+", ""), "shift+" in name
        if (shown := runs(self.text)) and all(run.right_to_left or not run.text.strip() for run in shown):
            key = _MIRRORED.get(key, key)
        collapses = low < high and not extends
        places = {
            "left": low if collapses else max(0, self._caret - 1),
            "right": high if collapses else min(len(self.text), self._caret + 1),
            "ctrl+left": self.text[: self._caret].rstrip().rfind(" ") + 1,
            "ctrl+right": f"{self.text}  ".find(" ", min(self._caret + 1, len(self.text))),
            "home": 0,
            "end": len(self.text),
        }
        if name in ("ctrl+v", "shift+insert"):
            with suppress(pygame.error, UnicodeError):
                self.insert(" ".join(pygame.scrap.get_text()[:_LONGEST_PASTE].split()))
        elif name in ("ctrl+c", "ctrl+x") and low < high:
            with suppress(pygame.error):
                pygame.scrap.put_text(self.text[low:high])
                if name == "ctrl+x":
                    self.erase()
        elif name == "ctrl+a":
            self._anchor, self._caret = 0, len(self.text)
        elif key in ("backspace", "delete"):
            self.erase(1 if key == "delete" else -1)
        elif key in places:
            self._caret = places[key]
            self._anchor = self._anchor if extends else self._caret


def draw_remark(ui: Ui, area: FRect, remark: Text | None) -> None:
    """A warning about what has been typed or chosen, if there is one."""
    if remark:
        ui.icon("warning", (area.left + 10, area.centery), 17, theme.BAD)
        words = FRect(area.left + 26, area.top, area.width - 26, area.height)
        ui.paragraph(remark, words, theme.NOTE.tinted(theme.BAD), middle=True)
