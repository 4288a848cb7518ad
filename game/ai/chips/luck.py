"""What each seat's deal was worth in a chip game."""

from collections.abc import Sequence
from statistics import fmean, pvariance

from game.chips.view import ChipView
from game.core.advice import Luck
from game.core.chance import Chance
from game.core.engine import Bot
from game.core.interface import Events, State

_PLAYOUTS = 24


def luck_in_chips(bot: Bot[ChipView], steps: Sequence[tuple[State[ChipView], Events]]) -> list[Luck]:
    """The chips that each seat wins on average, less the table's mean, when `bot` plays all of the hands."""
    dealt = next(state for state, _ in steps if state.public.turn is not None)
    chance, rows = Chance("luck", dealt.public.round), []
    for _ in range(_PLAYOUTS):
        state = dealt
        while (seat := state.public.turn) is not None:
            state = state.apply(bot(state.view(seat), chance))[0]
        rows.append(state.public.sheet[-1])
    worth = [fmean(column) for column in zip(*rows, strict=True)]
    return [Luck(each - fmean(worth), 0, pvariance(worth)) for each in worth]
