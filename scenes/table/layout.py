"""Where the parts of a table are, for a size of window and a number of seats."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes import theme
from scenes.table.spread import Spread

_NAME_CARD, _LARGE_NAME_CARD = (160, 38), (200, 50)

_WIDEST, _EDGE, _MOST_GROWTH = 1280, 18, 150
_BUTTON_BAR, _PAD = 56, (152, 80)
# For each number of seats round the table, how many are at each side. The rest are along the top.
_AT_EACH_SIDE = (0, 0, 1, 1, 1, 2, 2, 2, 2)
_TOP_HEIGHTS = (14, 62, 100, 104, 104)
_TALLEST_SIDE, _REACH, _SHOWN, _SHOWN_BY_TWO, _OPEN_PAD = 240, 60, 88, 108, 410
FAN = 176  # the room for the backs of a seat that is alone at the top, and so faces the near one

Size = tuple[int, int]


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
    pad: FRect
    seats: dict[int, SeatPlace]  # those round the table
    piles: FRect
    melds: FRect
    prompt: FRect
    hand: FRect
    button_bar: FRect
    buttons: FRect
    own_name: FRect
    open_pad: FRect  # the room for the score pad, once the middle is cleared
    tallest: float = 68  # of the cards that lie face up at a seat
    aside: FRect | None = None  # free room at the left of the middle, where a seat has moved out of it

    @property
    def middle(self) -> FRect:
        return self.piles.union(self.melds)

    def lowered(self, by: float) -> "Layout":
        """A hand that has been laid down gives up some of its height to what lies above it."""
        hand, piles = self.hand, self.piles
        return self._replace(
            open_pad=FRect(piles.left, piles.top + 8, piles.width, piles.height + by - 4),
            melds=self.melds.move(0, by + 14),
            prompt=self.prompt.move(0, by),
            hand=FRect(hand.left, hand.top + by, hand.width, hand.height - by),
        )

    def opened_out(self, groups: Sequence[Sequence[int]]) -> "Layout":
        """With nothing in the middle but the score pad, up to four hands lie round it at one size.

        `groups` has the size of each group that each seat has laid down.
        """
        bar, seats, tall = self.bar, {}, _SHOWN if len(self.seats) > 1 else _SHOWN_BY_TWO
        clear = 10 if len(self.seats) > 2 else 18  # of both bars: four long hands need the room
        hand = FRect(self.hand.left, self.hand.bottom - tall - clear, self.hand.width, tall)
        far = [place.cards.top + tall + clear + 6 for place in self.seats.values() if place.in_a_row]
        top, side = max(far, default=bar.bottom), (bar.width - _OPEN_PAD) / 2 - 22
        for seat, (name, cards) in self.seats.items():
            if self.seats[seat].in_a_row:
                sizes, beside = groups[seat], name.width + 10
                wide = Spread.fitting(sizes, bar.width - beside - 24, tall, 0.5).width_of(sizes)
                room = FRect(bar.centerx + (beside - wide) / 2, cards.top + clear - 5, max(wide, FAN), tall)
                seats[seat] = SeatPlace(name.move_to(midright=(room.left - 10, room.centery)), room)
                continue
            lower = name.move_to(top=max(name.top, top + 24))
            left = bar.left + 8 if name.centerx < bar.centerx else bar.right - side - 8
            room = FRect(left, lower.bottom + 8, side, hand.top - lower.bottom - 39)
            seats[seat] = SeatPlace(lower.move_to(centerx=room.centerx), room)
        pad = FRect(bar.centerx - _OPEN_PAD / 2, top, _OPEN_PAD, hand.top - top)
        return self._replace(seats=seats, open_pad=pad, hand=hand, tallest=tall)


@lru_cache(maxsize=4)
def table_layout(width: float, height: float, round_table: tuple[int, ...], hand_height: int) -> Layout:
    """`round_table` goes clockwise from the near left. With no hand, all else is large enough for a sofa."""
    large = not hand_height
    card = _LARGE_NAME_CARD if large else _NAME_CARD
    wide = min(_WIDEST, width - 2 * _EDGE)
    left, spare = (width - wide) / 2, height - theme.SMALLEST[1]
    grown = min(spare, _MOST_GROWTH)
    apart = (spare - grown) / 3  # what a tall window has over goes between the parts
    each_side = _AT_EACH_SIDE[len(round_table)] + (large and len(round_table) == 8)
    along_top = len(round_table) - 2 * each_side
    side = card[0] + (wide + 2 * _EDGE - theme.SMALLEST[0]) * 0.17

    button_bar = FRect(0, height - _BUTTON_BAR, width, _BUTTON_BAR)
    buttons = FRect(left, button_bar.top + 8, wide, theme.BUTTON_HEIGHT)
    hand = FRect(left, 0, wide, 0 if large else round(hand_height + grown * 0.2)).move_to(
        bottom=button_bar.top - 11
    )
    top = FRect(left + side + 8, 50 + apart, wide - 2 * side - 16, _TOP_HEIGHTS[along_top] + grown * 0.2)
    top.height += 30 if large and along_top else 0
    prompt = FRect(top.left, hand.top - 40 - grown * 0.1 - apart, top.width, 34 if large else 26)
    middle = FRect(top.left, top.bottom + 7 + apart, top.width, 0)
    middle.height = prompt.top - middle.top
    piles = FRect(middle.topleft, (middle.width, round(middle.height * (0.47 if along_top > 2 else 0.51))))
    melds = FRect(middle.left, piles.bottom + 10, middle.width, middle.bottom - piles.bottom - 10)
    pad = FRect(left + wide - _PAD[0] - 2, 52, *_PAD)

    sides = FRect(left, pad.bottom + 9 + apart, side, 0)
    sides.height = prompt.bottom + 4 - sides.top
    places = [
        *reversed(_down(sides, each_side, card)),
        *_along(top, along_top, card),
        *_down(sides.move_to(right=left + wide), each_side, card),
    ]
    return Layout(
        bar=FRect(left, 17, wide, 30),
        pad=pad,
        seats=dict(zip(round_table, places, strict=True)),
        piles=piles,
        melds=melds,
        open_pad=piles.union(melds),
        prompt=prompt,
        hand=hand,
        button_bar=button_bar,
        buttons=buttons,
        own_name=FRect(0, 0, _NAME_CARD[0] - 8, _NAME_CARD[1]).move_to(center=buttons.center),
    )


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
    height = card[1] if area.width >= card[0] - 8 else _NAME_CARD[1]  # a larger face would crowd the name
    name = FRect(0, 0, min(card[0], area.width), height).move_to(midtop=area.midtop)
    return SeatPlace(
        name, FRect(area.left + 4, name.bottom + 5, area.width - 8, area.bottom - name.bottom - 5)
    )
