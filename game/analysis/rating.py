"""A rating at the rummies that comes from what a person's choices cost, whatever the cards then did."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from math import log2, sqrt
from typing import NamedTuple

from game.core.advice import MISTAKE, ChoiceKind, Verdict
from game.storage.record import Losses
from game.storage.summary import Summary

TOP = 2000  # Expert's, who is the judge
FEWEST_CHOICES, LATEST_CHOICES = 40, 600
# Lowest first, from tools/bench_rating.py. Master is left out, since Expert cannot judge a better player.
OPPONENT_RATINGS = {
    "otto": 1052,
    "pip": 1192,
    "robin": 1327,
    "casual": 1362,
    "prue": 1363,
    "hazel": 1380,
    "silas": 1620,
    "regular": 1673,
    "vera": 1719,
    "expert": TOP,
}
_FIRST_STEPS_LOSS, _STEP = 0.022, 400  # each further step down takes about twice the loss of the last
_LARGEST_LOSS = 1.0  # so that one slip of the hand does not sink a rating
_MOST_CHARTED, _MOST_CAUGHT_UP, _Z_95 = 40, 10, 1.96


class Rating(NamedTuple):
    value: int
    margin: int  # either way, 19 times in 20
    choices: int
    costliest: ChoiceKind | None  # None if nothing was given away
    costliest_share: float

    @property
    def plays_like(self) -> str | None:
        """The key of the nearest opponent, if it is within the margin."""
        nearest = min(OPPONENT_RATINGS, key=lambda key: abs(OPPONENT_RATINGS[key] - self.value))
        return nearest if abs(OPPONENT_RATINGS[nearest] - self.value) <= self.margin else None

    @property
    def neighbours(self) -> tuple[str | None, str]:
        """The strongest opponent below this rating, and the weakest that is not."""
        below = [key for key, value in OPPONENT_RATINGS.items() if value < self.value]
        return below[-1] if below else None, list(OPPONENT_RATINGS)[len(below)]


def tally_losses(verdicts: Iterable[tuple[int, Verdict]]) -> tuple[Losses, ...]:
    """Given each choice's seat and verdict."""
    found: defaultdict[tuple[int, ChoiceKind], list[float]] = defaultdict(list)
    for seat, verdict in verdicts:
        found[seat, verdict.kind].append(min(_LARGEST_LOSS, verdict.loss))
    return tuple(
        Losses(seat, kind, len(each), round(sum(each), 3), round(sum(loss**2 for loss in each), 3))
        for (seat, kind), each in sorted(found.items())
    )


def rating_from(losses: Sequence[Losses]) -> Rating | None:
    """None for too few choices."""
    choices, total = sum(each.choices for each in losses), sum(each.total for each in losses)
    if choices < FEWEST_CHOICES:
        return None
    mean = total / choices
    # One mistake is added to the spread, so that a short run without any does not pass for certainty.
    variance = (sum(each.squares for each in losses) + MISTAKE**2) / choices - mean**2
    error = _Z_95 * sqrt(max(0, variance) / choices)
    margin = (_on_the_scale(max(0, mean - error)) - _on_the_scale(mean + error)) / 2
    by_kind: Counter[ChoiceKind] = Counter()
    for each in losses:
        by_kind.update({each.kind: each.total})
    kind, lost = by_kind.most_common(1)[0]
    value = round(_on_the_scale(mean))
    return Rating(value, round(margin), choices, kind if total else None, lost / (total or 1))


def _on_the_scale(mean_loss: float) -> float:
    return max(0.0, TOP - _STEP * log2(1 + mean_loss / _FIRST_STEPS_LOSS))


def rated_matches(history: Iterable[Summary], person: str) -> list[Summary]:
    """The rummies in which all of that person's choices were their own, and no hand lay open."""
    return [
        match
        for match in history
        if match.finished
        and match.rules.is_rated
        and person in match.seats_by_person
        and not (match.real_cards or match.open_hands or set(match.assists) - {"stand-in"})
    ]


def _own(match: Summary, person: str) -> list[Losses]:
    seat = match.seats_by_person[person]
    return [each for each in match.losses or () if each.seat == seat]


def unanalysed(matches: Sequence[Summary], person: str) -> list[Summary]:
    """Those of the latest `rated_matches`, newest first, that today's rating needs and nobody has judged."""
    choices, waiting = 0, []
    for match in matches[:_MOST_CAUGHT_UP]:
        if match.losses is None:
            waiting.append(match)
        choices += sum(each.choices for each in _own(match, person))
        if choices >= LATEST_CHOICES:
            break
    return waiting


def ratings_over_time(matches: Sequence[Summary], person: str) -> list[tuple[Summary, Rating]]:
    """After each of the latest `rated_matches`, which are newest first. The answer is oldest first."""
    judged = [match for match in matches if match.losses]
    found = []
    for at, match in enumerate(judged[:_MOST_CHARTED]):
        latest: list[Losses] = []
        for earlier in islice(judged, at, None):
            latest += _own(earlier, person)
            if sum(each.choices for each in latest) >= LATEST_CHOICES:
                break
        if _own(match, person) and (rating := rating_from(latest)):
            found.append((match, rating))
    return found[::-1]
