"""The cut for the first deal, which every game shares."""

from game.core.cards import JOKER, Card, Cards
from game.core.chance import Chance
from game.core.interface import Cut


def cut_for_deal(pack: Cards, seats: int, seed: int) -> Cut:
    """The highest card deals, ace low. A joker, or a tie for highest, draws again."""
    chance = Chance(seed, "cut")
    draws: list[tuple[int, Card]] = []
    pile: list[Card] = []
    cutting = list(range(seats))
    while len(cutting) > 1:
        ranks: dict[int, int] = {}
        for seat in cutting:
            card = JOKER
            while card == JOKER:
                pile = pile or chance.shuffled(pack)
                card = pile.pop()
                draws.append((seat, card))
            ranks[seat] = card.rank
        cutting = [seat for seat in cutting if ranks[seat] == max(ranks.values())]
    return Cut(draws=tuple(draws), dealer=cutting[0])
