"""Seats make room for a game that lays a row of each suit across the table."""

from pygame import FRect

from scenes.table.layout import Layout, SeatPlace

_NAME, _HOLDING, _APART = 150, 154, 40  # for two far seats in a row: the holding is chips and backs
_FAR_HEIGHT, _LOW_HEIGHT = 62, 126


def _is_far(place: SeatPlace, layout: Layout) -> bool:
    return layout.piles.left < place.name.centerx < layout.piles.right


def sides_lowered(layout: Layout) -> Layout:
    """A seat alone at each side moves down beside the hand."""
    middle, hand = layout.middle, layout.hand
    sides = {seat: at for seat, at in layout.seats.items() if not _is_far(at, layout)}
    if len(sides) != 2 or len(layout.seats) == 2:  # three players have long hands, and room to spare
        return layout
    seats = dict(layout.seats)
    for seat, (name, cards) in sides.items():
        lower = name.move_to(top=hand.bottom - _LOW_HEIGHT)
        top = lower.bottom + 5
        seats[seat] = SeatPlace(lower, FRect(cards.left, top, cards.width, hand.bottom - top))
    aside = FRect(hand.left + 6, middle.top, middle.left - hand.left - 14, middle.height)
    return layout._replace(seats=seats, hand=hand.inflate(middle.width - hand.width, 0), aside=aside)


def far_seats_in_a_row(layout: Layout) -> Layout:
    """Two of them, with their backs beside their names, if the table is wide enough."""
    piles = layout.piles
    far = {seat: at for seat, at in layout.seats.items() if _is_far(at, layout)}
    if len(far) != 2 or piles.width < 2 * (_NAME + _HOLDING) + _APART:
        return layout
    seats, left = dict(layout.seats), piles.centerx - _APART / 2 - _NAME - _HOLDING
    for seat, at in far.items():
        row = FRect(left, at.name.top, _NAME + _HOLDING, _FAR_HEIGHT)
        name = FRect(0, 0, _NAME, at.name.height).move_to(midleft=row.midleft)
        seats[seat] = SeatPlace(name, FRect(name.right + 8, row.top + 4, _HOLDING, row.height - 4))
        left = row.right + _APART
    top = row.bottom + 7
    return layout._replace(seats=seats, piles=FRect(piles.left, top, piles.width, piles.bottom - top))
