"""Where a card belongs, and how it looks when it is there."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from assets.deck import ASPECT, CORNER
from game.cards import Card
from scenes import theme
from scenes.paint import cards
from scenes.paint.canvas import Point, around, card_area
from scenes.ui import Ui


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
    outline: str | None = None
    stands_for: str = ""
    badge: str = ""
    badge_below: bool = False  # for a card that is raised, and has no room above
    large_index: bool = False  # for a card too small for the classic deck's corners to be read


def look_of(ui: Ui, slot: Slot) -> cards.Look:
    return ui.look._replace(deck="large-index") if slot.large_index and ui.look.deck == "classic" else ui.look


def draw_still(ui: Ui, slots: Sequence[Slot]) -> None:
    """Cards in their slots, for a screen on which they do not move."""
    for slot in slots:
        draw_resting(ui, slot, slot.pose)


def draw_resting(ui: Ui, slot: Slot, pose: Pose) -> None:
    ui.card(slot.card, pose.centre, pose.height, slot.wild, pose.angle, slot.dim, look_of(ui, slot))
    if slot.outline:
        ui.box(pose.area.inflate(5, 5), theme.CLEAR, pose.height * CORNER + 2.5, slot.outline, 3)
    if slot.outline == theme.FOCUS:
        ui.box(pose.area, theme.CLEAR, pose.height * CORNER, theme.CARD_FOCUS, 2.5)
    if slot.stands_for:
        draw_stands_for(ui, slot.stands_for, pose)
    if slot.badge:
        top = pose.area.bottom + 3 if slot.badge_below else pose.area.top - 12
        tab = FRect(pose.area.left + 1, top, max(28, pose.height * ASPECT * 0.34), 14)
        ui.box(tab, theme.SKY, 4)
        ui.text(slot.badge, tab.center, theme.Style("bold", 10, theme.INK), "centre", tab.width - 3)


def draw_stands_for(ui: Ui, label: str, pose: Pose) -> None:
    """A tag in the strip of a wild card that a fan leaves showing."""
    width, height = pose.height * ASPECT * 0.31, pose.height * 0.17
    tag = around((pose.area.left + width / 2, pose.area.bottom - height * 0.75), width, height)
    ui.box(tag, theme.PALE_GOLD, height / 4, theme.INK)
    size = height * (0.68 if len(label) < len("10♥") else 0.56)
    ui.text(label, tag.center, theme.Style("bold", size, theme.INK), "centre", width - 3)
