"""What a hand that has just drawn would be after each discard: its cost, its next draw, its way out."""

from typing import NamedTuple

from game.ai.rummy.odds import Odds, whole_weight
from game.ai.rummy.parts import LONGEST_PART, parts_of
from game.core.cards import Card, Cards
from game.rummy.melds import SHORTEST_MELD, MeldKind
from game.rummy.rules import LARGEST_HAND, TIE_BREAK, RoundRules
from game.rummy.solver_shapes import FIELD, Holding, count, first_place

# A cost is the weight as a whole number, above the fields of the cards left over. So costs add, and compare.
_POINTS = FIELD * LARGEST_HAND
_LEFT = (1 << _POINTS) - 1
_NEVER = 10_000_000 << _POINTS

_PILE_ADVANTAGE = 0.7  # a plain card may also come off the pile; a wild hardly ever does
_LATER_HOLE = 0.15  # the chance counted for each hole of a part but the first
_MOST_HOLES = 2  # in one part, where the hand has room for several


class Route(NamedTuple):
    """The shortest ways to go out."""

    distance: int  # cards that must be exchanged
    ease: float  # the likeliest way's chance, as a product over its holes
    outs: int  # the cards that shorten any of them, as a mask


class Gain(NamedTuple):
    """What drawing any one of some cards would do."""

    cards: int  # a mask
    points: float  # saved
    shed: int  # how many fewer cards would be left over


class NextDraw(NamedTuple):
    """What one draw and the best discard would do, averaged over the cards that might come."""

    points: float
    cards_left: float
    goes_out: int  # a mask
    improves: int  # a mask
    plain_gain: float  # points saved, counting only the draws that are not wild
    gains: list[Gain]


