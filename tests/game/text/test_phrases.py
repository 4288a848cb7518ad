import pytest

from game.rummy.events import Scored
from game.text.phrases import amount, figure, listed


@pytest.mark.parametrize(
    ("number", "plain", "signed"),
    [(0, "0", "0"), (7, "7", "+7"), (-7, "−7", "−7"), (12.0, "12", "+12"), (-2.5, "−2.5", "−2.5")],
)
def test_a_figure_has_a_true_minus_sign_and_a_plus_only_when_asked(number, plain, signed):
    assert (figure(number), figure(number, signed=True)) == (plain, signed)


def test_an_average_that_rounds_to_nothing_has_no_sign():
    assert figure(round(-0.04, 1)) == "0"


def test_the_log_writes_a_callers_bonus_as_the_score_sheet_does():
    assert str(Scored(0, (), -10).tell(["Ada"])) == "Ada scored −10."


def test_only_one_of_a_thing_is_singular():
    assert [amount(count, "chip") for count in (0, 1, -1, 1.5)] == [
        "0 chips",
        "1 chip",
        "−1 chip",
        "1.5 chips",
    ]


def test_a_list_ends_in_and():
    assert [listed(["Ada", "Bo", "Cy"][:count]) for count in range(4)] == [
        "",
        "Ada",
        "Ada and Bo",
        "Ada, Bo and Cy",
    ]
