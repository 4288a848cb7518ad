"""The shared screen, when hands are on phones."""

import json
import subprocess
import sys

import pygame
import pytest

from game.chips.rules import FanTanRules
from game.core.cards import read_cards
from game.core.chance import Chance
from game.hosting.host import choose
from game.players.sitting import Sitting
from game.rummy.moves import Discard
from game.rummy.rules import RummyRules
from scenes.match.launch import resume_match, start_match
from scenes.options.lineup import players_for
from scenes.platform.frame_timing import WOKEN
from tests.phones.rooms import Caller, Switchboard, seated, settle
from tests.scenes.looks import faint_text, misplaced_text, out_of_reach
from tests.scenes.visits import CROWD, go, screen
from tools.checks import force, match_of
from tools.onlooker import Onlooker
from tools.phone_player import next_act


class Unplugged(Switchboard):
    def __init__(self, address, port, served, table_key):
        super().__init__()
        self.key_given = table_key
        self.address, self.link = address, f"http://{address}:{port or 8642}/#key"


@pytest.fixture
def servers(monkeypatch):
    """Each that the game opens, on a made-up network."""
    opened = []
    monkeypatch.setattr(
        "phones.listening.Server", lambda *where, **key: opened.append(Unplugged(*where, **key)) or opened[-1]
    )
    monkeypatch.setattr("phones.listening.home_addresses", lambda: ["192.168.1.20", "10.8.0.2"])
    return opened


def deal(driver):
    """Whether or not everyone has a phone."""
    driver.press("deal")
    if driver.has("wait") and driver.app.scene.overlay:
        driver.press("deal")


def lobby(driver, players):
    driver.app.change_settings(seen=("phones",), speed="instant")
    start_match(driver.app, RummyRules(first_hand=6, last_hand=6), Sitting("Test", players, phones=()))
    return driver.app.scenes[1], driver.app.scene.phones.room


def test_it_explains_before_it_listens_says_what_to_check_and_stops_when_the_table_is_left(driver, servers):
    go(driver, "together", "game:pay-me", "sharing:phones", "deal")
    assert "accept connections" in driver.words() and not servers
    driver.press("listen")
    assert "192.168.1.20:8642" in driver.words() and "firewall" not in driver.words()
    driver.wait(21)
    assert "firewall" in driver.words() and "Windows 11 may mark your Wi-Fi as Public" in driver.words()
    go(driver, "address", "back")
    assert [each.closed for each in servers] == [True, True] and not driver.app.chores


def test_the_address_that_a_phone_reached_is_offered_first_while_the_computer_has_it(
    driver, servers, monkeypatch
):
    players = players_for(["human", "human"])
    lobby(driver, players)
    driver.press("address")
    lobby(driver, players)
    driver.press("address")
    servers[-1].visited = True
    driver.frame()
    lobby(driver, players)
    monkeypatch.setattr("phones.listening.home_addresses", lambda: ["192.168.7.7"])
    lobby(driver, players)
    tried = ["192.168.1.20", "10.8.0.2"]
    assert [each.address for each in servers] == [*tried, *tried, "10.8.0.2", "192.168.7.7"]


def test_an_address_from_the_command_line_serves_every_table(driver, servers):
    driver.app.phones_at = ("127.0.0.1", 9000)
    _, room = lobby(driver, players_for(["human", "human"]))
    driver.frame()
    assert room.server.link == "http://127.0.0.1:9000/#key" and not driver.has("address")


def test_a_phone_that_speaks_wakes_a_sleeping_table(driver, servers):
    lobby(driver, players_for(["human", "human"]))
    servers[0].on_heard()
    assert pygame.event.peek(WOKEN)


def test_with_no_network_it_says_so_and_offers_the_other_ways(driver, monkeypatch):
    monkeypatch.setattr("phones.listening.home_addresses", list)
    go(driver, "together", "game:pay-me", "sharing:phones", "deal", "listen")
    assert "not on a home network" in driver.words()
    driver.press("sharing:pass")
    driver.lift_curtain()
    assert driver.app.scene.view.hand
    assert driver.app.scene.host.sitting.phones is None


def test_the_screen_shows_no_phones_hand_and_the_curtain_serves_whoever_has_none(driver, servers):
    table, room = lobby(driver, players_for(["human", "human", "regular"]))
    phone, onlooker = seated(room, "Player 2"), Onlooker(driver.app, table)
    deal(driver)
    while not table.count:
        driver.wait(0.5)
        onlooker.check(None)
        if driver.has("lift"):
            assert table.view.turn == 0
            driver.lift_curtain()
            for move in ("draw", None):
                table.host.move(0, table.view.legal_moves()[0 if move else -1], table.snapshot.position)
                driver.frame()
        elif act := next_act(phone.shown):
            phone.act(act)
    assert match_of(table.host).public.finished


