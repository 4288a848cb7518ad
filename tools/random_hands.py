"""Seeded house rules, hands and table melds that are hard on the solver."""

from msgspec.structs import replace

from game.core.cards import ACE, JOKER, KING, RANKS, SUITS, Card, Cards
from game.core.chance import Chance
from game.rummy.melds import Meld, fault
from game.rummy.rules import (
    LARGEST_DEAL,
    LARGEST_HAND,
    SMALLEST_DEAL,
    WILD_LIMITS,
    RoundRules,
    RummyRules,
)


def any_rules(chance: Chance) -> RoundRules:
    """A round under any mix of the house rules that bear on melds and their cost."""

    def either() -> bool:
        return chance.random() < 0.5

    def points() -> int:
        return 1 + chance.below(100)

    house = RummyRules(
        jokers=either(),
        twos_wild=either(),
        big_sets=either(),
        repeated_suits=either(),
        wild_limit=chance.choice(WILD_LIMITS),
        wilds_side_by_side=either(),
        ace_high=either(),
        rank_points=tuple(points() for _ in RANKS),
        joker_points=points(),
        wild_two_points=points() if either() else None,
        round_wild_points=points() if either() else None,
    )
    return house.for_hand_size(SMALLEST_DEAL + chance.below(LARGEST_DEAL - SMALLEST_DEAL + 1))


def crowded_pack(rules: RoundRules, chance: Chance) -> list[Card]:
    """Four decks cut down to the wilds and a few neighbouring cards, shuffled."""
    suits = chance.shuffled(SUITS)[: 1 + chance.below(len(SUITS))]
    low, width = chance.below(KING), 3 + chance.below(KING - 2)
    ranks = [(low + step) % KING + ACE for step in range(width)]
    near = [Card(rank, suit) for rank in ranks for suit in suits]
    wilds = [Card(rank, suit) if rank else JOKER for rank in rules.wild_ranks for suit in SUITS]
    spare = chance.shuffled(wilds * 2)[: chance.below(2 * len(wilds) + 1)]
    return chance.shuffled(near * max(1 + chance.below(4), LARGEST_HAND // len(near) + 1) + spare)


def runs_wanting(hand: Cards, melds: int, rules: RoundRules, chance: Chance) -> tuple[Meld, ...]:
    """Legal runs whose wilds mostly stand for cards in `hand`, or for the wilds in the runs before."""
    wilds = [Card(rank, suit) if rank else JOKER for rank in rules.wild_ranks for suit in SUITS]
    wanted, table = [card for card in hand if card.rank] or [Card(ACE, SUITS[0])], list[Meld]()
    while len(table) < melds:
        near, size = chance.choice(wanted), 3 + chance.below(3)
        run = Meld("run", max(ACE, min(near.rank - chance.below(size), KING + 2 - size)), near.suit, ())
        places = map(run.stands_for, range(size))
        cards = tuple(chance.choice(wilds) if c == near or chance.random() < 0.25 else c for c in places)
        if not fault(run := Meld("run", run.rank, run.suit, cards), rules):
            table.append(run)
            wanted += [card for card in cards if card.rank and rules.is_wild(card)]
    return tuple(table)


def with_swaps(rules: RoundRules) -> RoundRules:
    return replace(rules, house=replace(rules.house, swap_wilds=True))


def table_near(hand: Cards, melds: int, rules: RoundRules, chance: Chance) -> tuple[Meld, ...]:
    """Legal melds, some with wilds, that lie close to the cards in `hand`."""
    table: list[Meld] = []
    while len(table) < melds:
        near = chance.choice([card for card in hand if card.rank] or [Card(ACE, SUITS[0])])
        size = 3 + chance.below(2)
        if chance.random() < 0.4:
            meld = Meld("set", near.rank, "", ())
            cards = [Card(near.rank, suit) for suit in chance.shuffled(SUITS)[:size]]
        else:
            meld = Meld("run", max(ACE, min(near.rank - 5 + chance.below(8), KING + 2 - size)), near.suit, ())
            cards = [meld.stands_for(place) for place in range(size)]
        wild = Card(rules.wild_rank, chance.choice(SUITS))
        meld = Meld(meld.kind, meld.rank, meld.suit, tuple(chance.choice((c, c, wild)) for c in cards))
        if not fault(meld, rules):
            table.append(meld)
    return tuple(table)
