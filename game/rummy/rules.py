"""The table of house rules, and what they make of one round."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from game.core.cards import DECK, JOKER, KING, TWO, Card, Cards
from game.core.errors import BadSetup
from game.core.interface import Rules
from game.text.messages import msg

SMALLEST_DEAL, LARGEST_DEAL = 3, 15
LARGEST_HAND = LARGEST_DEAL + 1
TURNS_BEFORE_NO_CALL = 40
FACE_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)  # points, from the ace up
MOST_ROUNDS = 2 * (LARGEST_DEAL - SMALLEST_DEAL + 1)
TIE_BREAK = 1 / 16  # less than a point for all but one card of a hand, and exact in any sum

HandSize = Annotated[int, Meta(ge=SMALLEST_DEAL, le=LARGEST_DEAL)]
Points = Annotated[int, Meta(ge=0, le=100)]
WildLimit = Literal["half", "two-naturals", "one-natural", "none"]
WILD_LIMITS: tuple[WildLimit, ...] = get_args(WildLimit)  # from the strictest


class Round(NamedTuple):
    """One round of a match."""

    size: int  # of each hand
    wild_rank: int
    multiplier: int  # of its scores


def wild_rank_for(size: int) -> int:
    """The size of the deal, counted on past the king to the ace and the two."""
    return size if size <= KING else size - KING


class RummyRules(Rules, frozen=True, kw_only=True, tag="rummy"):
    """Every house rule. The defaults are Pay Me."""

    is_rated: ClassVar[bool] = True
    negotiable: ClassVar[frozenset[str]] = frozenset(
        {"twos_wild", "big_sets", "repeated_suits", "wild_limit", "wilds_side_by_side", "ace_high"}
    )

    first_hand: HandSize = 3
    last_hand: HandSize = 13
    and_back: bool = False  # after the last size, return to the first
    repeat_turning_round: bool = False  # on the way back, deal the last size a second time
    decks: Literal["pay-me", "three-thirteen"] | Annotated[int, Meta(ge=1, le=4)] = "pay-me"
    jokers: bool = True
    twos_wild: bool = True
    big_sets: bool = False
    repeated_suits: bool = False
    wild_limit: WildLimit = "half"
    wilds_side_by_side: bool = False
    ace_high: bool = False
    throw_back: bool = True
    first_turn_call: bool = True
    caller_discards: bool = True
    frozen_pile: bool = True
    last_turn_shortcut: bool = True  # a complete hand may skip its last draw or discard
    lay_offs: Literal["caller", "any", "none"] = "caller"
    rank_points: Annotated[tuple[Points, ...], Meta(min_length=13, max_length=13)] = (5,) * 7 + (10,) * 6
    joker_points: Points = 15
    wild_two_points: Points | None = 15  # None: what its rank costs
    round_wild_points: Points | None = 15
    caller_points: Annotated[int, Meta(ge=-25, le=0)] = 0
    showdown: bool = False  # the caller's melds stay face down until everyone has drawn and discarded
    dealt_call: bool = False  # a hand that melds at the start of its turn may call at once
    double_from: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None  # a round's number
    ends_at: Annotated[int, Meta(ge=25, le=1000)] | None = None  # a total
    stake: Literal["none", "card", "point", "round"] = "none"
    coin_worth: Annotated[int, Meta(ge=1, le=1000)] | None = None  # in hundredths, of no currency
    swap_wilds: bool = False  # in laying down, a natural may take its wild's place in a run on the table

    @property
    def card_values(self) -> Hashable:
        joker = self.joker_points if self.jokers else None
        two = self.wild_two_points if self.twos_wild else None
        return self.rank_points, joker, two, self.round_wild_points, self.caller_points

    def length(self, seats: int) -> Hashable:
        return self.schedule, self.ends_at

    @property
    def schedule(self) -> tuple[Round, ...]:
        """Every round of the match, in order."""
        return _schedule(self)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(each.size for each in self.schedule)

    def rounds(self, seats: int) -> int:
        return len(self.schedule)

    def deck_count(self, seats: int) -> int:
        if isinstance(self.decks, int):
            return self.decks
        most_for_one, most_for_two = (3, 6) if self.decks == "pay-me" else (2, 4)
        return 1 if seats <= most_for_one else 2 if seats <= most_for_two else 3

    def pack(self, seats: int) -> Cards:
        """Every card in play, unshuffled."""
        deck = (*DECK, JOKER, JOKER) if self.jokers else DECK
        return deck * self.deck_count(seats)

    def check(self, seats: int) -> None:
        super().check(seats)
        largest, held = max(self.hand_sizes), len(self.pack(seats))
        needed = largest * seats + 2  # an upcard, and one card of stock
        if needed > held:
            raise BadSetup(
                msg(
                    "Dealing {size} cards to {seats} players takes {needed} cards, and there are only "
                    "{held}. Add a deck, or deal fewer.",
                    size=largest,
                    seats=seats,
                    needed=needed,
                    held=held,
                )
            )

    def coins_owed(self, cards_left: int, points: int) -> int:
        """What a player pays the caller for a round."""
        return {"none": 0, "card": cards_left, "point": points, "round": 1}[self.stake]

    def for_hand_size(self, size: int) -> "RoundRules":
        return RoundRules(self, wild_rank_for(size))

    def for_round(self, number: int) -> "RoundRules":
        """`number` is from 1."""
        this = self.schedule[number - 1]
        return RoundRules(self, this.wild_rank, this.multiplier)


@lru_cache(maxsize=64)
def _schedule(rules: RummyRules) -> tuple[Round, ...]:
    step = 1 if rules.last_hand >= rules.first_hand else -1
    sizes = list(range(rules.first_hand, rules.last_hand + step, step))
    if rules.and_back:
        sizes += sizes[::-1] if rules.repeat_turning_round else sizes[-2::-1]
    doubled = rules.double_from
    return tuple(
        Round(size, wild_rank_for(size), 2 if doubled and number >= doubled else 1)
        for number, size in enumerate(sizes, 1)
    )


class RoundRules(Struct, frozen=True, cache_hash=True):
    """The house rules together with one round's wild rank: all that melds and scores depend on."""

    house: RummyRules
    wild_rank: int
    multiplier: int = 1

    @property
    def caller_points(self) -> int:
        return self.house.caller_points * self.multiplier

    @property
    def wild_ranks(self) -> tuple[int, ...]:
        """The round's rank, then twos, then 0 for jokers, as far as each is in play."""
        twos = [TWO] if self.house.twos_wild and self.wild_rank != TWO else []
        return (self.wild_rank, *twos, *([JOKER.rank] if self.house.jokers else []))

    def is_wild(self, card: Card) -> bool:
        return card.rank in (JOKER.rank, self.wild_rank) or (card.rank == TWO and self.house.twos_wild)

    def points(self, card: Card) -> int:
        """What `card` costs when it is left over."""
        house, price = self.house, None
        if card == JOKER:
            price = house.joker_points
        elif card.rank == TWO and house.twos_wild:  # their own round adds nothing to that
            price = house.wild_two_points
        elif card.rank == self.wild_rank:
            price = house.round_wild_points
        return self.multiplier * (house.rank_points[card.rank - 1] if price is None else price)

    def weight(self, card: Card) -> float:
        """Its points, plus a tie-break if it is free but stops a call, or if it costs a coin as well."""
        points = self.points(card)
        return points + TIE_BREAK if not points or self.house.stake == "card" else points

    def cost(self, cards: Cards) -> int:
        return sum(map(self.points, cards))
