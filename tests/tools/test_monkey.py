import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.players.sitting import HUMAN, Sitting
from game.rummy.rules import RummyRules
from phones.room import Room
from scenes.match.standings import Standings
from scenes.selftest.match import play_until, sit_down
from scenes.selftest.rig import driven_game
from scenes.table.curtain import Curtain
from tools.checks import Fault
from tools.monkey.starts import STARTS, WITH_PHONES
from tools.monkey.visit import Monkey

SHORT = RummyRules(last_hand=3)


@pytest.fixture
def driver(tmp_path):
    with driven_game(tmp_path) as driver:
        yield driver


@pytest.mark.parametrize("start", STARTS)
def test_random_input_breaks_nothing_and_shows_no_private_card(driver, start, monkeypatch):
    monkeypatch.setattr("phones.listening.Server", lambda *_: pytest.fail("The monkey opened a port."))
    monkey = Monkey(driver, list(STARTS).index(start))
    monkey.visit(200, start)
    assert len(monkey.scenes) > 1
    assert bool(monkey.callers.events) == (start in WITH_PHONES)


def test_following_hints_plays_a_match_to_its_standings(driver):
    driver.app.change_settings(speed="instant", reduced_motion=True)
    sit_down(driver, "Test", SHORT, [HUMAN, "pip"])
    habits = Monkey(driver, 1).habits
    for _ in range(60):
        if not isinstance(driver.app.scene, Standings):
            habits.follow_hint()
    assert "A hint was used." in driver.words()


def test_a_curtain_that_a_repeated_key_lifts_is_found(driver, monkeypatch):
    driver.app.change_settings(speed="instant", reduced_motion=True)
    sit_down(driver, "Test", SHORT, [HUMAN, HUMAN])
    driver.wait_until(lambda: driver.has("lift"))
    monkeypatch.setattr(Curtain, "why_not_pressed", lambda _: None)
    monkeypatch.setattr("tools.monkey.habits._RHYTHMS", [0.5])
    with pytest.raises(Fault, match="Repeating press lifted the curtain"):
        Monkey(driver, 1).habits.repeat()


def test_a_phone_that_is_sent_another_seats_hand_is_found(driver, monkeypatch):
    def next_seat(room, name):
        phone = real(room, name)
        own = phone.describe()
        other = type(phone.seat)(
            room.host, (own.seat + 1) % room.host.public.seats, room.data, phone.seat.mode
        )
        monkeypatch.setattr(phone, "describe", lambda: replace(own, hand=other.describe().hand))
        return phone

    real = Room._phone
    monkeypatch.setattr(Room, "_phone", next_seat)
    with pytest.raises(Fault, match="sent to the phone in seat"):
        Monkey(driver, 1).visit(250, "phones")


def test_a_phones_hand_on_the_big_screen_is_found(driver, monkeypatch):
    sit_down(driver, "Test", SHORT, [HUMAN, "casual"])
    monkeypatch.setattr(Sitting, "on_phones", (0,))
    Monkey(driver, 1)
    with pytest.raises(Fault, match="its hand is on the big screen"):
        driver.frame()


def test_cards_chosen_before_hiding_the_hand_are_not_taken_for_a_stuck_table(driver):
    driver.device = "keyboard"
    table = sit_down(driver, GAMES[0].stored_title, GAMES[0].rules, [HUMAN, HUMAN], "look-away")
    play_until(driver, lambda: table.my_turn and table.view.has_drawn)
    for number in list(table.cards.hand.cards):
        driver.press(f"card {number}")
    driver.press("hide")
    before = table.snapshot.moves_made
    Monkey(driver, 1).watch.calm_down()
    assert table.snapshot.moves_made > before
