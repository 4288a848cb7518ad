"""Checks the cost that the judge gives a choice against what it costs when it is played out.

python -m tools.bench_costs [--game NAME] [--choices N] [--seed N]

The positions come from matches among Regulars, at tables of two to four. At each, Casual's move or a random
one is judged. That move and Expert's are then played to the end of the round by Regulars, who know nothing
of the judge, with the hands as they really lay and the same shuffles of any stock. Exits with 1 unless
each grade's moves really cost more than those of the grade above.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, pairwise
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from game.catalog import game_named, new_match
from game.core.advice import CHOICE_GRADES, Grade
from game.core.cards import Card
from game.core.chance import LARGEST_SEED, Chance
from game.core.engine import Bot, Game
from game.core.interface import DEAL, Move, State
from game.rummy.moves import TAKE
from game.rummy.state import RummyState
from tools.bench_rummy import mean_and_margin

_PLAYOUTS = 2


def positions(game: Game, regular: Bot[Any], chance: Chance) -> Iterator[State[Any]]:
    """Without end."""
    for number in count():
        seats = max(game.rules.fewest_seats, 2 + number % 3)
        match = new_match(game.rules, seats, chance.below(LARGEST_SEED))
        while not match.public.finished:
            if (seat := match.public.turn) is not None:
                yield match.state
            match = match.play(DEAL if seat is None else regular(match.view(seat), chance))


def restocked(state: RummyState, stock: list[Card], move: Move) -> RummyState:
    """For a take, the card that would have been drawn goes under, so that later draws stay in step."""
    return replace(state, stock=tuple(stock[-1:] + stock[:-1] if move == TAKE else stock))


def lead_after(state: State[Any], move: Move, regular: Bot[Any], chance: Chance) -> float:
    """In a rummy, the others' mean points less the mover's. In a chip game, the chips that the mover wins."""
    seat = state.public.turn
    if isinstance(state, RummyState):
        state = restocked(state, chance.shuffled(state.stock), move)
    state = state.apply(move)[0]
    while state.public.turn is not None:
        state = state.apply(regular(state.view(state.public.turn), chance))[0]
    others = list(state.public.sheet[-1])
    own: int = others.pop(seat)
    return fmean(others) - own if state.public.rules.lowest_wins else own


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", default="pay-me")
    parser.add_argument("--choices", type=int, default=400, help="of each grade")
    parser.add_argument("--seed", type=int, default=31415)
    arguments = parser.parse_args()
    game, chance = game_named(arguments.game), Chance(arguments.seed)
    bots, _, judge = game.engine.computer_players()
    assert judge
    regular = bots["regular"]
    found: dict[Grade, list[tuple[float, float]]] = {grade: [] for grade in CHOICE_GRADES}
    for number, state in enumerate(positions(game, regular, chance)):
        if all(len(found[grade]) >= arguments.choices for grade in CHOICE_GRADES[1:]):
            break
        view = state.view(state.public.turn)
        move = bots[chance.choice(("casual", "random"))](view, chance)
        verdict = judge(view, move, Chance())
        if verdict and verdict.better != move and len(found[verdict.grade]) < arguments.choices:
            real = fmean(
                lead_after(state, verdict.better, regular, Chance(number, each))
                - lead_after(state, move, regular, Chance(number, each))
                for each in range(_PLAYOUTS)
            )
            found[verdict.grade].append((verdict.cost, real))
    means = {}
    for grade in (each for each in CHOICE_GRADES if len(found[each]) > 1):
        costs, reals = zip(*found[grade], strict=True)
        means[grade], margin = mean_and_margin(list(reals))
        print(
            f"{grade:<11}{len(costs):5} choices, judged {fmean(costs):5.2f}, "
            f"played out {means[grade]:5.2f} ± {margin:.2f}"
        )
    return int(any(means[better] >= means[worse] for better, worse in pairwise(CHOICE_GRADES[1:])))


if __name__ == "__main__":
    sys.exit(main())
