"""The melds that a hand has or could build, each with the cards it is still waiting for.

Parts have three to five cards, or six if half of them are wild. Longer melds nearly always split into
those, which is near enough for planning; calls and lay-downs go to the exact solver.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.core.cards import ACE, DECK, HIGH_ACE, JOKER, SUITS, Card
from game.rummy.melds import SHORTEST_MELD, Meld, MeldKind, fault
from game.rummy.rules import RoundRules, RummyRules
from game.rummy.solver_shapes import Holding, count

LONGEST_PART = 2 * SHORTEST_MELD

_SIZES = range(SHORTEST_MELD, LONGEST_PART + 1)
_SUIT_SHIFT = {"": 0, "S": 0, "H": 16, "C": 32, "D": 48}

# One way to fill a part out: its stand-ins, its holes, the ranks that fill a hole, and whether a wild does.
Filling = tuple[int, int, int, bool]


class Part(NamedTuple):
    fields: int  # its naturals, as the Holding counts them
    wilds: int  # standing in, or as themselves
    holes: int
    outs: int  # the cards that fill a hole, as a mask


def bit(card: Card) -> int:
    return 1 << _SUIT_SHIFT[card.suit] + card.rank


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(bit, set(cards)))


def neighbours(cards: Iterable[Card]) -> int:
    """The cards of the same ranks, and those beside them in suit, as a mask."""
    ranked = [card for card in cards if card.rank]
    same_rank = (Card(card.rank, suit) for card in ranked for suit in SUITS)
    beside = (Card(card.rank + step, card.suit) for card in ranked for step in (-1, 1) if card.rank + step)
    return mask_of([*same_rank, *beside])


@lru_cache(maxsize=64)
def wild_mask(rules: RoundRules) -> int:
    return mask_of(filter(rules.is_wild, (JOKER, *DECK)))


def parts_of(holding: Holding, most_holes: int, preferred: MeldKind | None = None) -> list[Part]:
    """Given a `preferred` kind of meld, the other kind counts only where it is whole and has no wild."""
    any_wild, house = wild_mask(holding.rules), _meld_rules(holding.house)
    found: dict[tuple[int, int, int], int] = {}
    for kind, shapes in (("set", _sets(holding, house)), ("run", _runs(holding, house))):
        most, wilds = (most_holes, holding.wilds) if preferred in (None, kind) else (0, 0)
        for fields, fillings, outs_of_each_rank in shapes:
            themselves = count(fields & ~holding.plain_fields)
            for stand_ins, holes, ranks, takes_wild in fillings:
                if holes <= most and stand_ins + themselves <= wilds:
                    key = (fields, stand_ins + themselves, holes)
                    found[key] = found.get(key, 0) | ranks * outs_of_each_rank | any_wild * takes_wild
    return [Part(*key, outs) for key, outs in found.items()]


@lru_cache(maxsize=64)
def _meld_rules(house: RummyRules) -> RummyRules:
    """Only the settings that bear on a meld's shape, so that rules alike in those share their fillings."""
    return RummyRules(
        big_sets=house.big_sets,
        wild_limit=house.wild_limit,
        wilds_side_by_side=house.wilds_side_by_side,
        repeated_suits=house.repeated_suits,
        ace_high=house.ace_high,
    )


def _sets(holding: Holding, house: RummyRules) -> Iterator[tuple[int, tuple[Filling, ...], int]]:
    for rank, cards in holding.by_rank.items():
        whole_rank = mask_of(Card(rank, suit) for suit in SUITS)
        for fields, size in holding.set_choices(cards, LONGEST_PART)[1:]:
            held = [] if house.repeated_suits else [c for c in cards if fields & holding.field[c]]
            yield fields, _set_fillings(size, house), whole_rank - mask_of(held)


def _runs(holding: Holding, house: RummyRules) -> Iterator[tuple[int, tuple[Filling, ...], int]]:
    for suit, held in holding.by_suit.items():
        chains: list[tuple[int, tuple[int, ...]]] = [(field, (rank,)) for rank, field in held.items()]
        for fields, ranks in chains:
            yield fields, _run_fillings(ranks, house), 1 << _SUIT_SHIFT[suit]
            later = range(ranks[-1] + 1, ranks[0] + LONGEST_PART)
            chains += [(fields + held[rank], (*ranks, rank)) for rank in later if rank in held]


@lru_cache(maxsize=256)
def _set_fillings(naturals: int, house: RummyRules) -> tuple[Filling, ...]:
    rules = house.for_hand_size(SHORTEST_MELD)
    aces = [Card(ACE, suit) for suit in SUITS * 2]
    legal = {
        (wilds, size - naturals - wilds): int(size > naturals + wilds)
        for size in _SIZES
        for wilds in range(size - naturals + 1)
        if not fault(Meld("set", ACE, "", (*aces[: size - wilds], *[JOKER] * wilds)), rules)
    }
    return _fillings(legal, naturals)


@lru_cache(maxsize=16384)
def _run_fillings(ranks: tuple[int, ...], house: RummyRules) -> tuple[Filling, ...]:
    rules = house.for_hand_size(SHORTEST_MELD)
    legal: dict[tuple[int, int], int] = {}
    for size in _SIZES:
        for low in range(max(ACE, ranks[-1] - size + 1), min(ranks[0], HIGH_ACE - size + 1) + 1):
            run = {rank: Card(ACE if rank == HIGH_ACE else rank, "S") for rank in range(low, low + size)}
            empty = [rank for rank in run if rank not in ranks]
            for wild in (chosen for wilds in range(size) for chosen in combinations(empty, wilds)):
                cards = tuple(JOKER if rank in wild else card for rank, card in run.items())
                if not fault(Meld("run", low, "S", cards), rules):
                    key = (len(wild), len(empty) - len(wild))
                    legal[key] = legal.get(key, 0) | mask_of(run[rank] for rank in empty if rank not in wild)
    return _fillings(legal, len(ranks))


def _fillings(legal: dict[tuple[int, int], int], naturals: int) -> tuple[Filling, ...]:
    fillings = []
    for (wilds, holes), outs in legal.items():
        takes_wild = (wilds + 1, holes - 1) in legal
        if naturals + wilds + holes < LONGEST_PART or (wilds + takes_wild >= naturals == SHORTEST_MELD):
            fillings.append((wilds, holes, outs, takes_wild))
    return tuple(fillings)
