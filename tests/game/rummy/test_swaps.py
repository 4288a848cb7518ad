import pytest
from msgspec.structs import replace

from game.ai.rummy import BOTS, advise
from game.ai.rummy.review import judge
from game.core.cards import read_card, read_cards, without
from game.core.chance import Chance
from game.core.errors import BadInput
from game.rummy.captions import laid_off_by
from game.rummy.moves import read_meld, read_move
from game.rummy.solver import solve, solve_with_discard
from game.rummy.solver_search import Search
from game.rummy.solver_shapes import Holding
from tests.game.rummy.rigged import after, dealt, points, refusal, round_rules
from tests.game.rummy.test_solver import assert_legal, brute_force, crowded_case
from tools.random_hands import runs_wanting, with_swaps

NINES_WILD = round_rules(9, swap_wilds=True)
CALL = "call run 5H: 5H JK 7H; discard QS"
SWAP = "lay down swap 0: 6H for JK; set K: KC KD JK"


def every_position(hand, rules, table):
    """Each hand and table that any swaps in any order lead to, worked out without the engine's own swaps."""
    found = [(hand, table)]
    for held, melds in found:
        for onto, meld in enumerate(melds):
            for place, stands_in in enumerate(meld.stand_ins(rules)):
                if meld.kind == "run" and stands_in and (card := meld.stands_for(place)) in held:
                    run = replace(meld, cards=(*meld.cards[:place], card, *meld.cards[place + 1 :]))
                    cards = tuple(sorted((*without(held, [card]), meld.cards[place])))
                    if (position := (cards, (*melds[:onto], run, *melds[onto + 1 :]))) not in found:
                        found.append(position)
    return found


def swapping_case(seed, sizes, runs):
    hand, rules, table = crowded_case(seed, sizes, most_melds=1)
    chance = Chance("swaps", seed)
    return hand, with_swaps(rules), table + runs_wanting(hand, chance.choice(runs), rules, chance)


@pytest.mark.parametrize("batch", range(6))
def test_the_solver_agrees_with_trying_every_possibility(batch):
    swapped = 0
    for seed in range(50 * batch, 50 * (batch + 1)):
        hand, rules, table = swapping_case(seed, range(1, 7), (1, 2, 3))
        positions = [(held, brute_force(rules, melds)) for held, melds in every_position(hand, rules, table)]
        whole = solve(hand, rules, table)
        assert whole.points == min(least(held) for held, least in positions), seed
        assert_legal(whole, hand, rules, table)
        swapped += bool(whole.swaps)
        after = [(card, least(without(held, [card]))) for held, least in positions for card in set(held)]
        for keep in [None, *set(hand)] if len(set(hand)) > 1 else [None]:
            found = solve_with_discard(hand, rules, table, keep)
            assert found.points == min(cost for card, cost in after if card != keep), seed
            assert found.discard not in (None, keep)
            assert_legal(found, hand, rules, table)
    assert swapped > 10


@pytest.mark.parametrize("batch", range(2))
def test_no_choice_of_swaps_that_is_passed_over_would_suit_a_large_hand_better(batch):
    for seed in range(60 * batch, 60 * (batch + 1)):
        hand, rules, table = swapping_case(seed, range(7, 17), (2, 3, 4))
        searches = [Search(Holding(held, rules, melds)) for held, melds in every_position(hand, rules, table)]
        assert solve(hand, rules, table).points == min(each.whole().weight for each in searches), seed
        found = solve_with_discard(hand, rules, table)
        assert found.points == min(each.with_discard(None).weight for each in searches), seed
        assert_legal(found, hand, rules, table)


def solved(hand, *table, rules=NINES_WILD):
    found = solve(read_cards(hand), rules, tuple(map(read_meld, table)))
    return found.points, [str(swap) for swap in found.swaps]


def test_a_freed_wild_is_melded():
    assert solved("6H KC KD", "run 5H: 5H JK 7H") == (0, ["swap 0: 6H for JK"])
    assert solved("6H KC KD", "run 5H: 5H JK 7H", rules=round_rules(9)) == (25, [])


def test_a_freed_wild_is_laid_off():
    assert solved("6H", "run 5H: 5H JK 7H") == (0, ["swap 0: 6H for JK"])


def test_a_freed_wild_is_left_only_if_it_costs_less_than_the_natural():
    whole = "run AH: AH 2H 3H 4H 5H JK 7H 8H 9H TH JH QH KH"
    assert solved("6H", whole) == (5, [])
    assert solved("6H", whole, rules=round_rules(9, swap_wilds=True, joker_points=1))[0] == 1


def test_a_freed_wild_is_swapped_in_its_turn():
    rules = round_rules(9, swap_wilds=True, wild_limit="two-naturals")
    # Only with the nine in its own place can the joker go next to it.
    table = ("run 7S: 7S 8S JK", "run 5H: 5H 9S 7H")
    assert solved("6H JS", *table, rules=rules) == (0, ["swap 1: 6H for 9S", "swap 0: 9S for JK"])


def test_two_wilds_that_stand_for_each_other_cannot_free_themselves():
    assert solved("KC KD", "run 8S: 8S 2H TS", "run AH: AH 9S 3H") == (20, [])


def test_no_swap_is_made_that_gains_nothing():
    assert solved("6H 6C 6D", "run 5H: 5H JK 7H") == (0, [])


