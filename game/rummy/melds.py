"""Sets, runs and lay-offs: what they are, and whether one is legal as it lies."""

from functools import cache
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from game.core.cards import (
    ACE,
    HIGH_ACE,
    KING,
    Card,
    Cards,
    rank_label,
    rank_letter,
    rank_plural,
    write_cards,
)
from game.rummy.rules import RoundRules
from game.text.messages import Message, context_msg, msg

SHORTEST_MELD, LONGEST_RUN, FULL_SET = 3, 13, 4
FEWEST_NATURALS = {"two-naturals": 2, "one-natural": 1, "none": 0}

# Why each house rule refuses a meld.
REFUSALS = {
    "repeated_suits": msg("A set can't repeat a suit."),
    "big_sets": msg("A set holds four cards at most."),
    "ace_high": msg("Aces are low, so a run ends at the king."),
    "wilds_side_by_side": msg("Two wilds can't sit side by side."),
    "twos_wild": msg("Twos are not wild."),
    "half": msg("A meld can't have more wilds than naturals."),
    "two-naturals": msg("A meld needs two naturals."),
    "one-natural": msg("A meld needs one natural."),
}
TOO_SHORT = msg("A meld needs three cards.")
ROUND_THE_CORNER = msg("A run can't go round the corner.")
WILD_STAYS = msg("A wild on the table cannot be replaced.")

MeldKind = Literal["set", "run"]


class Meld(Struct, frozen=True):
    """Cards as a set or a run, which fixes what each wild stands for.

    A set has a rank and no suit. A run has a suit, the rank it starts from, and cards from low to high.
    """

    kind: MeldKind
    rank: int
    suit: str
    cards: Cards

    def __str__(self) -> str:
        return f"{self.kind} {rank_letter(self.rank)}{self.suit}: {write_cards(self.cards)}"

    @property
    def top(self) -> int:
        """The rank a run ends on; 14 for a high ace."""
        return self.rank + len(self.cards) - 1

    @property
    def label(self) -> Message:
        if self.kind == "run":
            return msg("Run {low}–{high}", low=rank_label(self.rank), high=rank_label(self.top))
        if ACE < self.rank <= 10:
            return context_msg("ranks 2 to 10, in digits", "Set of {number}s", number=self.rank)
        return msg("Set of {ranks}", ranks=rank_plural(self.rank))

    def stands_for(self, place: int) -> Card:
        """What the card at `place` counts as. In a set that is a rank with no suit."""
        if self.kind == "set":
            return Card(self.rank, "")
        return Card(ACE if self.rank + place == HIGH_ACE else self.rank + place, self.suit)

    def stand_ins(self, rules: RoundRules) -> tuple[bool, ...]:
        """For each card, whether it stands in for another, as against being itself."""
        if self.kind == "run":
            return tuple(card != self.stands_for(place) for place, card in enumerate(self.cards))
        repeats = rules.house.repeated_suits
        return tuple(
            card.rank != self.rank or (not repeats and card in self.cards[:place])
            for place, card in enumerate(self.cards)
        )


class LayOff(Struct, frozen=True):
    """Cards added to the table's meld number `onto`, each side from low to high. A set has only `above`."""

    onto: int
    below: Cards = ()
    above: Cards = ()

    def __str__(self) -> str:
        return " ".join([f"onto {self.onto}:", *map(str, self.below), "*", *map(str, self.above)])

    @property
    def cards(self) -> Cards:
        return self.below + self.above

    def added_to(self, meld: Meld) -> Meld:
        if meld.kind == "set":
            return Meld("set", meld.rank, "", meld.cards + self.cards)
        return Meld("run", meld.rank - len(self.below), meld.suit, self.below + meld.cards + self.above)


def fault(meld: Meld, rules: RoundRules) -> Message | None:
    """Why `meld` is not legal as it lies, or None if it is."""
    if len(meld.cards) < SHORTEST_MELD:
        return TOO_SHORT
    shape = _set_fault(meld, rules) if meld.kind == "set" else _run_fault(meld, rules)
    if shape:
        return shape
    stand_ins = meld.stand_ins(rules)
    wilds, limit = sum(stand_ins), rules.house.wild_limit
    if len(meld.cards) - wilds < (wilds if limit == "half" else FEWEST_NATURALS[limit]):
        return REFUSALS[limit]
    if meld.kind == "run" and not rules.house.wilds_side_by_side and any(map(all, pairwise(stand_ins))):
        return REFUSALS["wilds_side_by_side"]
    return None


def _set_fault(meld: Meld, rules: RoundRules) -> Message | None:
    plain = [card for card in meld.cards if not rules.is_wild(card)]
    for card in plain:
        if card.rank != meld.rank:
            return _not_in_set(card, meld.rank)
    if not rules.house.repeated_suits and len(set(plain)) < len(plain):
        return REFUSALS["repeated_suits"]
    if not rules.house.big_sets and len(meld.cards) > FULL_SET:
        return REFUSALS["big_sets"]
    return None


def _run_fault(meld: Meld, rules: RoundRules) -> Message | None:
    if meld.rank < ACE or meld.top > HIGH_ACE or len(meld.cards) > LONGEST_RUN:
        return ROUND_THE_CORNER
    if meld.top > KING and not rules.house.ace_high:
        return REFUSALS["ace_high"]
    for place, card in enumerate(meld.cards):
        if card != meld.stands_for(place) and not rules.is_wild(card):
            return _out_of_place(card, meld.stands_for(place))
    return None


# These two are cached because the search for melds meets the same faults again and again.
@cache
def _not_in_set(card: Card, rank: int) -> Message:
    return msg("The {card} does not belong in a set of {ranks}.", card=card.label, ranks=rank_plural(rank))


@cache
def _out_of_place(card: Card, needed: Card) -> Message:
    return msg(
        "The {card} is out of place: the run needs the {needed}.", card=card.label, needed=needed.label
    )
