import pytest

from game.core.errors import BadInput
from payme.main import Parser
from payme.options import add_game_options, chosen_game, read_seats
from tests.game.storage.files import FORMAT_1

RULES = str(FORMAT_1 / "rule-set.json")


def chosen(*words):
    parser = Parser()
    add_game_options(parser)
    return chosen_game(parser.parse_args(words))


def test_the_game_is_pay_me_unless_another_is_named():
    assert (chosen()[0], chosen("--game", "Fan Tan")[0]) == ("Pay Me", "Fan Tan")


def test_a_rules_file_gives_its_name_and_its_rules():
    title, rules = chosen("--rules", RULES)
    assert (title, rules.ace_high) == ("Zoë’s way", True)


def test_a_game_and_a_rules_file_are_not_given_together():
    with pytest.raises(BadInput, match="not allowed with"):
        chosen("--game", "pay-me", "--rules", RULES)


def test_a_bad_rules_file_is_named_and_left_where_it_is(tmp_path):
    path = tmp_path / "ours.json"
    path.write_text('{"format": 1, "name": "Ours", "rules": {"game": "rummy", "last_hand": 20}}')
    with pytest.raises(BadInput, match=r"ours\.json: .last_hand. under .rules. should be"):
        chosen("--rules", str(path))
    assert list(tmp_path.iterdir()) == [path]


def test_seats_are_read_as_people_type_them():
    assert read_seats(" Human, expert  EXPERT,", ("human", "expert")) == ["human", "expert", "expert"]


@pytest.mark.parametrize(
    ("seats", "cause"), [("", "has 0"), ("human," * 9, "has 9"), ("human,pro", "'pro'; choose from human")]
)
def test_a_bad_list_of_seats_is_refused_with_its_cause(seats, cause):
    with pytest.raises(BadInput, match=cause):
        read_seats(seats, ("human",))
