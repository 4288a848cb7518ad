import pytest
from msgspec.structs import replace

from game.analysis.story import turning_points
from tests.game.careless import careless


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
