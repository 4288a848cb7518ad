"""A match's report, which separates how each seat played from how the cards ran for it."""

from itertools import groupby
from math import sqrt
from statistics import fmean
from typing import Generic, NamedTuple

from game.ai.worker import Job, Worker
from game.analysis.review import Analysis, Judged, finished_steps, total_cost
from game.core.advice import Grade, Luck
from game.core.interface import Rules, V
from game.core.match import Match
from game.players.sitting import Sitting
from game.text.messages import Message, context_msg, msg


class MatchGrade(NamedTuple):
    title: Message
    limit: float  # the most that it gives away at a decision, in typical cards. See tools/bench_grades.py


GRADES = (
    MatchGrade(context_msg("grade", "Masterly"), 0.003),
    MatchGrade(context_msg("grade", "Sharp"), 0.01),
    MatchGrade(context_msg("grade", "Sound"), 0.033),
    MatchGrade(context_msg("grade", "Easy-going"), 0.09),
    MatchGrade(context_msg("grade", "Learning"), float("inf")),
)
_FEWEST_CHOICES, _FEWEST_FOR_CHIPS = 12, 4  # for a grade. In a chip game most moves are forced
_COSTLIEST = 3
_NOTABLE_LUCK = 5  # points or chips


class Report(Generic[V]):
    """Of the finished rounds. Like its `analysis`, it is worked out while `update` is being called."""

    def __init__(self, match: Match[V], analysis: Analysis[V], worker: Worker) -> None:
        self.analysis, self.luck = analysis, [Luck()] * match.public.seats
        self.fewest_choices = _FEWEST_CHOICES if match.rules.lowest_wins else _FEWEST_FOR_CHIPS
        self._worker, self._luck_of = worker, match.engine.luck
        steps = finished_steps(match)[-1].states()
        rounds = groupby(range(len(steps)), lambda at: steps[at][0].public.round)
        finished = (list(places) for number, places in rounds if number)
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
        rounds = range(len(self.analysis.rounds))
        return [each for number in rounds for each in self.analysis.choices(number, seat)]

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
        return fmean(each.verdict.loss for each in choices) if len(choices) >= self.fewest_choices else None

    def grade(self, seat: int) -> MatchGrade | None:
        """However long the match, the top grade is not given beside a choice that was clearly worse."""
        rate = self.error_rate(seat)
        if rate is None:
            return None
        within_reach = GRADES[1:] if self.costliest(seat) else GRADES
        return next(grade for grade in within_reach if rate <= grade.limit)


def report_on(match: Match[V], sitting: Sitting) -> Report[V]:
    """Of every seat, worked out here and now."""
    worker = Worker(use_worker=False)
    report = Report(match, Analysis(match, sitting, worker, everyone=True), worker)
    while not report.done:
        report.analysis.update()
        report.update()
    return report


def luck_headline(luck: Luck) -> Message:
    """A headline that is true of both figures, as `luck_against_average` gives them."""
    deals, draws = round(luck.deals), round(luck.draws)
    total = deals + draws
    if max(abs(deals), abs(draws)) < _NOTABLE_LUCK:
        return msg("The cards ran about evenly")
    if min(abs(deals), abs(draws)) >= _NOTABLE_LUCK and (deals > 0) != (draws > 0):
        return _mixed_luck(deals, total)
    # In standard deviations, so that about one match in six is lucky and one in forty very lucky.
    spread = abs(total) / (sqrt(luck.variance) or 1)
    if spread >= 2:
        return msg("The cards ran very well") if total > 0 else msg("The cards ran very badly")
    if spread >= 1:
        return msg("The cards ran well") if total > 0 else msg("The cards ran badly")
    return msg("The cards ran above average") if total > 0 else msg("The cards ran below average")


def _mixed_luck(deals: int, total: int) -> Message:
    if abs(total) < _NOTABLE_LUCK:
        return msg("Good deals offset poor draws") if deals > 0 else msg("Good draws offset poor deals")
    if deals > 0:
        return msg("Good deals beat poor draws") if total > 0 else msg("Poor draws beat good deals")
    return msg("Good draws beat poor deals") if total > 0 else msg("Poor deals beat good draws")


def luck_against_average(saved: float, rules: Rules) -> Message:
    gap = rules.amount(abs(round(saved)))
    if not round(saved):
        return context_msg("luck", "about average")
    if saved > 0:
        return context_msg("luck", "{amount} better than average", amount=gap)
    return context_msg("luck", "{amount} worse than average", amount=gap)
