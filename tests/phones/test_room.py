"""Who gets in, and who gets which seat."""

import pytest

from game.ai.worker import Worker
from game.catalog import new_match
from game.core.chance import Chance
from game.hosting.host import choose, host_saved
from game.rummy.rules import RummyRules
from phones.messages import OPENED_ELSEWHERE, SEAT_GONE, WRONG_KEY
from phones.room import Room
from tests.phones.rooms import Caller, Switchboard, room_for, seated, settle
from tools.checks import force, match_of


@pytest.fixture
def room(home):
    return room_for(home, new_match(RummyRules(), 3, 5), "Nan", "Player 1", "casual", save=home.new_save())


def test_a_wrong_key_is_told_nothing(room):
    stranger = Caller(room, table="a guess", seat="another")
    stranger.say(do="sit", name="Nan")
    assert (stranger.closed, stranger.sent, room.host.sitting.on_phones) == (WRONG_KEY, [], ())


def test_a_name_picks_its_seat_or_takes_an_unnamed_one_or_a_new_one(room, home):
    phones = [seated(room, name) for name in (" nAN ", "<b>Jo\u200b</b>", "Wil")]
    assert room.host.sitting.names == ["Nan", "<b>Jo</b>", "casual", "Wil"]
    assert [each.shown["seat"] for each in phones] == [0, 1, 3]
    for phone in phones:
        assert not room.host.public.round
        phone.press("next", "next")
    assert [len(each.shown["people"]) for each in phones] == [4, 4, 4]
    assert home.unfinished()[0].round == 1


@pytest.mark.parametrize("name", ["", "  ", "x" * 21])
def test_a_name_that_cannot_be_used_is_refused_with_the_limit(room, name):
    assert seated(room, name).shown["said"] == "A name has 1 to 20 characters."


def test_a_ninth_person_finds_the_table_full(room):
    phones = [seated(room, f"Guest {number}") for number in range(8)]
    assert [each.shown.get("said") for each in phones] == [None] * 7 + ["The table is full."]


@pytest.mark.parametrize("dealt", [False, True])
def test_a_taken_seat_or_any_once_dealt_goes_to_a_new_phone_only_when_the_table_agrees(room, dealt):
    first = None if dealt else seated(room, "Nan")
    if dealt:
        room.host.deal()
    new = Caller(room)
    for agreed in (False, True):
        new.say(do="sit", name="Nan")
        assert new.shown["said"] == "Now someone must agree on the big screen."
        room.joining.answer(room.joining.requests[0], agreed)
        settle(room)
    assert new.shown["seat"] == 0
    if first:
        assert first.shown["said"] == "Your seat has been given to another phone."
        assert Caller(room, table="", seat=first.shown["seat_key"]).closed == WRONG_KEY


def test_a_phone_that_has_been_refused_three_times_cannot_keep_asking(room):
    room.host.deal()
    pest = Caller(room)
    for _ in range(3):
        pest.say(do="sit", name="Nan")
        room.joining.answer(room.joining.requests[0], False)
    pest.say(do="sit", name="Nan")
    assert not room.joining.requests


def test_a_phone_is_shown_as_away_and_comes_back_by_its_seats_key(room):
    nan, jo = seated(room, "Nan"), seated(room, "Jo")
    nan.hang_up()
    assert (room.away, jo.shown["people"][0]["note"]) == ({0}, "Away")
    back = Caller(room, table="", seat=nan.shown["seat_key"])
    assert (room.away, back.shown["seat"]) == (set(), 0)
    Caller(room, table="", seat=nan.shown["seat_key"])
    assert back.closed == OPENED_ELSEWHERE


def test_after_quitting_the_same_phones_get_their_seats_and_the_record_holds_no_key(room, home, launch):
    nan = seated(room, "Nan")
    nan.press("next", "next", "answer deal", "sort")
    home.close()
    again = launch()
    host = host_saved(again.unfinished()[0].id, again, Worker(use_worker=False))
    assert Caller(Room(host, Switchboard(), again), table="", seat=nan.shown["seat_key"]).groups == nan.groups
    written = next((again.folder / "matches").glob("*.json")).read_text()
    assert nan.shown["seat_key"] not in written and '"digest"' in written


def test_a_seat_that_goes_to_the_curtain_leaves_its_phone(room):
    nan = seated(room, "Nan")
    room.host.give_phone(0, None)
    settle(room)
    assert "no longer on this phone" in nan.shown["said"] and room.host.sitting.at_screen == (0, 1)


def test_a_phone_that_has_lost_its_seat_and_never_had_the_code_is_shut_out(room):
    key = seated(room, "Nan").shown["seat_key"]
    nan = Caller(room, table="", seat=key)
    room.host.give_phone(0, None)
    settle(room)
    assert nan.closed == SEAT_GONE


@pytest.mark.parametrize("others", [(), ("Jo",)], ids=["an unnamed seat", "a new seat"])
def test_not_you_undoes_a_mistyped_name_before_the_deal(room, others):
    for name in others:
        seated(room, name)
    before, phone = room.host.sitting.players, seated(room, "Nna")
    phone.press("not you")
    assert (room.host.sitting.players, phone.shown["type"]) == (before, "welcome")
    phone.say(do="sit", name="Nan")
    assert phone.shown["seat"] == 0


def test_dealing_from_a_phone_asks_first_while_a_seat_is_empty_or_someone_is_typing(room):
    nan, _ = seated(room, "Nan"), Caller(room)
    nan.press("next", "next")
    text = nan.shown["question"]["text"]
    assert "still choosing a name" in text and "Player 1 has no phone" in text and not room.host.public.round
    nan.press("answer remove")
    assert (room.host.sitting.names, room.host.public.round) == (["Nan", "casual"], 1)


def test_a_latecomer_takes_a_computer_players_seat_at_the_next_break_even_after_a_nap(room):
    seated(room, "Nan")
    room.host.deal()
    late = seated(room, "Wil")
    assert "take over casual’s seat" in late.shown["said"]
    late.hang_up()
    late = Caller(room, seat=late.shown["seat_key"])
    while room.host.public.turn is not None:
        force(room.host, choose("casual", match_of(room.host).view(room.host.public.turn), Chance(1)))
    settle(room)
    assert (late.shown["seat"], room.host.sitting.names[2]) == (2, "Wil")
    room.host.count(())
    settle(room)
    assert late.shown["prompt"] == "Wil plays from the next deal."


def test_one_phone_keeps_its_seats_in_several_matches(room, home):
    key = seated(room, "Nan").shown["seat_key"]
    other = room_for(home, new_match(RummyRules(), 2, 6), "Jo", "Nan")
    phone = Caller(other, seat=key)
    phone.say(do="sit", name="Nan")
    assert [Caller(each, table="", seat=phone.shown["seat_key"]).shown["seat"] for each in (room, other)] == [
        0,
        1,
    ]
