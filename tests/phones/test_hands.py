"""What presses and drops on a phone come to."""

import pytest

from game.chips.rules import FanTanRules, MichiganRules, PlayOrPayRules
from game.core.interface import NOT_YOUR_TURN
from game.hosting.host import MOVED_ON, STILL_COUNTING
from game.players.sitting import Player
from game.seat.seat import PAUSED
from tests.game.chips.tables import table
from tests.game.rummy.rigged import after, dealt
from tests.phones.rooms import rigged_room, settle
from tools.checks import match_of
from tools.phone_player import keys_in, numbered

THEIRS = "4D 8S QC"
LAST_TURN = ("draw", "discard KS", "take", "call run 5S: 5S 6S 7S; discard KS")


def moves(room):
    return match_of(room.host).entries()


def test_cards_are_arranged_out_of_turn_by_drag_or_by_taps_with_live_labels(home):
    _, _, jo = rigged_room(home, dealt("4D 8S QC 9H", "5H 9C JK 7H"), "Nan", "Jo")
    jo.drop("JK", "7H")
    assert jo.groups == [("Run 5–7", "5H JK 7H"), ("10 points", "9C")]
    jo.press("undo", "9C", "5H", "7H", "group")
    assert "Mixed" in jo.groups[-1][0]


def test_a_turn_is_a_drag_and_a_flick_and_the_discard_can_be_taken_back(home):
    room, nan, jo = rigged_room(home, dealt("5H 9C KS", THEIRS, stock="6H"), "Nan", "Jo")
    jo.drop("stock", "new")
    assert (jo.shown["refusal"], jo.shown["your_turn"], nan.shown["your_turn"]) == (
        str(NOT_YOUR_TURN),
        False,
        True,
    )
    nan.drop("stock", "5H", right=True)
    nan.drop("KS", "table")
    assert (moves(room), jo.shown["prompt"]) == (["draw", "discard KS"], "You are next")
    jo.press("sort", "undo", "undo")
    nan.press("undo")
    assert moves(room) == ["draw"]


@pytest.mark.parametrize("waits", [True, False])
def test_a_discard_stands_once_the_next_phone_shows_its_turn_which_need_not_be_waited_for(home, waits):
    room, nan, jo = rigged_room(home, after(dealt("5H 9C KS", THEIRS, stock="6H 7D"), "draw"), "Nan", "Jo")
    nan.drop("KS", "table")
    room.host.update() if waits else jo.press("stock")
    settle(room)
    nan.press("undo")
    assert (moves(room), jo.shown["your_turn"]) == (["discard KS"], True)


@pytest.mark.parametrize("showdown", [False, True])
def test_a_flick_asks_before_it_ends_a_last_turn_even_with_no_help(home, showdown):
    home.change_person(Player("Nan", "fox"), help="none")
    state = after(dealt("8S 9C QD", "5S 6S 7S", stock="KS KC", showdown=showdown), *LAST_TURN, "draw")
    room, nan, _ = rigged_room(home, state, "Nan", "Jo")
    nan.drop("KC", "table")
    assert moves(room) == [] and "ends your last turn" in nan.shown["question"]["text"]
    nan.press(nan.shown["question"]["answers"][-1]["key"])
    assert "discard KC" in moves(room)[0]


def test_a_flick_asks_before_a_michigan_lead(home):
    room, nan, *_ = rigged_room(home, table(MichiganRules(), "3H 9S", "4H KC", "2C 2D"), "Nan", "Jo", "Al")
    nan.drop("3H", "table")
    assert moves(room) == []
    nan.press("answer lead")
    assert moves(room) == ["play 3H"]


def test_a_card_is_laid_off_by_hand_and_the_next_round_is_dealt_when_it_is_counted_and_all_are_ready(home):
    state = after(dealt("8S 9C QD", "5S 6S 7S", stock="KS KC", last_hand=4), *LAST_TURN, "draw")
    room, nan, jo = rigged_room(home, state, "Nan", "Jo")
    nan.drop("9C", "meld 0")
    assert "run" in nan.shown["refusal"]
    nan.drop("8S", "meld 0", right=True)
    nan.press("KC", "discard")
    assert room.host.public.sheet == ((20, 0),)
    jo.press("next")
    assert jo.shown["refusal"] == str(STILL_COUNTING)
    assert [(each["score"], each["note"]) for each in jo.shown["people"]] == [("0", ""), ("0", "Called")]
    room.host.count(())
    jo.press("next")
    assert (jo.shown["people"][0]["score"], jo.shown["buttons"][0]["label"]) == ("20", "Waiting for Nan")
    nan.press("next")
    assert nan.shown["title"] == "Round 2 of 2"


def test_a_phone_that_is_away_holds_up_no_deal(home):
    state = after(
        dealt("8S 9C QD", "5S 6S 7S", stock="KS KC", last_hand=4), *LAST_TURN, "draw", "lay down discard KC"
    )
    room, nan, jo = rigged_room(home, state, "Nan", "Jo")
    jo.press("next")
    nan.hang_up()
    room.host.update()
    assert room.host.public.round == 2


@pytest.mark.parametrize("level", ["all", "some", "none"])
@pytest.mark.parametrize(
    "state",
    [
        dealt("5H 6H 7H", THEIRS, dealt_call=True),
        after(dealt("5H 6H KS", THEIRS, stock="7H"), "draw"),
        after(dealt("8S 9S 4S", "5S 6S 7S", stock="KS KC"), *LAST_TURN),
        after(dealt("9S 9C 9D", "5S 6S 7S", stock="KS KC", showdown=True), *LAST_TURN),
        after(dealt("8S 9C QD", "5S 6S 7S", stock="KS KC"), *LAST_TURN, "draw"),
        table(PlayOrPayRules(), "5H 9C", "6H KD"),
    ],
)
def test_no_single_tap_makes_a_move(home, state, level):
    home.change_person(Player("Nan", "fox"), help=level)
    for key in keys_in(rigged_room(home, state, "Nan", "Jo")[1].shown):
        room, nan, _ = rigged_room(home, state, "Nan", "Jo")
        nan.press(key)
        assert not moves(room), key


