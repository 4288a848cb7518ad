"""Bests, averages and the family's records compare only matches of the same rounds and card values."""

import pytest
from msgspec.structs import replace

from game.analysis.family import GroupHistory, groups
from game.analysis.statistics import tallies
from game.catalog import new_match
from game.chips.rules import FanTanRules
from game.players.sitting import Player, Sitting
from game.rummy.rules import RummyRules
from game.storage.record import record_of
from game.storage.summary import summarise
from tools.sample_matches import onward, played

SHORT, CHIPS = RummyRules(last_hand=4), FanTanRules(hands=2)
SITTING = Sitting("Ours", (Player("Ada", "fox"), Player("Bo", "owl"), Player("Cy", "bee")))


def finished(rules, **after_a_round):
    match = next(each for each in onward(new_match(rules, 3, 1)) if each.public.turn is None)
    return summarise("", record_of(played(match.change_rules(replace(rules, **after_a_round))), SITTING))


def adas(*history):
    return [each for each in tallies(history) if each.name == "Ada"]


@pytest.mark.parametrize(
    ("rules", "setting", "value"),
    [
        (SHORT, "last_hand", 5),
        (SHORT, "and_back", True),
        (SHORT, "ends_at", 500),
        (SHORT, "double_from", 2),
        (SHORT, "caller_points", -10),
        (SHORT, "rank_points", (1,) * 13),
        (SHORT, "joker_points", 50),
        (SHORT, "round_wild_points", None),
        (SHORT, "twos_wild", False),
        (CHIPS, "chips", 100),
        (CHIPS, "hands", 3),
        (CHIPS, "pay_per_card", False),
    ],
)
def test_matches_of_one_title_that_are_scored_differently_are_counted_apart(rules, setting, value):
    history = finished(rules), finished(replace(rules, **{setting: value}))
    found = adas(*history)
    assert [(each.matches, each.best) for each in found] == [(1, each.scores[0]) for each in history]
    assert [[unlike.field for unlike in each.settings_unlike(found)] for each in found] == [[setting]] * 2


def test_a_rule_that_changes_neither_rounds_nor_values_keeps_matches_together():
    history = finished(SHORT), finished(replace(SHORT, ace_high=True)), finished(SHORT, stake="card")
    assert [each.matches for each in adas(*history)] == [3]


def test_a_match_that_was_lengthened_goes_with_those_of_its_final_length():
    history = finished(SHORT, last_hand=5), finished(replace(SHORT, last_hand=5)), finished(SHORT)
    assert [each.matches for each in adas(*history)] == [2, 1]


def test_a_match_whose_card_values_changed_is_played_and_won_but_sets_no_best():
    changed, plain = adas(finished(SHORT, rank_points=(0,) * 13), finished(SHORT))
    assert (changed.matches, changed.average, changed.best, plain.matches) == (1, None, None, 1)


def test_the_familys_worst_round_is_from_the_rules_that_it_plays_most():
    dear, changed = finished(replace(SHORT, double_from=1)), finished(SHORT, caller_points=-5)
    history = [dear, changed, changed, changed, finished(SHORT), finished(SHORT)]
    sheets = [((0, 200, 5),), *[((0, 300, 5),)] * 3, ((0, 20, 5),), ((0, 30, 5),)]
    [(_, worst)] = GroupHistory(history, groups(history)[0], assisted=False).best_and_worst(sheets)
    assert worst.points == 30
