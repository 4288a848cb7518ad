import json
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from game.catalog import game_named
from game.core.cards import JOKER, read_card, read_cards, read_rank, without
from game.core.chance import Chance
from game.rummy.find_melds import possible_melds, ways_to_lay_off
from game.rummy.melds import fault
from game.rummy.moves import read_meld
from game.rummy.rules import RoundRules, RummyRules
from game.rummy.solver import solve, solve_with_discard, weight_after_each_discard
from game.rummy.swaps import hand_after, swaps_in, table_after
from tools.random_hands import any_rules, crowded_pack, table_near

KNOWN_HANDS = Path(__file__).with_name("hands.jsonl")
SEVENS_WILD = RummyRules().for_hand_size(7)


def brute_force(rules, table):
    """The least points for a sorted hand, by trying every subset as a meld and as a lay-off."""

    def subsets(cards):
        return {part for size in range(1, len(cards) + 1) for part in combinations(cards, size)}

    is_meld = cache(lambda cards: bool(possible_melds(cards, rules)))
    fits = cache(lambda cards, onto: bool(ways_to_lay_off(cards, onto, table[onto], rules)))

    @cache
    def least(cards, onto=0):
        if onto < len(table):
            rests = [without(cards, part) for part in subsets(cards) if fits(part, onto)]
            return min(least(rest, onto + 1) for rest in [cards, *rests])
        rests = [without(cards, part) for part in subsets(cards) if is_meld(part)]
        return min([rules.cost(cards), *(least(rest, onto) for rest in rests)])

    return least


def assert_legal(found, hand, rules, table=()):
    for swap in found.swaps:
        assert swap.natural in hand and swap in swaps_in(table[swap.onto], swap.onto)
        hand, table = hand_after([swap], hand), table_after([swap], table)
    enlarged = [lay_off.added_to(table[lay_off.onto]) for lay_off in found.lay_offs]
    assert [fault(meld, rules) for meld in (*found.melds, *enlarged) if fault(meld, rules)] == []
    assert len({lay_off.onto for lay_off in found.lay_offs if lay_off.cards}) == len(found.lay_offs)
    placed = [card for part in found.melds + found.lay_offs for card in part.cards]
    assert Counter([*placed, *found.left, *filter(None, [found.discard])]) == Counter(hand)
    assert found.points == rules.cost(found.left)


def crowded_case(seed, sizes, most_melds):
    chance = Chance("solver", seed)
    rules = any_rules(chance)
    hand = tuple(sorted(crowded_pack(rules, chance)[: chance.choice(sizes)]))
    return hand, rules, table_near(hand, chance.below(most_melds + 1), rules, chance)


def agrees_with_brute_force(hand, rules, table):
    least = brute_force(rules, table)
    whole = solve(hand, rules, table)
    assert (whole.points, whole.discard) == (least(hand), None)
    assert_legal(whole, hand, rules, table)
    after = {card: least(without(hand, [card])) for card in hand}
    for keep in [None, *after] if len(after) > 1 else [None]:
        found = solve_with_discard(hand, rules, table, keep)
        assert found.points == min(points for card, points in after.items() if card != keep)
        assert found.discard not in (None, keep)
        assert_legal(found, hand, rules, table)
    if not table:
        assert weight_after_each_discard(hand, rules) == after


def test_every_known_hand_gets_its_known_value():
    cases = [json.loads(line) for line in KNOWN_HANDS.read_text(encoding="utf-8").splitlines()]
    assert len(cases) == 625
    for case in cases:
        rules = RoundRules(game_named(case["game"]).rules, read_rank(case["wild"]))
        hand = read_cards(case["hand"])
        table = tuple(possible_melds(read_cards(cards), rules)[0] for cards in case["table"])
        found = solve(hand, rules, table)
        assert found.points == case["points"], case
        assert_legal(found, hand, rules, table)


@pytest.mark.parametrize("batch", range(8))
def test_the_solver_agrees_with_brute_force_under_any_house_rules(batch):
    for seed in range(60 * batch, 60 * (batch + 1)):
        agrees_with_brute_force(*crowded_case(seed, range(1, 9), most_melds=2))


def test_full_hands_are_arranged_legally_under_any_house_rules():
    for seed in range(500):
        hand, rules, table = crowded_case(seed, range(9, 17), most_melds=6)
        assert_legal(solve(hand, rules, table), hand, rules, table)
        assert_legal(solve_with_discard(hand, rules, table), hand, rules, table)


def test_a_discard_is_made_even_if_it_breaks_the_only_meld():
    assert solve_with_discard(read_cards("9H 9S 9C"), SEVENS_WILD).points == 20


def test_a_card_that_must_be_kept_is_not_discarded():
    found = solve_with_discard(read_cards("4H 5H 6H KS AC"), SEVENS_WILD, keep=read_card("KS"))
    assert (found.discard, found.points) == (read_card("AC"), 10)


def test_the_cheapest_wild_is_the_one_left_over():
    rules = RummyRules(joker_points=50, wild_two_points=3).for_hand_size(7)
    assert solve(read_cards("KH KS KD 2C JK"), rules).left == read_cards("2C")


def test_five_wilds_make_no_meld_where_sets_hold_four_and_wilds_may_not_touch():
    assert solve((JOKER,) * 5, RummyRules(wild_limit="none").for_hand_size(7)).points == 15


def test_nothing_is_laid_off_where_the_rules_have_no_lay_offs():
    table, hand = (read_meld("run 4H: 4H 5H 6H"),), read_cards("3H")
    assert solve(hand, SEVENS_WILD, table).points == 0
    assert solve(hand, RummyRules(lay_offs="none").for_hand_size(7), table).points == 5


def test_an_empty_hand_costs_nothing_and_has_no_discard():
    assert solve((), SEVENS_WILD).points == 0
    with pytest.raises(ValueError, match="no card"):
        solve_with_discard((), SEVENS_WILD)


def test_more_than_sixteen_cards_are_refused():
    with pytest.raises(ValueError, match="at most 16"):
        solve((JOKER,) * 17, SEVENS_WILD)


def test_sixteen_copies_of_one_card_are_counted():
    assert solve((JOKER,) * 16, SEVENS_WILD).points == 240
    assert solve(read_cards("KS") * 16, RummyRules(repeated_suits=True).for_hand_size(15)).points == 0


def test_sixteen_loose_cards_cost_no_more_for_a_stake():
    hand = read_cards("KS KH QC QD") * 4
    assert solve(hand, RummyRules(stake="card").for_hand_size(15)).points == 160
