import errno

import pytest

from game.catalog import GAMES
from game.core.errors import GameError
from game.rummy.rules import RummyRules
from game.storage import rule_sets
from game.storage.rule_sets import RuleSet, load_rule_set
from tests.game.storage.files import FORMAT_1, RESAVED, edited, set_aside

GOOD = (FORMAT_1 / "rule-set.json").read_bytes()
OURS = RuleSet("Zoë’s way", RummyRules(last_hand=5, ace_high=True, wild_limit="none"))


def test_rule_sets_of_every_game_are_kept_in_files_that_the_command_line_takes(home, launch):
    kept = sorted((RuleSet(game.name, game.rules) for game in GAMES), key=lambda each: each.name)
    for each in kept:
        home.keep_rule_set(each)
    assert launch().rule_sets() == kept
    assert {load_rule_set(path) for path in home.folder.glob("rules/*")} == set(kept)


def test_the_same_name_replaces_however_it_is_capitalised(home):
    home.keep_rule_set(RuleSet("Ours", RummyRules()))
    home.keep_rule_set(RuleSet("OURS ", OURS.rules))
    assert home.rule_sets() == [RuleSet("OURS ", OURS.rules)]


@pytest.mark.parametrize("name", ["../../escape", "NUL", "a/b:c*?", "家"])
def test_a_name_never_reaches_a_path(home, name):
    home.keep_rule_set(RuleSet(name, RummyRules()))
    [path] = home.folder.rglob("*.json")
    assert path.match("rules/rules-????????????.json")
    assert home.rule_sets()[0].name == name


def test_a_file_dropped_into_the_folder_is_listed_and_can_be_forgotten(home):
    (home.folder / "rules").mkdir()
    (home.folder / "rules" / "mailed.json").write_bytes(GOOD)
    assert home.rule_sets() == [OURS]
    home.forget_rule_set(OURS.name)
    assert (home.rule_sets(), set_aside(home)) == ([], [GOOD])


@pytest.mark.parametrize("how", RESAVED)
def test_a_rule_set_of_format_1_reads_the_same_after_an_editor(how):
    assert rule_sets.decode(RESAVED[how](GOOD.decode())) == OURS


def test_a_file_need_only_list_what_differs():
    data = b'{"format": 1, "name": "High", "rules": {"game": "rummy", "ace_high": true}}'
    assert rule_sets.decode(data).rules == RummyRules(ace_high=True)


@pytest.mark.parametrize("name", [" ", "x" * 61])
def test_a_rule_set_needs_a_name_that_fits(home, name):
    with pytest.raises(GameError, match="1 to 60 characters"):
        home.keep_rule_set(RuleSet(name, RummyRules()))


def test_a_newer_versions_rule_set_stays_when_its_name_is_used_again(home):
    home.keep_rule_set(OURS)
    [path] = home.folder.glob("rules/*")
    path.write_bytes(b'{"format": 99}')
    home.keep_rule_set(OURS)
    assert (home.rule_sets(), path.read_bytes()) == ([OURS], b'{"format": 99}')


def test_on_a_full_disk_a_rule_set_lasts_the_evening_and_is_saved_on_quitting(home, launch, break_disk):
    cure = break_disk(errno.ENOSPC)
    home.keep_rule_set(OURS)
    assert home.rule_sets() == [OURS]
    assert str(home.unsaved.message) == "Pay Me cannot save house rules. The disk is full."
    cure()
    home.close()
    assert launch().rule_sets() == [OURS]


def test_a_conflicted_copy_with_other_rules_is_listed_too_and_a_spare_one_is_not(home):
    home.keep_rule_set(OURS)
    [path] = home.folder.glob("rules/*")
    path.with_stem(f"{path.stem} (1)").write_bytes(path.read_bytes())
    path.with_stem(f"{path.stem} (conflicted copy)").write_bytes(edited(GOOD, "rules", "last_hand", to=9))
    assert [(each.name, each.rules.last_hand) for each in home.rule_sets()] == [
        ("Zoë’s way", 5),
        ("Zoë’s way (2)", 9),
    ]
    assert "spare copy" in str(home.notices()[0])
    home.forget_rule_set("Zoë’s way (2)")
    assert home.rule_sets() == [OURS]


def typed(rules, more=""):
    return rule_sets.decode(f'{{"Format": 1, "NAME": "Ours", "Rules": {{{rules}}}{more}}}'.encode())


def test_keys_and_choices_match_in_any_letter_case():
    rules = (
        '"Game": "Rummy", "Ace High": "TRUE", "WILD_LIMIT": "Two naturals", "last_hand": "9", "decks": 2.0'
    )
    assert typed(rules) == RuleSet(
        "Ours", RummyRules(ace_high=True, wild_limit="two-naturals", last_hand=9, decks=2)
    )


@pytest.mark.parametrize(
    ("rules", "more", "refusal"),
    [
        ('"game": "rummy"', ', "ace_high": true', '"ace_high" is a rule, so it belongs under "rules"'),
        ('"game": "rummy"', ', "Acehigh": true', '"ace_high" is a rule'),
        (
            '"game": "rummy", "ace_high": "yes"',
            "",
            '"ace_high" under "rules" should be true or false, not "yes"',
        ),
        ('"game": "pay-me"', "", '"rummy", "play-or-pay", "fan-tan" or "michigan", not "pay-me"'),
        ('"ace_high": true', "", '"game" under "rules" is missing; it is "rummy"'),
        (
            '"game": "rummy", "decks": 9',
            "",
            '"pay-me", "three-thirteen" or a whole number from 1 to 4, not 9',
        ),
        ('"game": "rummy", "rank_points": [1, 2]', "", "should be a list of 13, not a list of 2"),
        ('"game": "fan-tan", "jokers": false', "", 'no "jokers" under "rules"; choose from chips, hands'),
        ('"game": "rummy", "jokers": true, "Jokers": false', "", "given twice"),
        ('"game": "rummy", "jokers": False', "", "true, false and null in small letters"),
        ('"game": "rummy",', "", "a comma too many"),
        ("“game”: “rummy”", "", "straight double quotation marks"),
    ],
)
def test_a_mistake_is_named_in_a_players_words_with_the_choices(rules, more, refusal):
    with pytest.raises(GameError) as error:
        typed(rules, more)
    assert refusal in str(error.value)