def test_one_twin_is_swapped_and_the_other_melded():
    assert solved("6H 6H 6C", "run 5H: 5H JK 7H") == (0, ["swap 0: 6H for JK"])


def called(hand="6H KC KD", *others, call=CALL, caller="5H JK 7H", **house):
    state = dealt(caller, hand, *others, stock="QS 9C 8D", **{"swap_wilds": True, **house})
    return after(state, "draw", call)


def test_a_swap_is_part_of_laying_down_and_is_told():
    end = after(called(), SWAP)
    assert (points(end), str(end.public.melds[0])) == ([0, 0], "run 5H: 5H 6H 7H")
    assert "Bo swapped the 6♥ for a joker." in [str(each.tell(["Ada", "Bo"])) for each in end.public.history]
    assert laid_off_by(end.public, 0) == [(1, 1)]
    assert sorted(end.all_cards()) == sorted(end.public.rules.pack(2))


def test_a_freed_wild_may_be_discarded_and_costs_its_price_if_left():
    drawn = after(called(), "draw")
    thrown = after(drawn, "lay down swap 0: 6H for JK; discard JK")
    assert (points(thrown), thrown.public.pile[-1]) == ([0, 30], read_card("JK"))
    assert points(after(drawn, "lay down swap 0: 6H for JK; discard 9C")) == [0, 35]


def test_a_freed_twin_of_the_card_just_taken_stays():
    state = dealt("5H JK 7H", "6H KC QD", stock="JK", swap_wilds=True, frozen_pile=False, throw_back=False)
    taken = after(state, "draw", "call run 5H: 5H JK 7H; discard JK", "take")
    assert "You just took" in refusal(taken, "lay down swap 0: 6H for JK; discard JK")


def test_a_wild_that_an_earlier_player_laid_off_can_be_taken_but_not_ones_own():
    state = after(called("JK 8H 4H", "9H KC KD", call=CALL), "lay down onto 0: 4H * 8H JK")
    assert points(after(state, "lay down swap 0: 9H for JK; set K: KC KD JK")) == [0, 0, 0]
    assert "No " in refusal(called("2C 4H KD"), "lay down onto 0: 2C *; swap 0: 4H for 2C")


def test_other_players_runs_are_open_to_swaps_only_where_they_take_lay_offs():
    laid, move = "lay down run 8C: 8C JK TC", "lay down swap 1: 9C for JK; set K: KC KD JK"
    assert points(after(called("8C JK TC", "9C KC KD", lay_offs="any"), laid, move)) == [0, 0, 0]
    assert "caller's melds only" in refusal(after(called("8C JK TC", "9C KC KD"), laid), move)


def test_a_swap_waits_for_the_showdown():
    blind = called(showdown=True)
    assert "until the caller's melds are shown" in refusal(blind, SWAP)
    assert points(after(blind, "draw", "discard 9C", SWAP)) == [0, 0]


def test_a_swap_that_the_rules_or_the_cards_do_not_allow_is_refused_with_the_reason():
    assert refusal(called(swap_wilds=False), SWAP) == "A wild on the table cannot be replaced."
    assert refusal(called(lay_offs="none"), SWAP) == "There are no lay-offs in this game."
    assert refusal(called("6S KC KD"), SWAP) == "You do not hold the 6♥."
    assert "no such meld" in refusal(called(), "lay down swap 3: 6H for JK")
    assert "stands for the K♣" in refusal(called(), "lay down swap 0: KC for JK")
    assert "stands for the 6♥" in refusal(called("6H 6H KD"), "lay down swap 0: 6H for JK; swap 0: 6H for JK")
    in_set = called(caller="6C 6D JK", call="call set 6: 6C 6D JK; discard QS")
    assert refusal(in_set, SWAP) == "A wild in a set cannot be swapped."
    itself = called("3H KC KD", caller="3H 4H 5H", call="call run 3H: 3H 4H 5H; discard QS")
    assert "stands for the 3♥" in refusal(itself, "lay down swap 0: 3H for 3H")


def test_a_swap_is_read_as_it_is_written():
    assert str(read_move(SWAP.lower())) == SWAP
    with pytest.raises(BadInput, match="write it like 'swap 0: 6H for JK'"):
        read_move("lay down swap 6H")


@pytest.mark.parametrize("name", BOTS)
def test_every_computer_player_swaps(name):
    state = called()
    assert points(state.apply(BOTS[name](state.view(1), Chance(1)))[0]) == [0, 0]


def test_a_hint_and_review_name_the_swap():
    view = after(called(last_turn_shortcut=False), "draw").view(1)
    assert "Swap the 6♥ for the Joker." in str(advise(view, Chance(1)).reason)
    verdict = judge(view, read_move("lay down discard 9C"), Chance(1))
    assert verdict.cost == 25 and "Swap the 6♥ for the Joker." in str(verdict.reason)


def test_expert_puts_its_wild_where_the_card_to_swap_for_it_is_cheapest():
    def called_with(swap_wilds):
        state = dealt("8H 9H JK", "KC KD 9S", stock="QS", swap_wilds=swap_wilds)
        return str(BOTS["expert"](after(state, "draw").view(0), Chance(1)).melds[0])

    assert called_with(swap_wilds=True) == "run 7H: JK 8H 9H"
    assert called_with(swap_wilds=False) == "run 8H: 8H 9H JK"
