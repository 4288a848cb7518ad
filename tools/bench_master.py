"""Master's gain over Expert, in points a round at a table of two, with the luck taken out.

python -m tools.bench_master [--rounds N] [--seed N]

Master plays Expert. Wherever it makes another move than Expert would, both moves are played to the end by
Experts on the same shuffles of the stock. In expectation, those differences add up to exactly its gain.
"""

import argparse
import sys
import time
from statistics import fmean

from game.ai.rummy.expert import expert
from game.ai.rummy.master import master
from game.core.cards import Card
from game.core.chance import LARGEST_SEED, Chance
from game.core.interface import DEAL, Move
from game.rummy.rules import RummyRules
from game.rummy.state import RummyState
from tools.bench_costs import restocked
from tools.bench_rummy import mean_and_margin

_SHUFFLES = 12


def lead_after(state: RummyState, move: Move, stock: list[Card], chance: Chance) -> int:
    """The other seat's points, less the mover's."""
    seat = state.public.turn
    assert seat is not None
    state = restocked(state, stock, move).apply(move)[0]
    while state.public.turn is not None:
        state = state.apply(expert(state.view(state.public.turn), chance))[0]
    return state.public.sheet[0][1 - seat] - state.public.sheet[0][seat]


def gain_in_round(size: int, chance: Chance, seconds: list[float]) -> float:
    rules = RummyRules(first_hand=size, last_hand=size)
    state, gain = RummyState.start(rules, 2, chance.below(LARGEST_SEED)).apply(DEAL)[0], 0.0
    while (seat := state.public.turn) is not None:
        move = usual = expert(state.view(seat), chance)
        if seat == 0:
            start = time.process_time()
            move = master(state.view(seat), chance)
            seconds.append(time.process_time() - start)
        if move != usual:
            stocks = [chance.shuffled(state.stock) for _ in range(_SHUFFLES)]
            gain += fmean(
                lead_after(state, move, s, chance) - lead_after(state, usual, s, chance) for s in stocks
            )
        state = state.apply(move)[0]
    return gain


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=2200)
    parser.add_argument("--seed", type=int, default=31415)
    arguments = parser.parse_args()
    sizes, seconds, gains = RummyRules().hand_sizes, list[float](), []
    for number in range(arguments.rounds):
        gains.append(gain_in_round(sizes[number % len(sizes)], Chance(arguments.seed, number), seconds))
        print(f"{number + 1} rounds", end="\r", file=sys.stderr)
    gain, margin = mean_and_margin(gains)
    print(f"{gain:.3f} ± {margin:.3f} points a round, over {len(gains)} rounds")
    print(f"A move takes {fmean(seconds):.2f} s of CPU, and {max(seconds):.2f} s at worst")
    return 0 if gain > margin else 1


if __name__ == "__main__":
    sys.exit(main())
