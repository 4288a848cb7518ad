"""After a call: last turns, lay-offs and the score. The wild rank is the size of the hands."""

from game.core.cards import read_cards
from game.rummy.moves import read_move
from tests.game.rummy.rigged import after, dealt, offered, points, refusal

RUN, SET = "run 5H: 5H 6H 7H", "set 9: 9C 9D 9S"
JUNK = "AC 6D QS"


def called(meld, *others, stock="KS KC", **house):
    """Seat 0 has called with `meld`."""
    return after(dealt(meld.split(":")[1], *others, stock=stock, **house), "take", f"call {meld}; discard KD")


def test_each_other_player_has_one_more_turn_in_order_and_scores_what_is_left():
    state = after(called(RUN, JUNK, "2C 3D JK"), "draw", "lay down discard KS")
    assert (state.public.turn, points(state)) == (2, [0, 20, None])
    state = after(state, "draw", "lay down discard JK")
    assert (state.public.turn, state.public.sheet) == (None, ((0, 20, 40),))


def test_the_discard_pile_is_frozen_unless_the_house_opens_it():
    assert offered(called(RUN, JUNK)) == ["draw"]
    assert "frozen" in refusal(called(RUN, JUNK), "take")
    assert offered(called(RUN, JUNK, frozen_pile=False)) == ["draw", "take"]


def test_a_card_taken_on_a_last_turn_is_not_thrown_back_where_that_is_only_to_call():
    state = after(called(RUN, "AC 6D 4S", frozen_pile=False, throw_back=False), "take")
    assert "only to call" in refusal(state, "lay down discard KD")
    assert points(after(state, *offered(state)))[1] == 20


def test_nobody_calls_a_second_time():
    assert "already called" in refusal(after(called(RUN, "9C 9D 9S"), "draw"), f"call {SET}; discard KS")


def test_melds_lay_offs_and_the_discard_are_one_move():
    assert "with the discard" in refusal(after(called(RUN, JUNK), "draw"), "discard KS")


def test_a_player_who_can_place_every_card_may_lay_down_without_drawing_or_may_draw():
    state = called(RUN, "4H 8H 9H")
    assert offered(state) == ["draw", "lay down onto 0: 4H * 8H 9H"]
    assert points(after(state, "lay down onto 0: 4H * 8H 9H")) == [0, 0]


def test_a_player_who_can_place_the_drawn_card_too_need_not_discard():
    state = after(called(RUN, "9C 9D 8H", stock="9S"), "draw", f"lay down {SET}; onto 0: * 8H")
    assert (points(state), state.public.pile) == ([0, 0], read_cards("KD"))


def test_leaving_out_the_draw_or_the_discard_is_legal_only_if_every_card_is_placed():
    state = called(RUN, "4H 8H QS")
    assert refusal(state, "lay down onto 0: 4H * 8H").startswith("Draw a card first.")
    assert refusal(state, "lay down onto 0: 4H * 8H; discard QS") == "Draw a card first."
    assert refusal(after(state, "draw"), "lay down onto 0: 4H * 8H").startswith("Discard a card.")


def test_a_house_rule_makes_even_a_complete_hand_draw_and_discard():
    state = called(RUN, "9C 9D 9S", stock="9H", last_turn_shortcut=False)
    assert offered(state) == ["draw"]
    assert refusal(state, f"lay down {SET}") == "Draw a card first."
    assert refusal(after(state, "draw"), f"lay down {SET} 9H") == "Discard a card."


def test_with_nothing_left_to_draw_a_player_lays_down_what_they_hold_whatever_the_house_rules():
    for shortcut in (True, False):
        state = called(RUN, "8H 6D QS", stock="", then_nothing=True, last_turn_shortcut=shortcut)
        assert "nothing left" in refusal(state, "draw")
        assert points(after(state, *offered(state))) == [0, 15]


def test_a_last_turn_reshuffles_the_frozen_pile_when_the_stock_is_empty():
    state = after(
        called(RUN, JUNK, JUNK, stock="KS", then_nothing=True), "draw", "lay down discard QS", "draw"
    )
    assert (state.hands[2][-1:], state.public.pile) == (read_cards("KD"), read_cards("QS"))


def test_a_player_needs_no_meld_of_their_own_to_lay_off_on_either_end_of_a_run():
    state = after(called(RUN, "4H 8H QS"), "draw", "lay down onto 0: 4H * 8H; discard KS")
    assert (str(state.public.melds[0]), points(state)) == ("run 4H: 4H 5H 6H 7H 8H", [0, 10])


