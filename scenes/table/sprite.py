"""One card on its way to its slot."""

import math
from dataclasses import dataclass
from itertools import repeat

from pygame import Surface

from game.cards import Card
from scenes import theme
from scenes.motion import LONG_AGO, clamp, ease_out, mix
from scenes.paint import cards
from scenes.paint.canvas import Drawing
from scenes.table.slots import Pose, Slot, draw_resting, look_of
from scenes.ui import Ui

_GREATEST_TILT = 8
_SHADOW_SPREAD = 20


@dataclass(slots=True, eq=False)
class Sprite:
    slot: Slot
    start: Pose
    began: float = LONG_AGO
    seconds: float = 0
    was: Card | None = None  # the side that was up when it set off
    travelling: bool = False  # from one part of the table to another, above the rest
    in_stock: bool = False  # unseen until it sets off
    tilt: float = 0
    at_rest: Drawing | None = None  # how it was last drawn in its slot
    # Its last picture at rest, held so that the cache keeps it for turning, and for setting off again.
    rested: tuple[cards.Design, Surface] | None = None

    def progress(self, now: float) -> float:
        return clamp((now - self.began) / self.seconds) if self.seconds else float(now >= self.began)

    def pose(self, now: float) -> Pose:
        progress = self.progress(now)
        if progress >= 1:
            return self.slot.pose
        if self.lingers:  # a card that everyone saw stays face up for a moment where it lands
            progress = progress * (theme.TRAVEL + theme.SHOW_TAKEN) / theme.TRAVEL
        return Pose(*map(mix, self.start, self.slot.pose, repeat(ease_out(progress))))

    def is_in_the_air(self, now: float) -> bool:
        return self.slot.held or (self.travelling and self.began < now < self.began + self.seconds)

    @property
    def lingers(self) -> bool:
        return self.was is not None and self.slot.card is None and self.slot.owner is not None


def send(sprite: Sprite, start: Pose, was: Card | None, began: float, motion: float) -> None:
    sprite.start, sprite.was, sprite.began, sprite.travelling = start, was, began, True
    seconds = theme.TRAVEL + theme.SHOW_TAKEN if sprite.lingers else theme.TRAVEL
    sprite.seconds = 0 if sprite.slot.held else seconds * motion


def aim(sprite: Sprite, slot: Slot, now: float, motion: float) -> None:
    if slot.held:
        if motion and sprite.slot.held:
            swing = (slot.pose.x - sprite.slot.pose.x) * 0.25
            sprite.tilt = clamp(sprite.tilt + swing, -_GREATEST_TILT, _GREATEST_TILT)
        sprite.began, sprite.was, sprite.in_stock = LONG_AGO, slot.card, False
    elif not (sprite.travelling and sprite.progress(now) < 1):
        start = sprite.pose(now)._replace(angle=_angle_on_the_way(sprite, now))
        sprite.start, sprite.was, sprite.began = start, slot.card, now
        sprite.seconds, sprite.travelling, sprite.tilt = theme.SLIDE * motion, sprite.slot.held, 0


def draw_sprite(ui: Ui, sprite: Sprite) -> None:
    slot, now = sprite.slot, ui.app.now
    if sprite.in_stock:
        if now < sprite.began:
            if slot.card:
                cards.painter.order(_design(ui, slot, slot.card, slot.pose.height))
            ui.again()
            return
        sprite.in_stock = False
        ui.app.play_sound("deal")
    if slot.held:
        _draw_held(ui, sprite)
    elif now >= sprite.began + sprite.seconds:
        sprite.at_rest = ui.record(lambda: draw_resting(ui, slot, slot.pose))
        design = _design(ui, slot, slot.card, slot.pose.height)
        sprite.rested = design, cards.painter.picture(design)
    else:
        ui.again()
        pose = sprite.pose(now)
        if sprite.was == slot.card and sprite.start.height == slot.pose.height:
            draw_resting(ui, slot, pose._replace(angle=_angle_on_the_way(sprite, now)))
        else:
            _draw_flying(ui, sprite, pose, sprite.progress(now))


def _angle_on_the_way(sprite: Sprite, now: float) -> float:
    """Turning a picture is slow. So a sliding card turns in one step, and its neighbours at other moments."""
    turns_at = sprite.slot.pose.x * 0.0137 % 0.9
    return sprite.slot.pose.angle if sprite.progress(now) >= turns_at else sprite.start.angle


def _draw_held(ui: Ui, sprite: Sprite) -> None:
    pose = sprite.slot.pose
    sprite.tilt *= math.exp(-9 * ui.seconds)
    if abs(sprite.tilt) >= 0.5:
        ui.again()
    ui.glow(pose.area.inflate(-14, -14).move(6, 14), theme.CARD_SHADOW, 18)
    ui.card(sprite.slot.card, pose.centre, pose.height, sprite.slot.wild, sprite.tilt)


def _draw_flying(ui: Ui, sprite: Sprite, pose: Pose, progress: float) -> None:
    slot = sprite.slot
    turn = 1.0
    if sprite.was != slot.card:
        turn = clamp((progress - 0.8) / 0.2) if sprite.lingers else clamp(progress / 0.8)
    face = slot.card if turn >= 0.5 else sprite.was
    design = _flying_design(ui, sprite, face, pose.height)
    if face is not None and turn in (0, 1):
        lift = math.sin(math.pi * progress) * pose.height * 0.08
        shadow = slot.pose.area.scale_by(0.5).move_to(center=(pose.x, pose.y + lift))
        if not pose.area.contains(shadow.inflate(2 * _SHADOW_SPREAD, 2 * _SHADOW_SPREAD)):
            ui.glow(shadow, theme.CARD_SHADOW, _SHADOW_SPREAD)
    image = cards.in_flight(design, ui.px(pose.height), abs(math.cos(math.pi * turn)))
    ui.card_image(face, image, pose.centre)


def _flying_design(ui: Ui, sprite: Sprite, face: Card | None, height: float) -> cards.Design:
    """The picture from the nearer end of the flight, of those that are ready."""
    slot, start = sprite.slot, sprite.start.height
    cards.painter.order(_design(ui, slot, slot.card, slot.pose.height))
    landed = _design(ui, slot, face, slot.pose.height)
    if face and face != sprite.was:
        return landed
    if abs(start - height) > abs(slot.pose.height - height) and cards.painter.order(landed):
        return landed
    if sprite.rested and sprite.rested[0].card == face:
        return sprite.rested[0]
    return landed._replace(height=ui.px(start), look=ui.look)


def _design(ui: Ui, slot: Slot, face: Card | None, height: float) -> cards.Design:
    if face is None:
        return cards.Design(None, ui.px(height), ui.look)
    return cards.Design(face, ui.px(height), look_of(ui, slot), slot.wild)
