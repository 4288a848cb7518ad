import pytest

from game.chips.rules import FanTanRules
from game.core.cards import read_cards
from game.core.errors import IllegalMove
from tests.game.chips.tables import after, in_turn, table, told

RULES = FanTanRules(short_hand_ante=False)


def start():
    return table(RULES, "7H 7C 9H 2D", "8H 4H 8S", "KC KD")


def test_a_seven_opens_its_row_both_ways():
    assert start().public.wanted == read_cards("7S 7H 7C 7D")
    assert after(start(), "7H").public.wanted == read_cards("7S 6H 8H 7C 7D")


def test_rows_end_at_the_ace_and_the_king():
    state = table(RULES, "7H 4H AH TH KH 2C", "6H 3H 8H JH 3C", "5H 2H 9H QH 4C")
    assert after(state, "7H 6H 5H 4H 3H 2H AH 8H 9H TH JH QH KH").public.wanted == read_cards("7S 7C 7D")


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("2D", "That row has to start with the 7♦."),
        ("pay", "You hold cards that fit, so you must play one."),
        ("7H 4H", "The 4♥ has to wait: that row needs the 6♥ first."),
        ("7H pay", "You hold the 8♥, so you must play it."),
    ],
)
def test_a_wrong_move_is_told_why_not(moves, why):
    with pytest.raises(IllegalMove, match=why):
        after(start(), moves)


def test_only_a_payment_goes_without_a_curtain():
    one_card, no_card = in_turn(after(start(), "7H")), in_turn(after(start(), "7H 8H"))
    assert one_card.needs_curtain
    assert not no_card.needs_curtain
    assert str(no_card.prompt) == "No card fits, so pay 1"


@pytest.mark.parametrize(("per_card", "changes"), [(True, (-4, 6, -2)), (False, (-2, 3, -1))])
def test_the_first_out_takes_the_pot_and_a_chip_a_card_unless_that_is_off(per_card, changes):
    state = table(FanTanRules(short_hand_ante=False, pay_per_card=per_card), "2C 3C", "7H", "4C")
    assert after(state, "pay 7H").public.sheet == (changes,)


def test_the_settlement_is_told_payment_by_payment():
    assert told(after(table(RULES, "7H", "2C 3C", "4C"), "7H"), 4) == [
        "Ada is out.",
        "Ada takes the pot of 3 chips.",
        "Bo pays Ada 2 chips, one for each card left.",
        "Cy pays Ada 1 chip, one for each card left.",
    ]
