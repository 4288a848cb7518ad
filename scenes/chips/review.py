"""The chip games in Review: every hand face up around the middle."""

from itertools import groupby

from pygame import FRect

from game.analysis.review import Position
from game.chips import captions
from game.chips.events import Anted, Settled
from game.chips.moves import Play
from game.chips.view import ChipView
from game.core.cards import DECK, SUITS, Cards, without
from game.core.interface import Move
from game.text.messages import Text, context_msg, msg, sentences
from scenes import theme
from scenes.chips.layout import places_in
from scenes.chips.middle import card_slots, draw_ghosts, draw_stakes, draw_stops
from scenes.core.ui import Ui
from scenes.table.board import GAP, Board, Highlight, MoveSummary, draw_seat, draw_tags, hand_slots
from scenes.table.layout import grid
from scenes.table.slots import Slot
from scenes.table.spread import STRIP, Spread
from scenes.widgets.panels import printed_box

_DEAD_HAND, _MOST_IN_A_ROW = 170, 4


class ChipBoard(Board[ChipView]):
    def sentence(self, position: Position[ChipView]) -> Text:
        """The antes in brief, and not what each loser pays, which would take a line for every seat."""
        told = [event.tell(self.names) for event in position.events if not isinstance(event, Anted | Settled)]
        return sentences(*told, *captions.antes(position.events, self.names)[:1])

    def move_summary(self, view: ChipView, move: Move) -> MoveSummary:
        assert isinstance(move, Play)  # paying is never a choice
        return MoveSummary(context_msg("button", "Play the {card}", card=move.card.label), move.card, False)

    def draw(
        self, ui: Ui, area: FRect, position: Position[ChipView], highlight: Highlight[ChipView] | None
    ) -> None:
        view = position.public
        places, band = _places(area, self.seats_from(highlight))
        dead = FRect(band.topleft, (_DEAD_HAND if view.dead else 0, band.height))
        middle = places_in(
            FRect(dead.topright, (band.width - dead.width, band.height)).inflate(-16, -8), view
        )
        draw_stakes(ui, middle, view, self.sitting.players)
        draw_ghosts(ui, middle)
        slots = card_slots(middle, view)
        if view.dead:
            slots += _draw_dead_hand(ui, dead, view.in_order(_dead_hand(position)))
        lit = highlight.decision.seat if highlight else position.mover
        for seat, place in places.items():
            note = captions.pile_label(view.piles[seat])
            room = draw_seat(ui, place, self.sitting.players[seat], note, seat == lit)
            slots += _in_a_row(room, seat, view.in_order(position.view(seat).hand))
        tags = []
        for move, mark, text, colour in highlight.marked_moves() if highlight else ():
            at = next(at for at, slot in enumerate(slots) if slot.card and move == Play(slot.card))
            slots[at], card = slots[at]._replace(mark=mark), slots[at].pose.area
            tags.append((card.left + card.width * STRIP / 2, card.bottom - 2, text, colour))
        self.sprites.draw(ui, slots, middle.stock, lambda: draw_stops(ui, middle))
        draw_tags(ui, tags)


def _places(area: FRect, seats: list[int]) -> tuple[dict[int, FRect], FRect]:
    """A row above the middle and one below, clockwise. The first seat has the lower to itself if it can."""
    above = min(len(seats) - 1, _MOST_IN_A_ROW)
    below = len(seats) - above
    upper = area.move_to(height=area.height * 0.21)
    lower = area.move_to(height=area.height * (0.29 if below == 1 else 0.21)).move_to(bottom=area.bottom)
    first, *others = grid(lower, below, below, GAP)
    cells = [first, *grid(upper, above, above, GAP), *reversed(others)]
    middle = FRect(area.left, upper.bottom + GAP, area.width, lower.top - upper.bottom - 2 * GAP)
    return dict(zip(seats, cells, strict=True)), middle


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
