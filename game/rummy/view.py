"""What one seat knows of a round of rummy, and what it may do."""

from msgspec import Struct

from game.cards import Card, Cards, rank_label, without
from game.interface import Move, View
from game.rummy.melds import FULL_SET, Meld
from game.rummy.moves import DRAW, TAKE, Call, Discard, LayDown, placed_by
from game.rummy.rules import RoundRules, RummyRules
from game.rummy.solver import solve, solve_with_discard


class Shown(Struct, frozen=True):
    """A hand as its player laid it down."""

    melds: tuple[Meld, ...]
    laid_off: Cards
    left: Cards
    points: int


class RummyView(View, frozen=True, kw_only=True):
    rules: RummyRules
    shown: tuple[Shown | None, ...]
    stock: int = 0
    pile: Cards = ()  # the discard pile, top last
    turns: int = 0  # turns completed this round
    has_drawn: bool = False
    taken: Card | None = None  # what the player in turn took from the pile
    caller: int | None = None
    melds: tuple[Meld, ...] = ()  # on the table, with their lay-offs; the caller's come first

    @property
    def hand_size(self) -> int:
        """The size of this round's deal, or before any deal, of the first."""
        return self.rules.hand_sizes[max(self.round, 1) - 1]

    @property
    def round_rules(self) -> RoundRules:
        return self.rules.for_hand_size(self.hand_size)

    @property
    def wilds_by_round(self) -> tuple[str, ...]:
        return tuple(rank_label(self.rules.for_hand_size(size).wild_rank) for size in self.rules.hand_sizes)

    @property
    def is_last_turn(self) -> bool:
        return self.caller is not None

    def lays_in_middle(self, seat: int) -> bool:
        """Whether that seat's melds go in the middle of the table, or else stay in front of it."""
        return seat == self.caller or (self.is_last_turn and self.rules.lay_offs == "any")

    @property
    def middle_melds(self) -> tuple[Meld, ...]:
        """The caller's melds, and any others that take lay-offs."""
        called = None if self.caller is None else self.shown[self.caller]
        if called is None:
            return ()
        return self.melds if self.rules.lay_offs == "any" else self.melds[: len(called.melds)]

    @property
    def open_melds(self) -> tuple[Meld, ...]:
        """The melds that take lay-offs. They keep their numbers from `melds`."""
        return () if self.rules.lay_offs == "none" else self.middle_melds

    @property
    def pile_is_frozen(self) -> bool:
        return self.is_last_turn and self.rules.frozen_pile

    @property
    def can_draw(self) -> bool:
        return not self.has_drawn and (self.stock > 0 or len(self.pile) > 1)

    @property
    def can_take(self) -> bool:
        return not self.has_drawn and bool(self.pile) and not self.pile_is_frozen

    @property
    def nothing_to_draw(self) -> bool:
        return not (self.has_drawn or self.can_draw or self.can_take)

    @property
    def too_early_to_call(self) -> bool:
        return not self.rules.first_turn_call and self.turns < self.seats

    @property
    def only_a_run_goes_out(self) -> bool:
        """Five cards are too many for a set, and too few for two melds."""
        return self.hand_size == FULL_SET + 1 and self.rules.caller_discards and not self.rules.big_sets

    @property
    def must_keep(self) -> Card | None:
        """The card that may not be thrown back, except to call. A hand of nothing else is excused."""
        if self.rules.throw_back or all(card == self.taken for card in self.hand):
            return None
        return self.taken

    def discards(self) -> list[Card]:
        """The different cards that may be discarded without calling."""
        return [card for card in dict.fromkeys(self.hand) if card != self.must_keep]

    def may_discard(self, card: Card) -> bool:
        """Whether a card in the hand may be thrown now, without calling."""
        return self.has_drawn and card != self.must_keep

    def may_end_without_discard(self, left: Cards) -> bool:
        """Whether a last turn that leaves those cards over may skip its draw and its discard."""
        return self.nothing_to_draw or (self.rules.last_turn_shortcut and not left)

    def cost_of(self, move: LayDown) -> int:
        """What the cards that `move` leaves in the hand would score."""
        return self.round_rules.cost(without(self.hand, placed_by(move)))

    @property
    def time_to_call(self) -> bool:
        """Whether a call could be made at this point of the turn, given the cards for it."""
        return self.has_drawn and not (self.is_last_turn or self.too_early_to_call)

    def best_call(self) -> Call | None:
        """A way to call "Pay Me" now, if there is one."""
        if not self.time_to_call:
            return None
        best = solve_with_discard(self.hand, self.round_rules)
        if best.points and not self.rules.caller_discards:
            best = solve(self.hand, self.round_rules)
        return None if best.points else Call(best.melds, best.discard)

    def best_lay_down(self) -> LayDown | None:
        """The cheapest way to end this last turn now, or None if a card must be drawn first."""
        if not self.is_last_turn:
            return None
        best = solve(self.hand, self.round_rules, self.open_melds)
        if not (self.nothing_to_draw or (self.rules.last_turn_shortcut and not best.points)):
            if not self.has_drawn:
                return None
            best = solve_with_discard(self.hand, self.round_rules, self.open_melds, keep=self.must_keep)
        return LayDown(best.melds, best.lay_offs, best.discard)

    def turn_moves(self) -> list[Move]:
        moves: list[Move] = [*[DRAW] * self.can_draw, *[TAKE] * self.can_take]
        if self.has_drawn and not self.is_last_turn:
            moves += map(Discard, self.discards())
        ending = self.best_lay_down() or self.best_call()
        return [*moves, ending] if ending else moves
