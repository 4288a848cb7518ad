"""The deal, ordinary turns and the call. With three cards threes are wild."""

import pytest

from game.catalog import new_match
from game.core.cards import read_card, read_cards
from game.core.errors import IllegalMove
from game.core.interface import DEAL
from game.rummy.events import NobodyCalled, Reshuffled
from game.rummy.legality import check
from game.rummy.moves import DRAW
from game.rummy.rules import RummyRules
from tests.game.rummy.rigged import after, dealt, offered, points, refusal

NINES, JUNK = "9C 9D 9S", "AC 6D QS"
CALL = "call set 9: 9C 9D 9S; discard KD"


def idle(state, turns):
    for _ in range(turns):
        state = after(state, "take", "discard KD")
    return state


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left_who_begins():
    cut = new_match(RummyRules(), 3, seed=1).state.with_public(dealer=1)
    state, _ = cut.deal_from(read_cards("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS"))
    assert state.hands == tuple(map(read_cards, ("2S 5S 8S", "3S 6S 9S", "AS 4S 7S")))
    assert (state.public.turn, state.public.pile, state.public.stock) == (2, read_cards("TS"), 2)
    assert after(state, "draw").hands[2][-1] == read_card("JS")


def test_a_wild_upcard_starts_the_discard_pile_like_any_other():
    assert read_card("JK") in after(dealt(JUNK, NINES, up="JK"), "take").hands[0]


def test_a_turn_is_one_card_from_the_stock_or_the_pile_and_then_one_discard():
    state = dealt(JUNK, NINES, stock="5H")
    assert offered(state) == ["draw", "take"]
    assert refusal(state, "discard AC") == "Draw a card first."
    state = after(state, "draw")
    assert offered(state) == ["discard AC", "discard 6D", "discard QS", "discard 5H"]
    assert "already drawn" in refusal(state, "take")
    assert "do not hold the 9♣" in refusal(state, "discard 9C")
    assert after(state, "discard AC").public.pile == read_cards("KD AC")


def test_play_goes_to_the_left():
    assert [idle(dealt(JUNK, NINES, JUNK), turns).public.turn for turns in range(4)] == [0, 1, 2, 0]


def test_nobody_moves_out_of_turn_or_deals_in_the_middle_of_a_round():
    state = dealt(JUNK, NINES)
    with pytest.raises(IllegalMove, match="not your turn"):
        check(state.view(1), DRAW)
    with pytest.raises(IllegalMove, match="not over yet"):
        state.apply(DEAL)


def test_the_card_just_taken_may_be_thrown_back():
    assert after(dealt(JUNK, NINES), "take", "discard KD").hands[0] == read_cards(JUNK)


def test_a_house_rule_lets_the_card_just_taken_be_thrown_back_only_to_call():
    state = after(dealt(NINES, JUNK, throw_back=False), "take")
    assert "only to call" in refusal(state, "discard KD")
    assert "discard KD" not in offered(state)
    assert after(state, CALL).public.caller == 0


def test_that_house_rule_spares_a_card_from_the_stock_and_a_hand_of_nothing_else():
    assert "discard 5H" in offered(after(dealt(JUNK, NINES, stock="5H", throw_back=False), "draw"))
    assert offered(after(dealt("KD KD KD", NINES, throw_back=False, decks=4), "take")) == ["discard KD"]


def test_an_empty_stock_is_remade_from_all_but_the_top_discard_only_when_someone_draws():
    state = dealt(JUNK, NINES, stock="5H 6H", then_nothing=True)
    state = after(state, "draw", "discard 5H", "draw", "discard 6H", "take", "discard AC")
    assert (state.public.stock, state.public.pile) == (0, read_cards("KD 5H AC"))
    state, events = state.apply(DRAW)
    assert events[0] == Reshuffled(read_cards("KD 5H"))
    assert state.public.pile == read_cards("AC")
    assert sorted([*state.stock, state.hands[1][-1]]) == sorted(read_cards("KD 5H"))


