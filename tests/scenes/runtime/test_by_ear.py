"""The window as a screen reader finds it. That every screen has names is checked in the pseudo-language."""

import pytest

from game.catalog import GAMES
from game.core.cards import label_cards, read_cards
from game.players.sitting import Sitting
from game.seat.spoken import aloud
from scenes.match.launch import start_match
from scenes.options.lineup import players_for
from tests.by_ear import next_press, one_round_of
from tests.scenes.listening import Listener
from tests.scenes.tables import key, rigged
from tests.scenes.visits import go

HANDS = ("7H 8H 9H KC", "4S 6D QD JC")


@pytest.fixture
def ear(driver):
    driver.device = "keyboard"
    driver.app.change_settings(speed="instant", reduced_motion=True)
    return Listener(driver)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_game_is_played_to_its_standings_from_the_names_alone(driver, ear, game):
    start_match(driver.app, one_round_of(game), Sitting("Test", players_for(["human", "casual", "casual"])))
    for _ in range(300):
        ear.wait()
        if ear.reading.title == "Final standings":
            break
        prompt = " ".join(each.name for each in ear.reading.texts)
        if ear.reading.is_dialog or ear.reading.focus.name == "Final standings":
            ear.key("press")
        elif prompt.startswith(("Your turn", "Your last turn")) or "Your turn." in prompt:
            ear.press(next_press(ear.names, prompt))
    heard = " ".join(ear.heard)
    assert ear.reading.title == "Final standings"
    assert ". 1st: " in heard and "Your hand." in heard and heard.count(", for a total of ") == 3
    assert not set("♠♥♣♦") & set("".join(ear.given))


def test_a_new_screen_is_named_and_a_switch_says_how_it_stands(ear):
    ear.press("Settings")
    assert ear.heard[-1].startswith("Settings.") and ear.reading.is_dialog
    ear.press("Mute")
    assert (ear.reading.focus.role, ear.reading.focus.on) == ("switch", True)
    assert next(each.value for each in ear.reading.targets if each.name == "Volume") == "Muted"


def test_the_number_keys_only_ask(driver, ear):
    table = rigged(driver, *HANDS, up="5C", stock="10D")
    ear.wait()
    assert (
        ear.key("a")
        == ear.key("1")
        == (
            "Your hand. Run 7–9: seven of hearts, eight of hearts, nine of hearts. "
            "king of clubs. Loose: 10 points."
        )
    )
    assert ear.key("2").endswith("left. Discards: five of clubs. Fours, twos and jokers are wild.")
    assert ear.key("3") == ear.key("3") == "There are no melds on the table."
    assert ear.key("4").startswith("Player 1: 0 points.")
    assert ear.key("5").endswith("turned up the five of clubs.")
    assert "Your turn. Draw a card" in ear.key("f2")
    assert not table.snapshot.view.has_drawn
    assert ear.key("d").startswith("You drew the ten of diamonds.")
    assert ear.reading.focus.name == "ten of diamonds, just drawn"
    assert "Speak my hand: 1." in ear.key("shift+/")


def test_a_row_of_cards_is_spoken_as_a_list():
    assert str(aloud(label_cards(read_cards("10H JK QS")))) == "ten of hearts, Joker, queen of spades"


def test_a_refusal_is_said_each_time(driver, ear):
    rigged(driver, *HANDS)
    ear.wait()
    assert ear.key("x") == ear.key("x") != ""


def test_a_hand_behind_the_curtain_is_spoken_only_once_its_player_asks(driver, ear):
    rigged(driver, *HANDS, up="5C", stock="10D 10S", levels=["human", "human"])
    driver.lift_curtain()
    assert "seven of hearts" in ear.key("1")
    ear.key("d")
    ear.key("x")
    ear.given.clear()
    driver.lift_curtain()
    for name in ("d", "left", "right", "g", "f2", "2", "5", "x"):
        ear.key(name)
    given = " ".join(ear.given)
    assert "Player 2’s cards are showing." in given and "Player 2 drew a card." in given
    assert not any(card in given for card in ("four of spades", "six of diamonds", "queen of", "jack of"))
    assert "ten of spades" not in given.partition("Player 2 discarded the ten of spades")[0]
    driver.lift_curtain()
    ear.wait()
    assert "seven of hearts" in ear.heard[-1]


def test_with_no_screen_reader_nothing_is_put_into_words_and_a_key_says_why(driver, monkeypatch):
    monkeypatch.setattr("scenes.runtime.narrator.read", lambda *_: pytest.fail("The screen was read"))
    rigged(driver, *HANDS)
    driver.stroke("1")
    assert "none is running" in driver.words()


def test_a_lay_off_that_another_may_still_take_back_is_not_spoken(driver, ear):
    table = rigged(driver, "7H 8H 9H", "10H 6D QD", up="5C", stock="KC 4S", levels=["human", "human"])
    driver.lift_curtain()
    go(driver, "stock", "call")
    if driver.app.scene is not table:
        go(driver, "call")
    driver.lift_curtain()
    go(driver, "stock", key(table, "10H"), "meld 0")
    assert table.cards.hand.staged
    assert "hearts" in (melds := ear.key("3")) and "ten" not in melds and "10" not in melds
    ear.key("1")
    assert ear.key("3") != melds
