"""What a table tells a tutorial: what to touch next, worded for the device in hand, and where to point."""

from typing import Literal, NamedTuple

from pygame import FRect

from game.core.tutorial import LessonStep
from scenes.controls.key_labels import cap_text, with_caps
from scenes.core.ui import Ui
from scenes.widgets.focus import keys_for

Side = Literal["above", "below", "left", "right"]

_INDEX_WIDTH = 40  # the part of a card that its neighbour leaves showing
_CHOOSING = {
    "mouse": "Click {thing}{purpose}.",
    "keyboard": "Go to {thing} with the arrow keys, and press <enter>{purpose}.",
    "gamepad": "Go to {thing} with the d-pad, and press <pad a>{purpose}.",
}


class Cue(NamedTuple):
    key: str  # the target that is pointed at
    how: str = ""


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


def choose(ui: Ui, key: str, thing: str, purpose: str = "") -> Cue:
    how = str(with_caps(_CHOOSING[ui.device], ui.pad))
    return Cue(key, how.format(thing=thing, purpose=f" {purpose}" * bool(purpose)))


def press(ui: Ui, key: str, purpose: str, thing: str = "", shortcut: str = "") -> Cue:
    """By the key or button that stands for that target, or for `shortcut`, if the device has one."""
    keys = tuple(each for listed in ui.shortcuts if listed.key == (shortcut or key) for each in listed.keys)
    if at_hand := keys_for(ui.device, keys):
        return Cue(key, f"Press {cap_text(at_hand[0], ui.pad)} {purpose}.")
    target = ui.target(key)
    return choose(ui, key, thing or f"the “{target and target.label}” button")


def on_the_card(card: FRect) -> tuple[FRect, Side]:
    """Up at a card's index from its own face, where the arrow hides no words and a click on it counts."""
    return FRect(card.topleft, (_INDEX_WIDTH, card.height * 0.48)), "below"
