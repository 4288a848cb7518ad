"""Cards in motion.

The engine moves at once. A table says where every card now belongs, as slots, and each sprite eases to
its slot. When a slot appears as another goes, they are taken for one card that has moved; any other comes
from the stock, or goes back to it. So no card needs an identity that could give a secret away.
"""

import math
from collections.abc import Callable, Hashable, Sequence

from game.cards import Card
from scenes import theme
from scenes.controls.targets import Do
from scenes.motion import LONG_AGO
from scenes.table.slots import Pose, Slot
from scenes.table.sprite import Sprite, aim, draw_sprite, send
from scenes.ui import Ui

_LARGE_DEAL = 40


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[tuple[Hashable, Card | None], Sprite] = {}
        self._leaving: list[Sprite] = []
        self._swept: list[Sprite] = []
        self._deal_at = LONG_AGO
        self.dealt_by = LONG_AGO  # when the last card of a deal will have landed

    def clear(self, deal_at: float, gather: bool) -> None:
        """Clear the table, visibly if `gather`, and deal the next slots no sooner than `deal_at`."""
        self._swept = list(self._sprites.values()) if gather else []
        self._sprites, self._leaving = {}, []
        self._deal_at = self.dealt_by = deal_at

    def hurry(self) -> None:
        """Put every card where it is going."""
        for sprite in (*self._sprites.values(), *self._leaving):
            sprite.began = LONG_AGO
        self._deal_at = self.dealt_by = LONG_AGO

    def draw(self, ui: Ui, slots: Sequence[Slot], stock: Pose, labels: Do = lambda: None) -> None:
        """Draw `slots`, bottom first. `stock` is where cards come from and go back to.

        `labels` draws what lies on the cards at rest, and under those in the air.
        """
        self._follow(ui, slots, stock)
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
                    draw_sprite(ui, sprite)

        def draw_in_the_air() -> None:
            for sprite in sorted(above, key=lambda sprite: sprite.slot.held):
                draw_sprite(ui, sprite)

        ui.animate(draw_on_the_table)
        labels()
        ui.animate(draw_in_the_air)

    def _follow(self, ui: Ui, slots: Sequence[Slot], stock: Pose) -> None:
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
                    aim(sprite, slot, now, motion)
                sprite.slot, sprite.at_rest = slot, None
            self._sprites[key] = sprite
        gone = [sprite for sprite in before.values() if not sprite.slot.buried]
        moved = _paired(arrivals, gone)
        for number, (sprite, earlier) in enumerate(moved):
            sprite.rested = earlier.rested
            hidden = earlier.slot.private and sprite.slot.card is None
            delay = number * min(theme.STAGGER, theme.LONGEST_STAGGER / len(moved)) * motion
            send(sprite, earlier.pose(now), None if hidden else earlier.slot.card, now + delay, motion)
        self._deal(arrivals, stock, now, motion)
        for earlier in (*gone, *self._swept):
            self._leaving.append(Sprite(Slot(None, None, stock), stock, rested=earlier.rested))
            face = None if earlier.slot.private else earlier.slot.card
            send(self._leaving[-1], earlier.pose(now), face, now, motion)
        self._swept = []

    def _deal(self, arrivals: list[Sprite], stock: Pose, now: float, motion: float) -> None:
        for number, sprite in enumerate(sorted(arrivals, key=lambda sprite: sprite.slot.order)):
            stagger = min(theme.DEAL_STAGGER, theme.DEAL / len(arrivals))
            began = max(now, self._deal_at) + number * stagger * motion
            send(sprite, stock, None, began, motion)
            if len(arrivals) > _LARGE_DEAL:
                sprite.seconds = theme.FLICK * motion
            sprite.in_stock = not sprite.slot.held
            if len(arrivals) > 1:
                self.dealt_by = began + sprite.seconds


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
