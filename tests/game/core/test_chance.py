from collections import Counter

import pytest

from game.catalog import new_match
from game.core.cards import write_cards
from game.core.chance import LARGEST_SEED, Chance, fresh_seed, read_seed
from game.core.errors import BadInput
from game.core.interface import DEAL
from game.rummy.rules import RummyRules


def test_the_shuffle_never_changes_as_every_saved_match_depends_on_it():
    assert Chance(1, "deal", 1).shuffled(range(10)) == [8, 7, 3, 6, 2, 1, 0, 5, 9, 4]


def test_a_deal_number_always_gives_the_same_cut_and_cards():
    match = new_match(RummyRules(), 3, 2026).play(DEAL)
    assert write_cards(card for _, card in match.public.cut.draws) == "7D KC 6H"
    assert [write_cards(hand) for hand in match.state.hands] == ["JH AS QC", "TD 8D TH", "JK 3C 2H"]
    assert write_cards(match.public.pile + match.state.stock[:-4:-1]) == "3H JK QH 7S"


def test_every_order_is_about_as_likely_as_any_other():
    orders = Counter(tuple(Chance(seed, "deal").shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_streams_with_different_names_differ():
    names = [(1, "deal", 1), (1, "deal", 2), (2, "deal", 1), (1, "cut"), (1, "deal", 1, 1), (1, "deal", 11)]
    assert len({Chance(*name).random() for name in names}) == len(names)


def test_a_fresh_deal_number_can_be_typed_back_in():
    seed = fresh_seed()
    assert read_seed(f"#{seed:,}") == seed


@pytest.mark.parametrize(
    "typed",
    [
        "1234567",
        " # 1 234 567\n",
        "1,234,567",
        "1.234.567",
        "1\u202f234\u202f567",
        "１２３４５６７",
        "001-234-567",
    ],
)
def test_a_deal_number_is_read_as_people_type_it(typed):
    assert read_seed(typed) == 1_234_567


@pytest.mark.parametrize(
    "typed", ["", "#", "-1", "1.5", "1e3", "seven", str(LARGEST_SEED + 1), "9" * 9000], ids=len
)
def test_what_is_not_a_deal_number_is_refused_with_the_range(typed):
    with pytest.raises(BadInput, match="0 to 999,999,999"):
        read_seed(typed)
