"""Casual and Regular. Neither counts cards or watches the others: they look only at their own hand."""

from collections import Counter
from functools import lru_cache
from math import sqrt

from msgspec import Struct

from game.ai.rummy.blind import lightest_discard
from game.ai.rummy.habits import after_taking, sensible_discards, typical_points
from game.ai.rummy.odds import Odds
from game.ai.rummy.parts import bit, neighbours
from game.ai.rummy.prospects import Prospects
from game.core.cards import KING, Card
from game.core.chance import Chance
from game.core.interface import Move
from game.rummy.melds import MeldKind
from game.rummy.moves import DRAW, TAKE, Discard
from game.rummy.rules import RoundRules
from game.rummy.solver import solve, solve_with_discard
from game.rummy.view import RummyView


class Heuristic(Struct, frozen=True, kw_only=True):
    """A player that weighs its points against its distance from going out. Weights are in typical cards."""

    distance: float  # what it gives to stay one card nearer to going out
    impatience: float  # how much more it gives for that with each turn it has had
    outs: float  # how much nearer a hand seems when many cards would advance it
    draw_value: float  # what it expects of a draw from the stock
    noise: float  # how much it varies at random among discards that look alike
    high_card_bias: float = 0.0  # how much sooner it throws a king than an ace
    preferred_meld: MeldKind | None = None  # the only kind of meld that it plans for
    keeps_wilds: bool = False  # it throws a wild only to call
    takes_pairs: bool = False  # it takes whatever goes with a loose card

    def __call__(self, view: RummyView, chance: Chance) -> Move:
        if ending := view.best_ending():
            return ending
        if not view.has_drawn:
            return TAKE if view.can_take and (not view.can_draw or self._wants_pile(view)) else DRAW
        if view.phase == "blind discard":
            return Discard(lightest_discard(view))
        prospects = self._prospects(view)
        spread = self.noise * typical_points(view.round_rules)
        penalties = {
            card: self._penalty(view, prospects, card) + spread * chance.random()
            for card in self._discards(view, prospects)
        }
        if view.taken and len(penalties) > 1:
            penalties.pop(view.taken, None)  # throwing it back would pass the turn for nothing
        return Discard(min(penalties, key=penalties.__getitem__))

    def _penalty(self, view: RummyView, prospects: Prospects, discard: Card) -> float:
        rules, route = view.round_rules, prospects.route(discard)
        per_card = self.distance + self.impatience * (view.turns // view.seats)
        outs = sqrt(_whole_pack(rules, view.seats).share(route.outs))
        far = typical_points(rules) * per_card * (route.distance - self.outs * outs)
        return (
            prospects.points(discard)
            + far
            - typical_points(rules) * self.high_card_bias * discard.rank / KING
        )

    def _prospects(self, view: RummyView) -> Prospects:
        preferred = None if view.only_a_run_goes_out else self.preferred_meld
        return Prospects(view.hand, view.round_rules, _whole_pack(view.round_rules, view.seats), preferred)

    def _discards(self, view: RummyView, prospects: Prospects) -> list[Card]:
        cards, is_wild = sensible_discards(view, prospects), view.round_rules.is_wild
        if self.keeps_wilds and prospects.points(cards[0]):
            return [card for card in view.discards() if not is_wild(card)] or cards
        return cards

    def _wants_pile(self, view: RummyView) -> bool:
        rules, card, taken = view.round_rules, view.pile[-1], after_taking(view)
        draw_value = self.draw_value * typical_points(rules)
        if view.is_last_turn:
            then = solve_with_discard(taken.hand, rules, view.open_melds).points
            return not then or solve(view.hand, rules, view.open_melds).points - then > draw_value
        if taken.best_call():
            return True
        prospects = self._prospects(taken)
        discards = self._discards(taken, prospects)
        if rules.is_wild(card) and not any(map(rules.is_wild, discards)):
            return True
        if self.takes_pairs and discards != [card]:
            loose = [each for each in solve(view.hand, rules).left if not rules.is_wild(each)]
            if neighbours(loose) & bit(card) and card not in view.hand and not rules.is_wild(card):
                return True
        best = min(self._penalty(taken, prospects, discard) for discard in discards)
        return self._penalty(taken, prospects, card) - best > draw_value


CASUAL = Heuristic(distance=0.0, impatience=0.1, outs=0.0, draw_value=0.0, noise=0.8)
REGULAR = Heuristic(distance=1.5, impatience=0.05, outs=1.3, draw_value=1.2, noise=0.01)


@lru_cache(maxsize=64)
def _whole_pack(rules: RoundRules, seats: int) -> Odds:
    return Odds(Counter(rules.house.pack(seats)), rules)
