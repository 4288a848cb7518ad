"""The chip games in Review: every hand face up around the middle."""

import math
from itertools import groupby

from pygame import FRect

from game.analysis.review import Position
from game.chips import captions
from game.chips.events import Anted, Settled
from game.chips.view import ChipView
from game.core.cards import DECK, SUITS, Cards, without
from game.text.messages import Text, msg, sentences
from scenes import theme
from scenes.chips.layout import places_in
from scenes.chips.middle import card_slots, draw_places, draw_stakes, draw_stops
from scenes.core.ui import Ui
from scenes.table.board import Board, Highlight, draw_seat, hand_slots
from scenes.table.slots import Slot
from scenes.table.spread import Spread
from scenes.widgets.panels import printed_box

_MIDDLE_SHARE, _DEAD_HAND = 0.56, 170


class ChipBoard(Board[ChipView]):
    def sentence(self, position: Position[ChipView]) -> Text:
        """The antes in brief, and not what each loser pays, which would take a line for every seat."""
        told = [event.tell(self.names) for event in position.events if not isinstance(event, Anted | Settled)]
        return sentences(*told, *captions.antes(position.events, self.names)[:1])

    def draw(
        self, ui: Ui, area: FRect, position: Position[ChipView], highlight: Highlight[ChipView] | None
    ) -> None:
        view = position.public
        places, band = self.places(area, math.ceil(view.seats / 2), area.height * _MIDDLE_SHARE)
        dead = FRect(band.topleft, (_DEAD_HAND if view.dead else 0, band.height))
        middle = places_in(
            FRect(dead.topright, (band.width - dead.width, band.height)).inflate(-16, -8), view
        )
        draw_stakes(ui, middle, view, self.sitting.players)
        draw_places(ui, middle)
        slots = card_slots(middle, view)
        if view.dead:
            slots += _draw_dead_hand(ui, dead, view.in_order(_dead_hand(position)))
        for seat, place in places.items():
            note = captions.pile_label(view.piles[seat])
            room = draw_seat(ui, place, self.sitting.players[seat], note, seat == position.mover)
            slots += _in_a_row(room, seat, view.in_order(position.view(seat).hand))
        self.sprites.draw(ui, slots, middle.stock, lambda: draw_stops(ui, middle))


def _dead_hand(position: Position[ChipView]) -> Cards:
    """Whatever is neither played nor held."""
    view = position.public
    return without(
        DECK, [*view.played, *(card for seat in range(view.seats) for card in position.view(seat).hand)]
    )


def _draw_dead_hand(ui: Ui, area: FRect, cards: Cards) -> list[Slot]:
    """A row for each suit that it holds."""
    printed_box(ui, area)
    ui.text(msg("Dead hand"), (area.centerx, area.top + 15), theme.LABEL, "centre", area.width - 12)
    tall, slots = (area.height - 32) / len(SUITS), []
    rows = [tuple(suit) for _, suit in groupby(cards, lambda card: card.suit)]
    top = area.top + 30 + tall * (len(SUITS) - len(rows)) / 2
    for row, suit in enumerate(rows):
        slots += _in_a_row(FRect(area.left + 6, top + tall * row, area.width - 12, tall - 4), None, suit)
    return slots


def _in_a_row(room: FRect, seat: int | None, cards: Cards) -> list[Slot]:
    spread = Spread.fitting([len(cards)], room.width, room.height, 0.8)
    return hand_slots(
        seat, cards, spread.poses([len(cards)], room.centerx, room.centery - spread.height / 2)[0]
    )
