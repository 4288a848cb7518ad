import msgspec
import pytest
from msgspec.structs import replace

from game.catalog import GAMES, nearest_game, new_match
from game.rummy.find_melds import possible_melds
from game.rummy.rule_examples import EXAMPLE_ROUND
from game.rummy.rule_schema import SCHEMA
from game.rummy.rules import RummyRules

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
CANDIDATES = (True, False, None, *range(-30, 210), 1000, 1001)


def is_valid(rules):
    try:
        return msgspec.convert(msgspec.to_builtins(rules), type(rules)) == rules
    except msgspec.ValidationError:
        return False


def written_values(kind):
    if isinstance(kind, msgspec.inspect.UnionType):
        return [value for each in kind.types for value in written_values(each)]
    return kind.values if isinstance(kind, msgspec.inspect.LiteralType) else ()


@each_game
def test_every_setting_is_worded_and_the_preset_is_among_its_options(game):
    settings = game.engine.schema.settings
    assert sorted(setting.field for setting in settings) == sorted(game.rules.__struct_fields__)
    assert all(setting.value(game.rules) in dict(setting.options) for setting in settings)


@each_game
def test_the_options_are_exactly_the_values_that_a_record_can_hold(game):
    kinds = {field.name: field.type for field in msgspec.inspect.type_info(type(game.rules)).fields}
    for setting in (setting for chapter in game.engine.schema.chapters for setting in chapter.settings):
        offered = {value for value, _ in setting.options}
        tried = (*offered, *CANDIDATES, *written_values(kinds[setting.field]))
        assert {value for value in tried if is_valid(setting.set_to(game.rules, value))} == offered


@pytest.mark.parametrize("jokers", [True, False])
@pytest.mark.parametrize(
    ("field", "verdicts"),
    [
        ("twos_wild", [[False], [True]]),
        ("wild_limit", [[False, False], [True, False], [True, True], [True, True]]),
        ("wilds_side_by_side", [[False], [True]]),
        ("big_sets", [[False], [True]]),
        ("repeated_suits", [[False], [True]]),
        ("ace_high", [[False, False], [True, False]]),
    ],
)
def test_each_example_turns_on_its_own_rule(field, verdicts, jokers):
    setting = SCHEMA.setting(field)
    choices = [setting.set_to(RummyRules(jokers=jokers), option.value) for option in setting.options]
    assert [[example.allowed for example in setting.examples(rules)] for rules in choices] == verdicts


def test_the_quiz_offers_every_stake_with_what_a_four_and_a_six_would_pay():
    paid = {reply.settings["stake"]: reply.example.coins for reply in SCHEMA.quiz[-1].replies}
    assert paid == {"none": 0, "round": 1, "card": 2, "point": 10}
    assert set(paid) == {option.value for option in SCHEMA.setting("stake").options}


@pytest.mark.parametrize("question", SCHEMA.quiz[2:-1], ids=lambda question: str(question.text))
def test_each_picture_in_the_quiz_is_a_meld_under_its_answer_and_not_under_a_stricter_one(question):
    (field,) = question.replies[0].settings
    values = [option.value for option in SCHEMA.setting(field).options]
    assert {reply.settings[field] for reply in question.replies} == set(values)
    for reply in question.replies:
        rounds = [replace(RummyRules(), **{field: v}).for_hand_size(EXAMPLE_ROUND) for v in values]
        melds = [bool(possible_melds(reply.example.cards, rules)) for rules in rounds]
        assert melds.index(True) == values.index(reply.settings[field])


def test_house_rules_are_measured_against_the_nearest_preset():
    assert nearest_game(RummyRules(last_hand=7, ace_high=True)).stored_title == "Quick Pay Me"
    assert nearest_game(replace(GAMES[4].rules, jokers=True)).stored_title == "Three Thirteen"


def test_the_log_tells_a_changed_rule_in_the_editors_words():
    (event,) = new_match(RummyRules(), 2, 1).change_rule("wild_limit", "one-natural").events
    assert str(event.tell([])) == "New house rule. Wilds in a meld: all but one natural."
