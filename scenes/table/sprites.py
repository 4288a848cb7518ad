"""Cards in motion.

The engine moves at once. A table says where every card now belongs, as slots, and each sprite eases to
its slot. When a slot appears as another goes, they are taken for one card that has moved; any other comes
from the stock, or goes back to it. So no card needs an identity that could give a secret away.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import repeat

from pygame import Surface

from game.core.cards import Card
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.ui import Ui
from scenes.paint import cards
from scenes.paint.canvas import Drawing
from scenes.paint.easing import LONG_AGO, clamp, ease_out, mix
from scenes.table.slots import Pose, Slot, draw_resting, look_of

_GREATEST_TILT = 8
_SHADOW_SPREAD = 20
_LARGE_DEAL = 40


@dataclass(slots=True, eq=False)
class Sprite:
    """One card on its way to its slot."""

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
        if self.seconds:
            return clamp((now - self.began) / self.seconds)
        return 1 if now >= self.began else 0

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

    def send(self, start: Pose, was: Card | None, began: float, motion: float) -> None:
        self.start, self.was, self.began, self.travelling = start, was, began, True
        seconds = theme.TRAVEL + theme.SHOW_TAKEN if self.lingers else theme.TRAVEL
        self.seconds = 0 if self.slot.held else seconds * motion

    def aim(self, slot: Slot, now: float, motion: float) -> None:
        if slot.held:
            if motion and self.slot.held:
                swing = (slot.pose.x - self.slot.pose.x) * 0.25
                self.tilt = clamp(self.tilt + swing, -_GREATEST_TILT, _GREATEST_TILT)
            self.began, self.was, self.in_stock = LONG_AGO, slot.card, False
        elif not (self.travelling and self.progress(now) < 1):
            start = self.pose(now)._replace(angle=self.angle_on_the_way(now))
            self.start, self.was, self.began = start, slot.card, now
            self.seconds, self.travelling, self.tilt = theme.SLIDE * motion, self.slot.held, 0

    def angle_on_the_way(self, now: float) -> float:
        """Turning a picture is slow, so a sliding card turns in one step, and not when its neighbours do."""
        turns_at = self.slot.pose.x * 0.0137 % 0.9
        return self.slot.pose.angle if self.progress(now) >= turns_at else self.start.angle


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[tuple[Hashable, Card | None], Sprite] = {}
        self._leaving: list[Sprite] = []
        self._swept: list[Sprite] = []
        self._deal_at = LONG_AGO
        self.dealt_by = LONG_AGO  # when the last card of a deal will have landed
        self.landed_by = LONG_AGO  # the same for any hand that comes into sight, as after Continue
        self._is_dealing = False

    def clear(self, deal_at: float, gather: bool) -> None:
        """Clear the table, visibly if `gather`, and deal the next slots no sooner than `deal_at`."""
        self._swept = list(self._sprites.values()) if gather else []
        self._sprites, self._leaving = {}, []
        self._deal_at = self.dealt_by = self.landed_by = deal_at
        self._is_dealing = True

    def hurry(self) -> None:
        """Put every card where it is going."""
        for sprite in (*self._sprites.values(), *self._leaving):
            sprite.began = LONG_AGO
        self._deal_at = self.dealt_by = self.landed_by = LONG_AGO

    def draw(
        self,
        ui: Ui,
        slots: Sequence[Slot],
        stock: Pose | None,
        labels: Do = lambda: None,
        longest_deal: float = theme.DEAL,
    ) -> None:
        """Draw `slots`, bottom first. `labels` draws what lies on those at rest, and under those in the air.

        `stock` is where cards come from and go back to. With none they appear in place, one by one.
        """
        self._follow(ui, slots, stock, longest_deal)
        above: list[Sprite] = []

        def draw_on_the_table() -> None:
            now, above[:] = ui.app.now, []
            self._leaving = [sprite for sprite in self._leaving if sprite.progress(now) < 1]
            for sprite in (*self._leaving, *self._sprites.values()):
                if sprite.at_rest and ui.repeat(sprite.at_rest):
                    continue
                if sprite.is_in_the_air(now):
                    above.append(sprite)
                else:
                    _draw_sprite(ui, sprite)

        def draw_in_the_air() -> None:
            for sprite in sorted(above, key=lambda sprite: sprite.slot.held):
                _draw_sprite(ui, sprite)

        ui.animate(draw_on_the_table)
        labels()
        ui.animate(draw_in_the_air)

    def _follow(self, ui: Ui, slots: Sequence[Slot], stock: Pose | None, longest_deal: float) -> None:
        now, motion = ui.app.now, ui.app.motion
        before, self._sprites = self._sprites, {}
        arrivals = []
        for slot in slots:
            key = slot.key, slot.card
            sprite = before.pop(key, None)
            if sprite is None:
                sprite = Sprite(slot, slot.pose, was=slot.card)
                if not slot.buried:
                    arrivals.append(sprite)
            elif sprite.slot != slot:
                if sprite.slot.pose != slot.pose:
                    sprite.aim(slot, now, motion)
                sprite.slot, sprite.at_rest = slot, None
            self._sprites[key] = sprite
        gone = [sprite for sprite in before.values() if not sprite.slot.buried]
        moved = _paired(arrivals, gone)
        for number, (sprite, earlier) in enumerate(moved):
            sprite.rested = earlier.rested
            hidden = earlier.slot.private and sprite.slot.card is None
            delay = number * min(theme.STAGGER, theme.LONGEST_STAGGER / len(moved)) * motion
            sprite.send(earlier.pose(now), None if hidden else earlier.slot.card, now + delay, motion)
        self._deal(arrivals, stock, now, motion, longest_deal)
        if stock:
            self._put_back([*gone, *self._swept], stock, now, motion)
        self._swept = []

    def _put_back(self, gone: list[Sprite], stock: Pose, now: float, motion: float) -> None:
        for earlier in gone:
            self._leaving.append(Sprite(Slot(None, None, stock), stock, rested=earlier.rested))
            face = None if earlier.slot.private else earlier.slot.card
            self._leaving[-1].send(earlier.pose(now), face, now, motion)

    def _deal(
        self, arrivals: list[Sprite], stock: Pose | None, now: float, motion: float, longest: float
    ) -> None:
        for number, sprite in enumerate(sorted(arrivals, key=lambda sprite: sprite.slot.order)):
            stagger = min(theme.DEAL_STAGGER, longest / len(arrivals))
            began = max(now, self._deal_at) + number * stagger * motion
            sprite.send(stock or sprite.slot.pose, None, began, motion if stock else 0)
            if stock and len(arrivals) > _LARGE_DEAL:
                sprite.seconds = theme.FLICK * motion
            sprite.in_stock = not sprite.slot.held
            if len(arrivals) > 1:
                self.landed_by = began + sprite.seconds
        if self._is_dealing and arrivals:
            self.dealt_by, self._is_dealing = self.landed_by, False


def _paired(arrivals: list[Sprite], gone: list[Sprite]) -> list[tuple[Sprite, Sprite]]:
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


def _draw_sprite(ui: Ui, sprite: Sprite) -> None:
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
            draw_resting(ui, slot, pose._replace(angle=sprite.angle_on_the_way(now)))
        else:
            _draw_flying(ui, sprite, pose, sprite.progress(now))


def _draw_held(ui: Ui, sprite: Sprite) -> None:
    pose = sprite.slot.pose
    sprite.tilt *= math.exp(-9 * ui.seconds)
    if abs(sprite.tilt) >= 0.5:
        ui.again()
    ui.glow(pose.area.inflate(-14, -14).move(6, 14), theme.CARD_SHADOW, 18)
    ui.card(
        sprite.slot.card,
        pose.centre,
        pose.height,
        sprite.slot.wild,
        sprite.tilt,
        look=look_of(ui, sprite.slot),
    )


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
