import pytest

from game.chips.rules import MichiganRules
from game.core.cards import DECK, read_cards
from game.core.errors import IllegalMove
from game.core.interface import DEAL
from tests.game.chips.tables import after, before_deal, in_turn, table, told

RULES = MichiganRules()


def start():
    return table(RULES, "3H AH KC 9D", "KH 8S 2C", "4H 5H 9H QH TS", dead="6H AC")


def test_the_dead_hand_is_dealt_first_and_only_its_size_is_shown():
    state, _ = before_deal(RULES, 4).deal_from(DECK)
    assert (state.dead[0], state.hands[0][0]) == DECK[:2]
    assert (state.public.dead, state.public.counts) == (11, (11, 10, 10, 10))


def test_each_player_stakes_one_on_each_boodle_card_and_the_dealer_two():
    public = start().public
    assert public.scores == (46, 46, 42)
    assert [(stake.card, stake.chips) for stake in public.boodle] == [
        (c, 4) for c in read_cards("AH KC QD JS")
    ]


def test_a_lead_is_the_lowest_of_its_suit_with_aces_high():
    assert in_turn(start()).playable == read_cards("3H KC 9D")


def test_the_turn_goes_to_whoever_holds_the_next_card():
    view = in_turn(after(start(), "3H"))
    assert (view.seat, str(view.prompt), view.needs_curtain) == (2, "Play the 4♥", False)


def test_after_a_stop_the_last_player_leads_a_different_suit():
    state = after(start(), "3H 4H 5H")
    assert told(state, 1) == ["Stop: nobody holds the 6♥."]
    assert (state.public.turn, in_turn(state).playable) == (2, read_cards("TS"))


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("AH", "A lead is your lowest card of its suit, and that is the 3♥."),
        ("3H 9H", "The 4♥ comes next, and you hold it."),
        ("3H 4H 5H 9H", "The last sequence was in hearts, so lead a different suit."),
    ],
)
def test_a_wrong_move_is_told_why_not(moves, why):
    with pytest.raises(IllegalMove, match=why):
        after(start(), moves)


def test_the_twin_of_a_boodle_card_takes_its_chips_and_an_ace_stops():
    state = after(table(RULES, "KH 5C", "AH 2H 9S", "3S"), "KH AH")
    assert told(state, 2) == ["Bo takes 4 chips from the A♥.", "Stop: the A♥ ends the sequence."]
    assert (state.public.scores[1], state.public.boodle[0].chips) == (50, 0)


def test_the_lead_passes_left_to_the_first_player_with_another_suit():
    state = after(table(RULES, "3H 9H", "JH", "5H 2C"), "3H")
    assert told(state, 1) == ["Bo holds only hearts, so the lead passes."]
    assert (state.public.turn, in_turn(state).playable) == (2, read_cards("2C"))


def test_if_nobody_has_another_suit_the_same_player_leads_it_again():
    view = in_turn(after(table(RULES, "3H 9H KH", "JH", "5H"), "3H"))
    assert (view.seat, view.playable) == (0, read_cards("9H"))


def test_going_out_with_a_boodle_card_wins_both_and_unclaimed_chips_stay():
    state = after(table(RULES, "KC", "AC 2H", "3S"), "KC")
    assert state.public.sheet == ((3, -6, -9),)
    assert [stake.chips for stake in state.apply(DEAL)[0].public.boodle] == [8, 4, 8, 8]
