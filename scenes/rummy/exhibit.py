"""A hand laid out to be read, not played: in Review, and before a call or a lay-down is confirmed."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.cards import Cards, without
from game.rummy.melds import Meld
from game.rummy.moves import Call, LayDown, placed_by
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView
from game.rummy.words import stand_in_labels
from scenes import theme
from scenes.table.slots import TAGGED, draw_stands_for
from scenes.table.spread import Spread, area_of
from scenes.ui import Ui
from scenes.widgets.question import Illustration

_CAPTION = 19


class Bunch(NamedTuple):
    cards: Cards
    caption: str
    meld: Meld | None = None
    costly: bool = False

    def tags(self, rules: RoundRules, height: float) -> list[str]:
        """What each card stands for, if it is a stand-in and large enough to be tagged."""
        if self.meld and height >= TAGGED:
            return stand_in_labels(self.meld, rules)
        return [""] * len(self.cards)

    @property
    def colour(self) -> str:
        if self.meld:
            return theme.GOOD
        return theme.BAD if self.costly else theme.MUTED


def parts_of(melds: Sequence[Meld], laid_off: Cards, left: Cards) -> list[Bunch]:
    parts = [Bunch(meld.cards, meld.label, meld) for meld in melds]
    return [
        part
        for part in (*parts, Bunch(laid_off, "Laid off"), Bunch(left, "Loose", costly=True))
        if part.cards
    ]


def preview(view: RummyView, move: Call | LayDown) -> Illustration:
    laid_off = tuple(card for each in move.lay_offs for card in each.cards)
    parts = parts_of(move.melds, laid_off, without(view.hand, placed_by(move)))
    parts += [Bunch((move.discard,), "Discard")] if move.discard else []
    sizes = [len(part.cards) for part in parts]
    spread = Spread.fitting(sizes, 780, 112, 0.42)

    def draw(ui: Ui, area: FRect) -> None:
        for part, poses in zip(parts, spread.poses(sizes, area.centerx, area.top), strict=True):
            _draw_part(ui, part, spread, area_of(poses).centerx, area.top, view.round_rules)

    return Illustration(spread.width_of(sizes), spread.height + _CAPTION + 4, draw)


def _draw_part(ui: Ui, part: Bunch, spread: Spread, centre: float, top: float, rules: RoundRules) -> None:
    poses = spread.poses([len(part.cards)], centre, top)[0]
    area = area_of(poses)
    if part.costly:
        ui.box(area.inflate(6, 6), theme.CLEAR, 6, theme.BAD, 1.5)
    for card, pose, label in zip(part.cards, poses, part.tags(rules, spread.height), strict=True):
        ui.card(card, pose.centre, pose.height, rules.is_wild(card))
        if label:
            draw_stands_for(ui, label, pose)
    style = theme.SMALL.tinted(part.colour)
    ui.text(part.caption, (centre, area.bottom + 13), style, "centre", area.width + spread.gap - 2)
