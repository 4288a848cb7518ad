from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from game.ai.rummy.odds import Odds
from game.ai.rummy.parts import mask_of
from game.ai.rummy.prospects import Prospects
from game.core.cards import read_card, read_cards, without
from game.core.chance import Chance
from game.rummy.rules import RummyRules
from game.rummy.solver import solve, solve_with_discard


def prospects_of(hand, rules):
    unseen = Counter(without(rules.house.pack(2), hand))
    return Prospects(hand, rules, Odds(unseen, rules)), unseen


@pytest.mark.parametrize("size", range(3, 8))
def test_one_pass_gives_what_solving_every_draw_gives(size):
    rules = RummyRules().for_hand_size(size)
    for seed in range(12):
        hand = tuple(Chance("draws", size, seed).shuffled(rules.house.pack(2))[: size + 1])
        prospects, unseen = prospects_of(hand, rules)
        after = {card: solve_with_discard((*hand[1:], card), rules).points for card in unseen}
        assert prospects.points(hand[0]) == solve(hand[1:], rules).points
        exact = sum(after[card] for card in unseen.elements()) / unseen.total()
        assert prospects.next_draw(hand[0]).points == pytest.approx(exact)
        if prospects.points(hand[0]):
            winners = mask_of(card for card in unseen if not after[card])
            assert prospects.next_draw(hand[0]).goes_out & mask_of(unseen) == winners


@pytest.mark.parametrize(
    ("kept", "distance"),
    [
        ("9H 9S 9C", 0),
        ("9H 9S KD", 1),
        ("AH 9S KD", 2),
        ("9H 9S 9C 9D KS", 3),  # only a run fills five cards
        ("JK JK JK 8H 9H", 1),
        ("JK 6H JK 8H 9H JK", 0),  # a run of six that cannot be split
        ("4H 5H 9S 9C KD QD", 2),
    ],
)
def test_the_distance_is_the_fewest_cards_to_exchange(kept, distance):
    hand = read_cards(f"{kept} 7C")
    prospects, _ = prospects_of(hand, RummyRules(decks=2).for_hand_size(len(hand) - 1))
    assert prospects.route(read_card("7C")).distance == distance


def test_a_hand_two_exchanges_away_can_be_completed_by_two_cards_and_not_by_one():
    rules = RummyRules().for_hand_size(4)
    hand = read_cards("6H 8H KS KD AC")
    prospects, unseen = prospects_of(hand, rules)

    def can_finish(exchanges):
        kept, drawn = combinations(hand[:4], 4 - exchanges), combinations_with_replacement(unseen, exchanges)
        kept, drawn = list(kept), list(drawn)
        return any(not solve(some + more, rules).points for some in kept for more in drawn)

    assert (prospects.route(hand[4]).distance, can_finish(1), can_finish(2)) == (2, False, True)
