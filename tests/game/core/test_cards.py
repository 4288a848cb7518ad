import pytest

from game.core.cards import DECK, JOKER, Card, read_card, read_cards, read_rank, without, write_cards
from game.core.errors import BadInput


def test_every_card_reads_back_from_its_notation_and_from_its_label():
    for card in (*DECK, JOKER):
        assert read_card(str(card)) == read_card(str(card.label)) == card


@pytest.mark.parametrize("typed", ["10h", "Th", "10♥", "t♡", "10♥\ufe0f", " TH\n", "１０Ｈ", "\ufeffTH"])
def test_a_card_is_read_as_people_type_it(typed):
    assert read_card(typed) == Card(10, "H")


@pytest.mark.parametrize("typed", ["", "H", "1H", "11H", "7", "7X", "H7", "7 H"])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(BadInput, match="is not a card"):
        read_card(typed)


def test_cards_are_separated_by_spaces_or_commas():
    assert write_cards(read_cards(" as,7h ,\tjoker，kc ")) == "AS 7H JK KC"


def test_too_many_cards_are_refused_before_the_rest_is_read():
    with pytest.raises(BadInput, match="the most is 2"):
        read_cards("AS 2S rubbish", most=2)


def test_a_rank_is_a_letter_a_number_or_a_word():
    assert [read_rank(typed) for typed in ("a", "10", "T", "Queen", "sixes")] == [1, 10, 10, 12, 6]
    with pytest.raises(BadInput, match="is not a rank"):
        read_rank("14")


def test_taking_a_card_away_leaves_its_twin_and_the_order():
    assert without(read_cards("7H AS 7H 2C"), read_cards("7H KD")) == read_cards("AS 7H 2C")
