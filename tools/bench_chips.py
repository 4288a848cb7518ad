"""How long Expert thinks in the chip games, in CPU time. Exits with 1 if a mean is over the target.

python -m tools.bench_chips [--matches N] [--seed N]
"""

import argparse
import sys
from collections.abc import Iterator
from statistics import fmean
from time import process_time

from game.catalog import GAMES
from game.chips.rules import ChipRules
from game.core.engine import Game
from tools.checks import next_move, play_checked, seat_counts

MEAN_MS = 100.0


def choice_times(game: Game, seats: int, seed: int) -> Iterator[float]:
    """Milliseconds for each position with a choice in a two-hand match between Regular players."""
    match, _ = play_checked(game.rules, ["regular"] * seats, seed, most_rounds=2)
    for step in match.steps():
        if len(step.legal_moves()) > 1:
            start = process_time()
            next_move(step, ["expert"] * seats)
            yield 1000 * (process_time() - start)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=1, help="for each game and number of seats")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.matches < 1:
        parser.error("--matches must be at least 1")
    seeds, missed = range(arguments.seed, arguments.seed + arguments.matches), False
    for game in (game for game in GAMES if isinstance(game.rules, ChipRules)):
        tables = [(seats, seed) for seats in seat_counts(game.rules) for seed in seeds]
        times = [ms for table in tables for ms in choice_times(game, *table)]
        print(f"{game.title}: {len(times)} choices, mean {fmean(times):.0f} ms, longest {max(times):.0f} ms")
        missed |= fmean(times) > MEAN_MS
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
