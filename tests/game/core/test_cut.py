import pytest

from game.core.cards import read_cards
from game.core.chance import Chance
from game.core.cut import cut_for_deal


@pytest.fixture
def cut(monkeypatch):
    """Cuts a pack that lies in the order given."""
    monkeypatch.setattr(Chance, "shuffled", lambda _, pack: list(pack)[::-1])
    return lambda pack, seats: cut_for_deal(read_cards(pack), seats, seed=1)


def test_the_highest_card_deals_with_the_king_high_and_the_ace_low(cut):
    assert cut("AS KH QD", 3).dealer == 1
    assert cut("AS 2H", 2).dealer == 1


def test_whoever_cuts_a_joker_draws_again(cut):
    made = cut("JK 5S 4H", 2)
    assert ([seat for seat, _ in made.draws], made.dealer) == ([0, 0, 1], 0)


def test_only_those_who_tie_for_highest_draw_again(cut):
    made = cut("QS 9H QD 2C 3C", 3)
    assert ([seat for seat, _ in made.draws], made.dealer) == ([0, 1, 2, 0, 2], 2)
    assert str(made.tell(["Ada", "Bo", "Cy"])) == "Cy won the cut with the 3♣."


def test_a_tie_below_the_highest_card_does_not_matter(cut):
    assert len(cut("4S 4H 9D", 3).draws) == 3
