"""A rulebook's diagrams: groups of cards and chips, each with its verdict and caption."""

import math
from collections.abc import Sequence
from itertools import zip_longest

from pygame import FRect

from assets.chips import COLOURS
from assets.deck import ASPECT
from game.core.rule_schema import Example
from game.core.rulebook import Diagram
from scenes import theme
from scenes.core.ui import Ui
from scenes.widgets.panels import printed_box
from scenes.widgets.pictures import chip_stack, verdict
from scenes.widgets.text_layout import line_height

# As shares of a card's height.
_STEP, _GROUP_GAP, _CHIP = 0.26, 0.12, 0.42
_PADDING, _SMALLEST_CARD, _TALLEST_CARD = 10, 90, 150
_A_STACK, _MOST_STACKS = 10, 5


def least_height(ui: Ui, diagrams: Sequence[Diagram], width: float) -> float:
    return sum(_room_for_words(ui, diagrams, _shares(ui, diagrams, width))) + _SMALLEST_CARD + 2 * _PADDING


def draw_diagrams(ui: Ui, diagrams: Sequence[Diagram], area: FRect) -> None:
    """Side by side, all at the largest size that fits."""
    shares = _shares(ui, diagrams, area.width)
    above, below = _room_for_words(ui, diagrams, shares)
    fitting = min(
        (share - 2 * _PADDING) / _width(each.groups) for each, share in zip(diagrams, shares, strict=True)
    )
    height = int(min(_TALLEST_CARD, area.height - above - below - 2 * _PADDING, fitting))
    left, middle = area.left, area.centery + (above - below) / 2
    for diagram, share in zip(diagrams, shares, strict=True):
        place = FRect(left, area.top, share, area.height)
        printed_box(ui, place)
        spare = share - 2 * _PADDING - _width(diagram.groups) * height
        apart = min(spare / len(diagram.groups), height / 2) if diagram.labels else 0
        x = place.centerx - (_width(diagram.groups) * height + apart * (len(diagram.groups) - 1)) / 2
        for group, label in zip_longest(diagram.groups, diagram.labels):
            _draw_group(ui, group, x, middle, height)
            wide = _width([group]) * height
            if label:
                ui.text(label, (x + wide / 2, middle - height / 2 - above / 2), theme.SMALL, "centre")
            end, x = x + wide, x + wide + _GROUP_GAP * height + apart
        if diagram.allowed is not None:
            verdict(ui, diagram.allowed, (end - 7, middle + height / 2 - 8), 28)
        words = FRect(left + 6, middle + height / 2 + 9, share - 12, below)
        ui.paragraph(diagram.caption, words, theme.LABEL, "centre")
        left = place.right + theme.GAP


def _shares(ui: Ui, diagrams: Sequence[Diagram], width: float) -> list[float]:
    """Each one's width, which goes by its cards, or by its words if those need more."""
    wanted = [
        2 * _PADDING
        + max(
            _width(each.groups) * _SMALLEST_CARD,
            ui.text_width(each.caption, theme.LABEL) * 0.6,
            sum(ui.text_width(label, theme.SMALL) + 12 for label in each.labels),
        )
        for each in diagrams
    ]
    return [(width - theme.GAP * (len(diagrams) - 1)) * each / sum(wanted) for each in wanted]


def _room_for_words(ui: Ui, diagrams: Sequence[Diagram], shares: Sequence[float]) -> tuple[float, float]:
    """Above the cards, and below them."""
    above = line_height(ui, theme.SMALL) + 2 if any(each.labels for each in diagrams) else 0
    pairs = zip(diagrams, shares, strict=True)
    return above, 8 + max(ui.paragraph_height(each.caption, share - 12, theme.LABEL) for each, share in pairs)


def _stacks(chips: int) -> list[int]:
    tall = max(_A_STACK, math.ceil(chips / _MOST_STACKS))
    return [min(tall, chips - taken) for taken in range(0, chips, tall)]


def _width(groups: Sequence[Example]) -> float:
    each = [
        ASPECT + _STEP * (len(group.cards) - 1) if group.cards else _CHIP * len(_stacks(group.chips))
        for group in groups
    ]
    return sum(each) + _GROUP_GAP * (len(each) - 1)


def _draw_group(ui: Ui, group: Example, left: float, middle: float, height: float) -> None:
    for place, card in enumerate(group.cards):
        ui.card(card, (left + height * (ASPECT / 2 + _STEP * place), middle), height, card in group.wilds)
    for place, count in enumerate(_stacks(group.chips)):
        foot = (left + height * _CHIP * (place + 0.5), middle + height * 0.32)
        chip_stack(ui, foot, height * _CHIP * 0.96, min(count, _A_STACK + 4), COLOURS[place % 3])
