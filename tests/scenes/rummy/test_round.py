"""A round from end to end, as it looks and handles."""

import pygame
import pytest

from game.catalog import new_match
from game.core.cards import read_cards
from game.rummy.rules import RummyRules
from scenes import theme
from scenes.selftest.match import play_until, sit_down
from tests.scenes.tables import counted, drag, groups, key, marked, moves, rigged, sit, take_hint
from tools.checks import jump_to, match_of, next_move

MINE, THEIRS = "KS 4C KH 9D KD 6S", "AC 3D 4S 8C TD QS"
CALL = ["draw", "call set 5: 5H 5C 5S; discard KC"]


def point_at(driver, target):
    driver.mouse(pygame.MOUSEMOTION, driver.spot(target))
    driver.settle()


def test_three_kings_dragged_side_by_side_are_a_set(driver):
    table = rigged(driver, MINE, THEIRS)
    assert "Mixed" not in driver.words()
    drag(driver, "KH", driver.target(key(table, "4C")).area.center)
    drag(driver, "KD", driver.target(key(table, "4C")).area.center)
    assert groups(table) == ["KS KH KD", "4C 9D 6S"]
    assert "Set of kings Loose 30 points loose" in driver.words()


def test_a_hand_arrives_sorted_as_its_player_last_sorted(driver):
    table = rigged(driver, "9D 4S QH 8S", "AC 3D 5S 8C", levels=["human", "casual"])
    assert groups(table) == ["8S 9D QH 4S"]
    driver.press("sort")
    table = rigged(driver, "9D 3C QH 8S", "AC 3D 5S 8C", levels=["human", "casual"])
    assert groups(table) == ["8S QH 3C 9D"]


def test_a_double_click_discards_and_undo_covers_it(driver):
    table = rigged(driver, MINE, THEIRS)
    driver.press("stock")
    driver.click(at := driver.spot(key(table, "4C")), deliberate=False)
    driver.click(at, deliberate=False)
    assert moves(table) == ["draw", "discard 4C"]
    driver.press("undo")
    assert (moves(table), table.host.sitting.assists) == (["draw"], ())


def test_a_double_click_before_the_draw_moves_nothing(driver):
    table = rigged(driver, MINE, THEIRS)
    driver.click(at := driver.spot(key(table, "4C")), deliberate=False)
    driver.click(at)
    assert (moves(table), marked(table, "selected")) == ([], "")


@pytest.mark.parametrize(
    ("to", "pause", "thrown"), [((0, -110), 0, True), ((0, -110), 0.5, False), ((240, -70), 0, False)]
)
def test_only_a_quick_flick_upwards_discards(driver, to, pause, thrown):
    table = rigged(driver, MINE, THEIRS, moves=["draw"])
    x, y = driver.spot(key(table, "KS"))
    driver.drag((x, y), end := (x + to[0], y + to[1]), release=False)
    driver.wait(pause)
    driver.mouse(pygame.MOUSEBUTTONUP, end)
    assert moves(table) == ["draw", *["discard KS"] * thrown]


def test_the_question_before_a_call_can_be_turned_off(driver):
    driver.app.change_settings(confirm_call=False)
    table = rigged(driver, "5H 5C 5S", "AC 3D 4S", stock="KC", moves=["draw"])
    driver.press("call")
    assert table.view.caller == 0


def test_no_button_moves_for_a_call_and_its_ribbon_keeps_off_the_hand(driver):
    table = rigged(driver, "5H 5C 5S", "AC 3D 4S", stock="KC", levels=["regular", "human"])
    fixed = ("arrange", "sort", "undo", "discard", "call")
    before = [driver.target(each).area for each in fixed]
    driver.wait_until(lambda: table.view.caller == 0)
    driver.wait(0.5)
    shouts = [area for text, area in driver.app.ui.words if text == "Pay Me!"]
    assert len(shouts) == 3, "the ribbon, the caller and the button"
    assert table.layout.hand.collidelist(shouts) == -1
    assert [driver.target(each).area for each in fixed] == before


