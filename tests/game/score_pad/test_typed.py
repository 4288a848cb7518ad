from datetime import date
from itertools import combinations

import pytest

from game.core.errors import BadInput
from game.rummy.rules import FACE_VALUES, RummyRules
from game.score_pad.counting import card_counts, read_signed, read_sum
from game.score_pad.dates import read_day

TODAY = date(2026, 12, 30)


@pytest.mark.parametrize(
    "typed",
    [
        "25",
        " 25 ",
        "+25",
        "10+10+5",
        "10 + 10 + 5 +",
        "10 10 5",
        "10, 10, 5",
        "2×10+5",
        "10+15=25",
        "10+15=",
        "２５",
        "٢٥",
        "25 pts",
        "25 Points.",
        "\u200b25\u00a0",
        "20+05",
    ],
)
def test_a_score_reads_as_people_type_it(typed):
    assert sum(read_sum(typed)) == 25


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "Blank is not zero"),
        ("−5", "less than 0"),
        ("2.5", "whole number"),
        ("1,000", "whole number"),
        ("10-5", "whole number"),
        ("10+5=20", "adds up to 15, not 20"),
        ("5+" * 50, "at most 80"),
    ],
)
def test_what_is_not_a_score_is_refused_with_its_cause(typed, why):
    with pytest.raises(BadInput, match=why):
        read_sum(typed)


def test_an_adjustment_may_have_any_sign():
    assert [read_signed(each) for each in ("50", "+ 50", "−10", "–10 points")] == [50, 50, -10, -10]


def test_the_scores_that_cards_can_make_are_those_of_every_hand():
    rules = RummyRules(rank_points=FACE_VALUES, joker_points=50, double_from=1)
    plain, pack = rules.for_hand_size(3), rules.pack(2)
    made = {(size, plain.cost(hand)) for size in range(4) for hand in combinations(pack, size)}
    assert made == {(n, total) for total in range(200) for n in card_counts(total, rules.for_round(1), 2, 3)}


@pytest.mark.parametrize(
    "typed",
    [
        "2025-12-26",
        "20251226",
        "2025/12/26",
        "26.12.2025",
        "12/26/2025",
        "Dec 26th, 2025",
        "26 december 2025",
    ],
)
def test_a_date_reads_as_people_type_it(typed):
    assert read_day(typed, TODAY) == date(2025, 12, 26)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("3/4/2025", "4 Mar 2025 or 3 Apr 2025"), ("2025-02-30", "not a date"), ("2027-01-01", "up to today")],
)
def test_a_date_is_never_guessed(typed, why):
    with pytest.raises(BadInput, match=why):
        read_day(typed, TODAY)
