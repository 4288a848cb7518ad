"""Seeded matches between yardstick players, for benchmarks, fuzzing and tests."""

from collections.abc import Iterator
from itertools import islice

from game.catalog import game_named, new_match
from game.core.match import AnyMatch
from game.players.sitting import HUMAN, Player, Sitting
from tools.checks import next_move

EMBLEMS = ("fox", "owl", "anchor", "acorn", "moon", "crown", "fish", "bee")
NAMES = ("Ada", "Bo", "Zoë", "Dev", "Eli", "Fay", "Gus", "Hal")


def start(game: str = "quick-pay-me", seats: int = 3, seed: int = 1) -> tuple[AnyMatch, Sitting]:
    """A match that has been cut for, with one person against computer players."""
    chosen = game_named(game)
    players = [Player(NAMES[seat], EMBLEMS[seat], "regular" if seat else HUMAN) for seat in range(seats)]
    sitting = Sitting(chosen.stored_title, tuple(players))
    return new_match(chosen.rules, seats, seed), sitting


def onward(match: AnyMatch) -> Iterator[AnyMatch]:
    """Each later moment of `match`, to its end."""
    while not match.public.finished:
        match = match.play(next_move(match, ["greedy"] * match.public.seats))
        yield match


def played(match: AnyMatch, moves: int | None = None) -> AnyMatch:
    """`match` after that many more moves, or at its end."""
    return [match, *islice(onward(match), moves)][-1]