def test_the_pile_shows_its_last_cards_and_all_of_them_when_pointed_at(driver):
    turns = ["draw", "discard KS", "draw", "discard AC", "draw", "discard 4C", "draw", "discard 3D"]
    table = rigged(driver, MINE, THEIRS, stock="JH JD JC JS", moves=turns)
    assert "5 discards" not in driver.words()
    assert [card in driver.app.ui.faces for card in read_cards("KS AC 4C 3D")] == [False, True, True, True]
    point_at(driver, "pile")
    assert "5 discards" in driver.words()
    assert driver.app.ui.faces[-5:] == list(table.view.pile)
    driver.press("pile")
    driver.settle()
    assert "discards," not in driver.words()


@pytest.mark.parametrize("size", theme.TEXT_SCALES)
def test_neither_a_raised_card_nor_the_piles_close_up_covers_what_is_said(driver, size):
    driver.app.change_settings(text_size=size)
    turns = ["draw", "discard KS", "draw", "discard AC", "draw", "discard 4C", "draw", "discard 3D", "draw"]
    table = rigged(driver, MINE, THEIRS, stock="JH JD JC JS 2C", moves=turns)
    take_hint(driver)
    said = table.layout.prompt
    assert marked(table, "hinted") and said.collidelist([slot.pose.area for slot in lying(table)[0]]) < 0
    point_at(driver, "pile")
    (caption,) = (area for text, area in driver.app.ui.words if "5 discards" in text)
    assert caption.bottom < said.top


def last_discard(driver):
    table = rigged(driver, "5H 5C 5S", "AC 9D QS", "4S 8C TD", stock="KC JH JD", moves=CALL)
    driver.wait_until(lambda: table.count)
    return table


def test_loose_cards_turn_up_and_are_written_down_seat_by_seat(driver):
    table = last_discard(driver)
    loose = [table.view.shown[seat].left for seat in (1, 2)]
    assert not {*loose[0], *loose[1]} & set(driver.app.ui.faces)
    driver.wait_until(lambda: table.count.written(1))
    driver.wait(theme.TRAVEL)
    assert set(loose[0]) <= set(driver.app.ui.faces)
    assert table.shown_scores() == (0, table.view.scores[1], 0)
    driver.wait_until(lambda: counted(driver))
    assert table.shown_scores() == table.view.scores


def lying(table):
    """Each seat's cards, as last drawn."""
    table.app.current_ui()
    slots = [sprite.slot for sprite in table.sprites._sprites.values()]
    return {seat: [slot for slot in slots if slot.owner == seat] for seat in range(table.view.seats)}


def test_the_hand_that_is_being_counted_lies_alone_and_large(driver):
    table = last_discard(driver)
    for seat in range(3):
        driver.wait_until(lambda seat=seat: table.count.seat == seat)
        hands = lying(table)
        assert [each for each in hands if hands[each]] == [seat]
        assert min(slot.pose.height for slot in hands[seat]) >= 180


@pytest.mark.parametrize(
    ("seats", "cards", "least"), [(2, 3, 190), (3, 14, 80), (4, 3, 130), (4, 14, 60), (8, 3, 80), (8, 14, 40)]
)
def test_after_the_count_every_card_lies_by_its_name_and_clear_of_the_other_hands(
    driver, seats, cards, least
):
    match = new_match(RummyRules(first_hand=cards, last_hand=cards), seats, 2)
    while not match.public.finished:
        match = match.play(next_move(match, ["greedy"] * seats))
    table = sit(driver, match, ["human", *["casual"] * (seats - 1)])
    taken, words = [], dict(driver.app.current_ui().words)
    for seat, slots in lying(table).items():
        lies = words[table.snapshot.sitting.names[seat]].unionall([slot.pose.area for slot in slots])
        assert lies.collidelist(taken) < 0 and table.layout.cloth.contains(lies)
        assert all(slot.card and slot.pose.height >= least for slot in slots)
        taken.append(lies)
    assert len(driver.app.ui.faces) == seats * cards