def test_a_later_player_builds_on_an_earlier_players_lay_offs():
    state = after(called(RUN, "8H 6D QS", "9H TH JH"), "draw", "lay down onto 0: * 8H; discard KS")
    assert points(after(state, "lay down onto 0: * 9H TH JH"))[2] == 0


def test_lay_offs_go_on_the_callers_melds_and_nobody_elses_unless_the_house_allows_any():
    def third_turn(**house):
        return after(called(RUN, "9C 9D 9S", "9H 4H 8H", **house), f"lay down {SET}")

    move = "lay down onto 0: 4H * 8H; onto 1: * 9H"
    assert "caller's melds only" in refusal(third_turn(), move)
    assert points(after(third_turn(lay_offs="any"), move)) == [0, 0, 0]
    assert "no such meld" in refusal(third_turn(lay_offs="any"), move.replace("onto 1", "onto 2"))


def test_a_house_rule_forbids_lay_offs():
    state = after(called(RUN, "4H 8H QS", lay_offs="none"), "draw")
    assert "no lay-offs" in refusal(state, "lay down onto 0: 4H * 8H; discard KS")
    assert points(after(state, *offered(state))) == [0, 25]


def test_a_card_goes_on_a_set_only_while_it_has_room():
    state = after(called(SET, "9H JK QS"), "draw")
    assert points(after(state, "lay down onto 0: * JK; discard KS")) == [0, 20]
    assert "four cards at most" in refusal(state, "lay down onto 0: * 9H JK; discard KS")


def test_a_wild_in_a_set_stands_for_no_suit_so_either_missing_suit_may_be_laid_off():
    state = after(called("set 9: 9C 9D JK", "9H 9S 9C"), "draw")
    for card in ("9H", "9S"):
        assert points(after(state, f"lay down onto 0: * {card}; discard KS")) == [0, 20]
    assert "repeat a suit" in refusal(state, "lay down onto 0: * 9C; discard KS")


def test_a_wild_on_the_table_keeps_the_place_the_caller_gave_it_and_is_never_replaced():
    state = after(called("run 5H: 5H 6H JK", "7H 8H QS"), "draw")
    assert "needs the 8♥" in refusal(state, "lay down onto 0: * 7H; discard KS")
    assert points(after(state, "lay down onto 0: * 8H; discard KS")) == [0, 15]


def test_the_enlarged_meld_must_obey_every_meld_rule():
    state = after(called("run 5H: 5H 6H JK", "2C 6D QS"), "draw")
    assert "side by side" in refusal(state, "lay down onto 0: * 2C; discard KS")
    state = after(called("run AH: AH 2H JK", "KH 6D QS"), "draw")
    assert "corner" in refusal(state, "lay down onto 0: KH *; discard KS")


def test_the_cards_that_one_player_adds_to_one_meld_are_judged_together():
    state = after(called("run 5H: 5H JK 7H 2C", "2D 3H QS 6D"), "draw")
    assert "more wilds" in refusal(state, "lay down onto 0: 2D *; discard KS")
    assert points(after(state, "lay down onto 0: 3H 2D *; discard KS")) == [0, 15]
    assert "together" in refusal(state, "lay down onto 0: 2D *; onto 0: 3H *; discard KS")


def test_the_lay_down_on_offer_is_the_cheapest_but_a_worse_one_is_accepted():
    state = after(called(RUN, "8H 6D QS", stock="AC"), "draw")
    assert offered(state) == ["lay down onto 0: * 8H; discard QS"]
    assert points(after(state, "lay down discard AC")) == [0, 25]


def test_a_view_prices_a_lay_down_as_the_engine_then_scores_it():
    state, move = after(called(RUN, JUNK), "draw"), "lay down discard KS"
    assert state.view(1).cost_of(read_move(move)) == points(after(state, move))[1] == 20


def test_only_melds_that_take_lay_offs_join_the_callers_in_the_middle():
    for lay_offs, in_middle, open_melds in (("any", 2, 2), ("caller", 1, 1), ("none", 1, 0)):
        state = called(RUN, "9C 9D 9S", JUNK, lay_offs=lay_offs)
        view = after(state, "draw", f"lay down {SET}; discard KS").public
        assert (len(view.middle_melds), len(view.open_melds)) == (in_middle, open_melds)
        assert (view.lays_in_middle(0), view.lays_in_middle(1)) == (True, lay_offs == "any")
