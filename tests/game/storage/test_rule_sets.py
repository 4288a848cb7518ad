import errno

import pytest

from game.catalog import GAMES
from game.errors import GameError
from game.rummy.rules import RummyRules
from game.storage import rule_sets
from game.storage.rule_sets import RuleSet, load_rule_set
from tests.game.storage.files import FORMAT_1, RESAVED, set_aside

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


def test_a_newer_versions_rule_set_is_set_aside_before_its_name_is_used_again(home):
    home.keep_rule_set(OURS)
    [path] = home.folder.glob("rules/*")
    path.write_bytes(b'{"format": 2}')
    home.keep_rule_set(OURS)
    assert (home.rule_sets(), set_aside(home)) == ([OURS], [b'{"format": 2}'])


def test_on_a_full_disk_a_rule_set_lasts_the_evening(home, break_disk):
    break_disk(errno.ENOSPC)
    home.keep_rule_set(OURS)
    assert home.rule_sets() == [OURS]
    assert "full" in home.notices()[0]
