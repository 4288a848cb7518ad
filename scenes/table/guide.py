"""What a table tells a tutorial: what to touch next, worded for the device in hand, and where to point."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import FRect

from game.core.tutorial import LessonStep
from game.text.messages import Message, Text, msg
from scenes.controls.key_labels import cap_text, with_caps
from scenes.core.ui import Ui
from scenes.widgets.focus import keys_for

Side = Literal["above", "below", "left", "right"]

_INDEX_WIDTH = 40  # the part of a card that its neighbour leaves showing


class Cue(NamedTuple):
    key: str  # the target that is pointed at
    how: Text = ""


class Guide:
    def cue_for(self, ui: Ui, step: LessonStep) -> Cue:
        """The next press towards a step that is a task, from however things now lie."""
        raise NotImplementedError

    def aim(self, key: str, area: FRect) -> tuple[FRect, Side]:
        """The part of a target to point at, and from which side."""
        raise NotImplementedError

    def prepare(self, step: LessonStep) -> None:
        """The step is about to be shown."""

    def is_done(self, step: LessonStep) -> bool:
        """For a task that is not a move."""
        return False


def cue_by_device(ui: Ui, key: str, mouse: Message, keyboard: Message, gamepad: Message) -> Cue:
    how = {"mouse": mouse, "keyboard": keyboard, "gamepad": gamepad}[ui.device]
    return Cue(key, with_caps(how, ui.pad))


def choose(ui: Ui, key: str, thing: Text) -> Cue:
    """`thing` names a card, a pile or a button."""
    return cue_by_device(
        ui,
        key,
        msg("Click {thing}.", thing=thing),
        msg("Go to {thing} with the arrow keys, and press <enter>.", thing=thing),
        msg("Go to {thing} with the d-pad, and press <pad a>.", thing=thing),
    )


def press(ui: Ui, key: str, by_key: Callable[[Text], Message], thing: Text = "", shortcut: str = "") -> Cue:
    """Says `by_key` if the device has a key for that target, or for `shortcut`. Otherwise, to choose it."""
    keys = tuple(each for listed in ui.shortcuts if listed.key == (shortcut or key) for each in listed.keys)
    if at_hand := keys_for(ui.device, keys):
        return Cue(key, by_key(cap_text(at_hand[0], ui.pad)))
    target = ui.target(key)
    return choose(ui, key, thing or msg("the “{label}” button", label=target.label if target else ""))


def index_of(card: FRect) -> FRect:
    return FRect(card.topleft, (_INDEX_WIDTH, card.height * 0.48))


def on_the_card(card: FRect) -> tuple[FRect, Side]:
    """Up at a card's index from its own face, where the arrow hides no words and a click on it counts."""
    return index_of(card), "below"