def test_the_caller_draws_discards_lays_everything_down_and_scores_nothing():
    state = dealt(NINES, JUNK)
    assert refusal(state, "call set 9: 9C 9D 9S") == "Draw a card first."
    state = after(state, "take", CALL)
    assert [str(meld) for meld in state.public.melds] == ["set 9: 9C 9D 9S"]
    assert (points(state), state.hands[0], state.public.pile) == ([0, None], (), read_cards("KD"))


def test_calling_is_offered_but_never_compulsory():
    state = after(dealt(NINES, JUNK), "take")
    assert offered(state)[-1].startswith("call set 9")
    assert after(state, "discard KD").public.caller is None


def test_a_false_call_is_refused_with_the_reason():
    state = after(dealt("9C 9D 9S 5H", "AC 6D QS 8H"), "take")
    assert "Left over: 5♥" in refusal(state, CALL)
    assert "5♥ does not belong" in refusal(state, "call set 9: 9C 9D 9S 5H; discard KD")
    assert "do not hold the 9♥" in refusal(state, "call set 9: 9C 9D 9S 9H; discard KD")


def test_a_card_is_in_one_meld_at_most():
    state = after(dealt("9C 9D 9S TS JS AH", "AC 6D QS 8H 4C 4D"), "take")
    assert "do not hold the 9♠" in refusal(state, "call set 9: 9C 9D 9S; run 9S: 9S TS JS; discard KD")


def test_with_five_cards_the_only_complete_hand_is_a_run():
    def can_call(hand):
        return after(dealt(hand, "AC 6D QS 8H 4C"), "take").view(0).best_call() is not None

    assert can_call("6H 7H JK 9H TH")
    assert not can_call("9C 9D 9S 9H JK")


def test_cards_are_laid_down_only_with_or_after_a_call():
    assert "only to call" in refusal(
        after(dealt(NINES, JUNK), "take"), "lay down set 9: 9C 9D 9S; discard KD"
    )


def test_a_house_rule_bars_calls_until_everyone_has_had_a_turn():
    state = dealt(NINES, NINES, first_turn_call=False)
    for turns in (0, 1):
        early = after(idle(state, turns), "take")
        assert "everyone has had a turn" in refusal(early, CALL)
        assert early.view(turns).best_call() is None
    assert after(idle(state, 2), "take", CALL).public.caller == 0


def test_the_caller_must_discard_unless_the_house_makes_it_optional():
    call = "call set 9: 9C 9D 9S 9H"
    assert "must discard" in refusal(after(dealt(NINES, JUNK, up="9H"), "take"), call)
    state = after(dealt(NINES, JUNK, up="9H", caller_discards=False, frozen_pile=False), "take", call)
    assert "pile is empty" in refusal(state, "take")


def test_a_call_that_works_only_without_a_discard_is_offered_when_the_house_allows_it():
    state = after(dealt("9C 9D 9S 4H 4C", "AC 6D QS 8H 4S", up="4D", caller_discards=False), "take")
    assert state.view(0).best_call().discard is None


def test_a_house_rule_gives_the_caller_a_bonus_and_nobody_else():
    state = after(dealt(NINES, NINES, caller_points=-10), "take", CALL, "lay down set 9: 9C 9D 9S")
    assert state.public.scores == (-10, 0)


def test_after_forty_turns_each_with_no_call_everyone_lays_down_with_no_lay_offs_and_no_bonus():
    state = idle(dealt(NINES, "9H 6D QS", caller_points=-10), 79)
    assert points(state) == [None, None]
    state = idle(state, 1)
    assert NobodyCalled() in state.public.history
    assert state.public.sheet == ((0, 25),)


def test_a_call_on_the_very_last_of_those_turns_still_gives_the_others_a_last_turn():
    state = after(idle(dealt(JUNK, NINES), 79), "take", CALL)
    assert (state.public.turn, points(state)) == (0, [None, 0])
