"""Matches to review, in which the people play badly enough to have something to learn."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.catalog import new_match
from game.core.interface import DEAL
from game.players.sitting import HUMAN
from game.storage import record
from tools.sample_matches import start


@cache
def careless(game="quick-pay-me", seats=2, rounds=2, people=1, level="random", **rules):
    """A match after that many rounds, and who sat at it."""
    match, sitting = start(game, seats, 3)
    match = new_match(replace(match.rules, **rules), seats, match.seed)
    while len(match.public.sheet) < rounds and not match.public.finished:
        turn = match.public.turn
        bot = match.engine.computer_players().bots[level if turn is not None and turn < people else "greedy"]
        match = match.play(DEAL if turn is None else bot(match.view(turn), match.chance()))
    players = [
        replace(each, level=HUMAN) if seat < people else each for seat, each in enumerate(sitting.players)
    ]
    return match, replace(sitting, players=tuple(players))


def close_call():
    """A match whose person gave away 2.4 points at move 40 and 2.5 at move 45, and drew badly."""
    return record.read((Path(__file__).parent / "close-call.json").read_bytes())
