"""Where a card belongs, and how it looks when it is there."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from assets.deck import ASPECT, CORNER
from assets.inks import PLUM
from game.core.cards import Card
from game.text.messages import Text, context_msg
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint import cards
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
TAGGED = 64  # the least height of a card on which "stands for" can be read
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
    stands_for: Text = ""
    large_index: bool = False  # for a card too small for the classic deck's corners to be read


def look_of(ui: Ui, slot: Slot) -> cards.Look:
    larger = slot.card and slot.large_index and ui.look.deck == "classic"
    return ui.look._replace(deck="large-index") if larger else ui.look


def draw_still(ui: Ui, slots: Sequence[Slot]) -> None:
    """Cards in their slots, for a screen on which they do not move."""
    for slot in slots:
        draw_resting(ui, slot, slot.pose)


def draw_resting(ui: Ui, slot: Slot, pose: Pose) -> None:
    """A card with a mark round it must not be turned."""
    if slot.mark == "new":
        tab = around(pose.point(0.2, -0.025), 32, 18)
        ui.box(tab, theme.BUFF, 4)
        ui.text(
            context_msg("tab on the card just drawn", "NEW"),
            (tab.centerx, tab.top + 7),
            _TAB,
            "centre",
            tab.width - 2,
        )
    ui.card(slot.card, pose.centre, pose.height, slot.wild, pose.angle, slot.dim, look_of(ui, slot))
    if slot.stands_for:
        _draw_stands_for(ui, slot.stands_for, pose)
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


def _draw_stands_for(ui: Ui, label: Text, pose: Pose) -> None:
    """A tag in the strip of a wild card that a fan leaves showing."""
    width, height = pose.height * ASPECT * 0.31, pose.height * 0.16
    tag = around(pose.point(0.155, 0.69), width, height)
    ui.box(tag, theme.IVORY, height / 4, PLUM, 1.5)
    size = height * (0.7 if len(ui.word(label)) < len("10♥") else 0.54)
    ui.text(label, tag.center, theme.Style("bold", size, theme.INK), "centre", width)
