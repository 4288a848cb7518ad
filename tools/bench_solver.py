"""The solver's speed, in CPU time. Exits with 1 if a target is missed.

python -m tools.bench_solver [--hands N] [--seed N]
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from game.core.cards import Cards, write_cards
from game.core.chance import Chance
from game.rummy.melds import Meld
from game.rummy.rules import LARGEST_DEAL, LARGEST_HAND, RoundRules, RummyRules
from game.rummy.solver import solve, solve_with_discard
from tools.random_hands import any_rules, crowded_pack, runs_wanting, table_near, with_swaps

MEAN_MS_WHEN_DEALT, WORST_MS = 0.3, 100.0
MELDS_OF_A_CALLER, MELDS_OF_SEVEN_PLAYERS = 4, 28

Case = tuple[Cards, RoundRules, tuple[Meld, ...]]


def dealt(chance: Chance) -> Case:
    house = RummyRules()
    hand = chance.shuffled(house.pack(chance.choice((2, 4, 8))))[:LARGEST_DEAL]
    return tuple(hand), house.for_hand_size(chance.choice(house.hand_sizes)), ()


def loosest(chance: Chance) -> Case:
    rules = any_rules(chance)
    house = replace(rules.house, big_sets=True, repeated_suits=True, wilds_side_by_side=True, ace_high=True)
    rules = RoundRules(replace(house, jokers=True, twos_wild=True), rules.wild_rank)
    return tuple(crowded_pack(rules, chance)[:LARGEST_HAND]), rules, ()


def crowded(melds: int) -> Callable[[Chance], Case]:
    def case(chance: Chance) -> Case:
        rules = any_rules(chance)
        hand = tuple(crowded_pack(rules, chance)[:LARGEST_HAND])
        return hand, rules, table_near(hand, melds, rules, chance)

    return case


def swapping(melds: int, runs: int) -> Callable[[Chance], Case]:
    """Of the `melds`, that many `runs` are made to offer the hand a swap."""

    def case(chance: Chance) -> Case:
        hand, rules, table = crowded(melds - runs)(chance)
        return hand, with_swaps(rules), table + runs_wanting(hand, runs, rules, chance)

    return case


def timings(solver: Callable[..., object], cases: Iterable[Case]) -> Iterator[tuple[float, Cards]]:
    for case in cases:
        start = time.process_time()
        solver(*case)
        yield (time.process_time() - start) * 1000, case[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    kinds = {
        "dealt, 15 cards": dealt,
        "crowded, loosest rules": loosest,
        "crowded, any rules": crowded(0),
        "crowded, 4 melds to lay off on": crowded(MELDS_OF_A_CALLER),
        "crowded, 28 melds to lay off on": crowded(MELDS_OF_SEVEN_PLAYERS),
        "swaps, in 4 runs": swapping(MELDS_OF_A_CALLER, MELDS_OF_A_CALLER),
        "swaps, among 28 melds": swapping(MELDS_OF_SEVEN_PLAYERS, MELDS_OF_A_CALLER),
    }
    missed = False
    for title, make in kinds.items():
        for solver in (solve, solve_with_discard):
            # Made one at a time: the garbage collector's walk over thousands would be timed as solving.
            chance = Chance(arguments.seed, title)
            times = list(timings(solver, (make(chance) for _ in range(arguments.hands))))
            mean, (worst, hand) = sum(ms for ms, _ in times) / len(times), max(times)
            print(f"{title:32}{solver.__name__:19}mean {mean:.2f} ms, worst {worst:.1f} ms")
            if worst > WORST_MS or (make is dealt and mean > MEAN_MS_WHEN_DEALT):
                print(f"  Missed the target. The slowest hand: {write_cards(hand)}")
                missed = True
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
