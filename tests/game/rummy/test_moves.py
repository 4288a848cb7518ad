import pytest

from game.core.errors import BadInput
from game.rummy.moves import read_move


@pytest.mark.parametrize(
    "text",
    [
        "draw",
        "take",
        "discard JK",
        "call run 5H: 5H JK 7H; set T: TC TD TS; discard KD",
        "call set 9: 9C 9D 9S 9H",
        "lay down",
        "lay down discard QS",
        "lay down set 4: 4C 4D 2S; onto 0: 3H 4H * 8H; onto 12: * 9C; onto 1: AS *; discard QS",
    ],
)
def test_a_move_is_written_as_it_is_read(text):
    assert str(read_move(text)) == text


def test_a_move_reads_the_same_as_a_person_would_type_it():
    typed = " Call  SET tens : 10♣,10d, joker ;discard k♦ "
    assert read_move(typed) == read_move("call set T: TC TD JK; discard KD")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a move"),
        ("discard", "not a move"),
        ("discard 1H", "not a card"),
        ("call 5H 6H 7H", "not a meld"),
        ("call run JK: JK 6H 7H", "never a joker"),
        ("call set X: 5H 5C 5D", "not a rank"),
        ("lay down onto 0: 4H", "not a lay-off"),
        ("lay down onto 0: *" + " 4H" * 17, "too many cards"),
    ],
)
def test_text_that_is_no_move_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_move(text)
