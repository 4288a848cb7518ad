"""A match's report, which parts how each seat played from how the cards ran for it."""

from itertools import groupby
from math import sqrt
from statistics import fmean
from typing import Generic

from game.interface import Luck, V
from game.match import Match
from game.phrases import points
from game.review import Analysis, Judged
from game.sitting import Sitting
from game.thinker import Thinker, Thought

# The most that each grade gives away at a decision, in typical cards. See tools/bench_grades.py.
GRADES = {"Masterly": 0.003, "Sharp": 0.01, "Sound": 0.033, "Easy-going": 0.09, "Learning": float("inf")}
FEWEST_CHOICES = 20  # for a grade
_COSTLIEST = 3
# In standard deviations, so that about one match in six is lucky and one in forty very lucky.
_RUNS = ((2, "very well"), (1, "well"), (-1, "about evenly"), (-2, "badly"), (-float("inf"), "very badly"))


class Report(Generic[V]):
    """Of the finished rounds. Like its `analysis`, it is worked out while `update` is being called."""

    def __init__(self, match: Match[V], analysis: Analysis[V], thinker: Thinker) -> None:
        self.analysis, self.luck = analysis, [Luck()] * match.public.seats
        self._thinker, self._luck_of = thinker, match.engine.luck
        steps = match.states()
        rounds = groupby(range(len(steps)), lambda at: steps[at][0].public.round)
        finished = (list(places) for number, places in rounds if 1 <= number <= len(match.public.sheet))
        self._waiting = [steps[places[0] - 1 : places[-1] + 1] for places in finished if self._luck_of]
        self._job: Thought[list[Luck]] | None = None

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
            self._job = self._thinker.think(self._luck_of, self._waiting[0])
        return False

    def choices(self, seat: int) -> list[Judged[V]]:
        rounds = (self.analysis.judged(number) or () for number in range(len(self.analysis.rounds)))
        return [each for judged in rounds for each in judged if each.decision.seat == seat]

    def mistakes(self, seat: int) -> list[Judged[V]]:
        return [each for each in self.choices(seat) if each.verdict.is_mistake]

    def costliest(self, seat: int) -> list[Judged[V]]:
        return sorted(self.mistakes(seat), key=lambda each: -each.verdict.cost)[:_COSTLIEST]

    def given_away(self, seat: int) -> int:
        return round(sum(each.verdict.cost for each in self.choices(seat)))

    def error_rate(self, seat: int) -> float | None:
        """In typical cards, so that a grade means the same under any scoring."""
        choices = self.choices(seat)
        return fmean(each.verdict.in_cards for each in choices) if len(choices) >= FEWEST_CHOICES else None

    def grade(self, seat: int) -> str | None:
        rate = self.error_rate(seat)
        return None if rate is None else next(name for name, most in GRADES.items() if rate <= most)


def report_on(match: Match[V], sitting: Sitting) -> Report[V]:
    """Of every seat, worked out here and now."""
    thinker = Thinker(use_worker=False)
    report = Report(match, Analysis(match, sitting, thinker, everyone=True), thinker)
    while not report.done:
        report.analysis.update()
        report.update()
    return report


def how_it_ran(luck: Luck) -> str:
    spread = (luck.deals + luck.draws) / (sqrt(luck.variance) or 1)
    return f"The cards ran {next(words for least, words in _RUNS if spread >= least)}"


def beside_average(saved: float) -> str:
    if not round(saved):
        return "about average"
    return f"{points(abs(round(saved)))} {'better' if saved > 0 else 'worse'} than average"
