"""Looking back over finished rounds: which decisions to judge, and which of them cost most."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Generic, NamedTuple

import msgspec

from game.ai.worker import Job, Worker
from game.analysis.rating import tally_losses
from game.catalog import engine_for
from game.core.advice import Verdict
from game.core.chance import Chance
from game.core.interface import Move, V, View
from game.core.match import Match
from game.players.sitting import Sitting
from game.storage.record import Losses

_MOST_PUZZLES = 3  # for a seat, from one match
_PER_JOB = 4  # decisions; a computer player that needs the worker next waits for no more than these


class Position(Generic[V]):
    """A position in a round that is over, so every hand in it may be shown."""

    def __init__(self, match: Match[V], sitting: Sitting) -> None:
        self.public, self.events, self.move, self.view = match.public, match.events, match.move, match.view
        self.before = match.previous
        # The seat whose move led here.
        self.mover = match.previous.public.turn if match.previous and match.move else None
        self.by_person = self.mover is not None and sitting.made_by_person(self.mover, match.moves_made - 1)


class Decision(NamedTuple, Generic[V]):
    seat: int
    place: int  # of `before`, among its round's positions
    before: Match[V]  # without its seed
    move: Move

    @property
    def number(self) -> int:
        """Among the match's moves."""
        return self.before.moves_made

    @property
    def view(self) -> V:
        return self.before.view(self.seat)

    @property
    def question(self) -> tuple[V, Move]:
        """All that the judge is told."""
        return self.view, self.move


class Judged(NamedTuple, Generic[V]):
    decision: Decision[V]
    verdict: Verdict


def total_cost(choices: Sequence[Judged[V]]) -> float:
    """To a tenth, as each cost is, so that the total is never less than one of them."""
    return round(sum(each.verdict.cost for each in choices), 1)


def finished_steps(match: Match[V]) -> list[Match[V]]:
    """The match step by step to the end of its last finished round, with 0 for its seed.

    The seed deals the rounds to come, and whatever is built from these steps goes to screens in mid-match.
    """
    steps: list[Match[V]] = []
    for step in match.steps():
        if step.public.round > len(match.public.sheet):
            break
        state = msgspec.structs.replace(step.state, seed=0)
        steps.append(replace(step, state=state, previous=steps[-1] if steps else None))
    return steps


def finished_rounds(match: Match[V], sitting: Sitting) -> list[list[Position[V]]]:
    """Each finished round's positions, from its deal to its last move. A round in play is left out."""
    rounds = groupby(finished_steps(match), lambda step: step.public.round)
    return [[Position(step, sitting) for step in steps if step.events] for number, steps in rounds if number]


def decisions(positions: Sequence[Position[V]], everyone: bool = False) -> list[Decision[V]]:
    """The moves that people made in one round, and not their stand-ins; or else `everyone`'s."""
    return [
        Decision(after.mover, place, after.before, after.move)
        for place, after in enumerate(positions[1:])
        if (after.by_person or everyone) and after.mover is not None and after.before and after.move
    ]


def judge_all(questions: Sequence[tuple[View, Move]]) -> list[Verdict | None]:
    """A verdict on each move, or None where there was no choice or the game has no judge."""
    judge = engine_for(questions[0][0].rules).computer_players().judge
    return [judge(view, move, Chance()) if judge else None for view, move in questions]


class Analysis(Generic[V]):
    """Judges people's decisions, one small job at a time, for as long as `update` is being called.

    Rounds are numbered from 0 here, as in `rounds`.
    """

    def __init__(self, match: Match[V], sitting: Sitting, worker: Worker, everyone: bool = False) -> None:
        self.rounds = finished_rounds(match, sitting)
        seats = tuple(range(match.public.seats)) if everyone else sitting.owners
        self.seats = seats if match.engine.computer_players().judge else ()
        self._worker = worker
        self._waiting = [decisions(positions, everyone) if self.seats else [] for positions in self.rounds]
        self._judged: list[list[Judged[V]]] = [[] for _ in self.rounds]
        self._first = 0
        self._total = sum(map(len, self._waiting))
        self._job: tuple[int, Job[list[Verdict | None]]] | None = None

    @property
    def done(self) -> bool:
        return not any(self._waiting)

    @property
    def progress(self) -> float:
        return 1 - sum(map(len, self._waiting)) / max(1, self._total)

    def update(self, first: int | None = None) -> None:
        """Take in an answer and ask again: about round `first`, from now on, while it needs it."""
        self._first = self._first if first is None else first
        if self._job and self._job[1].ready:
            (number, job), self._job = self._job, None
            for verdict in job.answer():
                decision = self._waiting[number].pop(0)
                if verdict:
                    self._judged[number].append(Judged(decision, verdict))
        if self._job is None and not self.done:
            number = next(each for each in (self._first, *range(len(self.rounds))) if self._waiting[each])
            # Without a worker, the job is done between two frames.
            some = self._waiting[number][: _PER_JOB if self._worker.use_worker else 1]
            self._job = number, self._worker.think(judge_all, [each.question for each in some])

    def judged(self, number: int) -> list[Judged[V]] | None:
        """Every real choice of a round, or None until all of them have been judged."""
        return None if self._waiting[number] else self._judged[number]

    def choices(self, number: int, seat: int) -> list[Judged[V]]:
        """A seat's in a round, as played."""
        return [each for each in self.judged(number) or () if each.decision.seat == seat]

    def losses(self) -> tuple[Losses, ...]:
        return tally_losses((each.seat, verdict) for judged in self._judged for each, verdict in judged)

    def puzzles(self) -> tuple[tuple[int, int], ...]:
        """Each seat's few worst mistakes that can be set again, as the seat and the move's number."""
        found = [each for judged in self._judged for each in judged if each.verdict.makes_a_puzzle]
        worst = [each.decision for each in sorted(found, key=lambda each: -each.verdict.cost)]
        by_seat = ([(seat, each.number) for each in worst if each.seat == seat] for seat in self.seats)
        return tuple(each for ours in by_seat for each in ours[:_MOST_PUZZLES])
