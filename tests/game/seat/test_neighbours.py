"""The hand understands what a player does with real cards."""

import pytest

from game.core.cards import read_cards, write_cards
from game.core.chance import Chance
from game.rummy.rules import RummyRules
from game.seat.rummy.hand import Hand
from game.seat.rummy.neighbours import melded, put


def laid(text, **house):
    groups = [read_cards(group) for group in text.split("|")]
    rules = RummyRules(**house).for_hand_size(7)
    return Hand(rules).holding(sum(groups, ()), rules).regrouped(groups)


def told(hand):
    return " | ".join(
        write_cards(hand.faces(group.numbers)) + "?" * bool(group.objection) for group in hand.groups
    )


def moved(hand, card, to):
    """With `card` put down so that the cards lie as in `to`."""
    number = {held: number for number, held in hand.cards.items()}
    shape = tuple(tuple(map(number.get, read_cards(group))) for group in to.split("|"))
    return put(hand, (number[read_cards(card)[0]],), shape)


@pytest.mark.parametrize(
    ("before", "card", "dropped", "after"),
    [
        ("4C KS KH 9D KD", "KD", "4C KS KH KD 9D", "4C | KS KH KD | 9D"),
        ("KS 9D KH KD 4C", "9D", "KS KH KD 4C 9D", "KS KH KD | 4C 9D"),
        ("4C KS KH | 9D KD", "KD", "4C KS KH | KD 9D", "4C | KS KH KD | 9D"),
        ("3H 4H 5H | 9D 6H", "6H", "3H 4H 5H | 6H 9D", "3H 4H 5H 6H | 9D"),
        ("3H 4H 5H | QS QD 9C JK", "JK", "3H 4H 5H | JK QS QD 9C", "3H 4H 5H | JK QS QD | 9C"),
        ("3H 4H 5H 6H | 9D", "6H", "3H 4H 5H | 6H 9D", "3H 4H 5H | 6H 9D"),
        ("3H 4H 5H | 9D KC", "9D", "3H 4H 5H 9D | KC", "3H 4H 5H | 9D | KC"),
        ("3H 4H 5H | 9D KC", "9D", "3H 4H 9D 5H | KC", "3H 4H 9D 5H? | KC"),
        ("9D 9C | 4S KC", "KC", "9D 9C KC | 4S", "9D 9C KC? | 4S"),
        ("9D 4S KC 5H", "KC", "9D KC 4S 5H", "9D KC 4S 5H"),
        ("KS KH KD KC | 4S JK", "JK", "KS KH KD KC JK | 4S", "KS KH KD KC JK? | 4S"),
    ],
)
def test_cards_side_by_side_meld_and_only_a_try_that_fails_is_told_why(before, card, dropped, after):
    assert told(moved(laid(before), card, dropped)) == after


@pytest.mark.parametrize(
    ("cards", "ace_high", "by_suit", "order"),
    [
        ("AD KD QD", True, True, "QD KD AD"),
        ("AD 9D 3D", True, True, "AD 3D 9D"),
        ("AD KS 4C", True, False, "4C KS AD"),
        ("KS AD 4C", False, False, "AD 4C KS"),
    ],
)
def test_sorting_follows_the_house_rule_on_aces(cards, ace_high, by_suit, order):
    singly = laid(cards.replace(" ", "|"), ace_high=ace_high)
    assert told(singly.in_sorted_order(by_suit)) == order


def test_rearranging_leaves_alone_a_group_that_it_does_not_change():
    hand = laid("9C 4S 9D | 5H 4H 3H | 9S KD")
    best = [read_cards(group) for group in ("3H 4H 5H", "9C 9D 9S", "4S KD")]
    assert told(hand.rearranged(best)) == "4S KD | 9C 9D 9S | 5H 4H 3H"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("4S 3H 4H 5H | KD 9C | 9D 9S", "3H 4H 5H | 9C 9D 9S | 4S KD"),
        ("3H 4H 5H | 4S KD | 9C 9D | 9S", "3H 4H 5H | 4S KD | 9C 9D 9S"),
        ("3H 4H 5H | 4S | KD | 9C 9D 9S", "3H 4H 5H | 4S KD | 9C 9D 9S"),
    ],
)
def test_rearranging_puts_loose_cards_last_unless_that_would_move_a_kept_group(before, after):
    best = [read_cards(group) for group in ("3H 4H 5H", "9C 9D 9S", "4S KD")]
    assert told(laid(before).rearranged(best)) == after


@pytest.mark.parametrize("seed", range(6))
def test_however_cards_are_moved_none_is_lost_and_no_meld_lies_unnoticed(seed):
    chance, rules = Chance("neighbours", seed), RummyRules().for_hand_size(13)
    hand = Hand(rules).holding(tuple(chance.shuffled(rules.house.pack(4))[:14]), rules)
    for _ in range(150):
        number = chance.below(14)
        hand = put(hand, (number,), hand.nudged(number, chance.choice((-1, 1, 1))))
        assert sorted(sum(hand.shape, ())) == list(range(14))
        assert melded(hand) == hand
