"""Computer players at every game, seat count and mix of house rules. Exits with 1 on any fault.

python -m tools.soak [--matches N] [--seed N] [--bots LIST]
"""

import argparse
import sys
from collections.abc import Sequence
from statistics import fmean, median

from game.catalog import GAMES
from game.core.chance import LARGEST_SEED, Chance
from game.core.interface import Rules
from tools.checks import Fault, any_house_rules, check_replays, play_checked, seat_counts

MOST_ROUNDS = 60  # a match that lasts until someone is broke has no bound of its own
MOST_SLOWDOWN = 2.0


def table_for(number: int, seed: int, levels: Sequence[str]) -> tuple[Rules, list[str], int]:
    """The rules, players and deal number of one match. Games and seat counts take turns."""
    chance = Chance(seed, "soak", number)
    lap, at = divmod(number, len(GAMES))
    rules = GAMES[at].rules
    seats = seat_counts(rules)[lap % len(seat_counts(rules))]
    if chance.random() < 0.5:
        rules = any_house_rules(type(rules), seats, chance)
    return rules, [chance.choice(levels) for _ in range(seats)], chance.below(LARGEST_SEED)


def slowdown(seconds: Sequence[float]) -> float:
    """How many times longer the last third took than the first."""
    third = max(len(seconds) // 3, 1)
    early = sum(seconds[:third])
    return sum(seconds[-third:]) / early if early else 1.0


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bots", default="random,greedy,casual,regular", help="the players to seat")
    arguments = parser.parse_args(argv)
    levels = arguments.bots.split(",")
    if arguments.matches < 1:
        parser.error("--matches must be at least 1")
    if unknown := {
        level for level in levels for game in GAMES if level not in game.engine.computer_players().bots
    }:
        parser.error(f"there is no computer player called {min(unknown)!r}")

    faults, moves, paces, slowdowns = 0, 0, [], []
    for number in range(arguments.matches):
        rules, bots, seed = table_for(number, arguments.seed, levels)
        try:
            match, seconds = play_checked(rules, bots, seed, MOST_ROUNDS)
            check_replays(match, bots)
        except Exception as error:  # a crash is a finding too, and needs its match named
            faults += 1
            what = error if isinstance(error, Fault) else repr(error)
            print(f"Match {number}: {what}\n  deal number {seed}, {','.join(bots)}, {rules}")
            continue
        moves += len(seconds)
        paces.append(fmean(seconds))
        slowdowns.append(slowdown(seconds))
        if (number + 1) % 50 == 0:
            print(f"{number + 1} of {arguments.matches}", file=sys.stderr)

    print(f"{arguments.matches} matches, {moves} moves, {faults} faults")
    if not paces:
        return 1
    within, across = median(slowdowns), slowdown(paces)
    print(f"The engine takes {fmean(paces) * 1e6:.0f} microseconds a move.")
    print(f"Last third against first: x{within:.2f} within a match, x{across:.2f} across the run.")
    return int(faults > 0 or max(within, across) > MOST_SLOWDOWN)


if __name__ == "__main__":
    sys.exit(main())
