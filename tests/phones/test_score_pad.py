"""Each person enters their own score."""

import pytest

from game.ai.worker import Worker
from game.hosting.host import host_new
from game.players.sitting import Player, Sitting
from game.rummy.rules import RummyRules
from game.score_pad.entries import Call, Join, Leave, Score
from phones.room import Room
from tests.phones.rooms import Switchboard, seated, settle


@pytest.fixture
def table(home):
    people = (Player("Ada", "fox"), Player("Bo", "owl"), Player("Cy", "bee"))
    sitting = Sitting("Pay Me", people, phones=(), real_cards=True)
    host = host_new(RummyRules(), sitting, 1, home, Worker(use_worker=False))
    room = Room(host, Switchboard(), home)
    phones = [seated(room, each.name) for each in people]
    host.deal()
    settle(room)
    yield host, *phones
    host.close()


def test_everyone_writes_at_once_in_their_own_way(table):
    host, ada, bo, cy = table
    assert "Deal 3 cards" in ada.shown["subtitle"] and "Ada deals" in ada.shown["subtitle"]
    bo.press("KS", "JK", "AS", "undo")
    cy.press("type", "key 1", "key 0")
    before = bo.shown["position"]
    ada.press("call 1", "answer yes")
    cy.press("write 1")
    bo.say(do="press", key="write 1", position=before, number=bo.shown["done"] + 1)
    assert host.public.sheet == ((0, 25, 10),) and bo.shown["title"] == "Round 2 of 11"


def test_a_late_tap_writes_nothing_in_the_next_round_and_the_last_can_be_corrected(table):
    host, ada, bo, cy = table
    ada.press("call 1", "answer yes")
    bo.press("write 1", "answer yes")
    cy.press("4S", "write 1", "write 1", "next")
    assert host.public.sheet == ((0, 0, 5),) and cy.shown["refusal"]
    cy.press("other round", "KS", "write 1")
    assert host.public.sheet == ((0, 0, 10),)


def test_a_second_caller_and_an_impossible_score_are_questioned(table):
    host, ada, bo, _ = table
    ada.press("call 1", "answer yes")
    bo.press("call 1", "answer yes")
    assert bo.shown["question"]["title"] == "Only one person calls"
    bo.press("answer keep", "type", "key 9", "key 0", "write 1")
    assert "costs 45 points at most" in bo.shown["question"]["text"]
    bo.press("answer change")
    assert bo.shown["buttons"][-1]["label"] == "Write 90 points" and host.public.calls == (1, 0, 0)


def test_the_log_opens_before_anything_is_written(table):
    _, ada, _, _ = table
    ada.press("menu", "log")
    assert ada.shown["page"]["key"] == "log" and not ada.shown["page"]["entries"]


def test_a_score_that_is_still_to_come_is_neither_shown_nor_spoken_as_zero(table):
    _, ada, bo, _ = table
    bo.press("KS", "write 1")
    ada.press("scores")
    assert ada.shown["page"]["pad"][1]["cells"] == ["", "10", ""]
    assert ada.shown["log"][-1] == "Bo was left with 10 points in round 1."


def test_each_entry_is_spoken_once_however_long_the_pad_grows(table):
    host, ada, _, _ = table
    for points in range(210):
        host.write(Score(1, 1, points))
    host.write(Call(0, 1))
    settle(ada.room)
    host.write(Score(1, 1, 5))
    settle(ada.room)
    assert ada.shown["log"][-1] == "Bo was left with 5 points in round 1."
    host.write(Score(2, 1, 15))
    settle(ada.room)
    assert ada.shown["log"][-1] == "Cy was left with 15 points in round 1. Tap the cards that you had left."


def test_whoever_missed_a_round_is_not_led_back_to_it(table):
    host, _, bo, cy = table
    for entry in (Leave(2), Call(0, 1), Score(1, 1, 5), Join(2, 5)):
        host.write(entry)
    settle(cy.room)
    offered = [{tool["key"] for tool in phone.shown["tools"]} for phone in (bo, cy)]
    assert "other round" in offered[0] and "other round" not in offered[1]