def test_a_new_phone_is_refused_by_enter_and_a_flat_one_can_go_to_the_curtain(driver, servers):
    table, room = lobby(driver, players_for(["human", "human"]))
    first, _ = seated(room, "Player 1"), seated(room, "Player 2")
    deal(driver)
    driver.wait_until(lambda: table.view.round)
    first.hang_up()
    driver.wait(0.1)
    assert "Away" in driver.words() and not driver.app.ui.target("arrange")
    spare = Caller(room)
    spare.say(do="sit", name="Player 1")
    driver.wait(0.1)
    assert "would see Player 1’s cards" in driver.words()
    driver.stroke("press")
    settle(room)
    assert spare.shown["said"] == "The table said no."
    go(driver, "phones", "curtain 0", "deal")
    driver.lift_curtain()
    driver.settle()
    assert set(match_of(table.host).state.hands[0]) <= set(driver.app.ui.faces)


def test_continue_shows_the_code_until_the_phones_are_back(driver, servers):
    table, room = lobby(driver, players_for(["human", "regular"]))
    key = seated(room, "Player 1").shown["seat_key"]
    deal(driver)
    driver.wait_until(lambda: table.view.round)
    driver.app.switch(None)
    resume_match(driver.app, driver.app.data.unfinished()[0].id)
    driver.wait(1)
    assert screen(driver) == "Lobby"
    hand = Caller(driver.app.scene.phones.room, table="", seat=key).groups
    driver.wait(1)
    assert screen(driver) == "RummyTable" and len(read_cards(" ".join(cards for _, cards in hand))) == 6
    assert driver.app.scene.view.seat is None


@pytest.mark.parametrize("dealt", [False, True])
def test_the_lobby_and_the_large_table_hold_eight_long_names(driver, servers, monkeypatch, dealt):
    driver.app.change_settings(text_size="largest")
    _, room = lobby(driver, CROWD)
    for player in CROWD:
        seated(room, player.name)
    if dealt:
        deal(driver)
    driver.device = "gamepad"
    driver.wait(21)
    assert (misplaced_text(driver.app), out_of_reach(driver), faint_text(driver, monkeypatch)) == (
        [],
        set(),
        [],
    )


def test_the_notice_before_the_code_stays_on_its_paper_in_the_largest_text(driver, servers):
    driver.app.change_settings(text_size="largest")
    go(driver, "together", "game:pay-me", "sharing:phones", "deal")
    driver.device = "keyboard"
    driver.focus("notice")
    for _ in range(20):
        driver.stroke("down")
    last = next(
        area for text, area in driver.app.current_ui().words if "public network" in text or text == "network."
    )
    assert last.bottom < driver.app.ui.target("listen").area.top - 20


def test_no_other_way_of_playing_loads_the_networks_code(tmp_path):
    script = "import sys, payme.main;"
    script += "payme.main.main(['selftest', '--rules', sys.argv[1], '--seats', 'human,human']);"
    script += "print([name for name in sys.modules if name.startswith(('phones', 'waitress', 'ifaddr'))])"
    rules = tmp_path / "short.json"
    rules.write_text(json.dumps({"format": 1, "name": "Short", "rules": {"game": "rummy", "last_hand": 3}}))
    printed = subprocess.run(
        [sys.executable, "-c", script, rules], capture_output=True, text=True, check=True
    )
    assert printed.stdout.splitlines()[-1] == "[]" and '"finished": true' in printed.stdout


def test_a_phone_that_asks_for_another_seat_does_not_change_the_question_under_a_press(driver, servers):
    table, room = lobby(driver, players_for(["human", "human"]))
    deal(driver)
    driver.wait_until(lambda: table.view.round)
    phone = Caller(room)
    for name in ("Player 1", "Player 2"):
        phone.say(do="sit", name=name)
        driver.wait(2)
    assert not driver.has("agree")
    driver.press("go on")
    driver.wait(0.1)
    assert "would see Player 2’s cards" in driver.words()


def test_a_phone_can_be_given_its_seat_while_the_table_is_paused(driver, servers):
    table, room = lobby(driver, players_for(["human", "human"]))
    deal(driver)
    driver.wait_until(lambda: table.view.round)
    driver.press("menu")
    Caller(room).say(do="sit", name="Player 2")
    driver.wait(2)
    driver.press("agree")
    driver.wait(0.1)
    assert "Paused" in driver.words() and 1 in table.host.sitting.on_phones


def mixed_table(driver, rules):
    """Seat 0 is behind the curtain, and the other two have phones."""
    driver.app.change_settings(seen=("phones", "fan-tan"), speed="instant")
    start_match(driver.app, rules, Sitting("Test", players_for(["human"] * 3), phones=()))
    table, room = driver.app.scenes[1], driver.app.scene.phones.room
    phones = [seated(room, name) for name in ("Player 2", "Player 3")]
    deal(driver)
    driver.wait_until(lambda: table.view.round and not table.dealing)
    return table, phones


