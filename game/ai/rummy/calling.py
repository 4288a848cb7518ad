"""Choosing among the ways to call, so that the others have least to lay off or swap."""

from collections.abc import Iterator
from itertools import islice

from game.ai.rummy.memory import Memory
from game.core.cards import ACE, HIGH_ACE, JOKER, SUITS, Card, Cards, without
from game.rummy.find_melds import ways_to_lay_off
from game.rummy.melds import Meld, fault
from game.rummy.moves import Call
from game.rummy.solver import weight_after_each_discard
from game.rummy.solver_shapes import COPIES, FIELD, Holding, MeldShape, count, first_place
from game.rummy.swaps import swaps_in
from game.rummy.view import RummyView

_MOST_COVERS, _MOST_STEPS = 24, 20_000  # the budget of work, for each discard
_LOOSE = 0.4  # the chance that an opponent's plain card is in no meld of theirs
_SPARE_WILD = 0.06  # and that a wild is
_FOLLOWS = 0.15  # how much more an opening in a run is worth, since the next card can follow
_FREES = 1.5  # and a swap, since the freed wild often melds two more cards

Cover = tuple[tuple[MeldShape, int], ...]  # each meld's shape, and its number of stand-ins


class Caller:
    def __init__(self, view: RummyView) -> None:
        self._view, self._rules, self._memory = view, view.round_rules, Memory(view)
        opponents = self._memory.opponents
        self._known = [card for opponent in opponents for card in opponent.holds]
        hidden = view.hand_size - len(self._known) / len(opponents)
        self._held = hidden / max(1, self._memory.unseen.total())
        self._openings: dict[Meld, float] = {}

    def best(self, call: Call) -> Call:
        """The call that gives least away, starting from any legal one."""
        return min((call, *self._calls()), key=self.gives_away)

    def gives_away(self, call: Call) -> float:
        """The points that each opponent can expect to be spared by these melds and this discard."""
        house, spared = self._view.rules, 0.0
        if house.lay_offs != "none":
            spared += sum(map(self._opening, call.melds))
        if call.discard and not house.frozen_pile:  # a wild helps most, then a cheap card
            wild = self._rules.is_wild(call.discard)
            spared += (
                self._rules.points(JOKER) if wild else 1 / max(1, self._rules.points(call.discard))
            ) / 2
        return round(spared, 9)

    def _calls(self) -> Iterator[Call]:
        hand = self._view.hand
        discards: list[Card | None] = [
            card for card, points in weight_after_each_discard(hand, self._rules).items() if not points
        ]
        if not self._view.has_drawn:
            discards = []
        for discard in [*discards, None] if self._view.may_call_without_discard else discards:
            holding = Holding(without(hand, [discard] if discard else []), self._rules)
            for cover in islice(_covers(holding), _MOST_COVERS):
                yield Call(self._melds(cover, holding), discard)

    def _melds(self, cover: Cover, holding: Holding) -> tuple[Meld, ...]:
        wilds = holding.cards_in(holding.everything - sum(shape.fields for shape, _ in cover))
        melds = []
        for shape, stand_ins in cover:
            ways = _layouts(shape, tuple(wilds.pop() for _ in range(stand_ins)), holding)
            melds.append(min((way for way in ways if not fault(way, self._rules)), key=self._opening))
        return tuple(melds)

    def _opening(self, meld: Meld) -> float:
        if meld not in self._openings:
            if meld.kind == "set":
                cards, follows = [Card(meld.rank, suit) for suit in SUITS], 1.0
            else:
                cards, follows = [meld.stands_for(-1), meld.stands_for(len(meld.cards))], 1 + _FOLLOWS
            plain = [card for card in cards if ACE <= card.rank < HIGH_ACE and not self._rules.is_wild(card)]
            fitting = [card for card in [*plain, JOKER] if ways_to_lay_off((card,), 0, meld, self._rules)]
            self._openings[meld] = follows * sum(map(self._worth, fitting))
            if self._view.rules.swap_wilds and self._view.rules.lay_offs != "none":
                naturals = (swap.natural for swap in swaps_in(meld, 0))
                swappable = (card for card in naturals if not self._rules.is_wild(card))
                self._openings[meld] += _FREES * sum(map(self._worth, swappable))
        return self._openings[meld]

    def _worth(self, card: Card) -> float:
        """What a place for `card` is worth to an opponent. The joker stands for every wild."""
        memory = self._memory
        if card == JOKER:
            return _SPARE_WILD * self._held * memory.odds.count(memory.odds.wild) * self._rules.points(card)
        copies = memory.unseen[card] * self._held + self._known.count(card) / len(memory.opponents) / 2
        return (_LOOSE * copies + memory.odds.copies.get(card, 0) / memory.odds.total) * self._rules.points(
            card
        )


def _covers(holding: Holding) -> Iterator[Cover]:
    """Ways to meld every card, found depth first."""
    shapes, guards = holding.shapes(), holding.guards
    waiting: list[tuple[int, int, Cover]] = [(holding.everything, holding.wilds, ())]
    steps = 0
    while waiting and steps < _MOST_STEPS:
        cards, wilds, cover = waiting.pop()
        plain = cards & holding.plain_fields
        if not plain and not wilds:
            yield cover
            continue
        lead = COPIES << FIELD * first_place(plain) if plain else holding.hand_fields
        for shape in shapes:
            steps += 1
            if shape.fields & lead and (cards - shape.fields) & guards == guards:
                spare = wilds - count(shape.fields & ~holding.plain_fields)
                for stand_ins in range(shape.fewest, min(shape.most, spare) + 1):
                    waiting.append((cards - shape.fields, spare - stand_ins, (*cover, (shape, stand_ins))))


def _layouts(shape: MeldShape, wilds: Cards, holding: Holding) -> Iterator[Meld]:
    """The shape filled out with `wilds`, in every position of a run."""
    if not shape.suit:
        yield Meld("set", shape.ranks[0], "", (*holding.cards_in(shape.fields), *wilds))
        return
    size = len(shape.ranks) + len(wilds)
    for low in range(shape.ranks[-1] - size + 1, shape.ranks[0] + 1):
        run, rest = Meld("run", low, shape.suit, ()), iter(wilds)
        cards = (run.stands_for(place) if low + place in shape.ranks else next(rest) for place in range(size))
        yield Meld("run", low, shape.suit, tuple(cards))
