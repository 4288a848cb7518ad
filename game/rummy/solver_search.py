"""Branch and bound over a hand's shapes, for the solution that leaves the fewest points."""

from typing import NamedTuple

from game.core.cards import Card
from game.rummy.melds import FULL_SET, LONGEST_RUN, SHORTEST_MELD
from game.rummy.rules import LARGEST_HAND
from game.rummy.solver_shapes import COPIES, FIELD, OWN, Holding, MeldShape, count, first_place

_MORE_THAN_ANY_HAND = 1_000_000.0

# A shape as the search takes it: its fields, the wilds it needs (as themselves or standing in), and
# how many more it has room for.
Branch = tuple[int, int, int, MeldShape]


class Solution(NamedTuple):
    weight: float
    shapes: tuple[MeldShape, ...]
    all_wild_melds: int
    discard: Card | None


def largest_all_wild_meld(holding: Holding) -> int:
    """How many wilds can make a meld with no natural at all; 0 if the rules forbid one."""
    house = holding.house
    if house.wild_limit != "none":
        return 0
    return LARGEST_HAND if house.big_sets else LONGEST_RUN if house.wilds_side_by_side else FULL_SET


class Search:
    """Settles the plain cards from the lowest up, each melded, left or discarded, and then the wilds."""

    def __init__(self, holding: Holding) -> None:
        self._holding = holding
        self._weights = [holding.rules.weight(card) for card in holding.kinds]
        self._guards, self._plain = holding.guards, holding.plain_fields
        self._everything = holding.everything + holding.table_fields
        self._led_by: list[list[Branch]] = [[] for _ in range(holding.plain_kinds)]
        self._led_by_wilds: list[Branch] = []
        self._room_on_table: list[MeldShape] = []
        self._meldable = 0
        self._sort(holding.shapes())
        self._keep: Card | None = None
        self._seen: dict[tuple[int, int, int, bool], float] = {}
        self._path: list[MeldShape] = []
        self._best = Solution(_MORE_THAN_ANY_HAND, (), 0, None)
        self._bound, self._floor, self._watched = _MORE_THAN_ANY_HAND, 0.0, 0

    def whole(self) -> Solution:
        """The best solution for the whole hand."""
        return self._run(self._everything, self._holding.wilds, discards=False)

    def with_discard(self, keep: Card | None) -> Solution:
        """The best solution that discards one card other than `keep`."""
        self._keep = keep
        return self._run(self._everything, self._holding.wilds, discards=True)

    def without(self, card: Card) -> Solution:
        """The best solution for the hand less one copy of `card`."""
        holding = self._holding
        cards = self._everything - holding.field[card]
        return self._run(cards, holding.wilds - holding.rules.is_wild(card), discards=False)

    def _sort(self, shapes: list[MeldShape]) -> None:
        holding = self._holding
        shapes.sort(key=lambda shape: shape.fewest - 2 * count(shape.fields))
        for shape in shapes:
            plain = shape.fields & self._plain
            themselves = count((shape.fields & holding.hand_fields) - plain)
            option = (shape.fields, shape.fewest + themselves, shape.most - shape.fewest, shape)
            if option[1] > holding.wilds:
                continue
            if plain:
                self._led_by[first_place(plain)].append(option)
                self._meldable |= plain
            elif themselves:
                self._led_by_wilds.append(option)
            elif shape.onto != OWN and shape.most:
                self._room_on_table.append(shape)

    def _run(self, cards: int, wilds: int, discards: bool) -> Solution:
        """Charge at once for the cards that fit nowhere, except the one most worth discarding."""
        cost, costliest, kinds = 0.0, None, self._holding.kinds
        for place in range(self._holding.plain_kinds):
            if not self._meldable >> FIELD * place & COPIES:
                copies = cards >> FIELD * place & COPIES
                cards -= copies << FIELD * place
                cost += copies * self._weights[place]
                may_go = discards and kinds[place] != self._keep
                if may_go and (costliest is None or self._weights[place] >= self._weights[costliest]):
                    costliest = place
        if costliest is not None:
            cards, cost = cards + (1 << FIELD * costliest), cost - self._weights[costliest]
        return self._tighten(cards, wilds, cost, discards)

    def _tighten(self, cards: int, wilds: int, cost: float, discards: bool) -> Solution:
        """Search as if each table meld could be used again and again, and forbid that where it happens.

        Keeping track of every meld from the start would visit each of many equal ways to lay a card off.
        """
        self._floor, self._watched = 0, self._holding.hand_fields
        while True:
            self._seen, self._bound = {}, _MORE_THAN_ANY_HAND
            self._place(cards, wilds, 0, cost, discards, None)
            used = [shape.onto for shape in self._best.shapes if shape.onto != OWN]
            if len(set(used)) == len(used):
                return self._best
            self._floor = self._best.weight
            for field in {self._holding.table_field(onto) for onto in used if used.count(onto) > 1}:
                cards -= field * (COPIES - 1)
                self._watched |= field

    def _place(self, cards: int, spare: int, room: int, cost: float, owed: bool, thrown: Card | None) -> None:
        """`spare` wilds are not needed yet, and the shapes taken have `room` for that many more."""
        if room > spare:
            room = spare
        position = (cards & self._watched, spare, room, owed)
        if cost >= self._seen.get(position, self._bound):
            return
        self._seen[position] = cost
        plain, guards = cards & self._plain, self._guards
        if plain:
            place = first_place(plain)
            options = self._led_by[place]
        else:
            self._settle_wilds(cards, spare, room, cost, owed, thrown)
            options = self._led_by_wilds
        for fields, needs, extra, shape in options:
            if cost >= self._bound:
                return
            if needs <= spare and (cards - fields) & guards == guards:
                self._path.append(shape)
                self._place(cards - fields, spare - needs, room + extra, cost, owed, thrown)
                self._path.pop()
        if plain and cost < self._bound:
            rest, card = cards - (1 << FIELD * place), self._holding.kinds[place]
            if owed and card != self._keep:
                self._place(rest, spare, room, cost, False, card)
            if cost + self._weights[place] < self._bound:
                self._place(rest, spare, room, cost + self._weights[place], owed, thrown)

    def _settle_wilds(
        self, cards: int, spare: int, room: int, cost: float, owed: bool, thrown: Card | None
    ) -> None:
        """Put the spare wilds where there is room, and pay for the cheapest of those that remain."""
        holding = self._holding
        over, all_wild, open_melds = spare - owed - room, 0, []
        for shape in self._room_on_table:
            if over > 0 and cards & shape.fields * COPIES:
                over -= shape.most
                open_melds.append(shape)
        if owed or over > 0:
            pool = holding.cards_in(cards)
            if owed:
                thrown = next((card for card in reversed(pool) if card != self._keep), None)
                if thrown is None or not spare:
                    return
                pool.remove(thrown)
            largest = largest_all_wild_meld(holding)
            while over > 0 and largest and (all_wild + 1) * SHORTEST_MELD <= spare - owed:
                over, all_wild = over - largest, all_wild + 1
            cost += sum(map(holding.rules.weight, pool[: max(over, 0)]))
        if cost < self._bound:
            self._best = Solution(cost, (*self._path, *open_melds), all_wild, thrown)
            self._bound = cost if cost > self._floor else 0
