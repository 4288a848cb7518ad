"""The cards that a draw might bring, sorted into the few kinds that would do the same for a hand."""

from typing import NamedTuple

from game.ai.rummy.odds import Odds
from game.ai.rummy.prospects import Gain, NextDraw


class DrawClass(NamedTuple):
    cards: int  # a mask
    chance: float
    inputs: list[float]  # the draw network's inputs, after those of the hand


def kinds_of_draw(draw: NextDraw, outs: int, pairs: int, odds: Odds, unit: float) -> list[DrawClass]:
    """Every draw but those that go out. `outs` bring the hand closer, and `pairs` go with a loose card."""
    plain, dear = ~odds.wild, odds.dearer_than(unit)
    sorts = (odds.wild & outs, odds.wild & ~outs, plain & outs, plain & ~outs & pairs, plain & ~outs & ~pairs)
    kinds = []
    for gain in (*draw.gains, Gain(~draw.improves, 0, 0)):
        for sort, of_sort in enumerate(sorts):
            for is_dear in (False, True):
                cards = gain.cards & ~draw.goes_out & of_sort & (dear if is_dear else ~dear)
                if cards and (chance := odds.share(cards)):
                    which = [float(sort == each) for each in range(len(sorts) - 1)]
                    kinds.append(DrawClass(cards, chance, [*which, is_dear, gain.points / unit, gain.shed]))
    return kinds
