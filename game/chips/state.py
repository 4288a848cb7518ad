"""What a hand of every chip game has in common: the deal, the chips, and going out."""

from typing import ClassVar, Self, TypeVar

from msgspec.structs import replace

from game.chips.events import (
    ANTE,
    POT,
    SHORT_HAND,
    Anted,
    Dealt,
    Paid,
    Played,
    Settled,
    Transfer,
    WentOut,
    WonBoodle,
    WonPot,
)
from game.chips.legality import check
from game.chips.moves import Play
from game.chips.rules import ChipRules
from game.chips.view import ChipView, Stake
from game.core.cards import DECK, Card, Cards
from game.core.chance import Chance
from game.core.cut import cut_for_deal
from game.core.interface import Events, Move, State

V = TypeVar("V", bound=ChipView)


class ChipState(State[V], frozen=True, kw_only=True):
    view_type: ClassVar[type[ChipView]]
    boodle_cards: ClassVar[Cards] = ()
    dead_hands: ClassVar[int] = 0
    first_wanted: ClassVar[Cards] = ()

    dead: Cards = ()

    @classmethod
    def start(cls, rules: ChipRules, seats: int, seed: int) -> Self:
        cut = cut_for_deal(DECK, seats, seed)
        public = cls.view_type(
            rules=rules,
            cut=cut,
            dealer=cut.dealer,
            counts=(0,) * seats,
            piles=(rules.chips,) * seats,
            boodle=tuple(Stake(card, 0) for card in cls.boodle_cards),
        )
        return cls(seed=seed, public=public, hands=((),) * seats)  # type: ignore[arg-type]

    def deal(self) -> tuple[Self, Events]:
        return self.deal_from(tuple(Chance(self.seed, "deal", self.public.round + 1).shuffled(DECK)))

    def deal_from(self, pack: Cards) -> tuple[Self, Events]:
        """Deal the next hand from a pack in a known order, top first."""
        before = self.public
        seats, dealer = before.seats, before.next_dealer
        ways = seats + self.dead_hands
        hands = tuple(pack[self.dead_hands + (seat - dealer - 1) % seats :: ways] for seat in range(seats))
        dead = pack[::ways] if self.dead_hands else ()
        public = type(before)(
            rules=before.rules,
            cut=before.cut,
            sheet=before.sheet,
            piles=before.piles,
            boodle=before.boodle,
            round=before.round + 1,
            dealer=dealer,
            turn=before.left_of(dealer),
            counts=tuple(map(len, hands)),
            dead=len(dead),
            wanted=self.first_wanted,
        )
        dealt = Dealt(public.round, dealer)
        after = replace(self, public=public, hands=hands, dead=dead)
        after = after.moving(*after.antes()).with_public(dealt).moving(*after._short_hand_antes())
        in_full = replace(dealt, hands=hands, dead=dead)
        return after, tuple(in_full if event is dealt else event for event in after.public.history)

    def play(self, seat: int, move: Move) -> tuple[Self, Events]:
        check(self.view(seat), move)
        if isinstance(move, Play):
            after = self._lay(seat, move.card)
            after = after.follow(seat, move.card) if after.hands[seat] else after._settle(seat)
        else:
            after = self.moving(Paid(seat, POT, 1, "cannot play", self.public.wanted))
            after = after.with_public(turn=self.public.left_of(seat))
        return after, after.public.history[len(self.public.history) :]

    def all_cards(self) -> list[Card]:
        return [card for place in (*self.hands, self.dead, self.public.played) for card in place]

    def antes(self) -> list[Anted]:
        """What is staked before the deal."""
        return [Anted(seat, POT, 1, ANTE) for seat in self.round_from(self.public.dealer + 1)]

    def is_lead(self, card: Card) -> bool:
        return not self.public.wanted

    def follow(self, seat: int, card: Card) -> Self:
        """Decide whose turn it is and what is wanted, now that `seat` has played `card` and is not out."""
        raise NotImplementedError

    def round_from(self, first: int) -> list[int]:
        """Every seat, clockwise."""
        return [(first + step) % self.public.seats for step in range(self.public.seats)]

    def moving(self, *transfers: Transfer) -> Self:
        """This state with chips moved, and the moves added to the history."""
        if not transfers:
            return self
        piles, pot = list(self.public.piles), self.public.pot
        stakes = {stake.card: stake.chips for stake in self.public.boodle}
        for each in transfers:
            for holder, change in ((each.source, -each.amount), (each.target, each.amount)):
                if isinstance(holder, int):
                    piles[holder] += change
                elif isinstance(holder, Card):
                    stakes[holder] += change
                else:
                    pot += change
        boodle = tuple(Stake(*stake) for stake in stakes.items())
        return self.with_public(*transfers, piles=tuple(piles), pot=pot, boodle=boodle)

    def _short_hand_antes(self) -> list[Anted]:
        rules, counts = self.public.rules, self.public.counts
        if not rules.short_hands_pay:
            return []
        order = self.round_from(self.public.dealer + 1)
        return [Anted(seat, POT, 1, SHORT_HAND) for seat in order if counts[seat] < max(counts)]

    def _lay(self, seat: int, card: Card) -> Self:
        after = self.holding(seat, tuple(held for held in self.hands[seat] if held != card))
        after = after.with_public(Played(seat, card, self.is_lead(card)), played=(*self.public.played, card))
        won = [stake for stake in self.public.boodle if stake.card == card]
        return after.moving(*(WonBoodle(card, seat, stake.chips, "boodle") for stake in won))

    def _settle(self, winner: int) -> Self:
        public = self.public
        takings: list[Transfer] = [WonPot(POT, winner, public.pot, "first out")] if public.pot else []
        if public.rules.cards_left_cost:
            others = self.round_from(winner)[1:]
            takings += [Settled(seat, winner, public.counts[seat], "cards left") for seat in others]
        after = self.with_public(WentOut(winner, self.hands)).moving(*takings)
        moved = [event for event in after.public.history if isinstance(event, Transfer)]
        changes = tuple(
            sum(each.amount for each in moved if each.target == seat)
            - sum(each.amount for each in moved if each.source == seat)
            for seat in range(public.seats)
        )
        return after.with_public(
            turn=None, wanted=(), out=winner, left=self.hands, sheet=(*public.sheet, changes)
        )
