"""What one seat knows of a round of rummy, and what it may do."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.cards import Card, Cards, rank_label
from game.core.errors import IllegalMove
from game.core.interface import Move, Rules, View
from game.rummy.melds import FULL_SET, Meld
from game.rummy.moves import DRAW, STAND, TAKE, Call, Discard, LayDown, Stand, left_by
from game.rummy.phases import AFTER_DRAWING, Phase
from game.rummy.rules import TURNS_BEFORE_NO_CALL, RoundRules, RummyRules
from game.rummy.solver import solve, solve_with_discard
from game.rummy.swaps import Swap, hand_after, table_after
from game.text.messages import Text, msg

_rules_of_round = lru_cache(maxsize=64)(RummyRules.for_round)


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
    phase: Phase = "draw"
    taken: Card | None = None  # what the player in turn took from the pile
    caller: int | None = None
    face_down: int = 0  # how many cards the caller has yet to show
    melds: tuple[Meld, ...] = ()  # on the table, with their lay-offs; the caller's come first

    @property
    def hand_size(self) -> int:
        """The size of this round's deal, or before any deal, of the first."""
        return self.rules.schedule[max(self.round, 1) - 1].size

    @property
    def round_rules(self) -> RoundRules:
        return _rules_of_round(self.rules, max(self.round, 1))

    @property
    def coin_worth(self) -> int | None:
        return self.rules.coin_worth

    @property
    def finished(self) -> bool:
        return super().finished or (self.turn is None and self._reaches(self.rules.ends_at))

    def scored_by(self, rules: Rules, earlier: tuple[tuple[int, ...], ...]) -> Self:
        assert isinstance(rules, RummyRules)
        scoring = RoundRules(rules, self.round_rules.wild_rank, rules.schedule[self.round - 1].multiplier)
        points = tuple(
            scoring.caller_points if seat == self.caller else scoring.cost(shown.left)
            for seat, shown in enumerate(self.shown)
            if shown
        )
        return replace(self, rules=rules, sheet=(*earlier, points), ends_after=None)

    @property
    def footnote(self) -> Text:
        if not self._reaches(self.rules.ends_at) or self.round == self.rules.rounds(self.seats):
            return ""
        return msg("A total reached {total}, which ends the match.", total=self.rules.ends_at or 0)

    def _reaches(self, total: int | None) -> bool:
        return total is not None and bool(self.sheet) and max(self.scores) >= total

    def counts_double(self, number: int) -> bool:
        schedule = self.rules.schedule
        return 1 <= number <= len(schedule) and schedule[number - 1].multiplier == 2

    def check_change(self, rules: Rules) -> None:
        assert isinstance(rules, RummyRules)
        played = list(zip(self.rules.schedule[: self.round], rules.schedule, strict=False))
        if any(old.size != new.size for old, new in played):
            raise IllegalMove(msg("That would change the size of a hand that has been played."))
        if any(old.multiplier != new.multiplier for old, new in played):
            raise IllegalMove(msg("That would change whether a round that has been played counts double."))
        highest = max((max(accumulate(points)) for points in zip(*self.sheet, strict=True)), default=0)
        if rules.ends_at is not None and highest >= rules.ends_at:
            raise IllegalMove(msg("A total has already reached {total}.", total=highest))
        super().check_change(rules)

    @property
    def wilds_by_round(self) -> tuple[str, ...]:
        return tuple(rank_label(each.wild_rank) for each in self.rules.schedule)

    @property
    def has_drawn(self) -> bool:
        return self.phase in ("discard", "last discard", "blind discard")

    @property
    def is_last_turn(self) -> bool:
        """Whether someone has called."""
        return self.phase not in ("draw", "discard")

    @property
    def is_blind(self) -> bool:
        """Whether the caller's melds are still face down."""
        return self.phase in ("blind draw", "blind discard")

    @property
    def is_mid_turn(self) -> bool:
        return self.has_drawn

    @property
    def is_final_turn(self) -> bool:
        """Whether it follows a call, or is the one after which a round with no call ends."""
        return self.is_last_turn or self.turns + 1 == TURNS_BEFORE_NO_CALL * self.seats

    @property
    def lays_down(self) -> bool:
        """Whether this turn ends with the hand on the table."""
        return self.phase in ("last draw", "last discard", "show")

    def after_drawing(self, card: Card) -> Self:
        """This seat's view as it would be with that card drawn."""
        return replace(self, hand=(*self.hand, card), phase=AFTER_DRAWING[self.phase])

    def after_swaps(self, swaps: Sequence[Swap]) -> Self:
        """This seat's view as it would be with those legal swaps made."""
        return replace(self, hand=hand_after(swaps, self.hand), melds=table_after(swaps, self.melds))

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
        return self.phase in AFTER_DRAWING and (self.stock > 0 or len(self.pile) > 1)

    @property
    def can_take(self) -> bool:
        return self.phase in AFTER_DRAWING and bool(self.pile) and not self.pile_is_frozen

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
        return self.round_rules.cost(left_by(move, self.hand))

    @property
    def time_to_call(self) -> bool:
        """Whether a call could be made at this point of the turn, given the cards for it."""
        return (self.has_drawn or self.rules.dealt_call) and not (self.is_last_turn or self.too_early_to_call)

    def best_call(self) -> Call | None:
        """A way to call "Pay Me" now, if there is one."""
        if not self.time_to_call:
            return None
        best = (solve_with_discard if self.has_drawn else solve)(self.hand, self.round_rules)
        if best.left and self.has_drawn and not self.rules.caller_discards:
            best = solve(self.hand, self.round_rules)
        return None if best.left else Call(best.melds, best.discard)

    @property
    def may_call_without_discard(self) -> bool:
        return not (self.has_drawn and self.rules.caller_discards)

    @property
    def may_stand(self) -> bool:
        """Whether a blind turn can end with no draw or no discard."""
        return self.is_blind and self.may_end_without_discard(solve(self.hand, self.round_rules).left)

    def best_lay_down(self) -> LayDown | None:
        """The cheapest way to end this last turn now, or None if a card must be drawn first."""
        if not self.lays_down:
            return None
        best = solve(self.hand, self.round_rules, self.open_melds)
        if not self.may_end_without_discard(best.left):
            if not self.has_drawn:
                return None
            best = solve_with_discard(self.hand, self.round_rules, self.open_melds, keep=self.must_keep)
        return LayDown(best.melds, best.lay_offs, best.discard, best.swaps)

    def best_ending(self) -> LayDown | Call | Stand | None:
        return STAND if self.may_stand else self.best_lay_down() or self.best_call()

    def turn_moves(self) -> list[Move]:
        moves: list[Move] = [DRAW] if self.can_draw else []
        if self.can_take:
            moves.append(TAKE)
        if self.has_drawn and not self.lays_down:
            moves += map(Discard, self.discards())
        ending = self.best_ending()
        return [*moves, ending] if ending else moves