class Prospects:
    """Every question shares one memo, so all the discards and draws cost little more than one."""

    def __init__(self, hand: Cards, rules: RoundRules, odds: Odds, preferred: MeldKind | None = None) -> None:
        self.holding = holding = Holding(hand, rules)
        self._odds, self._guards, self._plain = odds, holding.guards, holding.plain_fields
        self.parts = parts_of(
            holding, LONGEST_PART if len(hand) - 1 < LONGEST_PART else _MOST_HOLES, preferred
        )
        self._costs = [(whole_weight(card, rules) << _POINTS) + holding.field[card] for card in holding.kinds]
        wilds = sorted(whole_weight(card, rules) for card in hand if rules.is_wild(card))
        self._wild_costs = [sum(wilds[:number]) << _POINTS for number in range(len(wilds) + 1)]
        self._all_wild_melds = rules.house.wild_limit == "none"
        # By the first plain card in them; those with none come last.
        self._melds: list[list[tuple[int, int]]] = [[] for _ in range(holding.plain_kinds + 1)]
        self._plans: list[list[tuple[int, int, int, float, int]]] = [[] for _ in self._melds]
        self._file_parts(len(hand) - 1)
        self._least_memo: dict[tuple[int, int], tuple[int, int]] = {}
        self._route_memo: dict[tuple[int, int, int, int], tuple[float, int]] = {}
        self.distance = 0  # after the best discard
        while not self._route(holding.everything, holding.wilds, self.distance, self.distance + 1)[0]:
            self.distance += 1

    def points(self, discard: Card) -> float:
        """As a weight, so it is 0 only if every card melds."""
        return (self._least(*self._without(discard))[0] >> _POINTS) * TIE_BREAK

    def loose_cards(self, discard: Card) -> list[Card]:
        """The plain cards that the cheapest arrangement leaves out."""
        return self.holding.cards_in(self._least(*self._without(discard))[0] & _LEFT)

    def sets_back(self, discard: Card) -> bool:
        """Whether another discard would leave the hand nearer to going out."""
        return not self._route(*self._without(discard), self.distance, self.distance)[0]

    def route(self, discard: Card) -> Route:
        distance = self.distance
        while not (found := self._route(*self._without(discard), distance, distance))[0]:
            distance += 1
        return Route(distance, *found)

    def next_draw(self, discard: Card) -> NextDraw:
        cards, wilds = self._without(discard)
        odds, guards = self._odds, self._guards
        now, less_one = self._least(cards, wilds)
        results = [(less_one + (points << _POINTS) + 1, mask) for points, mask in odds.by_weight.items()]
        for fields, needs, holes, outs in self.parts:
            if holes == 1 and needs <= wilds and (cards - fields) & guards == guards:
                results.append((self._least(cards - fields, wilds - needs)[1], outs))
        saved = shed = plain_saved = improves = goes_out = 0
        gains = []
        for cost, mask in sorted(results):
            gain = (now >> _POINTS) - (cost >> _POINTS)
            if gain <= 0:
                break
            if fresh := mask & ~improves:
                improves |= fresh
                goes_out |= 0 if cost >> _POINTS else fresh
                gains.append(Gain(fresh, gain * TIE_BREAK, count(now & _LEFT) - count(cost & _LEFT)))
                number = odds.count(fresh)
                saved += gain * number
                shed += gains[-1].shed * number
                plain_saved += gain * odds.count(fresh & ~odds.wild)
        points, left = (now >> _POINTS) - saved / odds.total, count(now & _LEFT) - shed / odds.total
        return NextDraw(
            points * TIE_BREAK, left, goes_out, improves, plain_saved / odds.total * TIE_BREAK, gains
        )

    def _without(self, card: Card) -> tuple[int, int]:
        holding = self.holding
        return holding.everything - holding.field[card], holding.wilds - holding.rules.is_wild(card)

    def _file_parts(self, hand_size: int) -> None:
        odds, chances = self._odds, {0: 1.0}
        for fields, wilds, holes, outs in sorted(self.parts, key=lambda part: part.holes):
            plain = fields & self._plain
            place = first_place(plain) if plain else -1
            if not holes:
                self._melds[place].append((fields, wilds))
            if outs not in chances:
                chances[outs] = odds.share(outs) + _PILE_ADVANTAGE * odds.share(outs & ~odds.wild)
            rest = hand_size - count(plain) - wilds - holes
            if chances[outs] and (rest == 0 or rest >= SHORTEST_MELD):
                chance = chances[outs] * _LATER_HOLE ** max(0, holes - 1)
                self._plans[place].append((fields, wilds, holes, chance, outs))

    def _least(self, cards: int, wilds: int) -> tuple[int, int]:
        """The least cost of these cards, and the least after discarding one."""
        if found := self._least_memo.get((cards, wilds)):
            return found
        plain, guards = cards & self._plain, self._guards
        if plain:
            place = first_place(plain)
            whole, less_one = self._least(cards - (1 << FIELD * place), wilds)
            whole, less_one = whole + self._costs[place], min(whole, less_one + self._costs[place])
        else:
            place = -1
            whole, less_one = self._spare_cost(wilds), self._spare_cost(wilds - 1) if wilds else _NEVER
        for fields, needs in self._melds[place]:
            if needs <= wilds and (cards - fields) & guards == guards:
                rest = self._least(cards - fields, wilds - needs)
                whole, less_one = min(whole, rest[0]), min(less_one, rest[1])
        self._least_memo[cards, wilds] = whole, less_one
        return whole, less_one

    def _spare_cost(self, wilds: int) -> int:
        return 0 if self._all_wild_melds and wilds >= SHORTEST_MELD else self._wild_costs[wilds]

    def _route(self, cards: int, wilds: int, draws: int, throws: int) -> tuple[float, int]:
        """The ease and outs of melding everything by just so many draws and throws; no ease if it cannot."""
        key = (cards, wilds, draws, throws)
        if found := self._route_memo.get(key):
            return found
        plain, guards = cards & self._plain, self._guards
        if plain:
            place = first_place(plain)
            ease, outs = (
                self._route(cards - (1 << FIELD * place), wilds, draws, throws - 1) if throws else (0.0, 0)
            )
        else:
            place = -1
            ease, outs = self._from_nothing(wilds - throws, draws), 0
        for fields, needs, holes, chance, fillers in self._plans[place]:
            if holes > draws:
                break
            if needs <= wilds and (cards - fields) & guards == guards:
                rest = self._route(cards - fields, wilds - needs, draws - holes, throws)
                if rest[0]:
                    ease, outs = max(ease, chance * rest[0]), outs | fillers | rest[1]
        self._route_memo[key] = ease, outs
        return ease, outs

    def _from_nothing(self, wilds: int, draws: int) -> float:
        """The ease of melds built only of spare wilds and cards still to be drawn."""
        size = wilds + draws
        fits = wilds >= 0 and (self._all_wild_melds or wilds <= size // SHORTEST_MELD)
        return _LATER_HOLE**draws if fits and (size == 0 or size >= SHORTEST_MELD) else 0.0
