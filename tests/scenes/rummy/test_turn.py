import pygame
import pytest

from game.core.cards import read_card
from tests.scenes.tables import drag, group, groups, key, marked, moves, rigged, take_hint
from tests.scenes.visits import label

MINE, THEIRS = "5H 9C KS", "4D 8S QC"
READY, SIX = "5H 6H 7H 9C 9D KS", "AC 3D 4S 8C TD QS"
CALLED = ["draw", "call run 5H: 5H JK 7H; set 9: 9C 9D 9S; discard KD"]


def last_turn(driver, hand, stock="QC", caller="5H JK 7H 9C 9D 9S", moves=CALLED, **house):
    return rigged(
        driver, caller, hand, levels=["casual", "human"], up="AS", stock=f"KD {stock}", moves=moves, **house
    )


def test_a_card_is_drawn_by_dragging_it_to_its_place(driver):
    table = rigged(driver, MINE, THEIRS)
    driver.drag(driver.spot("pile"), (300, 420))
    assert groups(table) == ["KD 5H 9C KS"]


def test_a_drop_near_the_pile_discards(driver):
    table = rigged(driver, MINE, THEIRS, moves=["draw"])
    pile = driver.target("pile").area
    drag(driver, "9C", (pile.right + 30, pile.centery))
    assert moves(table)[-1] == "discard 9C"


@pytest.mark.parametrize("then", ["pile", "discard"])
def test_a_selected_card_is_discarded_by_a_second_press(hands, then):
    table = rigged(hands, MINE, THEIRS, moves=["draw"])
    hands.press(key(table, "KS"))
    hands.press(then)
    assert moves(table)[1] == "discard KS"


def test_a_common_turn_takes_three_keys(driver):
    table = rigged(driver, MINE, THEIRS)
    for stroke in ("d", "left", "x"):
        driver.stroke(stroke)
    assert moves(table) == ["draw", "discard KS"]


def test_of_two_twins_the_one_dragged_is_the_one_that_goes(driver):
    table = rigged(driver, "KS 5H KS", THEIRS, stock="9C", moves=["draw"])
    driver.drag(driver.spot("card 0"), driver.spot("pile"))
    assert groups(table) == ["5H KS 9C"]


def test_a_refused_drop_flies_back_and_says_why(driver):
    table = rigged(driver, MINE, THEIRS)
    drag(driver, "KS", "pile")
    assert "Draw a card first." in driver.words()
    assert (moves(table), groups(table)) == ([], [MINE])


@pytest.mark.parametrize(
    "interruption",
    [
        lambda driver: driver.stroke("back"),
        lambda driver: driver.post(pygame.WINDOWFOCUSLOST),
        lambda driver: (setattr(driver.app.window.native, "size", (1000, 640)), driver.frame()),
        lambda driver: driver.mouse(pygame.MOUSEMOTION, driver.spot("pile"), held=False),
    ],
    ids=["Esc", "lost focus", "resize", "released outside the window"],
)
def test_an_interrupted_drag_returns_the_card(driver, interruption):
    table = rigged(driver, MINE, THEIRS, moves=["draw"])
    driver.drag(driver.spot(key(table, "KS")), driver.spot("pile"), release=False)
    interruption(driver)
    driver.mouse(pygame.MOUSEBUTTONUP, driver.spot("pile"))
    assert moves(table) == ["draw"]
    assert table.drag is None
    assert driver.app.scene is table


def test_a_double_click_on_the_pile_takes_the_card_and_no_more(driver):
    table = rigged(driver, MINE, THEIRS)
    driver.press(key(table, "KS"))
    for _ in range(2):
        driver.click(driver.spot("pile"), deliberate=False)
    driver.wait(1)
    driver.press("pile")
    assert moves(table) == ["take"]


def test_clicks_hurry_an_opponent_and_never_draw(driver):
    table = rigged(driver, MINE, THEIRS, moves=["take", "discard KD"])
    for _ in range(6):
        driver.click(driver.spot("stock"), deliberate=False)
    assert table.my_turn
    driver.wait(0.4)
    driver.click(driver.spot("stock"))
    assert not table.view.has_drawn
    driver.wait(1)
    driver.press("stock")
    assert table.view.has_drawn


def test_an_opponents_turn_takes_about_a_second_and_a_half_however_long_a_stall(driver):
    table = rigged(driver, MINE, THEIRS, moves=["draw"])
    driver.press(key(table, "KS"))
    driver.click(driver.spot("discard"), deliberate=False)
    started = driver.app.now
    driver.frame(10)
    assert len(moves(table)) == 2
    driver.wait_until(lambda: table.my_turn)
    assert 1.2 < driver.app.now - started < 1.9


