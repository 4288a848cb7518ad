import pytest

from game.cards import read_card
from scenes.selftest.match import play_until
from tests.scenes.chips.sitting import CHIP_GAMES, FAN_TAN, MICHIGAN, PLAY_OR_PAY, one_hand, played, rigged


def may_be_seen(table, looking):
    """By the rules of sharing a screen, worked out from the match and not from the table."""
    match = table.play.match
    public = match.public
    cards = {*public.played, *(stake.card for stake in public.boodle), *(c for h in public.left for c in h)}
    if not public.played:
        cards |= {card for _, card in public.cut.draws}
    if public.turn in table.play.sitting.people:
        view = match.view(public.turn)
        if looking == public.turn:
            cards |= set(view.hand)
        elif not view.needs_curtain:
            cards |= set(view.playable)
    return cards


@pytest.mark.parametrize("name", CHIP_GAMES)
@pytest.mark.parametrize("sharing", ["pass", "look-away"])
def test_no_frame_shows_a_private_card_to_the_wrong_person(driver, name, sharing):
    driver.app.change_settings(speed="brisk")
    table = one_hand(driver, name, ["human", "human", "regular", "human"], sharing)
    looking, press, private_frames = None, driver.press, 0

    def note_the_lift(key):
        nonlocal looking
        looking = table.view.turn if key == "lift" else looking
        press(key)

    def check():
        nonlocal looking, private_frames
        looking = looking if looking == table.play.public.turn else None
        ui, public = driver.app.ui, table.play.public
        allowed = may_be_seen(table, looking)
        assert set(ui.faces) <= allowed
        private_frames += looking is not None and bool(set(ui.faces) - set(public.played))
        stops = {getattr(event, "missing", None) for event in public.history}
        named = {word.strip(".,:") for text, _ in ui.words for word in text.split()}
        hidden = {card for hand in table.play.match.state.hands for card in hand} - allowed - stops
        assert not named & {card.label for card in hidden - set(public.wanted)}

    driver.press, driver.after_frame = note_the_lift, check
    play_until(driver, lambda: len(table.view.played) >= (15 if name == "play-or-pay" else 9))
    assert private_frames


@pytest.mark.parametrize("rules", [PLAY_OR_PAY, MICHIGAN])
def test_a_forced_card_is_offered_alone_with_no_curtain(driver, rules):
    table = rigged(driver, rules, "3H 9S", "4H 2C KD", "5D 6D", moves="3H", people=3)
    assert not driver.has("lift")
    assert set(driver.app.ui.faces) & set(table.play.match.view(1).hand) == {read_card("4H")}
    driver.press("card 4H")
    assert played(table) == "3H 4H"


def test_a_forced_payment_offers_only_a_chip(driver):
    table = rigged(driver, FAN_TAN, "7H 9S", "4H 2C", "7D 6D", moves="7H", people=3)
    assert driver.app.ui.faces == [read_card("7H")]
    driver.press("chip")
    assert table.view.turn == 2


def test_in_fan_tan_even_a_single_play_waits_behind_the_curtain_with_auto_on(driver):
    driver.app.change_settings(auto_forced=True)
    table = rigged(driver, FAN_TAN, "7H 9S", "4H 2C", "7D 6D", people=3)
    driver.wait(5)
    for key in ("Play", "Pay", "pot"):
        driver.press(key)
        assert "Look at your cards first." in driver.words()
    driver.stroke("p")
    assert (driver.has("lift"), played(table), driver.app.ui.faces) == (True, "", [])


def test_open_hands_show_every_card_with_no_curtain(driver):
    rigged(driver, FAN_TAN, "7H 9S", "4H 2C", "7D 6D", people=3, sharing="open")
    assert not driver.has("lift")
    assert len(set(driver.app.ui.faces)) == 6
