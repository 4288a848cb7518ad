"""The seat of each family of games. A game that fits neither is one more entry in SEATS."""

from typing import Any

from game.chips.view import ChipView
from game.core.interface import V, View
from game.rummy.view import RummyView
from game.score_pad.view import PadView
from game.seat.chips.seat import ChipSeat
from game.seat.rummy.seat import RummySeat
from game.seat.score_pad.seat import PadSeat
from game.seat.seat import Seat

SEATS: dict[type[View], type[Seat[Any]]] = {PadView: PadSeat, RummyView: RummySeat, ChipView: ChipSeat}


def seat_type(view: V) -> type[Seat[V]]:
    return next(seat for view_type, seat in SEATS.items() if isinstance(view, view_type))
