"""Expert's evaluation: what each discard, or a draw from the stock, is expected to cost over the round."""

from math import log, sqrt
from typing import NamedTuple

from game.ai.rummy.habits import sensible_discards, typical_points
from game.ai.rummy.memory import Memory
from game.ai.rummy.network import Weights
from game.ai.rummy.prospects import NextDraw, Prospects, Route
from game.ai.rummy.rivals import Appetite, spurned_by, table_signs
from game.cards import Card
from game.rummy.view import RummyView

SHORTLIST = 5  # discards looked at closely; this is Expert's budget of work
_SETBACK, _OUTS = 1.0, 2.0  # in typical cards, for drawing up the shortlist
_FEEDING = 0.8  # in typical cards: what a lone rival gains by a card that melds, over a draw
_SHED_IN_A_TURN = 0.3  # of a rival's points, roughly


class Option(NamedTuple):
    """A hand as one discard would leave it."""

    discard: Card
    outlook: float  # this seat's expected points for the round, less the others' mean
    points: int
    route: Route
    next_draw: NextDraw
    fed: float  # the chance that the discard goes into a meld of the next player's
    signs: list[float]  # the outlook network's inputs


class Appraisal:
    """Of a view whose hand holds one card more than was dealt."""

    def __init__(self, view: RummyView, weights: Weights) -> None:
        self.view, self.rules, self._weights = view, view.round_rules, weights
        self.unit = typical_points(self.rules)
        self.memory = Memory(view)
        self.prospects = Prospects(view.hand, self.rules, self.memory.odds)
        self.appetite = Appetite(view, self.memory, self.memory.rivals[0])
        self._table = table_signs(view, self.memory)
        self.call_soon = weights.call.chance(self._table)
        self._spurned = spurned_by(self.memory.rivals[-1])
        self._takes: dict[Card, float] = {}

    def options(self, most: int = SHORTLIST, keep: Card | None = None) -> list[Option]:
        """The likeliest discards other than `keep`, best first."""
        cards = [card for card in sensible_discards(self.view, self.prospects) if card != keep]
        shortlist = sorted(cards, key=lambda card: (self._at_a_glance(card), card))[:most]
        return sorted(map(self.option, shortlist), key=lambda option: (option.outlook, option.fed))

    def option(self, discard: Card) -> Option:
        wild = self.rules.is_wild(discard)
        fed = 1.0 if wild else self._weights.fits.chance(self.appetite.signs(discard))
        option = self._option(discard, wild)
        feeding = self._feeding(fed) if option.points else 0.0
        return option._replace(outlook=option.outlook + feeding, fed=fed)

    def outlook_of_drawing(self, pile_card: Card, fed: float) -> float:
        """What to expect of leaving `pile_card`, the extra card in this hand, and drawing from the stock.

        `fed` is the chance that the discard to follow helps the next player.
        """
        staying = self.staying(pile_card)
        if not staying.points:
            return staying.outlook
        return staying.outlook + self.unit * self._weights.draw(staying.signs) + self._feeding(fed)

    def outlook_of_calling(self) -> float:
        return self.unit * self._weights.calling(self._table) + self.view.rules.caller_points

    def cost_of_not_calling(self, discard: Card) -> float:
        """For a hand that could call. One kept whole still lets every rival have another turn."""
        option = self.option(discard)
        if option.points:
            return option.outlook - self.outlook_of_calling()
        return -self.outlook_of_calling() * _SHED_IN_A_TURN

    def staying(self, extra: Card) -> Option:
        """The hand without `extra`, which goes to nobody."""
        return self._option(extra, False)

    def _feeding(self, chance: float) -> float:
        return self.unit * _FEEDING * chance / sqrt(len(self.memory.rivals))

    def _wanted(self, card: Card) -> float:
        """A plain card's points, by the chance that the next player would take it. Such cards lay off."""
        if card not in self._takes:
            self._takes[card] = self._weights.take.chance(self.appetite.signs(card))
        return self._takes[card] * self.rules.points(card)

    def _at_a_glance(self, discard: Card) -> float:
        points = self.prospects.points(discard) / self.unit
        if self.prospects.sets_back(discard):
            return points + _SETBACK
        return points - _OUTS * self.memory.odds.share(self.prospects.route(discard).outs)

    def _option(self, discard: Card, gives_wild: bool) -> Option:
        prospects, odds, unit, soon = self.prospects, self.memory.odds, self.unit, self.call_soon
        points, route = prospects.points(discard), prospects.route(discard)
        draw = prospects.next_draw(discard)
        loose = prospects.loose_cards(discard)
        wanted = sum(map(self._wanted, loose))
        dear = sum(mask for cost, mask in odds.by_points.items() if cost > unit) & ~odds.wild
        goes_out = odds.share(draw.goes_out)
        # The weights are fitted to these, in this order.
        hand = [
            points / unit,
            draw.points / unit,
            draw.plain_gain / unit,
            len(loose),
            draw.cards_left,
            wanted / unit,
            goes_out,
            odds.share(draw.goes_out & ~odds.wild),
            odds.share(draw.improves & ~odds.wild),
            route.distance,
            route.distance == 1,
            route.distance == 2,
            log(route.ease),
            odds.share(route.outs & ~odds.wild),
            odds.share(route.outs & dear),
            odds.share(route.outs & odds.wild),
            odds.share(route.outs & self._spurned & ~odds.wild),
            log(odds.share(route.outs) + 0.02),
            prospects.holding.wilds - self.rules.is_wild(discard),
            soon,
            soon * draw.points / unit,
            soon * goes_out,
            gives_wild,
        ]
        signs = self._table + hand
        outlook = unit * self._weights.outlook(signs) if points else self.outlook_of_calling()
        return Option(discard, outlook, points, route, draw, 0.0, signs)
