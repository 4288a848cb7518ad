"""A match's report, which parts how each seat played from how the cards ran for it."""

from itertools import groupby
from math import sqrt
from statistics import fmean
from typing import Generic

from game.ai.worker import Job, Worker
from game.analysis.review import Analysis, Judged, total_cost
from game.core.advice import Grade, Luck
from game.core.interface import V
from game.core.match import Match
from game.players.sitting import Sitting
from game.text.phrases import points

# The most that each grade gives away at a decision, in typical cards. See tools/bench_grades.py.
GRADES = {"Masterly": 0.003, "Sharp": 0.01, "Sound": 0.033, "Easy-going": 0.09, "Learning": float("inf")}
FEWEST_CHOICES = 20  # for a grade
_COSTLIEST = 3
_NOTABLE_LUCK = 5  # points


class Report(Generic[V]):
    """Of the finished rounds. Like its `analysis`, it is worked out while `update` is being called."""

    def __init__(self, match: Match[V], analysis: Analysis[V], worker: Worker) -> None:
        self.analysis, self.luck = analysis, [Luck()] * match.public.seats
        self._worker, self._luck_of = worker, match.engine.luck
        steps = match.states()
        rounds = groupby(range(len(steps)), lambda at: steps[at][0].public.round)
        finished = (list(places) for number, places in rounds if 1 <= number <= len(match.public.sheet))
        self._waiting = [steps[places[0] - 1 : places[-1] + 1] for places in finished if self._luck_of]
        self._job: Job[list[Luck]] | None = None

    @property
    def done(self) -> bool:
        return self.analysis.done and not self._waiting

    def update(self) -> bool:
        """The luck, a round at a time. Returns whether one came."""
        if self._job and self._job.ready:
            self.luck = [ours.plus(more) for ours, more in zip(self.luck, self._job.answer(), strict=True)]
            self._job, self._waiting = None, self._waiting[1:]
            return True
        if self._job is None and self._waiting and self._luck_of:
            self._job = self._worker.think(self._luck_of, self._waiting[0])
        return False

    def choices(self, seat: int) -> list[Judged[V]]:
        rounds = (self.analysis.judged(number) or () for number in range(len(self.analysis.rounds)))
        return [each for judged in rounds for each in judged if each.decision.seat == seat]

    def graded(self, seat: int, grade: Grade) -> list[Judged[V]]:
        return [each for each in self.choices(seat) if each.verdict.grade == grade]

    def costliest(self, seat: int) -> list[Judged[V]]:
        worse = (each for each in self.choices(seat) if each.verdict.is_clearly_worse)
        return sorted(worse, key=lambda each: -each.verdict.cost)[:_COSTLIEST]

    def given_away(self, seat: int) -> float:
        return total_cost(self.choices(seat))

    def error_rate(self, seat: int) -> float | None:
        """In typical cards, so that a grade means the same under any scoring."""
        choices = self.choices(seat)
        return fmean(each.verdict.in_cards for each in choices) if len(choices) >= FEWEST_CHOICES else None

    def grade(self, seat: int) -> str | None:
        """However long the match, the top grade is not given beside a choice that was clearly worse."""
        rate = self.error_rate(seat)
        if rate is None:
            return None
        within_reach = list(GRADES)[1:] if self.costliest(seat) else list(GRADES)
        return next(name for name in within_reach if rate <= GRADES[name])


def report_on(match: Match[V], sitting: Sitting) -> Report[V]:
    """Of every seat, worked out here and now."""
    worker = Worker(use_worker=False)
    report = Report(match, Analysis(match, sitting, worker, everyone=True), worker)
    while not report.done:
        report.analysis.update()
        report.update()
    return report


def how_it_ran(luck: Luck) -> str:
    """A headline that is true of both figures, as `beside_average` gives them."""
    deals, draws = round(luck.deals), round(luck.draws)
    total = deals + draws
    if max(abs(deals), abs(draws)) < _NOTABLE_LUCK:
        return "The cards ran about evenly"
    if min(abs(deals), abs(draws)) >= _NOTABLE_LUCK and (deals > 0) != (draws > 0):
        return _mixed_luck(deals, total)
    # In standard deviations, so that about one match in six is lucky and one in forty very lucky.
    spread = abs(total) / (sqrt(luck.variance) or 1)
    if spread >= 2:
        return "The cards ran very well" if total > 0 else "The cards ran very badly"
    if spread >= 1:
        return "The cards ran well" if total > 0 else "The cards ran badly"
    return "The cards ran above average" if total > 0 else "The cards ran below average"


def _mixed_luck(deals: int, total: int) -> str:
    if abs(total) < _NOTABLE_LUCK:
        return "Good deals offset poor draws" if deals > 0 else "Good draws offset poor deals"
    if deals > 0:
        return "Good deals beat poor draws" if total > 0 else "Poor draws beat good deals"
    return "Good draws beat poor deals" if total > 0 else "Poor deals beat good draws"


def beside_average(saved: float) -> str:
    if not round(saved):
        return "about average"
    return f"{points(abs(round(saved)))} {'better' if saved > 0 else 'worse'} than average"
