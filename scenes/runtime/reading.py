"""A frame in words: what the screen is, its plain text, and each target's name, role and value."""

import re
from collections.abc import Iterable

from pygame import FRect

from game.core.cards import DECK
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Passage
from scenes.platform.screen_reader import Item, Reading

_CARDS = {card.label: card for card in DECK}
_CARD = re.compile(r"(?<!\w)(10|[2-9AJQK])[♠♥♣♦]")
_BETWEEN_CARDS = re.compile(r"(?<=[♠♥♣♦]) (?=(10|[2-9AJQK])[♠♥♣♦])")


def read(ui: Ui, is_dialog: bool) -> Reading:
    """A target with no label goes by what is written on it. The rest of what is written is plain text."""
    targets = [target for target in ui.targets if target.focusable]
    written: dict[str, list[str]] = {target.key: [] for target in targets}
    title, texts = aloud(ui, ui.word(ui.title)), list[Item]()
    for passage in ui.passages:
        words = aloud(ui, passage.words)
        if under := _target_under(passage, targets):
            written[under.key].append(words)
        elif words and words != title and not passage.unspoken:
            texts.append(Item(f"text {len(texts)}", "text", words, _in_pixels(ui, passage.area)))
    items = {target.key: _item(ui, target, written[target.key]) for target in targets}
    focused = ui.focused_target()
    return Reading(title, is_dialog, texts, list(items.values()), items.get(focused.key) if focused else None)


def aloud(ui: Ui, words: str) -> str:
    """With each card by its name: a screen reader would say "J black heart suit"."""
    listed = _BETWEEN_CARDS.sub(", ", " ".join(words.split()))
    return _CARD.sub(lambda found: ui.word(_CARDS[found[0]].name), listed)


def in_sentences(texts: Iterable[str]) -> str:
    """A heading or a prompt has no full stop, and a voice would run on from it."""
    return " ".join(text if text[-1] in ".!?…:»" else f"{text}." for text in texts if text)


def _target_under(passage: Passage, targets: list[Target]) -> Target | None:
    centre = passage.area.center
    return next((each for each in reversed(targets) if passage.area and each.area.collidepoint(centre)), None)


def _item(ui: Ui, target: Target, written: list[str]) -> Item:
    name = aloud(ui, ui.word(target.label)) or in_sentences(written).removesuffix(".")
    role = "text" if target.role == "button" and not target.press else target.role
    value = aloud(ui, ui.word(target.value))
    return Item(target.key, role, name, _in_pixels(ui, target.area), value, target.on, target.enabled)


def _in_pixels(ui: Ui, area: FRect) -> FRect:
    return FRect([side * ui.scale for side in area])
