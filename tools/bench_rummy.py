"""The rummy computer players, measured. Each table exits with 1 if it misses a target.

python -m tools.bench_rummy strength|rivals|effort|no-calls [--scale FRACTION] [--seed N] [--only WORDS]
"""

import argparse
import sys
import time
from collections.abc import Iterator
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.rummy import BOTS
from game.analysis.arena import Contest, outcomes, play_out, standings
from game.catalog import game_named, new_match
from game.core.chance import Chance
from game.core.interface import Move, Rules
from game.players.levels import LEVELS
from game.players.rivals import RIVALS
from game.rummy.events import NobodyCalled
from game.rummy.rules import RummyRules
from game.rummy.view import RummyView
from game.solo import ladder

MEAN_MS, WORST_MS, MOST_NO_CALLS = 60, 1000, 0.01

RULES: dict[str, Rules] = {
    **{name: game_named(name).rules for name in ("pay-me", "three-thirteen", "full-cycle")},
    "loose": RummyRules(wild_limit="none", wilds_side_by_side=True, big_sets=True, repeated_suits=True),
}


class Trial(NamedTuple):
    rules: str
    seats: str
    matches: int
    target: float  # the first seat's share of the wins


TRIALS = (
    Trial("pay-me", "expert,greedy", 1000, 0.65),
    Trial("pay-me", "expert,greedy,greedy,greedy", 1000, 0.33),
    Trial("pay-me", "expert,regular", 1000, 0.55),
    Trial("pay-me", "regular,greedy", 1000, 0.58),
    Trial("pay-me", "regular,casual", 1000, 0.55),
    Trial("three-thirteen", "expert,regular", 400, 0.5),
    Trial("full-cycle", "expert,regular", 400, 0.5),
    Trial("loose", "expert,regular", 400, 0.5),
)

Row = tuple[str, bool]  # what to print, and whether the target was met


def strength(scale: float, seed: int, only: str) -> Iterator[Row]:
    for trial in TRIALS:
        title, bots = f"{trial.rules} {trial.seats}", tuple(trial.seats.split(","))
        if only in title:
            deals = max(1, round(trial.matches * scale / len(bots)))
            contest = Contest(title=title, rules=RULES[trial.rules], bots=bots, deals=deals, seed=seed)
            first, *others = standings(bots, list(outcomes(contest)))
            wins = "{:.1%} ({:.1%} to {:.1%})".format(first.win_rate, *first.ci95)
            scores = f"{first.mean_score:.1f} against {fmean(other.mean_score for other in others):.1f}"
            yield f"{title}: {wins} of {deals * len(bots)}, scoring {scores}", first.win_rate >= trial.target


def rivals(scale: float, seed: int, only: str) -> Iterator[Row]:
    """Each against `greedy`, on the ladder's rules and the same deals. None may be clearly out of order."""
    below: list[float] = []
    for key in (key for key in RIVALS if only in key):
        bots, deals = (key, "greedy"), max(2, round(500 * scale))
        played = list(outcomes(Contest(title=key, rules=ladder.RULES, bots=bots, deals=deals, seed=seed)))
        leads = [outcome.scores[1] - outcome.scores[0] for outcome in played]
        standing, (lead, margin) = standings(bots, played)[0], mean_and_margin(leads)
        step, doubt = mean_and_margin([a - b for a, b in zip(leads, below or leads, strict=True)])
        habits = ", ".join(f"{habit} {share:.0%}" for habit, share in standing.habits.items())
        text = f"{key}: wins {standing.win_rate:.1%}, leads by {lead:.1f} ± {margin:.1f}"
        yield f"{text}, {step:.1f} ± {doubt:.1f} over the rung below; {habits}", step + doubt >= 0
        below = leads


def mean_and_margin(samples: list[float]) -> tuple[float, float]:
    """The margin is that of a 95% interval."""
    return fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples))


class TimedExpert:
    """Expert, with the CPU time of each turn: its draw and its discard together."""

    def __init__(self) -> None:
        self.turns: list[float] = []

    def __call__(self, view: RummyView, chance: Chance) -> Move:
        if not view.has_drawn:
            self.turns.append(0.0)
        start = time.process_time()
        move = BOTS["expert"](view, chance)
        self.turns[-1] += (time.process_time() - start) * 1000
        return move


def effort(scale: float, seed: int, only: str) -> Iterator[Row]:
    for name, rules in RULES.items():
        for seats in (2, 8) if only in name else ():
            expert = TimedExpert()
            for number in range(max(1, round(24 * scale / seats))):
                play_out(new_match(rules, seats, seed + number), [expert] * seats)
            mean, worst = fmean(expert.turns), max(expert.turns)
            text = f"{name}, {seats} seats: mean {mean:.1f} ms, worst {worst:.0f} ms of {len(expert.turns)}"
            yield text, mean <= MEAN_MS and worst <= WORST_MS


def no_calls(scale: float, seed: int, only: str) -> Iterator[Row]:
    rules, rounds = RummyRules(first_hand=5, last_hand=5), max(1, round(500 * scale))
    for level in (level for level in LEVELS[:-1] if only in level):  # Master would take hours
        for seats in (2, 3, 6):
            stalled = 0
            for number in range(rounds):
                match = play_out(new_match(rules, seats, seed + number), [BOTS[level]] * seats)
                stalled += NobodyCalled() in match.public.history
            yield (
                f"{level}, {seats} seats: no call in {stalled} of {rounds}",
                stalled <= rounds * MOST_NO_CALLS,
            )


def main() -> int:
    tables = {"strength": strength, "rivals": rivals, "effort": effort, "no-calls": no_calls}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--scale", type=float, default=1.0, help="play this fraction of the usual number")
    parser.add_argument("--seed", type=int, default=31415)
    parser.add_argument("--only", default="", help="only the rows whose title has these words")
    arguments = parser.parse_args()
    missed = False
    for text, met in tables[arguments.table](arguments.scale, arguments.seed, arguments.only):
        print(text if met else f"{text}: MISSED", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
