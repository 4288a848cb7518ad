"""Cards in motion.

The engine moves at once. A table says where every card now belongs, as slots, and each sprite eases to
its slot. When a slot appears as another goes, they are taken for one card that has moved; any other comes
from the stock, or goes back to it. So no card needs an identity that could give a secret away.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

from pygame import FRect

from assets.deck import ASPECT, CORNER
from game.cards import Card
from scenes import theme
from scenes.motion import LONG_AGO, clamp, ease_out, mix
from scenes.paint import cards
from scenes.paint.canvas import Part, Point, around, card_area
from scenes.ui import Ui

_GREATEST_TILT = 8
_LARGE_DEAL = 40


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
    large_index: bool = False  # for a card too small for the classic deck's corners to be read


@dataclass(slots=True, eq=False)
class _Sprite:
    slot: Slot
    start: Pose
    began: float = LONG_AGO
    seconds: float = 0
    was: Card | None = None  # the side that was up when it set off
    travelling: bool = False  # from one part of the table to another, above the rest
    in_stock: bool = False  # unseen until it sets off
    tilt: float = 0
    at_rest: Part | None = None  # how it was last drawn in its slot

    def progress(self, now: float) -> float:
        return clamp((now - self.began) / self.seconds) if self.seconds else float(now >= self.began)

    def pose(self, now: float) -> Pose:
        progress = self.progress(now)
        if progress >= 1:
            return self.slot.pose
        if self.lingers:  # a card that everyone saw stays face up for a moment where it lands
            progress = progress * (theme.TRAVEL + theme.SHOW_TAKEN) / theme.TRAVEL
        return Pose(*map(mix, self.start, self.slot.pose, repeat(ease_out(progress))))

    @property
    def lingers(self) -> bool:
        return self.was is not None and self.slot.card is None and self.slot.owner is not None


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[tuple[Hashable, Card | None], _Sprite] = {}
        self._leaving: list[_Sprite] = []
        self._swept: list[_Sprite] = []
        self._deal_at = LONG_AGO
        self.dealt_by = LONG_AGO  # when the last card of a deal will have landed

    def clear(self, deal_at: float, gather: bool) -> None:
        """Clear the table, visibly if `gather`, and deal the next slots no sooner than `deal_at`."""
        self._swept = list(self._sprites.values()) if gather else []
        self._sprites = {}
        self._deal_at = self.dealt_by = deal_at

    def hurry(self) -> None:
        """Put every card where it is going."""
        for sprite in (*self._sprites.values(), *self._leaving):
            sprite.began = LONG_AGO
        self._deal_at = self.dealt_by = LONG_AGO

    def draw(self, ui: Ui, slots: Sequence[Slot], stock: Pose) -> None:
        """Draw `slots`, bottom first. `stock` is where cards come from and go back to."""
        now = ui.app.now
        self._follow(ui, slots, stock)
        self._leaving = [sprite for sprite in self._leaving if sprite.progress(now) < 1]
        above = []
        for sprite in (*self._leaving, *self._sprites.values()):
            if sprite.at_rest and ui.repeat(sprite.at_rest):
                continue
            if sprite.slot.held or (sprite.travelling and sprite.began < now < sprite.began + sprite.seconds):
                above.append(sprite)
            else:
                _draw(ui, sprite)
        for sprite in sorted(above, key=lambda sprite: sprite.slot.held):
            _draw(ui, sprite)

    def _follow(self, ui: Ui, slots: Sequence[Slot], stock: Pose) -> None:
        now, motion = ui.app.now, ui.app.motion
        before, self._sprites = self._sprites, {}
        arrivals = []
        for slot in slots:
            key = slot.key, slot.card
            sprite = before.pop(key, None)
            if sprite is None:
                sprite = _Sprite(slot, slot.pose, was=slot.card)
                if not slot.buried:
                    arrivals.append(sprite)
            elif sprite.slot != slot:
                if sprite.slot.pose != slot.pose:
                    _aim(sprite, slot, now, motion)
                sprite.slot, sprite.at_rest = slot, None
            self._sprites[key] = sprite
        gone = [sprite for sprite in before.values() if not sprite.slot.buried]
        moved = _paired(arrivals, gone)
        for number, (sprite, earlier) in enumerate(moved):
            hidden = earlier.slot.private and sprite.slot.card is None
            delay = number * min(theme.STAGGER, theme.LONGEST_STAGGER / len(moved)) * motion
            _send(sprite, earlier.pose(now), None if hidden else earlier.slot.card, now + delay, motion)
        self._deal(arrivals, stock, now, motion)
        for earlier in (*gone, *self._swept):
            self._leaving.append(_Sprite(Slot(None, None, stock), stock))
            face = None if earlier.slot.private else earlier.slot.card
            _send(self._leaving[-1], earlier.pose(now), face, now, motion)
        self._swept = []

    def _deal(self, arrivals: list[_Sprite], stock: Pose, now: float, motion: float) -> None:
        for number, sprite in enumerate(sorted(arrivals, key=lambda sprite: sprite.slot.order)):
            stagger = min(theme.DEAL_STAGGER, theme.DEAL / len(arrivals))
            began = max(now, self._deal_at) + number * stagger * motion
            _send(sprite, stock, None, began, motion)
            if len(arrivals) > _LARGE_DEAL:
                sprite.seconds = theme.FLICK * motion
            sprite.in_stock = not sprite.slot.held
            if len(arrivals) > 1:
                self.dealt_by = began + sprite.seconds


def _paired(arrivals: list[_Sprite], gone: list[_Sprite]) -> list[tuple[_Sprite, _Sprite]]:
    """Take from both lists the pairs that are most likely one card, the surest first."""

    def one_is_hidden(a: Slot, b: Slot) -> bool:
        return a.card is None or b.card is None

    likenesses: tuple[Callable[[Slot, Slot], bool], ...] = (
        lambda a, b: a.card is not None and a.card == b.card and a.owner == b.owner,
        lambda a, b: a.card is not None and a.card == b.card,
        lambda a, b: a.owner == b.owner and one_is_hidden(a, b),
        lambda a, b: None in (a.owner, b.owner) and one_is_hidden(a, b),
    )
    pairs = []
    for alike in likenesses if gone else ():
        for sprite in list(arrivals):
            fitting = [index for index, earlier in enumerate(gone) if alike(sprite.slot, earlier.slot)]
            if fitting:
                nearest = min(
                    fitting, key=lambda i: math.dist(gone[i].slot.pose.centre, sprite.slot.pose.centre)
                )
                pairs.append((sprite, gone.pop(nearest)))
                arrivals.remove(sprite)
    return pairs


def _send(sprite: _Sprite, start: Pose, was: Card | None, began: float, motion: float) -> None:
    sprite.start, sprite.was, sprite.began, sprite.travelling = start, was, began, True
    seconds = theme.TRAVEL + theme.SHOW_TAKEN if sprite.lingers else theme.TRAVEL
    sprite.seconds = 0 if sprite.slot.held else seconds * motion


def _aim(sprite: _Sprite, slot: Slot, now: float, motion: float) -> None:
    if slot.held:
        if motion and sprite.slot.held:
            swing = (slot.pose.x - sprite.slot.pose.x) * 0.25
            sprite.tilt = clamp(sprite.tilt + swing, -_GREATEST_TILT, _GREATEST_TILT)
        sprite.began, sprite.was, sprite.in_stock = LONG_AGO, slot.card, False
    elif not (sprite.travelling and sprite.progress(now) < 1):
        sprite.start, sprite.was, sprite.began = sprite.pose(now), slot.card, now
        sprite.seconds, sprite.travelling, sprite.tilt = theme.SLIDE * motion, sprite.slot.held, 0


def _draw(ui: Ui, sprite: _Sprite) -> None:
    slot, now = sprite.slot, ui.app.now
    if sprite.in_stock:
        if now < sprite.began:
            if slot.card:
                cards.printer.order(_design(ui, slot, slot.card, slot.pose.height))
            ui.again()
            return
        sprite.in_stock = False
        ui.app.play_sound("deal")
    if slot.held:
        _draw_held(ui, sprite)
    elif now >= sprite.began + sprite.seconds:
        sprite.at_rest = ui.record(lambda: _draw_resting(ui, slot, slot.pose))
    else:
        ui.again()
        pose = sprite.pose(now)
        if sprite.was == slot.card and sprite.start.height == slot.pose.height:
            _draw_resting(ui, slot, pose if slot.card is None else pose._replace(angle=slot.pose.angle))
        else:
            _draw_flying(ui, sprite, pose, sprite.progress(now))


def _draw_held(ui: Ui, sprite: _Sprite) -> None:
    pose = sprite.slot.pose
    sprite.tilt *= math.exp(-9 * ui.seconds)
    if abs(sprite.tilt) >= 0.5:
        ui.again()
    ui.glow(pose.area.inflate(-14, -14).move(6, 14), theme.CARD_SHADOW, 18)
    ui.card(sprite.slot.card, pose.centre, pose.height, sprite.slot.wild, sprite.tilt)


def _draw_flying(ui: Ui, sprite: _Sprite, pose: Pose, progress: float) -> None:
    slot = sprite.slot
    turn = 1.0
    if sprite.was != slot.card:
        turn = clamp((progress - 0.8) / 0.2) if sprite.lingers else clamp(progress / 0.8)
    face = slot.card if turn >= 0.5 else sprite.was
    design = _flying_design(ui, sprite, face, pose.height)
    if face is not None and turn in (0, 1):
        lift = math.sin(math.pi * progress) * pose.height * 0.08
        shadow = slot.pose.area.scale_by(0.5).move_to(center=(pose.x, pose.y + lift))
        if not pose.area.contains(shadow.inflate(40, 40)):
            ui.glow(shadow, theme.CARD_SHADOW, 20)
    image = cards.in_flight(design, ui.px(pose.height), abs(math.cos(math.pi * turn)))
    ui.card_image(face, image, pose.centre)


def _flying_design(ui: Ui, sprite: _Sprite, face: Card | None, height: float) -> cards.Design:
    """The picture from the nearer end of the flight, of those that are ready."""
    slot, start = sprite.slot, sprite.start.height
    cards.printer.order(_design(ui, slot, slot.card, slot.pose.height))
    landed = _design(ui, slot, face, slot.pose.height)
    if face and face != sprite.was:
        return landed
    if abs(start - height) > abs(slot.pose.height - height) and cards.printer.order(landed):
        return landed
    return landed._replace(height=ui.px(start), look=ui.look)


def _design(ui: Ui, slot: Slot, face: Card | None, height: float) -> cards.Design:
    if face is None:
        return cards.Design(None, ui.px(height), ui.look)
    return cards.Design(face, ui.px(height), _look(ui, slot), slot.wild)


def _look(ui: Ui, slot: Slot) -> cards.Look:
    return ui.look._replace(deck="large-index") if slot.large_index and ui.look.deck == "classic" else ui.look


def draw_still(ui: Ui, slots: Sequence[Slot]) -> None:
    """Cards in their slots, for a screen on which they do not move."""
    for slot in slots:
        _draw_resting(ui, slot, slot.pose)


def _draw_resting(ui: Ui, slot: Slot, pose: Pose) -> None:
    ui.card(slot.card, pose.centre, pose.height, slot.wild, pose.angle, slot.dim, _look(ui, slot))
    if slot.outline:
        ui.box(pose.area.inflate(5, 5), theme.CLEAR, pose.height * CORNER + 2.5, slot.outline, 3)
    if slot.outline == theme.FOCUS:
        ui.box(pose.area, theme.CLEAR, pose.height * CORNER, theme.CARD_FOCUS, 2.5)
    if slot.stands_for:
        draw_stands_for(ui, slot.stands_for, pose)
    if slot.badge:
        tab = FRect(pose.area.left + 1, pose.area.top - 12, max(28, pose.height * ASPECT * 0.34), 14)
        ui.box(tab, theme.SKY, 4)
        ui.text(slot.badge, tab.center, theme.Style("bold", 10, theme.INK), "centre", tab.width - 3)


def draw_stands_for(ui: Ui, label: str, pose: Pose) -> None:
    """A tag in the strip of a wild card that a fan leaves showing."""
    width, height = pose.height * ASPECT * 0.31, pose.height * 0.17
    tag = around((pose.area.left + width / 2, pose.area.bottom - height * 0.75), width, height)
    ui.box(tag, theme.PALE_GOLD, height / 4, theme.INK)
    ui.text(label, tag.center, theme.Style("bold", height * 0.68, theme.INK), "centre", width - 1)
