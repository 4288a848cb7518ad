import pytest
from msgspec.structs import replace

from game.analysis.story import turning_points
from game.score_pad.entries import Join
from game.score_pad.state import with_new_seat
from tests.game.careless import careless
from tests.game.score_pad.test_pad import pad, written


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        (
            [(20, 0), (0, 20), (0, 45), (5, 0)],
            ["3 A takes the lead, and keeps it.", "3 B is hit for 45 points.", "1 A is 20 points behind."],
        ),
        ([(0, 5), (0, 9)], ["1 A takes the lead, and keeps it.", "2 B is hit for 9 points."]),
        ([(0, 5), (5, 0)], ["2 A is hit for 5 points."]),
        ([(0, 0)], []),
        ([], []),
    ],
)
def test_turning_points_are_true_of_the_scores(sheet, told):
    view = replace(careless()[0].public, sheet=tuple(sheet))
    assert [f"{number} {text!s}" for number, _, text in turning_points(view, "AB")] == told


def test_a_latecomer_neither_leads_before_they_come_nor_is_hit_by_the_rounds_they_missed():
    match = pad(("call", 30), (10, "call"), seats=2)
    view = written(with_new_seat(match, 2).play(Join(2, 30)), ("call", 5, 20)).public
    told = [f"{number} {text!s}" for number, _, text in turning_points(view, "ABC")]
    assert told == ["1 A takes the lead, and keeps it.", "1 B is hit for 30 points."]
