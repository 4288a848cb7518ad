"""Settle it: a hand and the caller's melds, tapped in card by card, and what the rules make of them."""

from typing import NamedTuple

from game.core.cards import Card, Cards
from game.core.errors import IllegalMove
from game.rummy.captions import CardGroup, parts_after
from game.rummy.find_melds import objection, possible_melds
from game.rummy.melds import LONGEST_RUN, SHORTEST_MELD, Meld
from game.rummy.moves import LayDown
from game.rummy.rules import LARGEST_HAND
from game.rummy.solver import solve, solve_with_discard
from game.rummy.view import RummyView, Shown
from game.score_pad.counting import at_face_value
from game.score_pad.view import PadView
from game.text.messages import Text, msg

HAND = 0  # among the groups; the rest are melds on the table
MOST_MELDS = LARGEST_HAND // SHORTEST_MELD


class Ruling(NamedTuple):
    parts: list[CardGroup]
    left: Cards
    points: int  # before any doubling


class Dispute:
    def __init__(self, pad: PadView, number: int) -> None:
        """About the round with that number."""
        self.number, self._pad = number, pad
        self.rules, self.size = at_face_value(pad.rows[number - 1].rules), pad.rules.schedule[number - 1].size
        self.groups: list[list[Card]] = [[]]
        self.chosen = HAND  # the group that takes the next card
        self._readings: dict[Cards, int] = {}
        self._rulings: dict[tuple[Cards, tuple[Meld, ...]], Ruling] = {}

    def choose(self, group: int) -> None:
        """One past the last begins a meld. A meld with no cards is dropped once it is left."""
        chosen = self.groups[group] if group < len(self.groups) else []
        self.groups = [each for at, each in enumerate(self.groups) if at == HAND or each or each is chosen]
        if not any(each is chosen for each in self.groups):
            self.groups.append(chosen)
        self.chosen = next(at for at, each in enumerate(self.groups) if each is chosen)

    def add(self, card: Card) -> None:
        """Raises IllegalMove."""
        group = self.groups[self.chosen]
        copies = self.rules.house.pack(self._pad.seats).count(card)
        if sum(each.count(card) for each in self.groups) >= copies:
            raise IllegalMove(msg("The pack has no other {card}.", card=card.name))
        if self.chosen == HAND and len(group) > self.size:
            raise IllegalMove(msg("A hand has {size} cards in this round, and one drawn.", size=self.size))
        if self.chosen != HAND and len(group) == (LARGEST_HAND if self.rules.house.big_sets else LONGEST_RUN):
            raise IllegalMove(msg("No meld is longer than that."))
        group.append(card)

    def take_back(self) -> None:
        del self.groups[self.chosen][-1:]

    def readings(self, group: int) -> list[Meld]:
        return possible_melds(tuple(self.groups[group]), self.rules)

    def meld(self, group: int) -> Meld | None:
        """As it was tapped in, until it is read another way."""
        readings = self.readings(group)
        return (
            readings[self._readings.get(tuple(self.groups[group]), 0) % len(readings)] if readings else None
        )

    def read_another_way(self) -> None:
        cards = tuple(self.groups[self.chosen])
        self._readings[cards] = self._readings.get(cards, 0) + 1

    def fault(self, group: int) -> Text:
        """Why a group on the table is not a meld."""
        cards = tuple(self.groups[group])
        return objection(cards, self.rules).reason if cards and not self.meld(group) else ""

    def ruling(self) -> Ruling | None:
        """With the card that was drawn still in the hand, it chooses the discard too."""
        hand = tuple(self.groups[HAND])
        table = tuple(filter(None, map(self.meld, range(1, len(self.groups)))))
        if hand and (hand, table) not in self._rulings:
            self._rulings = {(hand, table): self._rule_on(hand, table)}
        return self._rulings.get((hand, table))

    def _rule_on(self, hand: Cards, table: tuple[Meld, ...]) -> Ruling:
        house, best = self.rules.house, solve(hand, self.rules, table)
        if len(hand) > self.size and (best.left or not house.last_turn_shortcut):
            best = solve_with_discard(hand, self.rules, table)
        last_turn = RummyView(
            rules=house,
            cut=self._pad.cut,
            dealer=0,
            counts=(0, len(hand)),
            round=self.number,
            shown=(Shown(table, (), (), 0), None),
            caller=0,
            melds=table,
            seat=1,
            hand=hand,
        )
        move = LayDown(best.melds, best.lay_offs, best.discard, best.swaps)
        return Ruling(parts_after(last_turn, move), best.left, best.points)
