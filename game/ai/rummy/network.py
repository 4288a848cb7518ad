"""The small fitted functions behind Expert's judgement. `python -m tools.fit_expert` makes their weights."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import mul

import msgspec
from msgspec import Struct

WEIGHTS_FILE = "weights.json"


class Network(Struct, frozen=True):
    """A weighted sum of the inputs and of one layer of rectified units. The first input is always 1."""

    direct: list[float]
    hidden: list[list[float]]
    out: list[float]

    def __call__(self, inputs: Sequence[float]) -> float:
        total: float = sum(map(mul, self.direct, inputs))
        for row, weight in zip(self.hidden, self.out, strict=True):
            if (level := sum(map(mul, row, inputs))) > 0:
                total += weight * level
        # Pythons differ in the last bit of a sum, which must not decide between equal moves.
        return round(total, 9)

    def chance(self, inputs: Sequence[float]) -> float:
        return min(1.0, max(0.0, self(inputs)))


class Weights(Struct, frozen=True):
    """Points are in typical cards."""

    take: Network  # the chance that the next player takes a discard
    call: Network  # the chance that someone calls before this seat's next turn
    calling: Network  # the outlook of calling now
    gift: Network  # what a discard is worth to the next player, over a draw from the stock
    outlook: Network  # this seat's points for the round, less the others' mean
    draw: Network  # how drawing one kind of card changes the outlook


@cache
def fitted_weights() -> Weights:
    return msgspec.json.decode(files("game.ai.rummy").joinpath(WEIGHTS_FILE).read_bytes(), type=Weights)