def test_a_card_taken_from_the_pile_is_noted_beside_the_seat(driver):
    rigged(driver, MINE, THEIRS, moves=["take", "discard KS", "take", "discard 4D"])
    assert "Took K♠" in driver.words()


def test_a_seat_that_has_drawn_since_it_took_a_card_is_said_to_hold_it(driver):
    played = ["take", "discard KS", "take", "discard 4D", "take", "discard 9C", "draw", "discard 8S"]
    rigged(driver, MINE, THEIRS, moves=played)
    assert "Holds K♠" in driver.words()


def test_the_five_card_round_says_what_goes_out_only_where_that_is_so(driver):
    hands = ("5H 9C KS 3D 4C", "4D 8S QC AS 6D")
    rigged(driver, *hands)
    assert "only a run of five" in driver.words()
    rigged(driver, *hands, big_sets=True)
    assert "run of five" not in driver.words()


def test_pay_me_lights_up_ungrouped_and_takes_one_confirmation(hands):
    table = rigged(hands, READY, SIX, stock="9S")
    assert not hands.has("call")
    hands.press("stock")
    hands.press("call")
    assert "Run 5–7" in hands.words()
    assert moves(table) == ["draw"]
    hands.press("call")
    assert table.view.caller == 0


@pytest.mark.parametrize("glow", [True, False])
def test_the_pile_asks_for_no_discard_while_pay_me_glows(driver, glow):
    driver.app.change_settings(call_glow=glow)
    rigged(driver, READY, SIX, stock="9S")
    driver.press("stock")
    assert ("Discard here" in driver.words()) != glow, "with the glow off, the pile must give nothing away"


def test_the_count_says_which_cards_a_hand_laid_off(driver):
    table = last_turn(driver, "8H 9H AC AD AH KS", stock="4C")
    for target in ("stock", "best", "best"):
        driver.press(target)
    driver.wait_until(lambda: table.count.done)
    assert "Laid off 8♥ 9♥" in driver.words()


def test_a_call_keeps_the_players_own_groups(driver):
    table = rigged(driver, "5H 5C 5D 9C 9D JK", SIX, stock="5S", moves=["draw"])
    group(driver, "5H 5C 5S")
    driver.press("call")
    driver.press("call")
    assert "set 5: 5H 5C 5S" in moves(table)[-1]
    assert moves(table)[-1].endswith("discard 5D")


def test_a_false_call_says_why(driver):
    driver.app.change_settings(call_glow=False)
    table = rigged(driver, READY, SIX, stock="QD", moves=["draw"])
    driver.press("call")
    assert "every card must be in a meld" in driver.words()
    assert moves(table) == ["draw"]


@pytest.mark.parametrize("answer", ["discard", "call"])
def test_a_discard_that_completes_the_hand_asks_whether_to_call(driver, answer):
    table = rigged(driver, READY, SIX, stock="9S", moves=["draw"])
    drag(driver, "KS", "pile")
    driver.press(answer)
    assert moves(table)[1].startswith(answer)


@pytest.mark.parametrize("gesture", ["drag", "choose"])
def test_a_call_can_discard_the_end_of_one_of_its_own_melds(driver, gesture):
    table = rigged(driver, "5D 6D 7D", THEIRS, stock="8D")
    driver.press("stock")
    assert groups(table) == ["5D 6D 7D 8D"]
    if gesture == "drag":
        drag(driver, "8D", "pile")
    else:
        driver.press(key(table, "8D"))
        driver.press("call")
    driver.press("call")
    assert moves(table)[1] == "call run 5D: 5D 6D 7D; discard 8D"


def test_the_pile_is_frozen_on_a_last_turn(driver):
    last_turn(driver, SIX)
    driver.press("pile")
    assert "Frozen" in driver.words()
    assert "frozen on last turns" in driver.words()


def test_lay_down_my_best_never_draws_and_shows_what_it_will_do_first(hands):
    table = last_turn(hands, "8H 9H AC AD AH KS", stock="4C")
    assert not hands.target("best").area.colliderect(hands.target("call").area)
    hands.stroke("p")
    assert "Draw a card first" in hands.words()
    hands.press("stock")
    assert "5 points Lay down my best" in hands.words()
    hands.press("best")
    assert "This ends your last turn, and costs 5 points." in hands.words()
    assert table.my_turn
    hands.press("best")
    assert table.host.public.sheet == ((0, 5),)


