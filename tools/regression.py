"""Least-squares fitting of a game.ai.rummy Network, by Adam on small batches."""

import numpy as np
from numpy.typing import NDArray

from game.ai.rummy.network import Network

Numbers = NDArray[np.float32]

_BATCH, _FEWEST_STEPS = 256, 200
_RATE, _DECAY = 0.004, 0.05
_MOMENTUM, _MEMORY = 0.9, 0.995
_DIGITS = 5


class Learner:
    """A Network in the making. It rescales the inputs as those of `samples` need, for a quicker descent."""

    def __init__(self, samples: Numbers, units: int) -> None:
        self._random = np.random.default_rng(units)
        self._mean, spread = samples.mean(axis=0), samples.std(axis=0)
        self._mean[0] = 0  # the first input is always 1
        self._spread = np.where(spread > 1e-4, spread, np.float32(1))
        size = samples.shape[1]
        hidden = self._random.normal(0, 0.7 / np.sqrt(size), (size, units))
        self._parts = [
            part.astype(np.float32) for part in (np.zeros(size), hidden, self._random.normal(0, 0.05, units))
        ]
        self._slopes = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._steps = 0

    def __call__(self, inputs: Numbers) -> Numbers:
        return self._forward((inputs - self._mean) / self._spread)[1]

    def learn(self, inputs: Numbers, wanted: Numbers, done: int, passes: int) -> None:
        """Go through the examples once more. The steps shrink to nothing by the last of `passes`."""
        steps = max(_FEWEST_STEPS, len(inputs) // _BATCH)
        order = np.resize(self._random.permutation(len(inputs)), (steps, _BATCH))
        for step, batch in enumerate(order):
            scaled = (inputs[batch] - self._mean) / self._spread
            levels, found = self._forward(scaled)
            error = found - wanted[batch]
            into_units = np.outer(error, self._parts[2]) * (levels > 0)
            rate = _RATE * (1 - (done + step / steps) / passes)
            self._descend([error @ scaled, scaled.T @ into_units, error @ levels], rate)

    def network(self) -> Network:
        """The same function, of the inputs as they come."""
        direct, hidden, out = (part.astype(float) for part in self._parts)
        rows = np.vstack([direct, hidden.T]) / self._spread
        rows[:, 0] -= rows @ self._mean
        first, *others = rows.round(_DIGITS).tolist()
        return Network(first, others, out.round(_DIGITS).tolist())

    def _forward(self, scaled: Numbers) -> tuple[Numbers, Numbers]:
        direct, hidden, out = self._parts
        levels = np.maximum(scaled @ hidden, 0)
        return levels, scaled @ direct + levels @ out

    def _descend(self, gradients: list[Numbers], rate: float) -> None:
        self._steps += 1
        stride = rate * (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for part, slope, square, new in zip(self._parts, self._slopes, self._squares, gradients, strict=True):
            slope += (1 - _MOMENTUM) * (new - slope)
            square += (1 - _MEMORY) * (new * new - square)
            part -= stride * slope / (np.sqrt(square) + 1e-6) + rate * _DECAY * part


def fit(inputs: Numbers, wanted: Numbers, units: int, passes: int) -> Learner:
    learner = Learner(inputs, units)
    for done in range(passes):
        learner.learn(inputs, wanted, done, passes)
    return learner
