"""Least-squares fitting of a game.ai.rummy Network, by stochastic gradient descent in plain Python."""

from collections.abc import Sequence
from math import sqrt
from operator import mul

from game.ai.rummy.network import Network
from game.chance import Chance

Vector = Sequence[float]

_RIDGE = 0.003  # of an input's variance; keeps inputs that move together from cancelling wildly
_LARGEST_ERROR = 6.0
_DIGITS = 5
_DECAY, _DECAY_EVERY = 0.0005, 64


def dot(one: Vector, other: Vector) -> float:
    total: float = sum(map(mul, one, other))
    return total


def whitening(samples: Sequence[Vector]) -> list[list[float]]:
    """Rows that turn the inputs into uncorrelated ones of unit size, on which descent is much quicker."""
    columns = list(zip(*samples, strict=True))
    moments = [[dot(one, other) / len(samples) for other in columns] for one in columns]
    for index in range(1, len(moments)):
        moments[index][index] += _RIDGE * (moments[index][index] - moments[0][index] ** 2) + 1e-5
    rows: list[list[float]] = []
    for index, moment in enumerate(moments):
        row = [float(place == index) for place in range(len(moments))]
        for earlier in rows:
            overlap = dot(earlier, moment)
            row = [own - overlap * other for own, other in zip(row, earlier, strict=True)]
        size = sqrt(dot(row, [dot(line, row) for line in moments]))
        rows.append([value / size for value in row])
    return rows


class Learner:
    """A Network in the making. It works on inputs that have been through `whiten`."""

    def __init__(self, samples: Sequence[Vector], units: int, decay: float, chance: Chance) -> None:
        self._decay = decay  # pulls the units toward nothing, so that they fit less of the noise
        self._rows, self._chance = whitening(samples[:: 1 + len(samples) // 20_000]), chance
        size = len(self._rows)
        hidden = [[(chance.random() - 0.5) * 2 / sqrt(size) for _ in range(size)] for _ in range(units)]
        self.working = Network([0.0] * size, hidden, [0.2 * (-1) ** unit for unit in range(units)])

    def whiten(self, inputs: Vector) -> list[float]:
        return [dot(row, inputs) for row in self._rows]

    def learn(self, examples: Sequence[tuple[Vector, float]], first_rate: float, last_rate: float) -> float:
        """One pass in a shuffled order. Returns the root mean square error, each taken before its step."""
        net, squares = self.working, 0.0
        for done, (inputs, wanted) in enumerate(self._chance.shuffled(examples)):
            levels = [max(0.0, sum(map(mul, row, inputs))) for row in net.hidden]
            error = wanted - dot(net.direct, inputs) - dot(net.out, levels)
            squares += error * error
            rate = first_rate + (last_rate - first_rate) * done / len(examples)
            step = rate * max(-_LARGEST_ERROR, min(_LARGEST_ERROR, error))
            net.direct[:] = _moved(net.direct, inputs, step / 4)
            for unit, level in enumerate(levels):
                if level:
                    net.hidden[unit] = _moved(net.hidden[unit], inputs, step * net.out[unit])
                    net.out[unit] += step * level
            if not done % _DECAY_EVERY:
                self._shrink(1 - rate * self._decay * _DECAY_EVERY)
        return sqrt(squares / len(examples))

    def _shrink(self, factor: float) -> None:
        for weights in (*self.working.hidden, self.working.out):
            weights[:] = [weight * factor for weight in weights]

    def network(self) -> Network:
        """The same function, of the inputs as they come."""
        columns = list(zip(*self._rows, strict=True))

        def unwhitened(weights: Vector) -> list[float]:
            return [round(dot(weights, column), _DIGITS) for column in columns]

        net = self.working
        hidden = [unwhitened(row) for row in net.hidden]
        return Network(unwhitened(net.direct), hidden, [round(weight, _DIGITS) for weight in net.out])


def fit(
    examples: Sequence[tuple[Vector, float]], units: int, passes: int, rate: float, chance: Chance
) -> tuple[Network, float]:
    """A network for `examples`, and its error in the last pass."""
    learner = Learner([inputs for inputs, _ in examples], units, _DECAY, chance)
    whitened, error = [(learner.whiten(inputs), wanted) for inputs, wanted in examples], 0.0
    for left in range(passes, 0, -1):
        error = learner.learn(whitened, rate * left / passes, rate * (left - 1) / passes)
    return learner.network(), error


def _moved(weights: Vector, inputs: Vector, step: float) -> list[float]:
    return [weight + step * value for weight, value in zip(weights, inputs, strict=False)]
