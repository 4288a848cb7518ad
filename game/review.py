"""Looking back over finished rounds: which decisions to judge, and which of them cost most."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from game.catalog import engine_for
from game.chance import Chance
from game.interface import Move, Verdict, View
from game.match import Match
from game.sitting import Sitting
from game.thinker import Thinker, Thought

MOST_MARKED = 3  # in a round
_A_JOB = 4  # decisions; a computer player that needs the worker next waits for no more than these


class Decision(NamedTuple):
    seat: int
    place: int  # of `before`, among its round's moments
    before: Match
    move: Move

    @property
    def view(self) -> View:
        return self.before.view(self.seat)

    @property
    def question(self) -> tuple[View, Move, Chance]:
        """All that the judge is told."""
        return self.view, self.move, self.before.chance()


class Judged(NamedTuple):
    decision: Decision
    verdict: Verdict


def finished_rounds(match: Match) -> list[list[Match]]:
    """Each finished round's moments, from its deal to its last move. A round in play is left out."""
    rounds = groupby(match.steps(), lambda step: step.public.round)
    return [
        [step for step in steps if step.events]
        for number, steps in rounds
        if 1 <= number <= len(match.public.sheet)
    ]


def decisions(moments: Sequence[Match], sitting: Sitting) -> list[Decision]:
    """The moves that people made in one round, and not their stand-ins."""
    return [
        Decision(seat, place, after.previous, after.move)
        for place, after in enumerate(moments[1:])
        if after.previous
        and after.move
        and (seat := after.previous.public.turn) is not None
        and sitting.made_by_person(seat, after.previous.moves_made)
    ]


def judge_all(questions: Sequence[tuple[View, Move, Chance]]) -> list[Verdict | None]:
    """A verdict on each move, or None where there was no choice or the game has no judge."""
    judge = engine_for(questions[0][0].rules).judge
    return [judge(*question) if judge else None for question in questions]


class Analysis:
    """Judges people's decisions, one small job at a time, for as long as `update` is being called.

    Rounds are numbered from 0 here, as in `rounds`.
    """

    def __init__(self, match: Match, sitting: Sitting, thinker: Thinker) -> None:
        self.rounds = finished_rounds(match)
        self.seats = sitting.owners if match.engine.judge else ()
        self._seat_count, self._thinker = match.public.seats, thinker
        self._waiting = [decisions(moments, sitting) if self.seats else [] for moments in self.rounds]
        self._judged: list[list[Judged]] = [[] for _ in self.rounds]
        self._total = sum(map(len, self._waiting))
        self._job: tuple[int, Thought[list[Verdict | None]]] | None = None

    @property
    def done(self) -> bool:
        return not any(self._waiting)

    @property
    def progress(self) -> float:
        return 1 - sum(map(len, self._waiting)) / max(1, self._total)

    def update(self, first: int = 0) -> bool:
        """Take in an answer and ask again, about round `first` if it needs it. Returns whether one came."""
        answered = False
        if self._job and self._job[1].ready:
            (number, thought), self._job, answered = self._job, None, True
            for verdict in thought.answer():
                decision = self._waiting[number].pop(0)
                if verdict:
                    self._judged[number].append(Judged(decision, verdict))
        if self._job is None and not self.done:
            number = next(each for each in (first, *range(len(self.rounds))) if self._waiting[each])
            # Without a worker, the job is done between two frames.
            some = self._waiting[number][: _A_JOB if self._thinker.use_worker else 1]
            self._job = number, self._thinker.think(judge_all, [each.question for each in some])
        return answered

    def judged(self, number: int) -> list[Judged] | None:
        """Every real choice of a round, or None until all of them have been judged."""
        return None if self._waiting[number] else self._judged[number]

    def costliest(self, number: int) -> list[Judged]:
        """A round's few clear mistakes, in the order played. Each person's worst comes before any second."""
        mistakes = [each for each in self.judged(number) or () if each.verdict.is_mistake]
        seen: Counter[int] = Counter()
        ranked = []
        for each in sorted(mistakes, key=lambda each: -each.verdict.cost):
            ranked.append((seen[each.decision.seat], each))
            seen[each.decision.seat] += 1
        ranked.sort(key=lambda pair: pair[0])
        return sorted((each for _, each in ranked[:MOST_MARKED]), key=lambda each: each.decision.place)

    def given_away(self) -> tuple[float | None, ...]:
        """Each seat's mean cost of a choice, among those judged so far; None for a seat with none."""
        costs = defaultdict(list)
        for judged in self._judged:
            for decision, verdict in judged:
                costs[decision.seat].append(verdict.cost)
        return tuple(
            round(fmean(costs[seat]), 3) if costs[seat] else None for seat in range(self._seat_count)
        )
