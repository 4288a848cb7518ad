"""The rating that each computer player earns, and how much it differs from one set of deals to another.

python -m tools.bench_rating [--choices N] [--seed N] [--game NAME]

Each plays against `greedy`, at tables of two to four, until it has made enough choices for two ratings.
Exits with 1 unless the levels come out in their order of strength.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, pairwise
from statistics import correlation

from game.analysis.arena import play_out
from game.analysis.rating import LATEST_CHOICES, OPPONENT_RATINGS, Rating, rating_from, tally_losses
from game.analysis.review import judge_all
from game.catalog import game_named, new_match
from game.core.engine import Game
from game.players.rivals import RIVALS
from game.storage.record import Losses

_LEVELS = ("random", "casual", "regular", "expert")


def matches(game: Game, bot: str, seed: int) -> Iterator[tuple[Losses, ...]]:
    bots = game.engine.computer_players().bots
    for number in count():
        seats = 2 + number % 3
        start = new_match(game.rules, seats, seed + number)
        match = play_out(start, [bots[bot], *[bots["greedy"]] * (seats - 1)])
        steps = pairwise(match.steps())
        made = [(step.view(0), after.move) for step, after in steps if step.public.turn == 0 and after.move]
        yield tally_losses((0, verdict) for verdict in judge_all(made) if verdict)


def enough(played: Iterator[tuple[Losses, ...]], choices: int) -> list[Losses]:
    losses: list[Losses] = []
    while sum(each.choices for each in losses) < choices:
        losses += next(played)
    return losses


def rated(losses: list[Losses]) -> Rating:
    rating = rating_from(losses)
    assert rating
    return rating


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--choices", type=int, default=LATEST_CHOICES, help="for each of the two ratings")
    parser.add_argument("--seed", type=int, default=31415)
    parser.add_argument("--game", default="pay-me")
    arguments = parser.parse_args()
    found = {}
    for bot in ("random", *OPPONENT_RATINGS):
        played = matches(game_named(arguments.game), bot, arguments.seed)
        first, second = enough(played, arguments.choices), enough(played, arguments.choices)
        figures = [rated(each) for each in (first, second, first + second)]
        found[bot] = figures[-1].value
        one, other, both = (f"{each.value:4} ± {each.margin:<3}" for each in figures)
        print(f"{bot:<8} {one} and {other} together {both} listed {OPPONENT_RATINGS.get(bot)}", flush=True)
    ranks = [sorted(RIVALS, key=found.__getitem__).index(rival) for rival in RIVALS]
    print(f"Rank correlation with the ladder: {correlation(ranks, list(range(len(ranks)))):.2f}")
    return int(any(found[weaker] >= found[stronger] for weaker, stronger in pairwise(_LEVELS)))


if __name__ == "__main__":
    sys.exit(main())
