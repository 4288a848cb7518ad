"""Where the parts of a table are, for a size of window and a number of seats."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes import theme

NAME, SCORE = theme.Style("bold", 15, theme.INK), theme.Style("semibold", 14, theme.SOFT_PENCIL)
LARGE_NAME, LARGE_SCORE = NAME.sized(25), SCORE.sized(19)  # on the television

_WIDEST, _EDGE, _MOST_GROWTH = 1280, 18, 150
_NAME_WIDTH, _LARGE_NAME_WIDTH, _CORNER = 160, 260, 80
# For each number of seats round the table, how many are at each side. The rest are along the top.
_AT_EACH_SIDE = (0, 0, 1, 1, 1, 2, 2, 2, 3)
_TOP_HEIGHTS = (14, 62, 100, 104, 104)
_TALLEST_SIDE, _REACH = 240, 60
FAN = 176  # the room for the backs of a seat that is alone at the top, and so faces the near one

Size = tuple[float, float]


class SeatPlace(NamedTuple):
    name: FRect
    cards: FRect

    @property
    def area(self) -> FRect:
        return self.name.union(self.cards)

    @property
    def close_by(self) -> FRect:
        """As much of the room for cards as plainly belongs to this name."""
        spare = 0 if self.in_a_row else max(0, self.cards.width - self.name.width - _REACH)
        return self.cards.inflate(-spare, 0)

    @property
    def in_a_row(self) -> bool:
        """Whether the cards are beside the name, and not above or below it."""
        return self.cards.left > self.name.right


class Layout(NamedTuple):
    """From top to bottom. The rectangles are shared between frames, so copy one before changing it."""

    bar: FRect
    corner: FRect  # for a note or the dead hand, if it was asked for
    seats: dict[int, SeatPlace]  # those round the table
    piles: FRect
    melds: FRect
    prompt: FRect
    hand: FRect
    button_bar: FRect
    buttons: FRect
    own_name: FRect
    television: bool = False  # the seats are in one row, with no room for cards face up
    last_move: FRect | None = None
    aside: FRect | None = None  # free room at the left of the middle, where a seat has moved out of it

    @property
    def middle(self) -> FRect:
        return self.piles.union(self.melds)

    @property
    def cloth(self) -> FRect:
        """All that lies between the two bars."""
        top = self.bar.bottom + 8
        return FRect(self.bar.left + 2, top, self.bar.width - 4, self.button_bar.top - 8 - top)

    def right_of(self, left: float) -> "Layout":
        """With the middle, and any seat above it, moved clear of something at the left."""
        seats, middle = dict(self.seats), self.middle
        for seat, (name, cards) in self.seats.items():
            aside = max(0, left + 6 - name.left)
            seats[seat] = SeatPlace(
                name.move(aside, 0), cards.move_to(width=cards.width - aside).move(aside, 0)
            )
        middle = FRect(left, middle.top, min(middle.width, self.bar.right - left), middle.height)
        return self._replace(seats=seats).with_middle(middle)

    def with_middle(self, area: FRect, share: float = 0.51) -> "Layout":
        """The piles have that `share` of its height, above the melds."""
        piles = FRect(area.topleft, (area.width, round(area.height * share)))
        return self._replace(
            piles=piles,
            melds=FRect(area.left, piles.bottom + 10, area.width, area.bottom - piles.bottom - 10),
        )


def _bars(width: float, height: float, text_scale: float) -> Layout:
    """With nothing on the cloth."""
    wide, larger = min(_WIDEST, width - 2 * _EDGE), round(20 * (text_scale - 1))
    left, none = (width - wide) / 2, FRect()
    button_bar = FRect(0, 0, width, 56 + larger).move_to(bottom=height)
    buttons = FRect(left, button_bar.top + 8, wide, theme.BUTTON_HEIGHT + larger)
    own_name = FRect((0, 0), _name_card(text_scale)).inflate(-8, 0).move_to(center=buttons.center)
    return Layout(FRect(left, 17, wide, 30), none, {}, none, none, none, none, button_bar, buttons, own_name)


def _name_card(text_scale: float) -> Size:
    lines = sum(theme.scaled(style.size, text_scale) for style in (NAME, SCORE))
    return round(_NAME_WIDTH + 50 * (text_scale - 1)), round(lines) + 9


def _above_hand(layout: Layout, hand_height: float, text_scale: float) -> tuple[FRect, FRect]:
    """The hand, and the prompt, which is clear of a card that is raised."""
    larger = round(15 * (text_scale - 1))
    hand = FRect(layout.bar.left, layout.button_bar.top - 11 - hand_height, layout.bar.width, 0)
    hand.height = max(0, hand_height - larger)  # the labels under it take the rest
    return hand, FRect(hand.left, 0, hand.width, 26 + larger).move_to(bottom=hand.top - 20)


@lru_cache(maxsize=4)
def table_layout(
    size: Size, round_table: tuple[int, ...], hand_height: int, text_scale: float, has_corners: bool
) -> Layout:
    """`round_table` goes clockwise from the near left."""
    layout, card = _bars(*size, text_scale), _name_card(text_scale)
    left, wide, spare = layout.bar.left, layout.bar.width, size[1] - theme.SMALLEST[1]
    grown = min(spare, _MOST_GROWTH)
    apart = (spare - grown) / 3  # what a tall window has over goes between the parts
    each_side = min(_AT_EACH_SIDE[len(round_table)], 2 if has_corners else 3)
    along_top = len(round_table) - 2 * each_side
    side = card[0] + (wide + 2 * _EDGE - theme.SMALLEST[0]) * 0.17

    hand, prompt = _above_hand(layout, round(hand_height + grown * 0.2), text_scale)
    top = FRect(left + side + 8, 52 + apart, wide - 2 * side - 16, _TOP_HEIGHTS[along_top] + grown * 0.2)
    prompt = FRect(top.left, prompt.top - grown * 0.1 - apart, top.width, prompt.height)
    middle = FRect(top.left, top.bottom + 7 + apart, top.width, 0)
    middle.height = prompt.top - middle.top
    corner = FRect(left + wide - card[0] + 6, 52, card[0] - 8, _CORNER)

    sides = FRect(left, (corner.bottom + 9 if has_corners or each_side < 2 else 56) + apart, side, 0)
    sides.height = prompt.bottom + 10 - sides.top
    if text_scale > 1:  # larger text needs the whole width
        prompt, sides.height = prompt.inflate(wide - prompt.width, 0), prompt.top - sides.top
    places = [
        *reversed(_down(sides, each_side, card)),
        *_along(top, along_top, card),
        *_down(sides.move_to(right=left + wide), each_side, card),
    ]
    seats = dict(zip(round_table, places, strict=True))
    return layout._replace(corner=corner, seats=seats, prompt=prompt, hand=hand).with_middle(middle)


@lru_cache(maxsize=4)
def television_layout(size: Size, seats: int, hand_height: int, text_scale: float) -> Layout:
    """Everyone in one row, over a middle as wide as the screen. With no hand, the prompt is on the ledge."""
    layout = _bars(*size, text_scale)
    cloth = layout.cloth
    tall = round(sum(theme.scaled(each.size, text_scale) for each in (LARGE_NAME, LARGE_SCORE))) + 14
    step = min(cloth.width / seats, _LARGE_NAME_WIDTH + 40)
    places = {}
    for seat in range(seats):
        name = FRect(0, cloth.top + 2, min(_LARGE_NAME_WIDTH, step - (16 if seats <= 5 else 8)), tall)
        name.centerx = cloth.centerx + step * (seat - (seats - 1) / 2)
        places[seat] = SeatPlace(name, FRect(name.left, name.bottom + 4, name.width, 50))
    hand, prompt = _above_hand(layout, hand_height, text_scale)
    top, bottom = places[0].cards.bottom + 8, prompt.top if hand_height else cloth.bottom - 4
    prompt = prompt if hand_height else layout.buttons.inflate(-290, 0)
    middle = FRect(cloth.left, top, cloth.width, bottom - top)
    return layout._replace(seats=places, prompt=prompt, hand=hand, television=True).with_middle(middle)


def grid(area: FRect, count: int, columns: int, gap: float) -> list[FRect]:
    """Row by row, with a short last row in the middle."""
    room, cells = area.inflate(gap, gap), []
    wide, tall = room.width / columns, room.height / math.ceil(count / columns)
    for number in range(count):
        row, column = divmod(number, columns)
        left = room.centerx + wide * (column - min(columns, count - row * columns) / 2)
        cells.append(FRect(left, room.top + tall * row, wide, tall).inflate(-gap, -gap))
    return cells


def _down(area: FRect, count: int, card: Size) -> list[SeatPlace]:
    step = area.height / max(1, count)
    tall = min(_TALLEST_SIDE, step - 6)
    tops = (area.top + step * number + (step - 6 - tall) / 2 for number in range(count))
    return [_name_above(FRect(area.left, top, area.width, tall), card) for top in tops]


def _along(area: FRect, count: int, card: Size) -> list[SeatPlace]:
    if count == 1:
        name = FRect((0, 0), card).move_to(midright=(area.centerx - FAN / 2 - 10, area.centery))
        return [SeatPlace(name, FRect(name.right + 10, area.top, area.right - name.right - 10, area.height))]
    step = area.width / max(1, count)
    return [
        _name_above(FRect(area.left + step * n + 4, area.top, step - 8, area.height), card)
        for n in range(count)
    ]


def _name_above(area: FRect, card: Size) -> SeatPlace:
    name = FRect(0, 0, min(card[0], area.width), card[1]).move_to(midtop=area.midtop)
    return SeatPlace(
        name, FRect(area.left + 4, name.bottom + 5, area.width - 8, area.bottom - name.bottom - 5)
    )
