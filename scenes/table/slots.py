"""Where a card belongs, and how it looks when it is there."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from pygame import FRect, Surface, Vector2, transform

from assets.deck import ASPECT, CORNER, star_top
from assets.inks import PLUM
from game.core.cards import SUIT_SIGNS, Card
from game.seat.description import ITSELF
from game.text.messages import Text, context_msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint import cards, lettering
from scenes.paint.cache import cached
from scenes.paint.canvas import Point, around, card_area
from scenes.widgets.choices import badge
from scenes.widgets.focus import draw_ring

Mark = Literal["playable", "selected", "hinted", "mentioned", "laid-off", "new", "mistake"]

# Each has a sign as well as a colour. A playable card needs none, since it stands apart.
_MARKS: dict[Mark | None, tuple[str, str]] = {
    "playable": (theme.GOLD, ""),
    "selected": (theme.FOCUS, "check"),
    "hinted": (theme.SKY, "bulb"),
    "mentioned": (theme.SKY, "eye"),  # a hint speaks of it
    "laid-off": (theme.GOOD, "undo"),
    "mistake": (theme.BAD, "cross"),
}
SMALL_CARD = 84  # below this height, the classic deck’s corners are too small to read
_TAB = theme.Style("bold", 10, theme.INK)


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def area(self) -> FRect:
        return card_area(self.centre, self.height)

    def point(self, across: float, down: float) -> Point:
        """On the card as it is turned, in shares of its width and height from its top left corner."""
        x, y = Vector2((across - 0.5) * ASPECT, down - 0.5).rotate(self.angle) * self.height
        return self.x + x, self.y + y


class Slot(NamedTuple):
    """Where one card belongs in this frame. With no `card` it is face down."""

    key: Hashable
    card: Card | None
    pose: Pose
    owner: int | None = None
    order: float = 0  # when many are dealt at once, the lowest goes first
    wild: bool = False
    private: bool = False  # its face must go the instant that the slot does
    buried: bool = False  # under other cards: it comes and goes without moving
    held: bool = False  # follows the pointer exactly
    dim: bool = False
    mark: Mark | None = None
    focused: bool = False
    stands_for: Text = ""  # in place of a wild’s star
    large_index: bool = False  # for a card too small for the classic deck's corners to be read


def _in_meld(slot: Slot, stands_for: Text) -> Slot:
    """A wild that stands for nothing else is an ordinary card there, and says so."""
    if slot.wild and not stands_for:
        return slot._replace(wild=False, stands_for=ITSELF)
    return slot._replace(stands_for=stands_for)


def tagged(slots: Sequence[Slot], stand_ins: Sequence[Text]) -> list[Slot]:
    """The first of `slots` are in melds, one for each of the `stand_ins`."""
    return [*map(_in_meld, slots, stand_ins), *slots[len(stand_ins) :]]


def look_of(ui: Ui, slot: Slot) -> cards.Look:
    larger = slot.card and (slot.large_index or ui.pen.text_scale > 1) and ui.look.deck == "classic"
    return ui.look._replace(deck="large-index") if larger else ui.look


def draw_still(ui: Ui, slots: Sequence[Slot]) -> None:
    """Cards in their slots, for a screen on which they do not move."""
    for slot in slots:
        draw_resting(ui, slot, slot.pose)


def draw_resting(ui: Ui, slot: Slot, pose: Pose) -> None:
    """A card with a mark round it must not be turned."""
    if slot.mark == "new":
        new, size = context_msg("tab on the card just drawn", "NEW"), ui.type_size(_TAB)
        tab = around(pose.point(0.2, 0), ui.text_width(new, _TAB) + 9, size + 8).move(0, 2 - size / 2)
        ui.box(tab, theme.BUFF, 4)
        ui.text(new, (tab.centerx, tab.top + 2 + size / 2), _TAB, "centre")
    ui.card(slot.card, pose.centre, pose.height, slot.wild, pose.angle, slot.dim, look_of(ui, slot))
    if slot.stands_for:
        _draw_stands_for(ui, slot.stands_for, pose, look_of(ui, slot))
    if not (slot.focused or slot.mark in _MARKS):
        return
    colour, sign = _MARKS.get(slot.mark, ("", ""))
    area, corner = pose.area, pose.height * CORNER
    if slot.focused:
        draw_ring(ui, area, corner)
    elif slot.mark == "laid-off":
        ui.dashed_box(area.inflate(7, 7), colour, corner + 3.5, 2.5)
    else:
        width = 3 if pose.height > 70 else 2
        ui.box(area.inflate(2 * width - 1, 2 * width - 1), theme.CLEAR, corner + width, colour, width)
    if sign:  # at the foot, since a lifted card's head is close under the prompt
        badge(ui, pose.point(0.15, 0.9), sign, colour, min(20, pose.height * 0.24))


def _draw_stands_for(ui: Ui, label: Text, pose: Pose, look: cards.Look) -> None:
    """A tag over the star, in the strip that a fan leaves showing. It grows with the card and its index."""
    words, top = ui.word(label), star_top(look.deck) - 0.012
    width, height = pose.height * ASPECT * 0.32, pose.height * (0.44 if label == ITSELF else 0.34)
    tag = around(pose.point(0.16, top + height / pose.height / 2), width, height)
    ui.words.append((words, tag.inflate(-4, -4)))
    if label == ITSELF:
        ui.box(tag, theme.IVORY, width / 4, PLUM, max(1.5, pose.height / 60))
        ui.image(_upright(words, ui.px(width * 0.72), ui.px(height - 4)), tag.center)
        return
    ui.box(tag, PLUM, width / 4)
    rank = words.rstrip("".join(SUIT_SIGNS.values()))
    suit = words[len(rank) :]
    for line, down in ((rank, -0.23), (suit, 0.2)) if suit else (("=", -0.29), (rank, 0.1)):
        size = ui.px(width * (0.76 if line[1:] else 0.92))
        ui.image(lettering.line(line, "bold", size, theme.IVORY), (tag.centerx, tag.centery + height * down))


@cached
def _upright(text: str, pixels: int, length: int) -> Surface:
    text, pixels = lettering.fitted(text, "bold", pixels, length, 1)
    return transform.rotate(lettering.line(text, "bold", pixels, PLUM), 90)