@pytest.mark.parametrize("cards", ["5H 5C 5S", "5H 5C 5S 9D 9H 9C"])
def test_on_a_last_turn_the_callers_melds_are_the_largest_cards(driver, cards):
    mine = ["AC", "KD", "QS", "4S", "8C", "TD"][: len(cards.split())]
    melds = "set 5: 5H 5C 5S; " + ("set 9: 9D 9H 9C; " if "9" in cards else "")
    called = ["draw", f"call {melds}discard KC"]
    table = rigged(driver, cards, " ".join(mine), stock="KC JH", moves=called, levels=["casual", "human"])
    others = [table.middle.pile.height, *(slot.pose.height for slot in lying(table)[1])]
    assert min(area.height for area in table.middle.melds.areas.values()) > max(others)


def test_a_wild_in_a_meld_says_what_it_stands_for_or_that_it_is_itself(driver):
    table = rigged(driver, "2H 3H JK 5H", "AC 9D QS KS")
    driver.press("arrange")
    tags = [(slot.wild, str(slot.stands_for)) for slot in lying(table)[0]]
    assert tags == [(False, "itself"), (False, ""), (True, "4♥"), (False, "")]
    assert "itself 4♥" in driver.words()


def test_one_press_hurries_the_count_and_one_more_deals(hands):
    table = sit_down(hands, "Test", RummyRules(), ["human", "casual", "casual"])
    play_until(hands, lambda: table.count)
    for dealt in (1, 2):
        hands.press("next") if hands.device == "mouse" else hands.stroke("press")
        assert table.view.round == dealt


def test_scores_opens_the_sheet_with_each_rounds_wild(hands):
    sit_down(hands, "Test", RummyRules(), ["human", "casual"])
    hands.press("scores")
    assert "Round 1 3 Round 2 4" in hands.words()


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("people", [1, 2])
def test_every_seat_appears_once_and_in_clockwise_order(driver, seats, people):
    table = sit_down(driver, "Test", RummyRules(), ["human"] * people + ["casual"] * (seats - people))
    middle = pygame.Vector2(table.layout.prompt.center)
    bearings = []
    for name in table.snapshot.sitting.names:
        (place,) = (area for text, area in driver.app.current_ui().words if text == name)
        bearings.append(((place.center - middle).as_polar()[1] - 60) % 360)
    assert bearings == sorted(bearings)


@pytest.mark.parametrize(("level", "confetti"), [("human", True), ("casual", False)])
def test_confetti_is_for_a_person_who_won(driver, level, confetti):
    levels = [level, "human" if level == "casual" else "casual"]
    ended = [*CALL, "draw", "lay down discard QS"]
    rigged(driver, "5H 5C 5S", "AC 9D QS", stock="KC JH", moves=ended, levels=levels)
    driver.press("next")
    driver.wait(0.5)
    assert "wins!" in driver.words()
    assert driver.app.ui.moving == confetti


def test_a_quick_deal_leaves_no_card_of_the_last_round_in_the_air(driver):
    table = rigged(driver, "KS 4C 9D", "5H 5C 5S", stock="JH KC QD", last_hand=4)
    for entry in ("draw", "discard JH", *CALL, "draw", "lay down discard QD"):
        jump_to(table.host, match_of(table.host).enter(entry))
        driver.settle()
    driver.wait_until(lambda: table.count and table.count.begun)
    driver.frame()
    table.deal()
    driver.frame()
    assert not driver.app.ui.faces


def test_a_call_that_the_hand_does_not_show_yet_is_said_to_need_regrouping(driver):
    rigged(driver, "KS 4C KH 4D KD 4S", THEIRS, stock="9D")
    driver.press("stock")
    driver.settle()
    assert "Grouped another way, these cards can call Pay Me" in driver.words()
    driver.press("arrange")
    assert "Call Pay Me, or discard" in driver.words()


def test_presses_that_hurry_the_last_count_stop_at_the_winner(driver):
    driver.app.change_settings(speed="instant")
    table = sit_down(driver, "Pay Me", RummyRules(last_hand=3), ["human", "casual"])
    play_until(driver, lambda: table.count)
    for _ in range(12):
        driver.stroke("press")
        driver.wait(0.25)
    assert "the lowest wins" in driver.words()
    driver.wait(1)
    driver.stroke("press")
    assert driver.app.scene.host is not table.host
