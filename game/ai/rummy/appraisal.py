"""Expert's evaluation: what each discard, or a draw from the stock, is expected to cost over the round."""

from math import log
from typing import NamedTuple

from game.ai.rummy.draws import DrawClass, kinds_of_draw
from game.ai.rummy.habits import sensible_discards, typical_points
from game.ai.rummy.memory import Memory
from game.ai.rummy.network import Weights
from game.ai.rummy.opponents import OpponentWants, table_inputs, unwanted_by
from game.ai.rummy.parts import neighbours
from game.ai.rummy.prospects import NextDraw, Prospects, Route
from game.core.cards import Card
from game.rummy.view import RummyView

SHORTLIST = 5  # discards looked at closely; this is Expert's budget of work
_SETBACK, _OUTS = 1.0, 2.0  # in typical cards, for drawing up the shortlist
_SHED_IN_A_TURN = 0.3  # of an opponent's points, roughly


class DiscardOption(NamedTuple):
    """A hand as one discard would leave it."""

    discard: Card
    outlook: float  # this seat's expected points for the round, less the others' mean
    points: float
    route: Route
    next_draw: NextDraw
    gift: float  # the part of the outlook that comes of the next player's use for the discard
    inputs: list[float]  # the outlook network's inputs


class Appraisal:
    """Of a view whose hand holds one card more than was dealt."""

    def __init__(self, view: RummyView, weights: Weights) -> None:
        self.view, self.rules, self._weights = view, view.round_rules, weights
        self.unit = typical_points(self.rules)
        self.memory = Memory(view)
        self.prospects = Prospects(view.hand, self.rules, self.memory.odds)
        self.wants = OpponentWants(view, self.memory, self.memory.opponents[0])
        self._table = table_inputs(view, self.memory)
        self.call_soon = weights.call.chance(self._table)
        self._unwanted = unwanted_by(self.memory.opponents[-1])
        self._takes: dict[Card, float] = {}

    def options(self, most: int = SHORTLIST, keep: Card | None = None) -> list[DiscardOption]:
        """The likeliest discards other than `keep`, best first."""
        cards = [card for card in sensible_discards(self.view, self.prospects) if card != keep]
        shortlist = sorted(cards, key=lambda card: (self._rough_cost(card), card))[:most]
        return sorted(map(self.option, shortlist), key=lambda option: option.outlook)

    def option(self, discard: Card) -> DiscardOption:
        option = self.staying(discard)
        if not option.points:
            return option
        # What the next player gains, all the others lose alike.
        gain = max(0.0, self._weights.gift(self.wants.inputs(discard)))
        gift = self.unit * gain / len(self.memory.opponents)
        return option._replace(outlook=option.outlook + gift, gift=gift)

    def kinds_of_draw(self, staying: DiscardOption) -> list[DrawClass]:
        pairs = neighbours(self.prospects.loose_cards(staying.discard))
        return kinds_of_draw(staying.next_draw, staying.route.outs, pairs, self.memory.odds, self.unit)

    def outlook_of_drawing(self, staying: DiscardOption) -> float:
        """What that hand can expect of a draw from the stock, before any gift of its discard."""
        if not staying.points:
            return staying.outlook
        goes_out, draw = self.memory.odds.share(staying.next_draw.goes_out), self._weights.draw
        change = sum(kind.chance * draw(staying.inputs + kind.inputs) for kind in self.kinds_of_draw(staying))
        # No caller's bonus here, since the outlook that this is weighed against knows of none.
        calling = self._weights.calling(self._table)
        return (1 - goes_out) * staying.outlook + self.unit * (goes_out * calling + change)

    def outlook_of_calling(self) -> float:
        return self.unit * self._weights.calling(self._table) + self.rules.caller_points

    def cost_of_not_calling(self, discard: Card) -> float:
        """For a hand that could call. One kept whole still lets every opponent have another turn."""
        option = self.option(discard)
        if option.points:
            return option.outlook - self.outlook_of_calling()
        return -self.outlook_of_calling() * _SHED_IN_A_TURN

    def wanted(self, card: Card) -> float:
        """The chance that the next player would take that card."""
        if card not in self._takes:
            self._takes[card] = self._weights.take.chance(self.wants.inputs(card))
        return self._takes[card]

    def staying(self, discard: Card) -> DiscardOption:
        """The hand without that card, as if it went to nobody."""
        prospects, odds, unit, soon = self.prospects, self.memory.odds, self.unit, self.call_soon
        points, route = prospects.points(discard), prospects.route(discard)
        draw = prospects.next_draw(discard)
        loose = prospects.loose_cards(discard)
        wanted = sum(self.wanted(card) * self.rules.points(card) for card in loose)  # such cards lay off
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
            odds.share(route.outs & odds.dearer_than(unit)),
            odds.share(route.outs & odds.wild),
            odds.share(route.outs & self._unwanted & ~odds.wild),
            log(odds.share(route.outs) + 0.02),
            prospects.holding.wilds - self.rules.is_wild(discard),
            soon,
            soon * draw.points / unit,
            soon * goes_out,
        ]
        inputs = self._table + hand
        outlook = unit * self._weights.outlook(inputs) if points else self.outlook_of_calling()
        return DiscardOption(discard, outlook, points, route, draw, 0.0, inputs)

    def _rough_cost(self, discard: Card) -> float:
        points = self.prospects.points(discard) / self.unit
        if self.prospects.sets_back(discard):
            return points + _SETBACK
        return points - _OUTS * self.memory.odds.share(self.prospects.route(discard).outs)
