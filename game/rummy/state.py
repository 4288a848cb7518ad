"""A round of rummy, move by move."""

from typing import Self

from msgspec.structs import replace

from game.core.cards import Card, Cards, without
from game.core.chance import Chance
from game.core.cut import cut_for_deal
from game.core.errors import IllegalMove
from game.core.interface import Event, Events, Move, Rules, State
from game.rummy.events import (
    Called,
    Dealt,
    Discarded,
    Drew,
    LaidOff,
    Melded,
    NobodyCalled,
    PaidCaller,
    Reshuffled,
    Scored,
    Showed,
    Stood,
    Swapped,
    Took,
)
from game.rummy.legality import check
from game.rummy.melds import LayOff, Meld, fault
from game.rummy.moves import Call, Discard, Draw, LayDown, Stand, left_by
from game.rummy.phases import AFTER_DRAWING, NEXT_TURN
from game.rummy.rules import TURNS_BEFORE_NO_CALL, RummyRules
from game.rummy.solver import solve
from game.rummy.swaps import Swap, hand_after, table_after
from game.rummy.view import RummyView, Shown
from game.text.messages import msg


class RummyState(State[RummyView], frozen=True, kw_only=True):
    stock: Cards = ()  # top last
    unshown: tuple[Meld, ...] = ()  # the caller's, while they are face down

    @classmethod
    def start(cls, rules: RummyRules, seats: int, seed: int) -> Self:
        cut = cut_for_deal(rules.pack(seats), seats, seed)
        public = RummyView(
            rules=rules, cut=cut, dealer=cut.dealer, counts=(0,) * seats, shown=(None,) * seats
        )
        return cls(seed=seed, public=public, hands=((),) * seats)

    def deal(self) -> tuple[Self, Events]:
        number, seats = self.public.round + 1, self.public.seats
        pack = self.public.rules.pack(seats)
        return self.deal_from(tuple(Chance(self.seed, "deal", number).shuffled(pack)))

    def deal_from(self, pack: Cards) -> tuple[Self, Events]:
        """Deal the next round from a pack in a known order, top first."""
        before = self.public
        seats, dealer = before.seats, before.next_dealer
        size, wild_rank, _ = before.rules.schedule[before.round]
        dealt, upcard, stock = pack[: seats * size], pack[seats * size], pack[: seats * size : -1]
        hands = tuple(dealt[(seat - dealer - 1) % seats :: seats] for seat in range(seats))
        event = Dealt(before.round + 1, dealer, wild_rank, upcard)
        public = RummyView(
            rules=before.rules,
            cut=before.cut,
            sheet=before.sheet,
            coins=before.coins,
            round=event.round,
            dealer=dealer,
            turn=before.left_of(dealer),
            counts=(size,) * seats,
            shown=(None,) * seats,
            stock=len(stock),
            pile=(upcard,),
            history=(event,),
        )
        return replace(self, public=public, hands=hands, stock=stock), (replace(event, hands=hands),)

    def play(self, seat: int, move: Move) -> tuple[Self, Events]:
        check(self.view(seat), move)
        if isinstance(move, Draw):
            return self._draw(seat)
        if isinstance(move, Discard):
            after = self._discard(seat, move.card)._pass_turn(seat)
        elif isinstance(move, Stand):
            after = self.with_public(Stood(seat))._pass_turn(seat)
        elif isinstance(move, Call):
            after = self._call(seat, move)._pass_turn(seat)
        elif isinstance(move, LayDown):
            after = self._end_hand(seat, move)._pass_turn(seat)
        else:
            after = self._take(seat)
        return after, after.public.history[len(self.public.history) :]

    def with_rules(self, rules: Rules) -> Self:
        after = super().with_rules(rules)
        public = after.public
        if public.turn is not None and any(fault(meld, public.round_rules) for meld in public.melds):
            raise IllegalMove(msg("A meld already on the table would break that rule."))
        return after

    def all_cards(self) -> list[Card]:
        public = self.public
        places = [*self.hands, self.stock, public.pile, *(meld.cards for meld in public.melds + self.unshown)]
        places += [shown.left for shown in public.shown if shown]
        return [card for place in places for card in place]

    def _draw(self, seat: int) -> tuple[Self, Events]:
        stock, pile = self.stock, self.public.pile
        told: list[Event] = []
        if not stock:
            earlier = sum(isinstance(event, Reshuffled) for event in self.public.history)
            told.append(Reshuffled(pile[:-1]))
            stock = tuple(Chance(self.seed, "reshuffle", self.public.round, earlier).shuffled(pile[:-1]))
            pile = pile[-1:]
        after = replace(self, stock=stock[:-1]).holding(seat, (*self.hands[seat], stock[-1]))
        phase = AFTER_DRAWING[self.public.phase]
        after = after.with_public(*told, Drew(seat), stock=len(after.stock), pile=pile, phase=phase)
        return after, (*told, Drew(seat, stock[-1]))

    def _take(self, seat: int) -> Self:
        *rest, card = self.public.pile
        after = self.holding(seat, (*self.hands[seat], card))
        phase = AFTER_DRAWING[self.public.phase]
        return after.with_public(Took(seat, card), pile=tuple(rest), phase=phase, taken=card)

    def _discard(self, seat: int, card: Card) -> Self:
        after = self.holding(seat, without(self.hands[seat], [card]))
        return after.with_public(Discarded(seat, card), pile=(*self.public.pile, card))

    def _call(self, seat: int, call: Call) -> Self:
        after = self._discard(seat, call.discard) if call.discard else self
        cards = len(after.hands[seat])
        after = replace(after, unshown=call.melds).holding(seat, ()).with_public(Called(seat), caller=seat)
        if self.public.rules.showdown:
            return after.with_public(phase="blind draw", face_down=cards)
        return after.with_public(phase="last draw")._show(seat)

    def _show(self, caller: int) -> Self:
        shown = Shown(self.unshown, (), (), self.public.round_rules.caller_points)
        return replace(self, unshown=()).with_public(face_down=0)._lay(caller, shown, ())

    def _end_hand(self, seat: int, move: LayDown) -> Self:
        """Swap, discard, lay the melds and lay-offs on the table, and score what is left."""
        left, after = left_by(move, self.hands[seat]), self
        for swap in move.swaps:
            after = after._swap(seat, swap)
        if move.discard:
            after = after._discard(seat, move.discard)
        laid_off = tuple(card for each in move.lay_offs for card in each.cards)
        shown = Shown(move.melds, laid_off, left, self.public.round_rules.cost(left))
        return after.holding(seat, ())._lay(seat, shown, move.lay_offs)

    def _swap(self, seat: int, swap: Swap) -> Self:
        melds = table_after([swap], self.public.melds)
        told = Swapped(seat, swap.onto, swap.natural, swap.wild, melds[swap.onto])
        return self.holding(seat, hand_after([swap], self.hands[seat])).with_public(told, melds=melds)

    def _lay(self, seat: int, hand: Shown, lay_offs: tuple[LayOff, ...]) -> Self:
        melds = [*self.public.melds, *hand.melds]
        told: list[Event] = [Melded(seat, meld) for meld in hand.melds]
        for lay_off in lay_offs:
            melds[lay_off.onto] = lay_off.added_to(melds[lay_off.onto])
            told.append(LaidOff(seat, lay_off.onto, lay_off.cards, melds[lay_off.onto]))
        shown = list(self.public.shown)
        shown[seat] = hand
        told.append(Scored(seat, hand.left, hand.points))
        return self.with_public(*told, melds=tuple(melds), shown=tuple(shown))

    def _pass_turn(self, seat: int) -> Self:
        public = self.public
        after = self.with_public(
            turn=public.left_of(seat), turns=public.turns + 1, phase=NEXT_TURN[public.phase], taken=None
        )
        if public.caller is None and after.public.turns == TURNS_BEFORE_NO_CALL * public.seats:
            after = after._lay_everyone_down()
        if public.is_blind and (caller := public.left_of(seat)) == public.caller:
            after = after.with_public(Showed(caller), turn=public.left_of(caller), phase="show")._show(caller)
        points = tuple(shown.points for shown in after.public.shown if shown)
        if len(points) < public.seats:
            return after
        return after.with_public(turn=None, sheet=(*public.sheet, points))._pay_the_caller()

    def _pay_the_caller(self) -> Self:
        public, caller, rules = self.public, self.public.caller, self.public.rules
        if rules.stake == "none":
            return self
        paid, coins = [0] * public.seats, list(public.coins or (0,) * public.seats)
        told = []
        for seat, shown in enumerate(public.shown):
            if shown and caller is not None and seat != caller:
                paid[seat] = rules.coins_owed(len(shown.left), shown.points)
                coins[seat] -= paid[seat]
                coins[caller] += paid[seat]
                if paid[seat]:
                    told.append(PaidCaller(seat, caller, paid[seat], rules.coin_worth))
        return self.with_public(*told, paid=tuple(paid), coins=tuple(coins))

    def _lay_everyone_down(self) -> Self:
        after = self.with_public(NobodyCalled())
        for seat, hand in enumerate(self.hands):
            after = after._end_hand(seat, LayDown(solve(hand, self.public.round_rules).melds, (), None))
        return after
