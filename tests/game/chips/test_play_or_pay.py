import pytest

from game.chips.moves import PAY
from game.chips.rules import PlayOrPayRules
from game.core.cards import read_card, read_cards
from game.core.errors import IllegalMove
from tests.game.chips.tables import after, in_turn, table, told

RULES = PlayOrPayRules(short_hand_ante=False)


def start(rules=RULES):
    return table(rules, "QH KH 2C", "AH 5C 6C", "2H 9D 9S 9C")


def test_the_first_player_starts_with_any_card():
    view = in_turn(start())
    assert set(view.playable) == set(view.hand)
    assert str(view.prompt) == "Start a suit with any card"
    assert view.needs_curtain
    assert view.place_of(read_card("QH")) == (1, 0)


def test_two_cards_in_sequence_wait_a_circuit_while_the_others_pay():
    state = after(start(), "QH pay pay KH")
    assert state.public.scores == (19, 18, 18)
    assert state.public.pot == 5
    assert told(state, 2) == ["Cy has no K♥ and pays 1.", "Ada plays the K♥."]


def test_the_ace_follows_the_king_and_the_row_runs_from_its_first_card():
    public = after(start(), "KH AH").public
    assert public.wanted == read_cards("2H")
    assert public.rows[1].played == read_cards("KH AH")
    assert public.rows[1].places[:3] == read_cards("KH AH 2H")
    assert public.place_of(public.wanted[0]) == (1, 2)


def test_a_forced_move_is_prompted_and_needs_no_curtain():
    holder, payer = in_turn(after(start(), "KH")), in_turn(after(start(), "QH"))
    assert (str(holder.prompt), str(payer.prompt)) == ("Play the A♥", "You have no K♥, so pay 1")
    assert payer.forced == PAY
    assert not holder.needs_curtain
    assert not payer.needs_curtain


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("pay", "There is nothing to pay: it is your lead."),
        ("AH", "You do not hold the A♥."),
        ("KH pay", "You hold the A♥, so you must play it."),
        ("KH 5C", "The A♥ comes next, and you hold it."),
        ("QH 5C", "The K♥ comes next. You do not hold it, so pay 1."),
    ],
)
def test_a_wrong_move_is_told_why_not(moves, why):
    with pytest.raises(IllegalMove, match=why):
        after(start(), moves)


def test_whoever_finishes_a_suit_starts_the_next_at_once():
    state = table(RULES, "AH 3H 5H 7H 9H JH KH 4C 5D", "2H 4H 6H 8H TH QH 5C")
    view = in_turn(after(state, "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"))
    assert (view.seat, view.wanted, view.playable) == (0, (), read_cards("4C 5D"))


@pytest.mark.parametrize(("per_card", "changes"), [(False, (2, -1, -1)), (True, (5, -2, -3))])
def test_the_first_out_takes_the_pot_and_the_hand_ends_there(per_card, changes):
    rules = PlayOrPayRules(short_hand_ante=False, pay_per_card=per_card)
    public = after(table(rules, "4C", "5C", "6C 7C"), "4C").public
    assert (public.turn, public.out, public.pot, public.sheet) == (None, 0, 0, (changes,))
    assert public.left == ((), read_cards("5C"), read_cards("6C 7C"))


def test_a_player_with_no_chips_plays_on_and_owes():
    state = after(start().with_public(piles=(57, 0, 0)), "QH pay")
    assert (state.public.scores[1], state.public.pot, state.public.turn) == (-1, 4, 2)
