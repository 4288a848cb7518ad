"""A hand laid out to be read, not played: in Review, and before a call or a lay-down is confirmed."""

from collections.abc import Sequence
from itertools import chain

from pygame import FRect

from game.rummy.captions import CardGroup, parts_after
from game.rummy.moves import Call, LayDown
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView
from game.seat.spoken import titled
from scenes import theme
from scenes.core.ui import Ui
from scenes.table.board import hand_slots
from scenes.table.slots import Pose, Slot, draw_still, tagged
from scenes.table.spread import Spread, area_of
from scenes.widgets.question import Illustration

_CAPTION = 24


def group_slots(
    seat: int | None, parts: Sequence[CardGroup], groups: Sequence[Sequence[Pose]], rules: RoundRules
) -> list[Slot]:
    """A wild is tagged with what it stands for."""
    cards = tuple(card for part in parts for card in part.cards)
    laid, slots = iter(hand_slots(seat, cards, [*chain(*groups)])), list[Slot]()
    for part in parts:
        own = [next(laid)._replace(wild=rules.is_wild(card)) for card in part.cards]
        slots += tagged(own, part.tags(rules)) if part.meld else own
    return slots


def preview(view: RummyView, move: Call | LayDown) -> Illustration:
    parts = parts_after(view, move)
    sizes = [len(part.cards) for part in parts]
    spread = Spread.fitting(sizes, 780, 112, 0.42)

    def draw(ui: Ui, room: FRect) -> None:
        for part, poses in zip(parts, spread.poses(sizes, room.centerx, room.top), strict=True):
            area = area_of(poses)
            colour = theme.GOOD if part.meld else theme.BAD if part.costly else theme.MUTED
            if part.costly:
                ui.box(area.inflate(6, 6), theme.CLEAR, 6, theme.BAD, 1.5)
            draw_still(ui, group_slots(None, [part], [poses], view.round_rules))
            at, width = (area.centerx, area.bottom + _CAPTION / 2 + 2), area.width + spread.gap - 2
            ui.speak(titled(part.caption, [card.name for card in part.cards]))
            with ui.unspoken():
                ui.text(part.caption, at, theme.SMALL.tinted(colour), "centre", width)

    return Illustration(spread.width_of(sizes), spread.height + _CAPTION + 4, draw)
