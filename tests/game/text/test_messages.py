import pickle

import pytest

from game.rummy.events import Scored
from game.text.lists import listed
from game.text.messages import joined, lowercased, msg, with_values
from game.text.numbers import chips, figure
from tests.game.text.shouting import SHOUTING


@pytest.mark.parametrize(
    ("number", "plain", "signed"),
    [(0, "0", "0"), (7, "7", "+7"), (-7, "−7", "−7"), (12.0, "12", "+12"), (-2.5, "−2.5", "−2.5")],
)
def test_a_figure_has_a_true_minus_sign_and_a_plus_only_when_asked(number, plain, signed):
    assert (str(figure(number)), str(figure(number, signed=True))) == (plain, signed)


def test_an_average_that_rounds_to_nothing_has_no_sign():
    assert str(figure(round(-0.04, 1))) == "0"


def test_the_log_writes_a_callers_bonus_as_the_score_sheet_does():
    assert str(Scored(0, (), -10).tell(["Ada"])) == "Ada scored −10."


def test_only_one_of_a_thing_is_singular():
    assert [str(chips(count)) for count in (0, 1, -1, 1.5)] == [
        "0 chips",
        "1 chip",
        "−1 chip",
        "1.5 chips",
    ]


def test_a_list_ends_in_and():
    assert [str(listed(["Ada", "Bo", "Cy"][:count])) for count in range(4)] == [
        "",
        "Ada",
        "Ada and Bo",
        "Ada, Bo and Cy",
    ]


def test_a_message_is_worded_in_the_readers_language_and_a_name_stays_as_it_is():
    message = msg("{name} pays {chips}.", name="{Ada}", chips=chips(2))
    assert (str(message), SHOUTING.word(message)) == ("{Ada} pays 2 chips.", "{Ada} PAYS 2 CHIPS.")
    assert pickle.loads(pickle.dumps(message)) == message


def test_a_value_can_be_put_in_later():
    early = msg("{rival} holds {count}.", rival=msg("Your opponent"), count=3)
    assert SHOUTING.word(with_values(early, rival="Pip")) == "Pip HOLDS 3."
    assert with_values("{rival}", rival="Pip") == "{rival}"


def test_letter_case_is_changed_after_translating():
    assert SHOUTING.word(joined(": ", [msg("Aces"), lowercased(msg("Low only"))])) == "ACES: lOW ONLY"
    assert str(lowercased(msg("As in Pay Me"))) == "as in Pay Me"
