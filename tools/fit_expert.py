"""Fit Expert's weights by self-play, from nothing, and write them to game/ai/rummy/weights.json.

python -m tools.fit_expert [--scale FRACTION] [--out FILE]
"""

import argparse
import sys
from array import array
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.ai.rummy import network
from game.ai.rummy.network import Network, Weights
from game.chance import Chance
from tools.regression import Learner, fit
from tools.self_play import Episode, Example, Step, Watched, practise, watch_rivals

ROUNDS_WATCHED = 10_000
ROUNDS_BY_GENERATION = (5_000, 12_000)  # the first is played as Regular plays
OUTLOOK_UNITS, OUTLOOK_PASSES, OUTLOOK_RATE = 16, 6, 0.003
OUTLOOK_DECAY = 0.002
TRUST_IN_PLAY = 0.3  # λ: how far a turn's target follows what happened, as against the next turn's outlook

UNTAUGHT = Network([], [], [])


def fit_rivals(rounds: int) -> Weights:
    chance = Chance("fit", "rivals")
    watched = Watched([], [], [], [])
    for _ in range(rounds):
        watch_rivals(chance, watched)
    take, take_error = fit(watched.take, 8, 4, 0.004, chance)
    fits, _ = fit(watched.fits, 8, 4, 0.004, chance)
    call, call_error = fit(watched.call, 8, 4, 0.004, chance)
    calling, _ = fit(watched.calling, 3, 8, 0.001, chance)
    print(f"take: error {take_error:.4f}; call: error {call_error:.4f}", file=sys.stderr)
    return Weights(take, fits, call, calling, UNTAUGHT, UNTAUGHT)


def targets(episode: Episode, outlook: Network, trust: float) -> list[Example]:
    """Temporal-difference targets. What a stray discard costs is not held against earlier turns."""
    examples: list[Example] = []
    target = episode.result
    for step in reversed(episode.steps):
        examples.append((step.chosen, target))
        chosen = outlook(step.chosen)
        best = chosen if step.best is step.chosen else outlook(step.best)
        target = best + trust * (target - chosen)
    return examples


def fit_outlook(episodes: list[Episode], chance: Chance) -> Network:
    learner = Learner(
        [step.chosen for episode in episodes for step in episode.steps], OUTLOOK_UNITS, OUTLOOK_DECAY, chance
    )

    def whitened(step: Step) -> Step:
        chosen = array("f", learner.whiten(step.chosen))
        return Step(
            chosen if step.best is step.chosen else array("f", learner.whiten(step.best)), chosen, None
        )

    episodes = [Episode([whitened(step) for step in each.steps], each.result, None) for each in episodes]
    for left in range(OUTLOOK_PASSES, 0, -1):
        trust = 1.0 if left == OUTLOOK_PASSES else TRUST_IN_PLAY
        examples = [example for episode in episodes for example in targets(episode, learner.working, trust)]
        rate = OUTLOOK_RATE / OUTLOOK_PASSES
        error = learner.learn(examples, rate * left, rate * (left - 1))
        print(f"outlook: {len(examples):,} turns, error {error:.4f}", file=sys.stderr)
    return learner.network()


def fit_draw(episodes: list[Episode], outlook: Network, chance: Chance) -> Network:
    examples = [
        (step.before_draw, outlook(step.best) - outlook(step.before_draw))
        for episode in episodes
        for step in episode.steps
        if step.before_draw
    ]
    examples += [(last, result - outlook(last)) for _, result, last in episodes if last]
    draw, error = fit(examples, 10, 3, 0.002, chance)
    print(f"draw: error {error:.4f}", file=sys.stderr)
    return draw


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="play this fraction of the usual rounds")
    parser.add_argument("--out", type=Path, default=Path(network.__file__).with_name(network.WEIGHTS_FILE))
    arguments = parser.parse_args()
    weights = fit_rivals(round(ROUNDS_WATCHED * arguments.scale))
    episodes: list[Episode] = []
    for generation, rounds in enumerate(ROUNDS_BY_GENERATION):
        chance = Chance("fit", generation)
        episodes += [
            each for _ in range(round(rounds * arguments.scale)) for each in practise(weights, chance)
        ]
        outlook = fit_outlook(episodes, chance)
        weights = replace(weights, outlook=outlook, draw=fit_draw(episodes, outlook, chance))
    arguments.out.write_bytes(msgspec.json.encode(weights) + b"\n")


if __name__ == "__main__":
    main()
