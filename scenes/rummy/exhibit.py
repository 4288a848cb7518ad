"""A hand laid out to be read, not played: in the round's summary, and before a call is confirmed."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.cards import Cards, without
from game.rummy.melds import Meld
from game.rummy.moves import Call, LayDown, placed_by
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView, Shown
from scenes import theme
from scenes.rummy.words import stand_in_labels
from scenes.table.spread import Spread, area_of
from scenes.table.sprites import draw_stands_for
from scenes.ui import Ui
from scenes.widgets.question import Illustration

_CAPTION = 19
_SMALLEST_TAGGED = 64
_ROOM_FOR_CAPTIONS = 78


class Part(NamedTuple):
    cards: Cards
    caption: str
    meld: Meld | None = None
    costly: bool = False


def parts_of(melds: Sequence[Meld], laid_off: Cards, left: Cards) -> list[Part]:
    parts = [Part(meld.cards, meld.label, meld) for meld in melds]
    return [
        part for part in (*parts, Part(laid_off, "Laid off"), Part(left, "Loose", costly=True)) if part.cards
    ]


def draw_shown(ui: Ui, area: FRect, shown: Shown, rules: RoundRules) -> None:
    """Melds to the left, and what was left over to the right, beside its cost."""
    parts = parts_of(shown.melds, shown.laid_off, tuple(sorted(shown.left)))
    below = area.height >= _ROOM_FOR_CAPTIONS
    beside = 0 if below else 52 * sum(part.meld is None for part in parts)
    sizes = [len(part.cards) for part in parts]
    spread = Spread.fitting(sizes, area.width - 24 - beside, area.height - 2 - (_CAPTION + 6) * below, 0.45)
    top, x = area.centery - (spread.height + _CAPTION * below) / 2, area.left
    for part, size in zip(parts, sizes, strict=True):
        width = spread.width_of([size])
        x = area.right - width - 6 if part.costly else x + 52 * (not below and part.meld is None)
        _draw_part(ui, part, spread, x + width / 2, top, rules, below)
        if not below and part.meld is None:
            colour = theme.BAD if part.costly else theme.MUTED
            ui.text(part.caption, (x - 7, area.centery), theme.SMALL.tinted(colour), "right", 48)
        x += width + spread.gap


def preview(view: RummyView, move: Call | LayDown) -> Illustration:
    laid_off = (
        tuple(card for each in move.lay_offs for card in each.cards) if isinstance(move, LayDown) else ()
    )
    parts = parts_of(move.melds, laid_off, without(view.hand, placed_by(move)))
    parts += [Part((move.discard,), "Discard")] if move.discard else []
    sizes = [len(part.cards) for part in parts]
    spread = Spread.fitting(sizes, 780, 112, 0.42)

    def draw(ui: Ui, area: FRect) -> None:
        for part, poses in zip(parts, spread.poses(sizes, area.centerx, area.top), strict=True):
            _draw_part(ui, part, spread, area_of(poses).centerx, area.top, view.round_rules, True)

    return Illustration(spread.width_of(sizes), spread.height + _CAPTION + 4, draw)


def _draw_part(
    ui: Ui, part: Part, spread: Spread, centre: float, top: float, rules: RoundRules, captioned: bool
) -> None:
    poses = spread.poses([len(part.cards)], centre, top)[0]
    labels = stand_in_labels(part.meld, rules) if part.meld else [""] * len(poses)
    area = area_of(poses)
    if part.costly:
        ui.box(area.inflate(6, 6), theme.CLEAR, 6, theme.BAD, 1.5)
    for card, pose, label in zip(part.cards, poses, labels, strict=True):
        ui.card(card, pose.centre, pose.height, rules.is_wild(card))
        if label and pose.height >= _SMALLEST_TAGGED:
            draw_stands_for(ui, label, pose)
    if captioned:
        colour = theme.GOOD if part.meld else theme.BAD if part.costly else theme.MUTED
        ui.text(
            part.caption,
            (centre, area.bottom + 13),
            theme.SMALL.tinted(colour),
            "centre",
            area.width + spread.gap - 2,
        )
