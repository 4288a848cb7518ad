"""Cards and chips as illustrations, away from the table."""

import math
from collections.abc import Sequence
from datetime import date

from pygame import FRect

from assets import chips, deck
from game.core.cards import JOKER, Card, read_cards
from game.core.rule_schema import Example, RuleSchema
from game.text.dates import SHORT_MONTHS
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.cache import cached
from scenes.paint.canvas import Point, around
from scenes.paint.reuse import reused
from scenes.widgets.choices import badge

_chip = cached(chips.chip)
_OVERLAP = 0.31  # how far apart cards lie, as a share of their height
_VERDICT = 20
_A_STACK, _MOST_STACKS = 10, 5


def fan(
    ui: Ui, cards: Sequence[Card | None], centre: Point, height: float, wilds: Sequence[Card] = ()
) -> None:
    radius, step = height * 1.25, 12 if len(cards) < 5 else 10
    x, y = centre[0], centre[1] + radius  # the point that it opens about
    for index, card in enumerate(cards):
        angle = step * (index - (len(cards) - 1) / 2)
        at = x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))
        ui.card(card, at, height, card in wilds, angle)


@reused
def chip_stack(ui: Ui, foot: Point, width: float, count: int, colour: chips.Colour) -> None:
    for level in range(count):
        ui.image(_chip(ui.px(width), colour), (foot[0], foot[1] - level * width * chips.THICKNESS))


def draw_coin(ui: Ui, centre: Point, size: float) -> None:
    face, rim, shine = theme.COPPER
    ui.box(around(centre, size, size), face, size / 2, rim, size / 12)
    ui.box(around(centre, size * 0.58, size * 0.58), theme.CLEAR, size * 0.29, shine, size / 14)


def cover(ui: Ui, schema: RuleSchema, centre: Point, height: float) -> None:
    """The picture that stands for a game."""
    x, y = centre
    fan(ui, read_cards(schema.cover), (x - height * 0.22 if schema.chips else x, y), height, (JOKER,))
    if schema.chips:
        chip_stack(ui, (x + height * 0.82, y + height * 0.3), height * 0.45, 6, "blue")
        chip_stack(ui, (x + height * 0.52, y + height * 0.42), height * 0.45, 3, "red")


def faces(emblems: tuple[str, str, str], ui: Ui, centre: Point, height: float) -> None:
    """Three players, with the middle one in front."""
    (left, middle, right), (x, y) = emblems, centre
    ui.emblem(left, (x - height * 0.74, y + height * 0.08), height * 0.84)
    ui.emblem(right, (x + height * 0.74, y + height * 0.08), height * 0.84)
    ui.emblem(middle, centre, height)


def score_pad(ui: Ui, centre: Point, height: float) -> None:
    """A few rounds in pencil, lying on some cards."""
    x, y = centre
    fan(ui, [None, None], (x + height * 0.5, y), height * 0.82)
    leaf = around((x - height * 0.2, y), height, height)
    ui.slip(leaf)
    ui.box(leaf.move_to(height=height * 0.16), theme.RIBBON[1], 3)
    ui.box(FRect(leaf.centerx, leaf.top + height * 0.16, 1, height * 0.84), theme.RED_INK + "70", 0)
    for line, scores in enumerate(((0, 25), (10, 0), (5, 30))):
        middle = leaf.top + height * (0.3 + 0.27 * line)
        ui.rule(leaf.left, leaf.right, middle + height * 0.135, theme.ON_PAPER[theme.LINE])
        for side, score in zip((-1, 1), scores, strict=True):
            style = theme.Style("serif-bold", height * 0.22 / ui.pen.text_scale, theme.BLUE_INK)
            ui.text(str(score), (leaf.centerx + side * height / 4, middle), style, "centre")


def calendar_leaf(ui: Ui, day: date, centre: Point, size: float) -> None:
    leaf = around(centre, size * 0.92, size)
    ui.slip(leaf)
    band = FRect(leaf.topleft, (leaf.width, size * 0.29))
    ui.box(band, theme.RIBBON[1], 3)
    ui.text(
        ui.word(SHORT_MONTHS[day.month - 1]).upper(),
        band.center,
        theme.Style("bold", size * 0.2, theme.IVORY),
        "centre",
        band.width,
    )
    number = theme.Style("serif-bold", size * 0.54, theme.PENCIL)
    ui.text(str(day.day), (leaf.centerx, band.bottom + size * 0.34), number, "centre")


def verdict(ui: Ui, allowed: bool, centre: Point, size: float) -> None:
    """A tick or a cross."""
    icon, colour = ("check", theme.GOOD) if allowed else ("cross", theme.BAD)
    with ui.on_paper(False):  # or its dark sign would be on dark ink
        badge(ui, centre, icon, colour, size)


def examples(ui: Ui, shown: Sequence[Example], area: FRect) -> float:
    """Groups of cards at the right of `area`, ticked or crossed if judged. Returns the width left free."""
    height, right = area.height, area.right
    for example in reversed(shown):
        if not example.cards:
            right = _pile(ui, example.chips, (right, area.bottom - height * 0.2), height * 0.42) - 12
            continue
        if example.allowed is not None:
            right -= _VERDICT * 0.7
        step = height * _OVERLAP / (2 if None in example.cards else 1)
        last = right - height * deck.ASPECT / 2
        first = last - step * (len(example.cards) - 1)
        for place, card in enumerate(example.cards):
            ui.card(card, (first + step * place, area.centery), height, card in example.wilds)
        if example.allowed is not None:
            verdict(ui, example.allowed, (right + 2, area.bottom - _VERDICT / 2), _VERDICT)
        right = first - height * deck.ASPECT / 2 - 12
    return right - area.left


def _pile(ui: Ui, count: int, corner: Point, width: float) -> float:
    """Stacks that reach left from `corner`, in rows from the back. Returns how far left."""
    right, foot = corner
    stacks = [min(_A_STACK, count - taken) for taken in range(0, count, _A_STACK)]
    for index, height in reversed(list(enumerate(stacks))):
        row, place = divmod(index, _MOST_STACKS)
        at = (right - width * (place + 0.5 + row % 2 / 2), foot - row * width * 0.12)
        chip_stack(ui, at, width, height, chips.COLOURS[index % 3])
    return right - width * (min(len(stacks), _MOST_STACKS) + (0.5 if len(stacks) > _MOST_STACKS else 0))
