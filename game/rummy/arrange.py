"""A hand laid out as a player would hold it: melds, then what is nearly a meld, then the rest."""

from itertools import combinations

from game.core.cards import ACE, HIGH_ACE, JOKER, SUITS, Card, Cards, without
from game.rummy.find_melds import possible_melds
from game.rummy.rules import RoundRules
from game.rummy.solver import Arrangement, solve

MOST_GROUPS = 7


def best_of(hand: Cards, rules: RoundRules) -> Arrangement:
    """The same whatever order the cards came in. Its melds are the first groups that `arrange` gives."""
    return solve(tuple(sorted(hand, key=_by_rank)), rules)


def arrange(hand: Cards, rules: RoundRules) -> list[Cards]:
    """Every card of `hand` in at most seven groups, whatever order it came in."""
    best = best_of(hand, rules)
    groups = [meld.cards for meld in best.melds]
    wilds = [card for card in best.left if rules.is_wild(card)]
    singles = without(best.left, wilds)
    for pair in _near_melds(singles, rules):
        if len(groups) < MOST_GROUPS - 1 and not without(pair, singles):
            groups.append(pair)
            singles = without(singles, pair)
    # A wild is spare only if no pair can take it, so it waits beside the costliest single for a partner.
    while wilds and singles and len(groups) < MOST_GROUPS - 1:
        costliest = max(reversed(singles), key=rules.points)
        groups.append((costliest, wilds.pop()))
        singles = without(singles, [costliest])
    rest = (*singles, *wilds)
    return [*groups, rest] if rest else groups


def _by_rank(card: Card) -> tuple[int, int]:
    return card.rank, 0 if card == JOKER else SUITS.index(card.suit)


def _near_melds(cards: Cards, rules: RoundRules) -> list[Cards]:
    """Pairs that one more card would make a meld, those with most such cards first."""
    fillers = {pair: _fillers(pair, rules) for pair in combinations(cards, 2)}
    pairs = sorted(filter(fillers.__getitem__, fillers), key=lambda pair: (-fillers[pair], -rules.cost(pair)))
    return [pair[::-1] if pair[0].rank == ACE and pair[1].rank >= HIGH_ACE - 2 else pair for pair in pairs]


def _fillers(pair: tuple[Card, Card], rules: RoundRules) -> int:
    low, high = pair
    if low.rank == high.rank:
        thirds = {Card(low.rank, suit) for suit in SUITS}
    elif low.suit == high.suit:
        thirds = {Card((card.rank + step - 1) % 13 + 1, low.suit) for card in pair for step in (-1, 1)}
    else:
        return 0
    return sum(bool(possible_melds((*pair, third), rules)) for third in thirds)
