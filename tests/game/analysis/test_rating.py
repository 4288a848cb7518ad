import pytest
from msgspec.structs import replace

from game.analysis.rating import (
    OPPONENT_RATINGS,
    TOP,
    Rating,
    rated_matches,
    rating_from,
    ratings_over_time,
    tally_losses,
)
from game.core.advice import Verdict
from game.players.rivals import OPPONENTS
from game.rummy.moves import DRAW
from game.storage.record import record_of
from game.storage.summary import summarise
from tests.game.careless import careless


def losses(*each):
    return tally_losses((0, Verdict(DRAW, loss, "", "good", loss, "draw")) for loss in each)


def summary(game="quick-pay-me", people=1, **sitting):
    match, seated = careless(game, 3, 99, people)
    return summarise("history/1.json", record_of(match, replace(seated, **sitting)))


def test_faultless_play_is_rated_as_expert_but_not_with_certainty():
    rating = rating_from(losses(*[0] * 40))
    assert (rating.value, rating.plays_like, rating.costliest) == (
        TOP,
        "expert",
        None,
    ) and rating.margin > 100
    assert rating_from(losses(*[0] * 39)) is None


def test_more_choices_of_the_same_quality_make_the_same_rating_surer():
    few, many = (rating_from(losses(*[0, 0, 0, 0, 0.3] * times)) for times in (10, 100))
    assert few.value == many.value and few.margin > 3 * many.margin


@pytest.mark.parametrize(
    ("value", "like", "neighbours"),
    [(1200, "pip", ("pip", "robin")), (1500, None, ("hazel", "silas")), (500, None, (None, "otto"))],
)
def test_a_likeness_is_claimed_only_within_the_margin(value, like, neighbours):
    rating = Rating(value, 80, 600, "draw", 1)
    assert (rating.plays_like, rating.neighbours) == (like, neighbours)


def test_one_huge_slip_counts_as_one_card():
    assert rating_from(losses(9, *[0] * 99)) == rating_from(losses(1, *[0] * 99))


def test_every_opponent_that_expert_can_judge_has_a_place():
    assert set(OPPONENT_RATINGS) == set(OPPONENTS) - {"master"}


@pytest.mark.parametrize(
    "how",
    [{"assists": (each,)} for each in ("hint", "take-back", "deal-number")]
    + [{"people": 2, "sharing": "open"}, {"game": "fan-tan"}],
)
def test_only_unassisted_rummies_are_rated(how):
    plain = summary()
    assert rated_matches([plain, summary(**how)], "ada") == [plain]


def test_old_choices_stop_counting():
    poor, perfect = (replace(summary(), losses=losses(*[loss] * 300)) for loss in (0.2, 0))
    values = [rating.value for _, rating in ratings_over_time([perfect, perfect, poor], "ada")]
    assert values[0] < values[1] < values[2] == TOP
