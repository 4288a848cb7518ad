"""A rulebook's diagrams: groups of cards and chips, each with its verdict and caption."""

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

# As shares of a card's height.
_STEP, _GROUP_GAP, _CHIP = 0.26, 0.12, 0.42
_PADDING, _LABEL, _CAPTION, _TALLEST_CARD = 12, 18, 46, 150
_A_STACK, _MOST_STACKS = 10, 5


def draw_diagrams(ui: Ui, diagrams: Sequence[Diagram], area: FRect) -> None:
    """Side by side, all at the largest size that fits."""
    widths = [_width(diagram.groups) for diagram in diagrams]
    room = area.width - theme.GAP * (len(diagrams) - 1)
    fitting = (room - 2 * _PADDING * len(diagrams)) / sum(widths)
    above = _LABEL if any(diagram.labels for diagram in diagrams) else 0
    height = int(min(_TALLEST_CARD, area.height - _CAPTION - above - _PADDING, fitting))
    spare = (room - height * sum(widths)) / len(diagrams)
    left, middle = area.left, area.top + (area.height - _CAPTION + above + _PADDING) / 2
    for diagram, width in zip(diagrams, widths, strict=True):
        place = FRect(left, area.top, width * height + spare, area.height)
        printed_box(ui, place)
        x = left + spare / 2
        for group, label in zip_longest(diagram.groups, diagram.labels):
            _draw_group(ui, group, x, middle, height)
            if label:
                wide = _width([group]) * height
                ui.text(label, (x + wide / 2, middle - height / 2 - 12), theme.SMALL, "centre", wide + 6)
            x += (_width([group]) + _GROUP_GAP) * height
        if diagram.allowed is not None:
            verdict(ui, diagram.allowed, (x - _GROUP_GAP * height - 7, middle + height / 2 - 8), 28)
        words = FRect(left + 6, middle + height / 2 + 9, place.width - 12, _CAPTION - 10)
        ui.paragraph(diagram.caption, words, theme.LABEL, "centre")
        left = place.right + theme.GAP


def _stacks(chips: int) -> list[int]:
    tall = max(_A_STACK, -(-chips // _MOST_STACKS))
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
