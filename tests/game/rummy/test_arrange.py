from collections import Counter

from game.core.cards import read_cards, write_cards
from game.core.chance import Chance
from game.rummy.arrange import arrange
from tests.game.rummy.rigged import round_rules
from tools.random_hands import any_rules, crowded_pack


def groups(hand, **house):
    return [write_cards(group) for group in arrange(read_cards(hand), round_rules(**house))]


def test_melds_come_first_then_near_melds_then_singles_by_rank():
    assert groups("KD 5H 9S AC 4H JS 3H 8C 8D 6D") == ["3H 4H 5H", "8C 8D", "9S JS", "AC 6D KD"]


def test_a_spare_wild_waits_beside_the_dearest_single():
    assert groups("JK 4H KS AC") == ["KS JK", "AC 4H"]


def test_twins_are_a_pair_only_where_a_set_may_repeat_a_suit():
    assert groups("9H 4S 9H") == ["4S 9H 9H"]
    assert groups("9H 4S 9H", repeated_suits=True) == ["9H 9H", "4S"]


def test_an_ace_follows_a_king_only_where_it_may_be_high():
    assert groups("AH 5S KH") == ["AH 5S KH"]
    assert groups("AH 5S KH", ace_high=True) == ["KH AH", "5S"]


def test_every_card_is_in_one_of_at_most_seven_groups_whatever_the_order():
    for seed in range(200):
        chance = Chance("arrange", seed)
        rules = any_rules(chance)
        pack = crowded_pack(rules, chance) if seed % 2 else chance.shuffled(rules.house.pack(8))
        hand = tuple(pack[: chance.below(16)])
        found = arrange(hand, rules)
        assert len(found) <= 7 and all(found)
        assert Counter(card for group in found for card in group) == Counter(hand)
        assert arrange(hand[::-1], rules) == found
