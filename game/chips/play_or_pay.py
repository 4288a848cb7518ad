"""Play or Pay: one suit at a time, upwards and round the corner, one card a turn."""

from typing import ClassVar, Self

from game.chips.state import ChipState
from game.chips.view import ChipView
from game.core.cards import KING, SUITS, Card, Cards
from game.text.messages import Message, msg


class PlayOrPayView(ChipView, frozen=True, kw_only=True):
    introduction: ClassVar[tuple[Message, ...]] = (
        msg("A suit starts with any card and climbs one card a turn, with the ace after the king."),
        msg("Play the next card if you hold it, or pay a chip to the pot."),
        msg("Whoever finishes a suit starts the next, and the first player out takes the pot."),
    )

    def places_in(self, suit: str) -> Cards:
        """A row runs from the card that started it."""
        places = super().places_in(suit)
        first = next((card.rank - 1 for card in self.played[::KING] if card.suit == suit), 0)
        return places[first:] + places[:first]

    def place_of(self, card: Card) -> tuple[int, int]:
        if any(first.suit == card.suit for first in self.played[::KING]):
            return super().place_of(card)
        return SUITS.index(card.suit), 0

    def choice_prompt(self) -> Message:
        return msg("Start a suit with any card")

    def why_not(self, card: Card) -> Message:
        needed = self.wanted[0].label
        if self.playable:
            return msg("The {card} comes next, and you hold it.", card=needed)
        return msg("The {card} comes next. You do not hold it, so pay 1.", card=needed)


class PlayOrPayState(ChipState[PlayOrPayView], frozen=True, kw_only=True):
    view_type: ClassVar[type[ChipView]] = PlayOrPayView

    def follow(self, seat: int, card: Card) -> Self:
        if len(self.public.played) % KING == 0:
            return self.with_public(wanted=())
        return self.with_public(
            turn=self.public.left_of(seat), wanted=(Card(card.rank % KING + 1, card.suit),)
        )
