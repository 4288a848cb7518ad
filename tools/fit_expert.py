"""Fit Expert's weights by self-play, from nothing, and write them to game/ai/rummy/weights.json.

python -m tools.fit_expert [--scale FRACTION] [--out FILE]
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from msgspec.structs import replace

from game.ai.rummy import network
from game.ai.rummy.network import Network, Weights
from game.core.chance import Chance
from tools.regression import Learner, Numbers, fit
from tools.self_play import Choice, Example, Practice, Signs, Watched, practise, watch_opponents

ROUNDS_WATCHED = 10_000
ROUNDS_BY_GENERATION = (2_000, 6_000, 22_000)
UNITS, FEW_UNITS = 32, 12
PASSES = 10
SWEEPS = 40  # each carries what is known back by one turn, and the five-card round is long

UNTAUGHT = Network([], [], [])

_ROUNDS_A_BATCH = 250

Lists = TypeVar("Lists", Watched, Practice)


def gathered(play: Callable[[int, Chance], Lists], rounds: int, name: str) -> Lists:
    """The examples from that many rounds, played on all the cores and the same on any number of them."""
    sizes = [min(_ROUNDS_A_BATCH, rounds - done) for done in range(0, rounds, _ROUNDS_A_BATCH)]
    print(f"{name}: {rounds:,} rounds", file=sys.stderr)
    with ProcessPoolExecutor() as pool:
        return joined(list(pool.map(play, sizes, [Chance("fit", name, each) for each in range(len(sizes))])))


def joined(batches: Sequence[Lists]) -> Lists:
    return type(batches[0])(*(list(chain(*parts)) for parts in zip(*batches, strict=True)))


def numbers(values: Iterable[float] | Iterable[Signs]) -> Numbers:
    return np.array(list(values), np.float32)


def learnt(examples: list[Example], units: int = FEW_UNITS) -> Learner:
    inputs, wanted = map(numbers, zip(*examples, strict=True))
    return fit(inputs, wanted, units, PASSES)


class Choices:
    """The starts of many turns, valued all at once."""

    def __init__(self, choices: list[Choice]) -> None:
        self._calling = numbers(each.calling for each in choices)
        self._calls = np.array([each.taken is None for each in choices])
        self._taken = numbers(each.taken or each.staying for each in choices)
        self._staying = numbers(each.staying for each in choices)
        self._goes_out = numbers(each.goes_out for each in choices)
        self._turn = np.repeat(np.arange(len(choices)), [len(each.kinds) for each in choices])
        self._chances = numbers(chance for each in choices for chance, _ in each.kinds)
        kinds = numbers(inputs for each in choices for _, inputs in each.kinds)
        self._draws = np.hstack([self._staying[self._turn], kinds])

    def best(self, outlook: Learner, draw: Learner) -> Numbers:
        """The outlook of the better pile, reckoned as Expert reckons it."""
        change = np.bincount(self._turn, self._chances * draw(self._draws), len(self._calling))
        drawing = self._goes_out * self._calling + (1 - self._goes_out) * outlook(self._staying) + change
        best = np.where(self._calls, self._calling, np.minimum(outlook(self._taken), drawing))
        return best.astype(np.float32)


def fit_outlook(practice: Practice) -> tuple[Network, Network]:
    """The outlook and draw networks, by value iteration.

    A hand's target averages over whether someone calls and over every draw, where the round as played had
    one of each. That takes most of the luck out, so that a few hundred thousand turns are enough.
    """
    hands = numbers(wait.hand for wait in practice.waits)
    call_soon = numbers(wait.call_soon for wait in practice.waits)
    if_called = learnt(practice.caught)(hands)
    choices = Choices([wait.then for wait in practice.waits])
    before, kinds, after = map(numbers, zip(*practice.draws, strict=True))
    draws = np.hstack([before, kinds])
    outlook, draw = Learner(hands, UNITS), Learner(draws, UNITS)
    for done in range(SWEEPS):
        wanted = call_soon * if_called + (1 - call_soon) * choices.best(outlook, draw)
        outlook.learn(hands, wanted, done, SWEEPS)
        draw.learn(draws, outlook(after) - outlook(before), done, SWEEPS)
    print(f"{len(hands):,} turns, error {np.std(outlook(hands) - wanted):.3f}", file=sys.stderr)
    return outlook.network(), draw.network()


def fitted(scale: float) -> Weights:
    watched = gathered(watch_opponents, round(ROUNDS_WATCHED * scale), "opponents")
    take, call, calling = learnt(watched.take), learnt(watched.call), learnt(watched.calling, 4)
    weights = Weights(take.network(), call.network(), calling.network(), UNTAUGHT, UNTAUGHT, UNTAUGHT)
    generations: list[Practice] = []
    for number, rounds in enumerate(ROUNDS_BY_GENERATION):
        generations.append(
            gathered(partial(practise, weights), round(rounds * scale), f"generation {number}")
        )
        practice = joined(generations[-2:])
        outlook, draw = fit_outlook(practice)
        gift = learnt(practice.gifts).network() if practice.gifts else UNTAUGHT
        weights = replace(weights, gift=gift, outlook=outlook, draw=draw)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="play this fraction of the usual rounds")
    parser.add_argument("--out", type=Path, default=Path(network.__file__).with_name(network.WEIGHTS_FILE))
    arguments = parser.parse_args()
    arguments.out.write_bytes(msgspec.json.encode(fitted(arguments.scale)) + b"\n")


if __name__ == "__main__":
    main()
