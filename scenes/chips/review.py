"""The chip games in Review: every hand face up around the four rows."""

import math
from typing import cast

from pygame import FRect

from game.chips.events import Anted, Settled
from game.chips.view import ChipView
from game.match import Match
from scenes.chips import words
from scenes.chips.middle import card_slots, draw_places, middle_of
from scenes.chips.news import draw_news
from scenes.review import board
from scenes.review.board import Spotlight, draw_seat, hand_slots, mover
from scenes.rummy.spread import Spread
from scenes.ui import Ui

_MIDDLE_SHARE = 0.56


class Board(board.Board):
    def sentence(self, moment: Match) -> str:
        """The antes in brief. What each loser pays at the end is in the news beside the rows."""
        told = [event.tell(self.names) for event in moment.events if not isinstance(event, Anted | Settled)]
        return " ".join([*told, *words.antes(moment.events, self.names)[:1]])

    def draw(self, ui: Ui, area: FRect, moment: Match, spotlight: Spotlight | None) -> None:
        view = cast(ChipView, moment.public)
        places, band = self.seating(area, math.ceil(view.seats / 2), area.height * _MIDDLE_SHARE)
        middle = middle_of(band, view)
        draw_places(ui, middle, view)
        draw_news(ui, middle.left, words.news(view, self.names))
        slots = card_slots(middle, view)
        for seat, place in places.items():
            note = words.pile_label(view.piles[seat])
            room = draw_seat(ui, place, self.sitting.players[seat], note, seat == mover(moment))
            if hand := view.in_order(view.left[seat] if view.left else moment.view(seat).hand):
                spread = Spread.fitting([len(hand)], room.width, room.height, 0.8)
                top = room.centery - spread.height / 2
                slots += hand_slots(seat, hand, spread.poses([len(hand)], room.centerx, top)[0])
        self.sprites.draw(ui, slots, middle.stock)
