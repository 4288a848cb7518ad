"""The shared table's parts, moved to make room for four rows of cards and everyone's chips."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes import theme
from scenes.table.layout import Layout, SeatPlace, table_layout

_WIDEST_PILE = 62


class ChipLayout(NamedTuple):
    table: Layout
    piles: dict[int, FRect]  # of the seats across the table
    own_pile: FRect

    def pile(self, seat: int) -> FRect:
        return self.piles.get(seat, self.own_pile)


@lru_cache(maxsize=4)
def chip_layout(width: float, height: float, across: tuple[int, ...], open_hands: bool) -> ChipLayout:
    usual = table_layout(width, height, across)
    buttons, spare = usual.buttons, min(160, height - theme.SMALLEST[1])
    margin = (height - theme.SMALLEST[1] - spare) / 2

    def above(bottom: float, tall: float) -> FRect:
        return FRect(buttons.left, bottom - tall, buttons.width, tall)

    hand = above(buttons.top - 8 - margin - spare * 0.06, 98 + spare * 0.25)
    prompt = above(hand.top - 10 - spare * 0.08, 30)
    seats, piles = {}, {}
    tall = (66 if open_hands else 46) + spare * 0.2
    for seat, place in usual.seats.items():
        plaque = place.plaque.move_to(top=usual.bar.bottom + 5 + margin + spare * 0.06)
        room = FRect(place.cards.left, plaque.bottom + 4, place.cards.width, tall)
        seats[seat], piles[seat] = _seat(plaque, room, open_hands)
    top = usual.bar.bottom + 52 + tall + margin + spare * 0.1
    bottom = prompt.top - 5 - spare * 0.04
    own_plaque = usual.own_plaque.move_to(center=(buttons.centerx - 14, buttons.centery))
    table = usual._replace(
        seats=seats,
        middle=above(bottom, bottom - top),
        prompt=prompt,
        own_plaque=own_plaque,
        hand=hand,
        front=above(hand.bottom + 4, hand.bottom - prompt.top - 4),
        remark=prompt,
    )
    return ChipLayout(table, piles, FRect(own_plaque.right + 8, own_plaque.top, _WIDEST_PILE, 40))


def _seat(plaque: FRect, room: FRect, open_hands: bool) -> tuple[SeatPlace, FRect]:
    """A seat's chips lie to the left of its cards."""
    room.width = min(room.width, max(room.width * 0.86, 130) if open_hands else 184)
    room.centerx = plaque.centerx
    pile = FRect(room.left, room.top, min(_WIDEST_PILE, room.width * (0.22 if open_hands else 0.32)), 40)
    # A fan of backs keeps a margin under itself, which this table cannot spare.
    tall = room.height + (0 if open_hands else 9)
    return SeatPlace(plaque, FRect(pile.right + 3, room.top, room.right - pile.right - 3, tall)), pile
