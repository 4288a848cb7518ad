"""What a room sees on the shared screen while the hands are on phones."""

from dataclasses import replace

import pytest

from assets.reactions import reaction
from game.catalog import new_match
from game.chips.rules import PlayOrPayRules
from game.core.cards import read_card
from game.hosting.reactions import REACTIONS
from game.players.sitting import PhoneSeat, Player, Sitting
from scenes import theme
from scenes.games import screens_for
from scenes.table.table_mode import TableMode
from tests.game.chips.tables import table as chip_table
from tests.game.rummy.rigged import dealt
from tests.scenes.tables import hosted
from tools.checks import force, match_of
from tools.onlooker import Onlooker

NAMES = ("Nan", "Jo", "Al")
HANDS = ("KS QD 9C", "5H 5C 5S", "AC 4D 4S")


def watch(driver, state, at_screen=0):
    """The first few people are `at_screen`, and the rest have phones."""
    match = replace(new_match(state.public.rules, len(NAMES), 1), state=state)
    phones = tuple(PhoneSeat(name, "digest") for name in NAMES[at_screen:])
    sitting = Sitting("Test", tuple(Player(name, "fox") for name in NAMES), phones=phones)
    table = screens_for(match.public).table(driver.app, hosted(driver.app, match, sitting), TableMode())
    driver.app.switch(table)
    driver.settle()
    return table


def play(driver, table, *entries):
    for entry in entries:
        force(table.host, match_of(table.host).engine.read_move(entry))
        driver.wait(0.1)
        driver.settle()


def where(driver, text):
    return [area for words, area in driver.app.current_ui().words if words == text]


def test_the_last_move_is_shown_as_cards_and_a_card_from_the_stock_stays_hidden(driver):
    table = watch(driver, dealt(*HANDS, up="7D", stock="JH"))
    assert "Al Turned up" in driver.words()
    play(driver, table, "take", "discard KS")
    assert "Nan Took Threw" in driver.words()
    assert driver.app.ui.faces[:2] == [read_card("7D"), read_card("KS")]
    play(driver, table, "draw")
    assert "Jo Drew" in driver.words() and "Threw" not in driver.words()
    Onlooker(driver.app, table).check(None)


def test_a_chip_games_last_move_is_a_card_or_a_chip(driver):
    table = watch(driver, chip_table(PlayOrPayRules(), "3H 9S", "2C KC", "4H 7D"))
    play(driver, table, "play 3H")
    assert "Nan Led" in driver.words()
    play(driver, table, "pay")
    assert "Jo Paid 1" in driver.words()


def test_whose_turn_it_is_is_the_largest_lettering(driver):
    watch(driver, dealt(*HANDS))
    text, area = max(driver.app.current_ui().words, key=lambda each: each[1].height)
    assert text.startswith("Nan") and area.height >= 36


def test_the_standings_move_as_points_land(driver):
    table = watch(driver, dealt(*HANDS, stock="JH KC JD JS"))
    play(driver, table, "draw", "discard JH", "draw", "call set 5: 5H 5C 5S; discard KC")
    play(driver, table, "draw", "lay down discard JD", "draw")
    force(table.host, match_of(table.host).engine.read_move("lay down discard JS"))

    def order():
        return sorted(NAMES, key=lambda name: max(where(driver, name), key=lambda area: area.left).top)

    driver.wait_until(lambda: table.count and table.count.written(1))
    assert order() == ["Nan", "Jo", "Al"] and table.snapshot.waiting.uncounted
    driver.wait_until(lambda: table.count.written(0))
    driver.wait(theme.OVERTAKE + 0.1)
    assert order() == ["Jo", "Al", "Nan"]


@pytest.mark.parametrize("still", [False, True])
def test_a_reaction_shows_at_its_seat_for_a_moment_however_many_are_sent(driver, still):
    driver.app.change_settings(reduced_motion=still)
    table = watch(driver, dealt(*HANDS))
    for key in ["ouch", *REACTIONS] * 20:
        table.host.react(1, key)
    driver.wait(1)
    (bubble,), name = where(driver, "Ouch!"), table.layout.seats[1].name
    assert name.left < bubble.centerx < name.right and "Wow!" not in driver.words()
    driver.wait(theme.REACTION_TIME)
    assert not where(driver, "Ouch!") and not table.snapshot.waiting.reactions


def test_each_reaction_has_a_face_of_its_own():
    assert len({bytes(reaction(key, 32).get_buffer()) for key in REACTIONS}) == len(REACTIONS)


def test_between_a_curtain_seats_turns_the_table_has_all_the_room_and_a_look_is_at_hand(hands):
    table = watch(hands, dealt(*HANDS, stock="JH"), at_screen=1)
    assert "Pass to" in hands.words()
    small = table.middle.pile.height
    play(hands, table, "draw", "discard JH")
    assert table.middle.pile.height > 1.5 * small and not hands.has("arrange")
    hands.press("look")
    hands.lift_curtain()
    hands.settle()
    assert set(match_of(table.host).state.hands[0]) <= set(hands.app.ui.faces)
