"""A frame in words: what the screen is, its plain text, and each target's name, role and value."""

from pygame import FRect

from game.seat.spoken import aloud, in_sentences, titled
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Passage
from scenes.platform.screen_reader import Item, Reading


def read(ui: Ui, is_dialog: bool) -> Reading:
    """A target with no label goes by what is written on it. The rest of what is written is plain text."""
    written: dict[str, list[str]] = {target.key: [] for target in ui.targets if target.focusable}
    title, texts = ui.word(aloud(ui.title)), list[Item]()
    for passage in ui.passages:
        words = ui.word(aloud(passage.words))
        if (key := _key_under(passage, ui.targets)) in written:
            written[key].append(words)
        elif words and words != title and not passage.unspoken:
            texts.append(Item(f"text {len(texts)}", "text", words, _in_pixels(ui, passage.area)))
    items = {each.key: _item(ui, each, written[each.key]) for each in ui.targets if each.focusable}
    focused = ui.focused_target()
    return Reading(title, is_dialog, texts, list(items.values()), items.get(focused.key) if focused else None)


def _key_under(passage: Passage, targets: list[Target]) -> str:
    """A part of a control, such as a slider's track, is looked through."""
    centre = passage.area.center
    whole = (each for each in reversed(targets) if each.focusable or ":" not in each.key)
    return next((each.key for each in whole if passage.area and each.area.collidepoint(centre)), "")


def _item(ui: Ui, target: Target, written: list[str]) -> Item:
    own = target.label or ui.word(in_sentences(written)).removesuffix(".")
    name = ui.word(aloud(titled(target.about, [own])))
    role = "text" if target.role == "button" and not target.press else target.role
    value = ui.word(aloud(target.value))
    return Item(target.key, role, name, _in_pixels(ui, target.area), value, target.on, target.enabled)


def _in_pixels(ui: Ui, area: FRect) -> FRect:
    return FRect([side * ui.scale for side in area])
