"""Computer players against each other on duplicate deals, in any game."""

import os
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from math import sqrt
from statistics import fmean, variance
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.ai.worker import start_pool
from game.catalog import new_match
from game.core.advice import Tell
from game.core.chance import LARGEST_SEED, Chance
from game.core.engine import Bot
from game.core.errors import GameError
from game.core.interface import DEAL, Rules
from game.core.match import AnyMatch
from game.players.rivals import RIVALS
from game.players.sitting import Player, Sitting, rival_player
from game.storage import record
from game.text.messages import msg

_MOST_WORKERS = 61  # what Windows can wait on
_Z_95 = 1.96


class Contest(Struct, frozen=True, kw_only=True):
    title: str
    rules: Rules
    bots: tuple[str, ...]
    deals: int
    seed: int
    keep_records: bool = False


class Outcome(Struct, frozen=True):
    """One deal, averaged over every rotation of the seats. Figures are in the order of the contest's bots."""

    wins: tuple[float, ...]
    scores: tuple[float, ...]
    records: tuple[bytes, ...]
    tells: dict[Tell, int] = {}  # how often each came; its seat is the bot's place in the contest


class BotResult(Struct, frozen=True):
    bot: str
    win_rate: float
    ci95: tuple[float, float]
    mean_score: float
    habits: dict[str, float] = {}  # the share of its chances on which it showed each


def play_out(match: AnyMatch, bots: Sequence[Bot[Any]]) -> AnyMatch:
    """`match` played to its end by one computer player a seat."""
    while not match.public.finished:
        seat = match.public.turn
        match = match.play(DEAL if seat is None else bots[seat](match.view(seat), match.chance()))
    return match


def rotations(contest: Contest, deal: int) -> Iterator[tuple[AnyMatch, list[int]]]:
    """The unplayed matches of one deal, each with the number of the bot in every seat."""
    seats = len(contest.bots)
    start = new_match(contest.rules, seats, 1 + Chance(contest.seed, "arena", deal).below(LARGEST_SEED))
    for turned in range(seats):
        yield start, [(seat - turned) % seats for seat in range(seats)]


def play_deal(contest: Contest, deal: int) -> Outcome:
    seats = len(contest.bots)
    wins, scores, records = [0.0] * seats, [0.0] * seats, []
    tells: Counter[Tell] = Counter()
    for start, entrants in rotations(contest, deal):
        names = [contest.bots[entrant] for entrant in entrants]
        match = play_out(start, [start.engine.computer_players().bots[name] for name in names])
        winners = match.public.winners
        for seat, entrant in enumerate(entrants):
            if seat in winners:
                wins[entrant] += 1 / len(winners) / seats
            scores[entrant] += match.public.scores[seat] / seats
        for end in (step.public for step in match.steps()[1:] if step.public.turn is None):
            tells.update(tell._replace(seat=entrants[tell.seat]) for tell in start.engine.tells(end))
        if contest.keep_records:
            players = (_player(name, n + 1) for name, n in zip(names, entrants, strict=True))
            records.append(record.encode(match, Sitting(contest.title, tuple(players))))
    return Outcome(tuple(wins), tuple(scores), tuple(records), dict(tells))


def _player(bot: str, number: int) -> Player:
    player = rival_player(bot) if bot in RIVALS else Player(bot.title(), "", bot)
    return replace(player, name=f"{player.name} {number}")


def outcomes(contest: Contest) -> Iterator[Outcome]:
    """Every deal's outcome, in order, played on all the cores. Raises BadSetup before any is played."""
    contest.rules.check(len(contest.bots))
    workers = min(_cores(), contest.deals, _MOST_WORKERS)
    if workers == 1:
        yield from (play_deal(contest, deal) for deal in range(contest.deals))
        return
    pool = start_pool(workers)
    waiting: deque[Future[Outcome]] = deque()
    try:
        for deal in range(contest.deals):
            waiting.append(pool.submit(play_deal, contest, deal))
            if len(waiting) > 4 * workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenExecutor:
        raise GameError(msg("A process playing the matches was stopped from outside.")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def standings(bots: Sequence[str], played: Sequence[Outcome]) -> list[BotResult]:
    """One deal is one sample, since its rotations share their cards."""
    table, tells = [], sum((Counter(outcome.tells) for outcome in played), Counter[Tell]())
    for entrant, bot in enumerate(bots):
        wins = [outcome.wins[entrant] for outcome in played]
        # One deal lost and one won are added to the spread, so that a few alike do not pass for certainty.
        rate, margin = fmean(wins), _Z_95 * sqrt(variance([*wins, 0.0, 1.0]) / len(wins))
        interval = (max(0.0, rate - margin), min(1.0, rate + margin))
        habits = {}
        for habit in sorted({tell.habit for tell in tells}):
            yes, no = (tells[Tell(entrant, habit, shown)] for shown in (True, False))
            habits[habit] = yes / max(1, yes + no)
        score = fmean(outcome.scores[entrant] for outcome in played)
        table.append(BotResult(bot, rate, interval, score, habits))
    return table


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