def test_lay_offs_are_dragged_to_the_melds_and_can_be_pulled_back(driver):
    table = last_turn(driver, "8H 9H AC AD AH KS", moves=[*CALLED, "draw"])
    assert "Fits your 8♥" in driver.words()
    drag(driver, "8H", "meld 0")
    drag(driver, "9H", "meld 0")
    assert groups(table) == ["AH AC AD", "QC KS"]
    driver.press(key(table, "8H"))
    assert not table.cards.hand.staged, "the nine cannot stay without the eight"
    drag(driver, "KS", "meld 0")
    assert "That run goes on with the 4♥ or the 8♥." in driver.words()
    drag(driver, "8H", "meld 0")
    drag(driver, "9H", "meld 1")
    drag(driver, "KS", "pile")
    assert moves(table)[-1] == "lay down set A: AH AC AD; onto 0: * 8H; onto 1: * 9H; discard KS"


def test_a_lay_off_takes_two_presses_too(hands):
    table = last_turn(hands, "8H 9H AC AD AH KS")
    hands.press(key(table, "8H"))
    hands.press("meld 0")
    assert table.cards.hand.staged[0].lay_off.cards == (read_card("8H"),)


def test_a_wild_that_fits_only_with_another_card_takes_it_along(driver):
    call = ["draw", "call run 5H: 5H 2C 7H 2D; discard KD"]
    table = last_turn(driver, "JK 3H KS TC", caller="5H 2C 7H 2D", moves=call)
    drag(driver, "JK", "meld 0")
    assert str(table.cards.hand.staged[0].lay_off) == "onto 0: 3H JK *"


def test_laying_down_by_hand_warns_of_points_given_away(driver):
    table = last_turn(driver, "8H 9H AC AD AH KS", moves=[*CALLED, "draw"])
    drag(driver, "KS", "pile")
    assert "cost 30 points. Like this, they cost 10." in driver.words()
    assert label(driver, "as laid") == "Lay down for 30"
    driver.press("as laid")
    assert table.host.public.sheet == ((0, 30),)


def test_a_complete_hand_is_laid_down_without_drawing(driver):
    table = last_turn(driver, "TS JS QS AC AD AH")
    driver.press("arrange")
    driver.press("discard")
    assert moves(table)[-1].startswith("lay down")
    assert table.host.public.sheet == ((0, 0),)


def test_taking_the_upcard_is_undone_for_free(driver):
    table = rigged(driver, MINE, THEIRS)
    driver.press("pile")
    driver.press("undo")
    assert (moves(table), groups(table), table.host.sitting.assists) == ([], [MINE], ())


def test_a_whole_turn_is_taken_back_alone_and_counts_as_assisted(driver):
    table = rigged(driver, MINE, THEIRS)
    driver.press("stock")
    drag(driver, "9C", "pile")
    driver.wait_until(lambda: table.my_turn)
    driver.press("undo")
    driver.press("undo")
    assert (moves(table), groups(table), table.host.sitting.assists) == ([], [MINE], ("take-back",))


def test_a_refused_move_does_not_bring_back_an_old_arrangement(driver):
    table = last_turn(driver, SIX)
    driver.press("pile")
    driver.press("sort")
    sorted_as = groups(table)
    driver.press("log")
    driver.stroke("back")
    assert groups(table) == sorted_as


def test_no_key_cap_hides_a_hints_words(driver):
    driver.app.change_settings(text_size="largest")
    rigged(driver, "5H 5C KS", THEIRS, stock="6H", moves=["draw"])
    driver.stroke("h")
    driver.stroke("press")
    driver.settle()
    words = driver.app.ui.words
    hint = next(area for text, area in words if "K♠" in text)
    assert "G" in dict(words)
    assert [text for text, area in words if area != hint and area.colliderect(hint)] == []


@pytest.mark.parametrize(
    ("drawn", "reason"), [("9S", "your melds cannot spare a card"), ("4S", "every card must be in a meld")]
)
def test_a_refused_call_names_a_loose_card_only_if_there_is_one(driver, drawn, reason):
    rigged(driver, "JH QH KH 3C 3D 3S 9C 9D", f"{SIX} JD 6D", stock=drawn, moves=["draw"])
    driver.press("call")
    assert reason in driver.words()


