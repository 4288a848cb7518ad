"""The settings of the chip games."""

from collections.abc import Hashable
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.core.interface import Rules

FEWEST_CHIPS, MOST_CHIPS = 10, 200
MOST_HANDS = 40

Chips = Annotated[int, Meta(ge=FEWEST_CHIPS, le=MOST_CHIPS)]
Hands = Literal["each-deals", "until-broke"] | Annotated[int, Meta(ge=1, le=MOST_HANDS)]


class ChipRules(Rules, frozen=True, kw_only=True):
    """The settings that all three games have."""

    fewest_seats: ClassVar[int] = 3
    lowest_wins: ClassVar[bool] = False
    round_word: ClassVar[Literal["round", "hand"]] = "hand"

    chips: Chips = 50  # each player's pile at the start
    hands: Hands = "each-deals"

    def rounds(self, seats: int) -> int | None:
        if isinstance(self.hands, int):
            return self.hands
        return seats if self.hands == "each-deals" else None

    def length(self, seats: int) -> Hashable:
        return self.chips, self.rounds(seats)

    @property
    def card_values(self) -> Hashable:
        return self.cards_left_cost, self.short_hands_pay

    @property
    def short_hands_pay(self) -> bool:
        """Whether whoever is dealt a card fewer antes a chip more."""
        return False

    @property
    def cards_left_cost(self) -> bool:
        """Whether the first out collects a chip for each card that the others hold."""
        return True


class PotRules(ChipRules, frozen=True, kw_only=True):
    """The settings of the two games that are played for a pot."""

    short_hand_ante: bool = True
    pay_per_card: bool = True

    @property
    def short_hands_pay(self) -> bool:
        return self.short_hand_ante

    @property
    def cards_left_cost(self) -> bool:
        return self.pay_per_card


class PlayOrPayRules(PotRules, frozen=True, kw_only=True, tag="play-or-pay"):
    fewest_seats: ClassVar[int] = 2

    chips: Chips = 20
    pay_per_card: bool = False


class FanTanRules(PotRules, frozen=True, kw_only=True, tag="fan-tan"):
    pass


class MichiganRules(ChipRules, frozen=True, kw_only=True, tag="michigan"):
    pass
