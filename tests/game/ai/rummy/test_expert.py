import pytest

from game.ai.rummy import BOTS
from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.expert import weigh_piles
from game.ai.rummy.memory import Memory
from game.ai.rummy.network import fitted_weights
from game.ai.rummy.parts import bit
from game.core.cards import read_card, read_cards
from game.core.chance import Chance
from game.rummy.legality import check
from game.rummy.moves import Call
from tests.game.rummy.rigged import after, dealt


def move(state):
    return BOTS["expert"](state.view(state.public.turn), Chance(1))


def appraisal(state):
    return Appraisal(state.view(state.public.turn), fitted_weights())


def test_it_remembers_what_each_opponent_took_threw_and_passed_over():
    state = dealt("AH 5S 9C", "4C 6D JS", up="KD", stock="QH 8S", decks=1)
    state = after(state, "take", "discard 9C", "draw", "discard JS", "draw", "discard AH")
    memory = Memory(state.view(1))
    opponent = memory.opponents[0]
    assert (opponent.holds, opponent.threw, opponent.passed) == tuple(
        list(read_cards(c)) for c in ("KD", "9C AH", "JS")
    )
    assert [memory.unseen[card] for card in read_cards("KD 9C QH 5S 8S")] == [0, 0, 0, 1, 1]


def test_it_gives_up_a_pair_whose_partners_are_gone():
    def throws(pile):
        state = dealt("9H 9S KC", "4C 6D JS", stock="KH", decks=1).with_public(pile=read_cards(pile))
        return move(after(state, "draw")).card.rank

    assert throws("9C 9D") == 9
    assert throws("KS KD") == 13


def test_it_does_not_feed_the_next_player():
    def throws(taken):
        state = dealt("AC 3C 5D 7S 9H 4S", "4H 4D 4C AS KS QH", up=taken, stock="7D", decks=1)
        return str(move(after(state, "take", "discard AC", "draw")).card)

    assert throws("KD") == "QH"
    assert throws("QD") == "KS"


def test_it_expects_a_call_sooner_as_the_round_goes_on():
    state = dealt("AC 3C 5D 7S 9H 4S", "4H 4D 4C AS KS QH", decks=1)
    assert (
        appraisal(after(state.with_public(turns=12), "draw")).call_soon
        > appraisal(after(state, "draw")).call_soon
    )


def test_as_caller_it_puts_a_wild_where_it_closes_the_run():
    call = move(after(dealt("JH QH JK", "4C 6D 9S", stock="5C"), "draw"))
    assert [str(meld) for meld in call.melds] == ["run JH: JH QH JK"]


def test_as_caller_it_fills_a_set_so_that_nothing_goes_on_it():
    state = after(dealt("KH KS KC 3D 4D 5D JK", "4C 6D 9S AC AS 8H TH", stock="9C", decks=1), "draw")
    assert "set K" in [str(meld)[:5] for meld in move(state).melds if len(meld.cards) == 4]


def test_it_calls_legally_with_a_hand_of_wilds():
    state = after(dealt("JK JK JK JK", "4C 6D 9S AC", stock="2C", wild_limit="none"), "draw")
    assert isinstance(move(state), Call)
    check(state.view(0), move(state))


def test_it_makes_the_same_move_whatever_the_others_hold():
    hand = "AC 3C 5D 7S 9H 4S"
    moves = {
        move(after(dealt(hand, other, stock="TH"), "draw"))
        for other in ("JH 8H QH TS TC TD", "AS AH 3S 3H 5S 5H")
    }
    assert len(moves) == 1


@pytest.mark.parametrize("hand", ["9H 9S KC", "AC 3C 5D 7S 9H JK", "4H 5H 6H 9S 9C KD QD"])
def test_every_unseen_card_goes_out_or_is_of_one_kind_of_draw(hand):
    others = " ".join(["TC", "JC", "QC", "KS", "TS", "JS", "QS"][: len(hand.split())])
    found = appraisal(after(dealt(hand, others, up="8D", decks=1), "take"))
    staying = found.staying(read_card("8D"))
    groups = [staying.next_draw.goes_out, *(kind.cards for kind in found.kinds_of_draw(staying))]
    assert {sum(bool(group & bit(card)) for group in groups) for card in found.memory.unseen} == {1}


def test_a_callers_bonus_does_not_tilt_it_toward_the_stock():
    def piles(bonus):
        state = dealt("9H 9S KC", "4C 6D JS", up="AD", caller_points=bonus)
        return weigh_piles(state.view(0), fitted_weights())

    assert piles(-25).draw - piles(-25).take == pytest.approx(piles(0).draw - piles(0).take)
