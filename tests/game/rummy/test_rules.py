import pytest

from game.catalog import game_named
from game.core.cards import ACE, DECK, JOKER, KING, read_cards
from game.core.errors import BadSetup
from game.rummy.rules import RummyRules
from tests.game.rummy.rigged import round_rules

THREE_THIRTEEN = game_named("three-thirteen").rules


def costs(cards, rules):
    return [rules.points(card) for card in read_cards(cards)]


@pytest.mark.parametrize(
    ("game", "sizes"),
    [
        ("pay-me", [*range(3, 14)]),
        ("three-thirteen", [*range(3, 14)]),
        ("quick-pay-me", [3, 4, 5, 6, 7]),
        ("full-cycle", [*range(3, 15), *range(13, 2, -1)]),
        ("full-cycle-22", [*range(3, 14), *range(13, 2, -1)]),
    ],
)
def test_each_game_deals_its_hand_sizes(game, sizes):
    assert list(game_named(game).rules.hand_sizes) == sizes


def test_a_family_may_choose_any_first_and_last_size():
    assert RummyRules(first_hand=9, last_hand=6).hand_sizes == (9, 8, 7, 6)
    assert RummyRules(first_hand=7, last_hand=7, and_back=True).hand_sizes == (7,)


def test_a_deck_is_52_cards_and_two_jokers_unless_jokers_are_left_out():
    assert sorted(RummyRules().pack(2)) == sorted([*DECK, JOKER, JOKER])
    assert sorted(RummyRules(jokers=False, decks=2).pack(2)) == sorted(DECK * 2)


def test_more_players_take_more_decks():
    assert [RummyRules().deck_count(seats) for seats in range(2, 9)] == [1, 1, 2, 2, 2, 3, 3]
    assert [THREE_THIRTEEN.deck_count(seats) for seats in range(2, 9)] == [1, 2, 2, 3, 3, 3, 3]


def test_the_largest_deal_must_leave_an_upcard_and_one_card_of_stock():
    RummyRules(decks=1).check(4)
    with pytest.raises(BadSetup, match="takes 54 cards, and there are only 52"):
        RummyRules(decks=1, jokers=False).check(4)
    with pytest.raises(BadSetup, match="Dealing 14 cards"):
        RummyRules(decks=1, first_hand=14, last_hand=3).check(4)


@pytest.mark.parametrize(("size", "rank"), [(3, 3), (7, 7), (11, 11), (13, KING), (14, ACE)])
def test_jokers_twos_and_the_rank_of_the_hand_size_are_wild(size, rank):
    rules = round_rules(size)
    assert {card.rank for card in (*DECK, JOKER) if rules.is_wild(card)} == {JOKER.rank, 2, rank}
    assert set(rules.wild_ranks) == {JOKER.rank, 2, rank}


def test_in_three_thirteen_only_the_rounds_rank_is_wild():
    rules = round_rules(7, THREE_THIRTEEN)
    assert {card.rank for card in THREE_THIRTEEN.pack(2) if rules.is_wild(card)} == {7}


def test_ace_to_seven_cost_5_eight_to_king_10_and_any_wild_15():
    assert costs("AS 3H 7D 8C KS 2H 4D JK", round_rules(4)) == [5, 5, 5, 10, 10, 15, 15, 15]


def test_a_two_that_is_not_wild_costs_what_its_rank_costs():
    assert costs("2H", round_rules(twos_wild=False)) == [5]


def test_in_three_thirteen_a_card_costs_its_number_wild_or_not_and_an_added_joker_20():
    assert costs("AS 2H 7D TC QS JK", round_rules(7, THREE_THIRTEEN, jokers=True)) == [1, 2, 7, 10, 10, 20]


def test_a_joker_a_wild_two_and_the_rounds_wild_can_each_have_their_own_cost():
    assert costs("JK 2H 9D", round_rules(9, joker_points=50, wild_two_points=20, round_wild_points=25)) == [
        50,
        20,
        25,
    ]
    assert costs("2H 9D", round_rules(9, wild_two_points=None, round_wild_points=None)) == [5, 10]


def test_a_match_is_a_list_of_rounds_each_with_its_size_wild_and_multiplier():
    rules = RummyRules(first_hand=13, last_hand=14, and_back=True, double_from=3)
    assert rules.schedule == ((13, 13, 1), (14, 1, 1), (13, 13, 2))


def test_past_aces_the_wild_would_go_on_to_twos():
    assert RummyRules().for_hand_size(15).wild_ranks == (2, 0)
