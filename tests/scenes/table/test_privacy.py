import pytest

from game.catalog import game_named
from game.rummy.rules import RummyRules
from scenes.match.launch import resume_match
from scenes.selftest.match import play_until, sit_down
from scenes.table.curtain import Curtain
from tests.scenes.tables import drag, groups, moves, rigged
from tools.checks import Fault
from tools.onlooker import Onlooker

HANDS = ("5H 9C KS", "4D 8S QC")
PEOPLE = ["human", "human"]


def watch(driver, table):
    """Checks every frame. A person is looking from their own press until play has left them."""
    onlooker, lift, looking, position = Onlooker(driver.app, table), driver.lift_curtain, None, None

    def lift_and_look():
        nonlocal looking, position
        looking, position = table.curtain.waiting_for, table.snapshot.position
        lift()

    def check():
        nonlocal looking
        looking = (
            looking if looking == table.host.public.turn or position == table.snapshot.position else None
        )
        onlooker.check(looking)

    driver.lift_curtain, driver.after_frame = lift_and_look, check
    return onlooker


@pytest.mark.parametrize(
    ("rules", "levels", "sharing"),
    [
        (RummyRules(first_hand=6, last_hand=7), ["human", "casual", "human"], "pass"),
        (RummyRules(first_hand=4, last_hand=4, lay_offs="any"), ["human", "human", "human"], "look-away"),
    ],
)
def test_no_frame_of_a_whole_match_shows_a_card_to_the_wrong_person(driver, rules, levels, sharing):
    table = sit_down(driver, "Test", rules, levels, sharing)
    onlooker = watch(driver, table)

    def look_at_everything(moment):
        if moment.endswith("curtain") and table.view.turns % 5 == 1:
            for screen in ("log", "scores", "menu"):
                driver.press(screen)
                driver.stroke("back")

    play_until(driver, at=look_at_everything)
    assert table.host.public.finished
    assert onlooker.private_frames > 100


def test_the_watch_itself_catches_a_curtain_that_does_not_fall(driver, monkeypatch):
    monkeypatch.setattr(Curtain, "lower", lambda self: None)
    watch(driver, sit_down(driver, "Test", game_named("pay-me").rules, PEOPLE))
    with pytest.raises(Fault):
        play_until(driver)


def lifted(driver):
    driver.lift_curtain()
    driver.settle()


def test_a_resumed_match_starts_behind_the_curtain_with_the_hand_as_it_was_left(driver):
    table = sit_down(driver, "Test", RummyRules(first_hand=9), PEOPLE)
    driver.wait_until(lambda: driver.has("lift"))
    lifted(driver)
    driver.press("stock")
    driver.press("sort")
    left_as, match_id = groups(table), table.host._save.id
    driver.app.switch(None)
    resume_match(driver.app, match_id)
    table = driver.app.scene
    watch(driver, table)
    driver.settle()
    assert "Pass to" in driver.words()
    lifted(driver)
    assert groups(table) == left_as
    assert "NEW" in driver.words()


def test_a_menu_takes_the_hand_down(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE)
    lifted(driver)
    driver.press("scores")
    Onlooker(driver.app, table).check(None)
    driver.stroke("back")
    assert "Pass to Player 1" in driver.words()


def test_the_curtain_ignores_a_press_that_comes_with_the_discard(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE, moves=["draw"])
    driver.device = "keyboard"
    lifted(driver)
    driver.stroke("x")
    driver.stroke("press")
    assert table.view.seat is None
    assert "Pass to Player 2" in driver.words()


def test_a_discard_can_be_taken_back_until_the_next_person_looks(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE)
    watch(driver, table)
    lifted(driver)
    driver.press("stock")
    drag(driver, "KS", "pile")
    assert "Player 1 drew a card and discarded the K♠." in driver.words()
    driver.press("undo")
    assert moves(table) == ["draw"]
    assert "Pass to Player 1" in driver.words()
    lifted(driver)
    drag(driver, "9C", "pile")
    lifted(driver)
    assert not driver.has("undo")
    assert table.host.sitting.assists == ()


def test_a_held_peek_ends_with_the_key_and_a_tapped_one_stays(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE)
    sounds = []
    driver.app.play_sound = sounds.append
    driver.wait(0.5)
    driver.hold("v", True)
    driver.wait(0.6)
    assert table.view.seat == 0
    driver.hold("v", False)
    assert table.view.seat is None
    assert "chime" in sounds
    driver.wait(0.5)
    driver.stroke("v")
    assert table.view.seat == 0


def test_open_hands_have_no_curtain_and_no_secrets(driver):
    rigged(driver, *HANDS, levels=PEOPLE, sharing="open")
    assert not driver.has("lift")
    assert sorted(map(str, driver.app.ui.faces)) == sorted(f"{HANDS[0]} {HANDS[1]} KD".split())


def test_a_computer_player_minds_a_seat_unseen_and_hands_it_back(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE)
    watch(driver, table)
    for press in ("menu", "players", "seat 0", "opponent:casual", "hand over", "close", "resume"):
        driver.press(press)
    driver.wait_until(lambda: driver.has("lift"))
    assert "Pass to Player 2" in driver.words()
    for press in ("menu", "players", "seat 0", "close", "resume"):
        driver.press(press)
    lifted(driver)
    driver.press("stock")
    drag(driver, "QC", "pile")
    assert "Pass to Player 1" in driver.words()


def test_open_hands_go_face_down_at_once_when_the_table_stops_playing_open(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE, sharing="open")
    for press in ("menu", "players", "sharing:pass", "close"):
        driver.press(press)
    watch(driver, table)
    driver.press("resume")
    assert "Pass to Player 1" in driver.words()


def test_a_hand_hidden_while_the_window_is_being_resized_goes_at_once(driver):
    table = rigged(driver, *HANDS, levels=PEOPLE)
    lifted(driver)
    hand = set(table.view.hand)
    assert hand <= set(driver.app.ui.faces)
    for width in (1000, 1020, 1040):
        driver.app.window.native.size = (width, 600)
        driver.frame()
    drawn = len(driver.frame_seconds)
    driver.hold("b", True)
    assert len(driver.frame_seconds) == drawn + 1
    assert not hand & set(driver.app.ui.faces)


def test_hiding_and_showing_after_a_draw_says_where_the_turn_stands(driver):
    rigged(driver, "5H 9C KS", "4D 8S QC", moves=["draw"], levels=["human", "human"])
    assert "Your turn so far" in driver.words() and "Nothing has happened" not in driver.words()
    driver.lift_curtain()
    assert "Discard a card" in driver.words() and "Dealing" not in driver.words()
