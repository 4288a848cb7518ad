"""Sevens are wild throughout."""

import pytest

from game.catalog import game_named
from game.core.cards import Card
from game.rummy.melds import fault
from game.rummy.moves import read_meld
from tests.game.rummy.rigged import round_rules


def why_not(meld, **house):
    reason = fault(read_meld(meld), round_rules(**house))
    return reason and str(reason)


def test_a_meld_needs_three_cards():
    assert "three cards" in why_not("set 9: 9C 9D")
    assert "three cards" in why_not("run 4H: 4H 5H")


def test_a_set_is_three_or_four_cards_of_one_rank_wilds_included():
    assert why_not("set 9: 9C 9D 9S") is why_not("set 9: 9C 9D 9S JK") is None
    assert "four cards at most" in why_not("set 9: 9C 9D 9S 9H JK")
    assert "8♠ does not belong" in why_not("set 9: 9C 9D 8S")


def test_a_house_rule_allows_bigger_sets():
    assert why_not("set 9: 9C 9D 9S 9H JK", big_sets=True) is None


def test_no_two_naturals_in_a_set_share_a_suit_unless_the_house_allows_it():
    assert "repeat a suit" in why_not("set 9: 9C 9C 9S")
    assert why_not("set 9: 9C 9C 9S", repeated_suits=True) is None


def test_a_run_is_three_to_thirteen_cards_of_one_suit_in_order():
    assert why_not("run AH: AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH") is None
    assert "needs the 5♥" in why_not("run 4H: 4H 5D 6H")
    assert "needs the 5♥" in why_not("run 4H: 4H 6H 5H")


def test_the_ace_is_low_unless_the_house_allows_it_high_too():
    assert "Aces are low" in why_not("run QH: QH KH AH")
    assert "Aces are low" in why_not("run QH: QH KH JK")
    assert why_not("run QH: QH KH AH", ace_high=True) is why_not("run AH: AH 2H 3H", ace_high=True) is None


def test_a_run_never_wraps_and_never_has_an_ace_at_both_ends():
    assert "corner" in why_not("run KH: KH AH 2H", ace_high=True)
    assert "corner" in why_not("run AH: AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", ace_high=True)


@pytest.mark.parametrize(
    ("limit", "allowed"), [("half", 1), ("two-naturals", 2), ("one-natural", 3), ("none", 4)]
)
def test_each_wild_limit_allows_one_thing_more_than_the_last(limit, allowed):
    sets = ["9C 9D JK 2S", "9C 9D JK 2S 7H", "9C JK 2S", "JK 2S 7H"]
    legal = [why_not(f"set 9: {cards}", wild_limit=limit, big_sets=True) is None for cards in sets]
    assert legal == [True] * allowed + [False] * (4 - allowed)


def test_two_wilds_never_sit_side_by_side_in_a_run_unless_the_house_allows_it():
    assert "side by side" in why_not("run 3H: 3H JK 2C 6H")
    assert why_not("run 3H: 3H JK 2C 6H", wilds_side_by_side=True) is None


def test_a_wild_in_its_own_place_in_a_run_is_a_natural():
    assert why_not("run 6H: 6H 7H JK") is None
    assert "more wilds" in why_not("run 6H: 6H 7S JK")


def test_a_wild_in_a_set_of_its_own_rank_is_a_natural_but_its_twin_is_still_a_wild():
    assert why_not("set 7: 7C 7D JK") is why_not("set 7: 7C 7C 7D") is None
    assert "more wilds" in why_not("set 7: 7C 7C JK")
    assert why_not("set 7: 7C 7C JK", repeated_suits=True) is None


def test_a_two_stands_for_nothing_else_when_twos_are_not_wild():
    assert "does not belong" in why_not("set 9: 9C 9D 2S", twos_wild=False)


def test_a_long_run_can_be_legal_when_its_upper_half_is_not():
    assert why_not("run 4H: 4H JK 6H JK 8H 2C") is None
    assert "more wilds" in why_not("run 7H: JK 8H 2C")


def test_three_thirteen_allows_big_sets_with_twins_and_melds_of_nothing_but_wilds():
    loose = game_named("three-thirteen").rules
    assert why_not("set 9: 9C 9C 9D 9S 9H", base=loose) is why_not("run TH: 7C 7D 7S", base=loose) is None


def test_a_wild_stands_for_a_card_in_a_run_and_for_a_rank_with_no_suit_in_a_set():
    assert read_meld("run QH: QH KH JK").stands_for(2) == Card(1, "H")
    assert read_meld("set 9: 9C 9D JK").stands_for(2) == Card(9, "")


def test_a_meld_is_labelled_in_a_players_words():
    melds = ["run TH: TH JH QH", "set 9: 9C 9D JK", "set A: AC AD AS"]
    assert [str(read_meld(meld).label) for meld in melds] == ["Run 10–Q", "Set of 9s", "Set of aces"]