def test_phones_wait_and_say_why_while_the_curtain_seat_has_a_look(driver, servers):
    table, phones = mixed_table(driver, FanTanRules())
    driver.lift_curtain()
    for phone in phones:
        phone.drop(phone.shown["hand"][0]["cards"][0]["key"], "table")
        assert phone.shown["refusal"] == "Waiting for Player 1 to have a look at their cards."
    assert not any(phone.shown["your_turn"] for phone in phones) and not table.view.played
    driver.press("hide")
    assert not any("Waiting" in phone.shown["prompt"] + phone.shown["refusal"] for phone in phones)


def test_a_question_behind_the_curtain_does_not_show_on_the_phones(driver, servers):
    table, phones = mixed_table(driver, RummyRules(first_hand=6))
    while table.host.public.turn != 0:
        force(table.host, match_of(table.host).legal_moves()[0])
    driver.lift_curtain()
    driver.wait(0.5)
    before = [phone.shown for phone in phones]
    driver.press("hint")
    driver.wait(0.5)
    assert "Take a hint?" in driver.words() and [phone.shown for phone in phones] == before


def test_a_change_of_rules_at_the_screen_is_signed_and_put_to_everyone(driver, servers):
    table, phones = mixed_table(driver, RummyRules())
    while table.host.public.turn is not None:
        force(table.host, choose("casual", match_of(table.host).view(table.host.public.turn), Chance(1)))
    go(driver, "menu", "change rules")
    driver.app.scene.rules = RummyRules(ace_high=True)
    go(driver, "back", "asker 1")
    driver.wait(1)
    assert "Player 2 asks to change the rules" in driver.words() and not driver.has("agree 1")
    driver.press("agree 0")
    for phone in phones:
        assert not table.host.public.rules.ace_high
        phone.press("answer agree")
    driver.wait(0.5)
    assert table.view.rules.ace_high and "which Player 2 asked for" in driver.words()


def play_out(driver, table, phones):
    host = table.host
    while not host.public.finished:
        view = match_of(host).view(host.public.turn)
        host.deal() if view.turn is None else force(host, choose("casual", view, Chance(1)))
    driver.wait_until(lambda: table.count and table.count.done)
    driver.wait(0.2)
    for phone in phones:
        phone.press("next")
    driver.wait(0.2)


def test_the_table_outlasts_the_match_and_goes_on_to_the_game_that_all_choose(driver, servers):
    table, room = lobby(driver, players_for(["human", "human"]))
    nan, jo = seated(room, "Nan"), seated(room, "Jo")
    deal(driver)
    play_out(driver, table, [nan, jo])
    assert screen(driver) == "Standings" and nan.shown["margin"].startswith("The margin is")
    late = seated(room, "Wil")
    assert "dealt in at the next match" in late.shown["said"]
    nan.press("game 0")
    jo.press("games")
    jo.press(next(each["key"] for each in jo.shown["games"] if each["label"] == "Michigan"))
    driver.wait(0.2)
    assert "Jo suggests Michigan. Waiting for Nan." in driver.words()
    assert [each["label"] for each in nan.shown["buttons"] if each.get("main")] == ["Play Michigan"]
    nan.press(nan.shown["buttons"][1]["key"])
    driver.wait_until(lambda: all(phone.shown.get("hand") for phone in (nan, jo, late)))
    assert screen(driver) == "ChipTable" and [each.closed for each in servers] == [False]
    driver.app.switch(None)
    assert servers[0].closed and nan.shown == {"type": "closed"}
    resume_match(driver.app, driver.app.data.unfinished()[0].id)
    assert servers[1].key_given == servers[0].key_given
    lobby(driver, players_for(["human", "human"]))
    assert servers[2].key_given != servers[0].key_given


def test_the_lobby_asks_before_dealing_past_someone_who_is_typing_and_a_phone_can_show_the_code(
    driver, servers
):
    table, room = lobby(driver, players_for(["human", "regular"]))
    nan, _ = seated(room, "Nan"), Caller(room)
    driver.wait(0.1)
    assert "Someone is choosing a name" in driver.words()
    go(driver, "deal", "wait")
    assert not table.host.public.round
    deal(driver)
    play_out(driver, table, [nan])
    nan.press("invite")
    driver.wait(0.1)
    assert "Scan to join" in driver.words()


@pytest.mark.parametrize("other", ["human", "casual"])
def test_a_slip_on_a_phone_can_be_taken_back_for_three_seconds_at_any_speed(driver, servers, other):
    table, room = lobby(driver, players_for(["human", other]))
    nan, *_ = (seated(room, table.host.sitting.names[seat]) for seat in table.host.sitting.owners)
    deal(driver)
    driver.wait_until(lambda: table.view.round)
    while not (table.host.public.turn == 0 and table.host.public.has_drawn):
        force(table.host, match_of(table.host).legal_moves()[0])
    driver.wait(5)
    for seconds, undone in ((2.5, True), (3.5, False)):
        table.host.move(0, Discard(match_of(table.host).view(0).hand[0]), table.host.snapshot(0).position)
        driver.wait(seconds)
        undo = table.host.snapshot(0).undo
        assert bool(undo and undo.is_free) == undone
        nan.press("undo")
        driver.wait(5)