def test_with_all_the_help_a_last_turn_is_laid_out_but_its_discard_is_not_one_tap_away(home):
    home.change_person(Player("Nan", "fox"), help="all")
    room, nan, _ = rigged_room(
        home, after(dealt("8S 4C 6D", "5S 6S 7S", stock="KS KC"), *LAST_TURN), "Nan", "Jo"
    )
    nan.press("stock", "stock", "pile")
    marks = {
        card["card"]: card.get("mark")
        for pile in nan.shown["hand"] + nan.shown["places"]
        for card in pile["cards"]
    }
    assert (marks["8S"], marks["KC"], moves(room)) == ("laid-off", "selected", ["draw"])
    nan.press("pile")
    assert "discard KC" in moves(room)[1]


def test_help_is_changed_on_the_phone_and_a_hint_asks_first(home):
    room, nan, _ = rigged_room(home, after(dealt("5H 5C KS", THEIRS, stock="6H"), "draw"), "Nan", "Jo")
    nan.press("hint")
    assert "History will note" in nan.shown["question"]["text"]
    nan.press("answer hint")
    room.host.update()
    settle(room)
    assert nan.shown["advice"].startswith("Throw the K♠")
    nan.press("help", "answer none")
    assert home.people.called("Nan").help == "none" and "hint" not in keys_in(nan.shown)


def test_an_act_that_is_sent_again_or_comes_late_or_while_paused_makes_no_move(home):
    room, nan, _ = rigged_room(home, table(PlayOrPayRules(), "5H 6H 9C", "7H KD"), "Nan", "Jo")
    first = numbered({"do": "drop", "key": "card 5H", "onto": "table"}, nan.shown)
    nan.say(paused=True, **first)
    assert nan.shown["refusal"] == str(PAUSED)
    for _ in range(2):
        nan.say(**first | {"number": 2})
    room.host.move(1, room.host.snapshot(1).view.forced, room.host.snapshot(1).position)
    nan.say(**first | {"number": 3, "key": "card 6H"})
    assert (moves(room), nan.shown["refusal"]) == (["play 5H", "pay"], str(MOVED_ON))


def test_auto_makes_only_the_forced_moves_of_the_phone_that_asked(home):
    room, nan, jo = rigged_room(home, table(PlayOrPayRules(), "5H 7H 9C", "6H KD"), "Nan", "Jo")
    jo.press("auto")
    nan.drop("5H", "table")
    for _ in range(4):
        room.host.update()
        settle(room, due=True)
    assert moves(room) == ["play 5H", "play 6H"]
    assert room.host.snapshot(None).offer is None


def test_an_undo_leaves_everyones_auto_on(home):
    room, nan, jo, _ = rigged_room(home, table(FanTanRules(), "7H 7S", "4H 2C", "7D 6D"), "Nan", "Jo", "Al")
    for phone in (nan, jo):
        phone.press("auto")
    nan.drop("7H", "table")
    nan.press("undo")
    assert moves(room) == [] and [each.shown["tools"][1]["on"] for each in (nan, jo)] == [True, True]


def hinted(room, phone):
    phone.press("hint", "answer hint")
    room.host.update()
    settle(room)


def test_a_hint_is_followed_with_the_discard_button_which_asks_for_a_second_tap(home):
    room, nan, _ = rigged_room(home, after(dealt("5H 5C KS", THEIRS, stock="6H"), "draw"), "Nan", "Jo")
    hinted(room, nan)
    nan.press("discard")
    assert moves(room) == []
    nan.press("discard")
    assert moves(room) == ["discard KS"]


def test_more_ranks_the_other_choice_and_shows_the_unseen_cards_that_would_help(home):
    room, nan, _ = rigged_room(home, dealt("5H 5C KS", THEIRS, up="9D"), "Nan", "Jo")
    hinted(room, nan)
    nan.press("hint")
    assert "Next best, with the points given away: Take the 9♦" in nan.shown["advice"]
    unseen = nan.shown["places"][-1]
    assert unseen["label"] == "Unseen cards that would help" and "5D" in str(unseen["cards"])


def test_a_last_turns_hint_is_laid_out_and_is_withdrawn_when_the_cards_are_moved(home):
    state = after(dealt("8S 9C QD", "5S 6S 7S", stock="KS KC"), *LAST_TURN, "draw")
    room, nan, _ = rigged_room(home, state, "Nan", "Jo")
    hinted(room, nan)
    assert "Laid like this" in nan.shown["advice"] and "8S" not in str(nan.groups)
    nan.press("8S")
    assert nan.shown["advice"] == ""


@pytest.mark.parametrize("agrees", [True, False])
def test_a_rule_that_one_phone_wants_is_asked_of_the_others_in_its_name(home, agrees):
    room, nan, jo = rigged_room(home, dealt("QH KH AH", THEIRS), "Nan", "Jo")
    nan.press("QH", "KH", "AH", "group", "allow group 0", "answer allow")
    assert jo.shown["question"]["title"] == "Nan asks to change the rules" and not moves(room)
    assert "Waiting for Jo" in nan.shown["question"]["text"]
    jo.press("answer agree" if agrees else "answer keep")
    assert room.host.public.rules.ace_high == agrees
    assert nan.shown["advice"].startswith("New house rule, which Nan asked for" if agrees else "Jo said no")
