"""A round from end to end, as it looks and handles."""

import pygame
import pytest

from game.catalog import new_match
from game.core.cards import read_cards
from game.rummy.rules import RummyRules
from scenes import theme
from scenes.selftest.match import play_until, sit_down
from tests.scenes.tables import counted, drag, groups, key, marked, moves, rigged, sit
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
    assert "Set of kings 5 pts 10 pts 15 pts 30 points loose" in driver.words()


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


def test_nothing_moves_house_for_a_call_and_its_ribbon_keeps_off_the_hand(driver):
    table = rigged(driver, "5H 5C 5S", "AC 3D 4S", stock="KC", levels=["regular", "human"])
    fixed = ("stock", "pile", "arrange", "sort", "undo", "discard", "call")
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


def test_a_callers_melds_lie_between_the_score_pad_and_their_shout(driver):
    table = last_discard(driver)
    driver.wait_until(lambda: counted(driver))
    driver.settle()
    (melds,) = table.middle.melds.areas.values()
    (shout,) = (area for text, area in driver.app.ui.words if text == "Pay Me!")
    assert driver.target("scores").area.bottom < melds.top
    assert melds.bottom < shout.top


@pytest.mark.parametrize(("seats", "cards"), [(2, 3), (3, 14), (4, 3), (4, 14)])
def test_at_a_small_tables_count_each_hand_lies_by_its_name_and_clear_of_the_rest(driver, seats, cards):
    def ended(seed):
        match = new_match(RummyRules(first_hand=cards, last_hand=cards), seats, seed)
        while not match.public.finished:
            match = match.play(next_move(match, ["greedy"] * seats))
        return match

    match = next(each for each in map(ended, range(20)) if each.public.caller)
    table = sit(driver, match, ["human", *["casual"] * (seats - 1)])
    driver.settle()
    seating, view = table._seats_drawn(), table.view
    taken = [driver.target("scores").area]
    for seat in range(seats):
        first, *others = seating.group_areas(seat)
        lies = first.unionall([*others, seating.place(seat).name])
        assert lies.collidelist(taken) < 0
        assert driver.app.ui.area.contains(lies)
        taken.append(lies)
    assert len(seating.poses(view.caller)) == sum(len(meld.cards) for meld in view.middle_melds)
    assert all(str(meld.label) in driver.words() for meld in view.middle_melds)


def test_one_press_hurries_the_count_and_one_more_deals(hands):
    table = sit_down(hands, "Test", RummyRules(), ["human", "casual", "casual"])
    play_until(hands, lambda: table.count)
    for dealt in (1, 2):
        hands.press("next") if hands.device == "mouse" else hands.stroke("press")
        assert table.view.round == dealt


def test_the_pad_opens_into_the_sheet_with_each_rounds_wild(hands):
    sit_down(hands, "Test", RummyRules(), ["human", "casual"])
    hands.press("scores")
    assert "Round 1 3 Round 2 4" in hands.words()


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("people", [1, 2])
def test_every_seat_appears_once_and_in_clockwise_order(driver, seats, people):
    table = sit_down(driver, "Test", RummyRules(), ["human"] * people + ["casual"] * (seats - people))
    middle = pygame.Vector2(table.layout.prompt.center)
    on_the_cloth = [each for each in driver.app.current_ui().words if not table.layout.pad.contains(each[1])]
    bearings = []
    for name in table.snapshot.sitting.names:
        (place,) = (area for text, area in on_the_cloth if text == name)
        bearings.append(((place.center - middle).as_polar()[1] - 60) % 360)
    assert bearings == sorted(bearings)


@pytest.mark.parametrize(("level", "confetti"), [("human", True), ("casual", False)])
def test_confetti_is_for_a_person_who_won(driver, level, confetti):
    levels = [level, "human" if level == "casual" else "casual"]
    ended = [*CALL, "draw", "lay down discard QS"]
    rigged(driver, "5H 5C 5S", "AC 9D QS", stock="KC JH", moves=ended, levels=levels)
    driver.press("next")
    driver.wait(0.5)
    assert "wins! The fewest points: 0" in driver.words()
    assert driver.app.ui.moving == confetti


def test_a_quick_deal_leaves_no_card_of_the_last_round_in_the_air(driver):
    table = rigged(driver, "KS 4C 9D", "5H 5C 5S", stock="JH KC QD", last_hand=4)
    for entry in ("draw", "discard JH", *CALL, "draw", "lay down discard QD"):
        jump_to(table.host, match_of(table.host).enter(entry))
        driver.settle()
    driver.wait_until(lambda: table.cleared)
    driver.frame()
    table.deal()
    driver.frame()
    assert not driver.app.ui.faces


@pytest.mark.parametrize(("seats", "gathered"), [(3, False), (8, True)])
def test_the_count_names_each_seats_groups_or_at_a_crowded_seat_leaves_the_loose_cards(
    driver, seats, gathered
):
    match = new_match(RummyRules(first_hand=11, last_hand=12), seats, 3)
    while not match.public.sheet:
        match = match.play(next_move(match, ["greedy"] * seats))
    table = sit(driver, match, ["human", *["regular"] * (seats - 1)])
    driver.wait_until(lambda: table.count and table.count.done)
    driver.settle()
    seat = next(s for s in range(1, seats) if table.view.shown[s].melds and table.view.shown[s].left[1:])
    shown = table.view.shown[seat]
    assert f" +{shown.points} " in driver.words()
    whole = sum(len(meld.cards) for hand in table.view.shown for meld in hand.melds) + sum(
        len(hand.left) + len(hand.laid_off) for hand in table.view.shown
    )
    assert (len(driver.app.ui.faces) < whole) == gathered
    point_at(driver, f"seat {seat}")
    assert all(card in driver.app.ui.faces for meld in shown.melds for card in meld.cards)


def test_a_call_that_the_hand_does_not_show_yet_is_said_to_need_regrouping(driver):
    rigged(driver, "KS 4C KH 4D KD 4S", THEIRS, stock="9D")
    driver.press("stock")
    driver.settle()
    assert "Grouped another way, these cards can call Pay Me" in driver.words()
    driver.press("arrange")
    assert "call Pay Me, or discard" in driver.words()


def test_presses_that_hurry_the_last_count_stop_at_the_winner(driver):
    driver.app.change_settings(speed="instant")
    table = sit_down(driver, "Pay Me", RummyRules(last_hand=3), ["human", "casual"])
    play_until(driver, lambda: table.count)
    for _ in range(12):
        driver.stroke("press")
        driver.wait(0.25)
    assert "The fewest points" in driver.words()
    driver.wait(1)
    driver.stroke("press")
    assert driver.app.scene.host is not table.host
