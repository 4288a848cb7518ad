"""Where the parts of a table are, for a size of window and a number of seats."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes import theme

_WIDEST = 1240
_EDGE = 22
_WIDEST_SEAT = 350
_WIDEST_PLAQUE = 168
_PLAQUE_HEIGHT = 40


class SeatPlace(NamedTuple):
    plaque: FRect
    cards: FRect


class Layout(NamedTuple):
    """From top to bottom. The rectangles are shared between frames, so copy one before changing it."""

    bar: FRect
    seats: dict[int, SeatPlace]  # those across the table
    middle: FRect
    prompt: FRect
    own_plaque: FRect
    hand: FRect  # the cards, and room under them for labels
    buttons: FRect
    front: FRect  # what the curtain and the banners stand over
    remark: FRect  # for a hint or a refusal


@lru_cache(maxsize=4)
def table_layout(width: float, height: float, across: tuple[int, ...]) -> Layout:
    wide = min(_WIDEST, width - 2 * _EDGE)
    left, spare = (width - wide) / 2, height - theme.SMALLEST[1]
    grown = min(spare, 120)

    def band(top: float, tall: float, share: float, growth: float = 0) -> FRect:
        return FRect(left, top + spare * share - grown * growth / 2, wide, tall + grown * growth)

    seats, prompt = band(54, 116, 0.16, 0.1), band(304, 34, 0.62)
    each = min(_WIDEST_SEAT, wide / max(1, len(across)))
    places = {}
    for number, seat in enumerate(across):
        x = width / 2 + each * (number - (len(across) - 1) / 2)
        plaque_width = min(_WIDEST_PLAQUE, each - 6)
        places[seat] = SeatPlace(
            FRect(x - plaque_width / 2, seats.top, plaque_width, _PLAQUE_HEIGHT),
            FRect(
                x - each / 2 + 4, seats.top + _PLAQUE_HEIGHT + 5, each - 8, seats.height - _PLAQUE_HEIGHT - 5
            ),
        )
    hand, buttons = band(360, 180, 0.84, 0.16), band(544, theme.BUTTON_HEIGHT, 1)
    under_labels = hand.bottom - 24
    return Layout(
        bar=band(15, 32, 0),
        seats=places,
        middle=band(178, 118, 0.42, 0.2),
        prompt=prompt.inflate(-2 * (_WIDEST_PLAQUE + 6), 0),
        own_plaque=FRect(left, prompt.top - 1, _WIDEST_PLAQUE - 8, _PLAQUE_HEIGHT),
        hand=hand,
        buttons=buttons,
        front=hand,
        remark=FRect(left + 20, under_labels, wide - 40, min(29, buttons.top - 3 - under_labels)),
    )
