"""Fan Tan: each row starts from its seven and grows both ways."""

from typing import ClassVar, Self

from game.chips.state import ChipState
from game.chips.view import ChipView
from game.core.cards import RANKS, SUITS, Card, Cards
from game.text.messages import Message, msg

SEVEN = 7


def opened_by(card: Card) -> Cards:
    """The cards that can be played once `card` is down."""
    neighbours = (Card(rank, card.suit) for rank in (card.rank - 1, card.rank + 1) if rank in RANKS)
    return tuple(each for each in neighbours if is_beyond(each, card))


def is_beyond(card: Card, gate: Card) -> bool:
    """Whether `card` cannot be played until `gate` has been."""
    if card.suit != gate.suit:
        return False
    return SEVEN <= gate.rank < card.rank or card.rank < gate.rank <= SEVEN


class FanTanView(ChipView, frozen=True, kw_only=True):
    introduction: ClassVar[tuple[Message, ...]] = (
        msg("Each suit starts with its seven, and builds down to the ace and up to the king."),
        msg("Play one card a turn if you can, or pay a chip to the pot."),
        msg("The first player out takes the pot."),
    )
    one_suit_at_a_time: ClassVar[bool] = False

    @property
    def needs_curtain(self) -> bool:
        """Any play does: going without would tell the others that just one card fits."""
        return bool(self.playable)

    def choice_prompt(self) -> Message:
        return msg("Play a card that fits a row") if self.played else msg("Start a row with a seven")

    def why_not(self, card: Card) -> Message:
        gate = next(wanted for wanted in self.wanted if is_beyond(card, wanted))
        if gate.rank == SEVEN:
            return msg("That row has to start with the {card}.", card=gate.label)
        return msg(
            "The {card} has to wait: that row needs the {needed} first.", card=card.label, needed=gate.label
        )


class FanTanState(ChipState[FanTanView], frozen=True, kw_only=True):
    view_type: ClassVar[type[ChipView]] = FanTanView
    first_wanted: ClassVar[Cards] = tuple(Card(SEVEN, suit) for suit in SUITS)

    def is_lead(self, card: Card) -> bool:
        return card.rank == SEVEN

    def follow(self, seat: int, card: Card) -> Self:
        wanted = self.public.wanted
        at = wanted.index(card)
        wanted = wanted[:at] + opened_by(card) + wanted[at + 1 :]
        return self.with_public(turn=self.public.left_of(seat), wanted=wanted)
