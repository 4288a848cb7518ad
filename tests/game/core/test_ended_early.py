"""A match that ends sooner than its first rules would have let it is nobody's win."""

import pytest
from msgspec.structs import replace

from game.catalog import new_match
from game.chips.rules import FanTanRules, MichiganRules, PlayOrPayRules
from game.rummy.rules import RummyRules
from tools.sample_matches import onward, played

DEAR = (100,) * 13
BROKE = PlayOrPayRules(chips=100, hands="until-broke")


def changed_after_a_round(rules, **changes):
    match = next(each for each in onward(new_match(rules, 3, 1)) if each.public.turn is None)
    return played(match.change_rules(replace(rules, **changes)))


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        (RummyRules(), {"last_hand": 4}),
        (RummyRules(last_hand=5, and_back=True), {"and_back": False}),
        (RummyRules(last_hand=4, and_back=True, repeat_turning_round=True), {"repeat_turning_round": False}),
        (RummyRules(), {"ends_at": 50}),
        (RummyRules(ends_at=500), {"ends_at": 50}),
        (RummyRules(ends_at=100), {"double_from": 2}),
        (RummyRules(ends_at=100), {"rank_points": DEAR}),
        (FanTanRules(), {"hands": 2}),
        (MichiganRules(hands=5), {"hands": "each-deals"}),
        (BROKE, {"hands": 2}),
        (PlayOrPayRules(chips=50, hands=40), {"hands": "until-broke"}),
        (BROKE, {"pay_per_card": True}),
    ],
    ids=lambda each: ",".join(each) if isinstance(each, dict) else "",
)
def test_a_change_that_cuts_the_match_short_ends_it_early(rules, changes):
    match = changed_after_a_round(rules, **changes)
    assert match.public.round < played(new_match(rules, 3, 1)).public.round
    assert match.public.ended_early and match.view(0).ended_early


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        (RummyRules(last_hand=4), {"last_hand": 5}),
        (RummyRules(last_hand=5), {"last_hand": 4, "and_back": True}),
        (RummyRules(last_hand=4), {"ends_at": 1000}),
        (RummyRules(last_hand=4), {"rank_points": DEAR}),
        (RummyRules(ends_at=50), {"ace_high": True}),
        (RummyRules(ends_at=50), {"ends_at": 100}),
        (FanTanRules(hands=3), {"hands": "each-deals"}),
        (PlayOrPayRules(chips=50, hands="until-broke"), {"hands": 20}),
    ],
    ids=lambda each: ",".join(each) if isinstance(each, dict) else "",
)
def test_a_match_that_lasts_as_long_as_it_was_to_is_whole(rules, changes):
    assert not changed_after_a_round(rules, **changes).public.ended_early


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        (RummyRules(last_hand=5), {"rank_points": DEAR, "caller_points": -10, "double_from": 2}),
        (FanTanRules(), {"pay_per_card": False, "short_hand_ante": False}),
        (PlayOrPayRules(short_hand_ante=False), {"pay_per_card": True, "short_hand_ante": True}),
    ],
)
def test_rounds_scored_by_other_rules_come_to_what_the_same_moves_do_under_them(rules, changes):
    match, other = played(new_match(rules, 3, 2)), replace(rules, **changes)
    sheet = ()
    for end in match.round_ends():
        sheet = (last := end.scored_by(other, sheet)).sheet
    really = new_match(other, 3, 2).enter_all(match.entries()).public
    assert (sheet, last.scores) == (really.sheet, really.scores) != (match.public.sheet, match.public.scores)
