"""Hands made up for the hardest puzzles, since play hardly ever brings one that beats every method.

Their melds are drawn from a few neighbouring ranks, so that they cross and hide each other.
"""

from itertools import combinations
from typing import NamedTuple

from game.core.cards import RANKS, SUITS, Card, Cards, without
from game.core.chance import Chance
from game.rummy.rules import RoundRules

_CROWDED = 7  # how many ranks the player's melds come from
_NO_CALL_ONE_IN = 3
_MOST_WILDS = 2


class Hands(NamedTuple):
    """Each ends with the card that is drawn."""

    ours: Cards
    theirs: Cards


def composed_pack(rules: RoundRules, size: int, is_last_turn: bool, chance: Chance) -> Cards:
    """For two. On a last turn the other player goes first, and can call."""
    whole = rules.house.pack(2)
    while not (hands := _hands(whole, rules, size, is_last_turn, chance)):
        pass
    first, second = hands[::-1] if is_last_turn else hands
    upcard, *rest = chance.shuffled(without(whole, first + second))
    dealt = (card for pair in zip(first[:size], second[:size], strict=True) for card in pair)
    return (*dealt, upcard, first[-1], second[-1], *rest)


def _hands(whole: Cards, rules: RoundRules, size: int, is_last_turn: bool, chance: Chance) -> Hands | None:
    """None if the cards for a meld have run out."""
    plain = chance.shuffled(card for card in whole if not rules.is_wild(card))
    lengths, lowest = [3, 3, 3, size - 9], 1 + chance.below(len(RANKS) - _CROWDED + 1)
    crowded = range(lowest, lowest + _CROWDED)
    ours = _melds(plain, lengths[1:] if is_last_turn else lengths, crowded, chance)
    theirs = _melds(plain, lengths, RANKS, chance) if is_last_turn else []
    if not all(ours + theirs):
        return None
    wilds = chance.shuffled(filter(rules.is_wild, whole))
    for meld in chance.shuffled(ours)[: chance.below(_MOST_WILDS + 1)]:
        meld[chance.below(len(meld))] = wilds.pop()
    held = [card for meld in ours for card in meld]
    if not is_last_turn and not chance.below(_NO_CALL_ONE_IN):
        del held[chance.below(len(held))]
    plain.sort(key=lambda card: card.rank not in crowded)
    others = [card for meld in theirs for card in meld]
    for hand in (held, others):
        hand += [plain.pop(0) for _ in range(size + 1 - len(hand))]
    return Hands(tuple(chance.shuffled(held)), tuple(others))


def _melds(plain: list[Card], lengths: list[int], ranks: range, chance: Chance) -> list[list[Card]]:
    """They are taken out of `plain`. One that cannot be made is empty."""
    melds = []
    for length in lengths:
        sets = (
            [Card(rank, suit) for suit in suits] for rank in ranks for suits in combinations(SUITS, length)
        )
        starts = ranks[: 1 - length]
        runs = ([Card(low + step, suit) for step in range(length)] for low in starts for suit in SUITS)
        possible = [meld for meld in (*sets, *runs) if set(meld) <= set(plain)]
        melds.append(chance.choice(possible) if possible else [])
        plain[:] = without(plain, melds[-1])
    return melds