def test_the_log_tells_two_melds_in_one_sentence(driver):
    call = "call run 5H: 5H 6H 7H; set 3: 3C 3H 3S; set K: KC KH KS; discard KD"
    last_turn(driver, f"{SIX} JD 8D 4C", caller="5H 6H 7H 3C 3H 3S KC KH KS", moves=["draw", call])
    driver.press("log")
    assert "Squire Finn laid down 5♥ 6♥ 7♥ and 3♣ 3♥ 3♠." in driver.words()


def test_a_hint_marks_the_card_gives_a_reason_and_counts_as_assisted(driver):
    table = rigged(driver, "5H 5C KS", THEIRS, stock="6H", moves=["draw"])
    take_hint(driver)
    assert marked(table, "hinted") == "KS"
    assert "K♠" in driver.words()
    assert table.host.sitting.assists == ("hint",)
    drag(driver, "KS", "pile")
    assert not marked(table, "hinted")


@pytest.mark.parametrize("discard", [lambda hands: hands.press("discard"), lambda hands: hands.stroke("x")])
def test_discard_after_a_hint_throws_the_card_that_was_hinted(hands, discard):
    table = rigged(hands, "KS 5H 5C", THEIRS, stock="6H", moves=["draw"])
    take_hint(hands)
    hands.settle()
    discard(hands)
    assert moves(table)[1] == "discard KS"


def test_a_hint_to_call_marks_its_discard_and_enter_goes_on_to_call(driver):
    table = rigged(driver, "JH KH 4D", THEIRS, stock="2H")
    for stroke in ("d", "h", "press"):
        driver.stroke(stroke)
    driver.settle()
    assert "Throw the 4♦ and call" in driver.words()
    assert marked(table, "hinted") == "4D"
    assert table.cards.hand.faces(table.seat.chosen) == (read_card("4D"),)
    for stroke in ("press", "press"):
        driver.stroke(stroke)
    assert table.view.caller == 0


def test_enter_after_a_hint_takes_the_card_that_it_names(driver):
    table = rigged(driver, "5H 5C KS", THEIRS, up="5D")
    for stroke in ("h", "press", "press"):
        driver.stroke(stroke)
    assert moves(table) == ["take"]


def test_discard_is_reached_past_a_label_that_changes_shape_under_the_focus(hands):
    table = rigged(hands, "TD TS 3S 6C 8S", "4D 8H QC 9D KH", stock="2H", moves=["draw"])
    hands.press("arrange")
    hands.press(key(table, "TD"))
    hands.press("discard")
    assert moves(table)[1] == "discard TD"


def test_throwing_a_wild_is_asked_about_and_enter_keeps_it(driver):
    table = rigged(driver, MINE, THEIRS, stock="JK")
    for stroke in ("d", "x", "press"):
        driver.stroke(stroke)
    assert moves(table) == ["draw"]
    driver.stroke("x")
    driver.press("discard")
    assert moves(table)[1] == "discard JK"


def test_a_drop_on_a_meld_is_refused_where_there_are_no_lay_offs(driver):
    table = last_turn(driver, "8H 9H AC AD AH KS", lay_offs="none")
    drag(driver, "8H", table.middle.melds.areas[0].center)
    assert "There are no lay-offs in this game." in driver.words()


def test_a_lay_off_that_the_family_allows_is_made_at_once_but_never_by_enter_alone(driver):
    table = last_turn(driver, "9C 4H AC AD AH KS")
    drag(driver, "9C", "meld 1")
    driver.stroke("press")
    assert moves(table) == CALLED
    drag(driver, "9C", "meld 1")
    driver.press("allow")
    assert str(table.cards.hand.staged[0].lay_off) == "onto 1: * 9C"


def test_a_wild_that_the_hint_says_to_throw_is_not_asked_about(driver):
    table = rigged(driver, "JK JK 3C", THEIRS, stock="2H", moves=["draw"])
    take_hint(driver)
    driver.press("discard")
    assert moves(table)[1].startswith("discard")


def test_a_natural_is_swapped_for_its_wild_and_taken_back_with_any_device(hands):
    table = last_turn(hands, "6H KC KD 4S 4C 4D", swap_wilds=True)
    six = key(table, "6H")
    for pressed in (six, "meld 0"):
        hands.press(pressed)
    assert [str(swap) for swap in table.cards.hand.swaps] == ["swap 0: 6H for JK"]
    hands.press(six)
    assert not table.cards.hand.swaps


def test_a_natural_that_is_dropped_on_its_wild_frees_it(driver):
    table = last_turn(driver, "6H KC KD 4S 4C 4D", swap_wilds=True)
    drag(driver, "6H", "meld 0")
    assert "JK" in " ".join(groups(table)) and "6H" not in " ".join(groups(table))
