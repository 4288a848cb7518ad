"""Every meld and lay-off that a hand could make, with its stand-in wilds only counted.

Any wild can stand in anywhere, so a shape names its naturals and says how few and how many stand-ins
it can hold. A wild that is itself is one of the naturals. Cards are counted in one integer, a field
for each different card and one for each meld on the table, so that taking a shape is a subtraction.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.core.cards import ACE, HIGH_ACE, KING, Card, Cards
from game.rummy.melds import FEWEST_NATURALS, FULL_SET, LONGEST_RUN, SHORTEST_MELD, Meld
from game.rummy.rules import LARGEST_HAND, RoundRules

FIELD = 6  # bits: five count the copies, and the sixth is borrowed from when one too many is taken
COPIES = (1 << FIELD - 1) - 1
OWN = -1  # `onto` for a meld of the player's own

# The naturals along one side of a run: their fields, their ranks, the gaps between them, the outermost
# rank, and how many stand-ins may follow it.
Stretch = tuple[int, tuple[int, ...], int, int, int]


class MeldShape(NamedTuple):
    fields: int
    fewest: int  # stand-ins
    most: int
    onto: int
    suit: str  # "" for a set
    ranks: tuple[int, ...]  # where a run's naturals sit; a set's one rank


def count(fields: int) -> int:
    """How many cards there are. A number's digits add up to its remainder by one less than the base."""
    return fields % ((1 << FIELD) - 1)


def first_place(fields: int) -> int:
    return ((fields & -fields).bit_length() - 1) // FIELD


class Holding:
    """A hand, counted for the search. `kinds` has the plain cards first, then the wilds, cheapest first."""

    def __init__(
        self,
        hand: Cards,
        rules: RoundRules,
        table: tuple[Meld, ...] = (),
        also_wild: Collection[Card] = (),
        spare: Cards = (),
    ) -> None:
        """To bound what swaps could gain, some cards are `also_wild`, and any wild may be a `spare` one."""
        self.rules, self.house, self.table = rules, rules.house, table
        hand += spare
        self.copies = Counter(hand)
        wilds = [card for card in self.copies if rules.is_wild(card) or card in also_wild]
        wilds.sort(key=lambda card: (rules.weight(card), -card.rank))
        # Short suits go first: they have few choices, so their cost is known before a long one is searched.
        suits = [card.suit for card in self.copies]
        plain = sorted(self.copies.keys() - wilds, key=lambda card: (suits.count(card.suit), card))
        self.kinds, self.plain_kinds = plain + wilds, len(plain)
        self.wilds = sum(self.copies[card] for card in wilds) - len(spare)
        self.field = {card: 1 << FIELD * place for place, card in enumerate(self.kinds)}
        ones = ((1 << FIELD * (len(self.kinds) + len(table))) - 1) // ((1 << FIELD) - 1)
        self.guards = ones << FIELD - 1
        self.plain_fields = ones * COPIES & (1 << FIELD * len(plain)) - 1
        self.hand_fields = (1 << FIELD * len(self.kinds)) - 1
        self.table_fields = ones * COPIES & ~self.hand_fields
        self.everything = self.guards + sum(map(self.field.__getitem__, hand))
        self.top = HIGH_ACE if self.house.ace_high else KING
        self.by_suit: dict[str, dict[int, int]] = {}
        self.by_rank: dict[int, list[Card]] = {}
        # Where nothing limits stand-ins, a wild gains nothing by being itself.
        unlimited = self.house.wild_limit == "none" and self.house.wilds_side_by_side
        for card in plain if unlimited else self.kinds:
            if card.rank:
                self.by_rank.setdefault(card.rank, []).append(card)
                ranks = self.by_suit.setdefault(card.suit, {})
                ranks[card.rank] = self.field[card]
                if card.rank == ACE and self.house.ace_high:
                    ranks[HIGH_ACE] = self.field[card]

    def table_field(self, onto: int) -> int:
        return 1 << FIELD * (len(self.kinds) + onto)

    def cards_in(self, fields: int) -> list[Card]:
        cards: list[Card] = []
        for card in self.kinds:
            cards += [card] * (fields & COPIES)
            fields >>= FIELD
        return cards

    def shapes(self) -> list[MeldShape]:
        """Own melds, then lay-offs. Each table meld has one shape with no naturals."""
        found = [*self._sets(), *self._runs()]
        for onto, meld in enumerate(self.table):
            found += self._onto_set(onto, meld) if meld.kind == "set" else self._onto_run(onto, meld)
        return found

    def _most_wilds(self, naturals: int) -> int:
        limit = self.house.wild_limit
        if limit == "half":
            return naturals
        return 2 * LARGEST_HAND + LONGEST_RUN if naturals >= FEWEST_NATURALS[limit] else -1

    def set_choices(self, cards: list[Card], most: int) -> list[tuple[int, int]]:
        """The fields and size of each way to put up to `most` of these cards in one set."""
        chosen = [(0, 0)]
        for card in cards:
            field, copies = self.field[card], self.copies[card] if self.house.repeated_suits else 1
            chosen = [
                (fields + field * more, size + more)
                for fields, size in chosen
                for more in range(min(copies, most - size) + 1)
            ]
        return chosen

    def _sets(self) -> Iterator[MeldShape]:
        largest = LARGEST_HAND if self.house.big_sets else FULL_SET
        alone = self._most_wilds(1) > 1 and self.wilds > 1
        for rank, cards in self.by_rank.items():
            if len(cards) == 1 and self.copies[cards[0]] == 1 and not alone:
                continue
            for fields, size in self.set_choices(cards, largest)[1:]:
                fewest = max(0, SHORTEST_MELD - size)
                most = min(self.wilds, largest - size, self._most_wilds(size))
                if fewest <= most:
                    yield MeldShape(fields, fewest, most, OWN, "", (rank,))

    def _onto_set(self, onto: int, meld: Meld) -> Iterator[MeldShape]:
        room = LARGEST_HAND if self.house.big_sets else FULL_SET - len(meld.cards)
        wilds = sum(meld.stand_ins(self.rules))
        cards = self.by_rank.get(meld.rank, [])
        fitting = [card for card in cards if self.house.repeated_suits or card not in meld.cards]
        for fields, size in self.set_choices(fitting, room):
            most = min(self.wilds, room - size, self._most_wilds(len(meld.cards) - wilds + size) - wilds)
            if most >= 0:
                yield MeldShape(fields + self.table_field(onto), 0, most, onto, "", (meld.rank,))

    def _stretches(self, suit: str, end: int, step: int, after_wild: bool = False) -> list[Stretch]:
        """Every way to carry a run on from the rank `end`, upward or (with step -1) downward."""
        held, edge = self.by_suit.get(suit, {}), self.top if step > 0 else ACE
        widest = self.wilds if self.house.wilds_side_by_side else 1
        first = 0 if after_wild and not self.house.wilds_side_by_side else widest
        found: list[Stretch] = [(0, (), 0, end, min(first, abs(edge - end)))]
        for fields, ranks, gaps, last, room in found:
            for gap in range(min(room, self.wilds - gaps) + 1):
                rank = last + step * (gap + 1)
                if rank in held:
                    beyond = min(widest, abs(edge - rank))
                    found.append((fields + held[rank], (*ranks, rank), gaps + gap, rank, beyond))
        return found

    def _runs(self) -> Iterator[MeldShape]:
        widest = self.wilds if self.house.wilds_side_by_side else 1
        needs_partner = not self.house.wilds_side_by_side and self._most_wilds(1) < 2
        for suit, held in self.by_suit.items():
            for low, field in held.items():
                if needs_partner and low + 1 not in held and low + 2 not in held:
                    continue
                below = min(widest, low - ACE)
                for fields, ranks, gaps, high, above in self._stretches(suit, low, 1):
                    size = len(ranks) + 1
                    fewest = max(gaps, SHORTEST_MELD - size)
                    if fewest > self.wilds:
                        continue
                    ends = min(below + above, LONGEST_RUN - (high - low + 1))
                    most = min(self.wilds, gaps + ends, self._most_wilds(size))
                    if fewest <= most:
                        yield MeldShape(field + fields, fewest, most, OWN, suit, (low, *ranks))

    def _onto_run(self, onto: int, meld: Meld) -> Iterator[MeldShape]:
        stand_ins = meld.stand_ins(self.rules)
        wilds, naturals = sum(stand_ins), stand_ins.count(False)
        upward = self._stretches(meld.suit, meld.top, 1, stand_ins[-1])
        for fields, ranks, gaps, low, below in self._stretches(meld.suit, meld.rank, -1, stand_ins[0]):
            for more_fields, more_ranks, more_gaps, high, above in upward:
                fewest, added = gaps + more_gaps, ranks + more_ranks
                ends = min(below + above, LONGEST_RUN - (high - low + 1))
                most = min(self.wilds, fewest + ends, self._most_wilds(naturals + len(added)) - wilds)
                if fewest <= most:
                    taken = fields + more_fields + self.table_field(onto)
                    yield MeldShape(taken, fewest, most, onto, meld.suit, added)
